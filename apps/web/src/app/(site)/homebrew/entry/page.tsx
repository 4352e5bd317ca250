import { homebrewDraftSchema, ROUTES } from '@ai-dm/shared';
import { getLocale, getTranslations } from 'next-intl/server';
import Link from 'next/link';
import { notFound } from 'next/navigation';
import type { ReactNode } from 'react';
import { z } from 'zod';
import { editorPath, freshDraft, workKey } from '../../../../homebrew/drafts.ts';
import { Editor } from '../../../../homebrew/editor.tsx';
import { RemoveEntry } from '../../../../homebrew/pack-actions.tsx';
import { Shell } from '../../../../lobby/shell.tsx';
import { api, apiFor, currentAccount } from '../../../../server/api.ts';

const placeSchema = z.object({
  pack: z.string().min(1).optional(),
  id: z.string().max(200).optional(),
  kind: homebrewDraftSchema.shape.kind.optional(),
});

/** The pack that takes an entry which names none, if it has been made. */
async function firstPackId(): Promise<string | undefined> {
  const { items, firstId } = await api(ROUTES.listPacks);
  return items.find(({ id }) => id === firstId)?.id;
}

export default async function Entry({ searchParams }: { searchParams: Promise<object> }): Promise<ReactNode> {
  const [t, language, account] = await Promise.all([
    getTranslations('homebrew'),
    getLocale(),
    currentAccount(),
  ]);
  const place = placeSchema.safeParse(await searchParams).data ?? notFound();
  const { id, kind = 'monster' } = place;
  const packId = place.pack ?? (account && (await firstPackId()));
  const [choices, pack, entry] = await Promise.all([
    api(ROUTES.formChoices, { language }),
    packId ? apiFor(ROUTES.pack, packId, { language }) : undefined,
    id === undefined ? undefined : apiFor(ROUTES.packEntry, place.pack ?? notFound(), { id }),
  ]);
  const start = !entry
    ? freshDraft(kind, pack?.id ?? '', pack?.language ?? language)
    : kind === 'json'
      ? { kind, form: entry.json }
      : entry.draft;
  const own = pack?.entries.filter(({ section }) => section === 'spells') ?? [];
  return (
    <Shell>
      <p className="eyebrow">
        <Link href="/homebrew" className="link">
          {t('title')}
        </Link>
        {pack && (
          <>
            {' · '}
            <Link href={`/homebrew/packs/${pack.id}`} className="link wrap-anywhere">
              {pack.name}
            </Link>
          </>
        )}
      </p>
      <div className="flex flex-wrap items-center gap-x-3">
        <h1 className="mr-auto font-title text-4xl font-bold wrap-anywhere">
          {id ? (pack?.entries.find((each) => each.id === id)?.name ?? id) : t(`new.${kind}`)}
        </h1>
        {entry && entry.draft.kind !== 'json' && (
          <Link
            href={editorPath({ ...place, kind: kind === 'json' ? undefined : 'json' })}
            className="button-quiet"
          >
            {t(kind === 'json' ? 'asForm' : 'asJson')}
          </Link>
        )}
        {pack && id && <RemoveEntry pack={pack.id} id={id} />}
      </div>
      {entry?.draft.kind === 'json' && <p className="mt-1 text-soft">{t('onlyJson')}</p>}
      <Editor
        key={workKey({ ...place, kind: start.kind })}
        place={place}
        start={start}
        stamp={entry?.stamp}
        choices={{ ...choices, spells: [...own, ...choices.spells] }}
        signedIn={account !== undefined}
      />
    </Shell>
  );
}
