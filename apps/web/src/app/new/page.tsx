import { ROUTES } from '@ai-dm/shared';
import { getLocale } from 'next-intl/server';
import type { ReactNode } from 'react';
import { NewCampaignForm } from '../../lobby/new-campaign-form.tsx';
import { Shell } from '../../lobby/shell.tsx';
import { api, apiFor } from '../../server/api.ts';

export default async function NewCampaign({
  searchParams,
}: {
  searchParams: Promise<{ adventure?: string }>;
}): Promise<ReactNode> {
  const { adventure } = await searchParams;
  return (
    <Shell>
      <NewCampaignForm
        lobby={await api(ROUTES.lobby, { language: await getLocale() })}
        adventure={adventure ? await apiFor(ROUTES.adventure, adventure) : undefined}
      />
    </Shell>
  );
}
