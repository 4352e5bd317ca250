import { API_PREFIX, PACK_SECTIONS, ROUTES } from '@ai-dm/shared';
import { getLocale, getTranslations } from 'next-intl/server';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { editorPath } from '../../../../../homebrew/drafts.ts';
import { DeletePack, DetailsButton } from '../../../../../homebrew/pack-actions.tsx';
import { Starters } from '../../../../../homebrew/starters.tsx';
import { Shell } from '../../../../../lobby/shell.tsx';
import { apiFor } from '../../../../../server/api.ts';
import { Label } from '../../../../../sheet/label.tsx';

interface Props {
  params: Promise<{ packId: string }>;
  searchParams: Promise<{ saved?: string }>;
}

const stemOf = (id: string): string => id.replace(/\/.*/, '');

export default async function Pack({ params, searchParams }: Props): Promise<ReactNode> {
  const [t, language, { packId }, { saved }] = await Promise.all([
    getTranslations('homebrew'),
    getLocale(),
    params,
    searchParams,
  ]);
  const { entries, versions, ...pack } = await apiFor(ROUTES.pack, packId, { language });
  const { id, name, version, description, author, license } = pack;
  // A monster's own traits are parts of it, and no entries to list.
  const listed = entries.filter(
    (entry) => entry.id === stemOf(entry.id) || !entries.some((other) => other.id === stemOf(entry.id)),
  );
  const fresh = entries.find((entry) => entry.id === saved);
  const exported = (number: number): string => `${API_PREFIX}/packs/${id}/export?version=${number}`;
  return (
    <Shell>
      <p className="eyebrow">
        <Link href="/homebrew" className="link">
          {t('title')}
        </Link>
      </p>
      <div className="flex flex-wrap items-center gap-3">
        <div className="mr-auto min-w-0 wrap-anywhere">
          <h1 className="font-title text-4xl font-bold">{name}</h1>
          <p className="text-soft">
            {[t('pack.version', { version }), author, license].filter(Boolean).join(' · ')}
          </p>
        </div>
        <DetailsButton pack={pack} />
        <a href={exported(version)} download className="button">
          {t('pack.export')}
        </a>
      </div>
      {description && <p className="prose-story mt-3 max-w-[65ch]">{description}</p>}
      {listed.length > 0 && (
        <section className={`card mt-5 ${fresh ? 'border-accent' : ''}`}>
          <h2 className="font-title text-2xl font-bold wrap-anywhere">
            {fresh ? t('saved', { name: fresh.name }) : t('toTable')}
          </h2>
          <p className="max-w-[75ch]">
            {t.rich('howToPlay', {
              name,
              link: (words) => (
                <Link href="/campaigns" className="link">
                  {words}
                </Link>
              ),
            })}
          </p>
          <Link href={`/new?pack=${id}`} className="button button-main">
            {t('playNow')}
          </Link>
        </section>
      )}
      {listed.length === 0 && <p className="prose-story mt-6 text-soft">{t('pack.empty')}</p>}
      {PACK_SECTIONS.filter((section) => listed.some((entry) => entry.section === section)).map((section) => (
        <section key={section} className="mt-8">
          <h2 className="border-b border-accent font-title text-2xl text-accent [font-variant-caps:small-caps]">
            {t(`sections.${section}`)}
          </h2>
          <ul className="mt-2 grid gap-x-6 sm:grid-cols-2 lg:grid-cols-3">
            {listed
              .filter((entry) => entry.section === section)
              .sort((a, b) => a.name.localeCompare(b.name, language))
              .map((entry) => (
                <li key={entry.id}>
                  <Link
                    href={editorPath({ pack: id, id: stemOf(entry.id) })}
                    prefetch={false}
                    className="-mx-2 block min-h-11 rounded-lg p-2 leading-snug wrap-anywhere hover:bg-raised"
                  >
                    <span className="font-title text-xl font-bold">{entry.name}</span>{' '}
                    <Label automation={entry.automation} />
                    <span className="line-clamp-2 text-sm text-soft">{entry.summary}</span>
                  </Link>
                </li>
              ))}
          </ul>
        </section>
      ))}
      <h2 className="mt-10 mb-3 font-title text-3xl font-bold">{t('pack.add')}</h2>
      <Starters pack={id} />
      <div className="mt-4 flex flex-wrap items-start gap-x-4">
        <Link href={editorPath({ pack: id, kind: 'json' })} className="button-quiet">
          {t('new.json')}
        </Link>
        <details className="mr-auto text-sm text-soft">
          <summary className="p-2">{t('pack.versions')}</summary>
          <ul className="px-2">
            {versions.map((number) => (
              <li key={number}>
                <a href={exported(number)} download className="link inline-block py-1">
                  {t('pack.exportVersion', { version: number })}
                </a>
              </li>
            ))}
          </ul>
        </details>
        <DeletePack id={id} name={name} />
      </div>
    </Shell>
  );
}
