import { ROUTES } from '@ai-dm/shared';
import { getLocale } from 'next-intl/server';
import { notFound } from 'next/navigation';
import type { ReactNode } from 'react';
import { Builder } from '../../../../builder/builder.tsx';
import { Shell } from '../../../../lobby/shell.tsx';
import { api, unless } from '../../../../server/api.ts';
import { ownPacks } from '../../../../table-packs/own-packs.ts';

export default async function NewCharacter({
  searchParams,
}: {
  searchParams: Promise<{ adventure?: string; table?: string }>;
}): Promise<ReactNode> {
  const [{ adventure, table }, language] = await Promise.all([searchParams, getLocale()]);
  const first = await api(ROUTES.draftCharacter, { language, campaignId: table }).catch(unless('not-found'));
  return (
    <Shell>
      <Builder
        key={language}
        first={first ?? notFound()}
        library={await ownPacks()}
        adventure={adventure}
        table={table}
      />
    </Shell>
  );
}
