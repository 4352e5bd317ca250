import { ROUTES } from '@ai-dm/shared';
import { getLocale } from 'next-intl/server';
import type { ReactNode } from 'react';
import { LibraryActions } from '../../../../builder/library-actions.tsx';
import { Shell } from '../../../../lobby/shell.tsx';
import { FamilyTree } from '../../../../multiverse/family-tree.tsx';
import { api, apiFor } from '../../../../server/api.ts';
import { Belongings, SheetBody, SheetHead } from '../../../../sheet/sheet.tsx';

export default async function CharacterSheet({
  params,
}: {
  params: Promise<{ id: string }>;
}): Promise<ReactNode> {
  const [{ id }, language] = await Promise.all([params, getLocale()]);
  const { sheet, name, portrait, personality, character } = await apiFor(ROUTES.character, id, { language });
  const { items: lives } = await api(ROUTES.listLives, { language });
  return (
    <Shell>
      <h1 className="sr-only">{name}</h1>
      <div className="mb-6 flex flex-wrap items-center justify-between gap-4">
        <SheetHead hero={sheet} />
        <LibraryActions
          id={id}
          hero={{ name, portrait, personality, character }}
          mayLevel={sheet.nextLevelAt !== null}
        />
      </div>
      {personality && <p className="prose-story mb-6 italic">{personality}</p>}
      <div className="gap-8 space-y-6 sm:columns-2 lg:columns-3 print:columns-3 print:gap-5">
        <SheetBody hero={sheet} />
        <Belongings hero={sheet} />
      </div>
      <FamilyTree lives={lives} around={id} />
    </Shell>
  );
}
