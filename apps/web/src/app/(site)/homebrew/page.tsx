import { PACK_SECTIONS, ROUTES } from '@ai-dm/shared';
import { getTranslations } from 'next-intl/server';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { GiSpellBook } from 'react-icons/gi';
import { DetailsButton, ImportButton } from '../../../homebrew/pack-actions.tsx';
import { Starters } from '../../../homebrew/starters.tsx';
import { Shell } from '../../../lobby/shell.tsx';
import { api, currentAccount } from '../../../server/api.ts';

const COUNTED = PACK_SECTIONS.filter(
  (section) => section === 'monsters' || section === 'spells' || section === 'items',
);

export default async function Homebrew(): Promise<ReactNode> {
  const [t, account] = await Promise.all([getTranslations('homebrew'), currentAccount()]);
  const { items } = account ? await api(ROUTES.listPacks) : { items: [] };
  return (
    <Shell>
      <h1 className="font-title text-4xl font-bold">{t('title')}</h1>
      <p className="prose-story mt-2 mb-6 max-w-[65ch] text-soft">{t('lead')}</p>
      <Starters />
      <div className="mt-10 flex flex-wrap items-center gap-3">
        <h2 className="mr-auto font-title text-3xl font-bold max-sm:w-full">{t('packs')}</h2>
        <DetailsButton />
        <ImportButton />
      </div>
      {items.length === 0 && <p className="mt-4 max-w-[65ch] text-soft">{t('noPacks')}</p>}
      <ul className="mt-4 grid gap-3 empty:hidden sm:grid-cols-2 lg:grid-cols-3">
        {items.map(({ id, name, version, counts, author }) => (
          <li key={id}>
            <Link
              href={`/homebrew/packs/${id}`}
              className="flex h-full items-center gap-4 rounded-r-2xl border border-l-8 border-rule border-l-accent bg-panel p-4 transition-colors hover:border-accent"
            >
              <GiSpellBook aria-hidden className="size-12 shrink-0 text-accent" />
              <span className="min-w-0 leading-snug wrap-anywhere">
                <span className="block font-title text-xl font-bold">{name}</span>
                <span className="block text-sm">
                  {COUNTED.flatMap((section) =>
                    counts[section] ? t(`counts.${section}`, { count: counts[section] }) : [],
                  ).join(', ')}
                </span>
                <span className="text-sm text-soft">
                  {[t('pack.version', { version }), author].filter(Boolean).join(' · ')}
                </span>
              </span>
            </Link>
          </li>
        ))}
      </ul>
    </Shell>
  );
}
