import { ROUTES } from '@ai-dm/shared';
import { getLocale } from 'next-intl/server';
import type { ReactNode } from 'react';
import { Builder } from '../../../../../builder/builder.tsx';
import { Shell } from '../../../../../lobby/shell.tsx';
import { api, apiFor } from '../../../../../server/api.ts';
import { ownPacks } from '../../../../../table-packs/own-packs.ts';

export default async function EditCharacter({
  params,
}: {
  params: Promise<{ id: string }>;
}): Promise<ReactNode> {
  const [{ id }, language] = await Promise.all([params, getLocale()]);
  const { character, name, portrait, personality } = await apiFor(ROUTES.character, id, { language });
  return (
    <Shell>
      <Builder
        key={language}
        first={await api(ROUTES.draftCharacter, { language, character })}
        library={await ownPacks()}
        saved={{ id, name, portrait, personality }}
      />
    </Shell>
  );
}
