import { ROUTES } from '@ai-dm/shared';
import { getLocale } from 'next-intl/server';
import type { ReactNode } from 'react';
import { NewCampaignForm } from '../../lobby/new-campaign-form.tsx';
import { Shell } from '../../lobby/shell.tsx';
import { api } from '../../server/api.ts';

export default async function NewCampaign(): Promise<ReactNode> {
  return (
    <Shell>
      <NewCampaignForm lobby={await api(ROUTES.lobby, { language: await getLocale() })} />
    </Shell>
  );
}
