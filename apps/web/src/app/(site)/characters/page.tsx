import { ROUTES } from '@ai-dm/shared';
import { getLocale, getTranslations } from 'next-intl/server';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { HeroFacts } from '../../../lobby/hero-picker.tsx';
import { Shell } from '../../../lobby/shell.tsx';
import { FamilyTree } from '../../../multiverse/family-tree.tsx';
import { api, currentAccount } from '../../../server/api.ts';

export default async function Characters(): Promise<ReactNode> {
  const [t, language, account] = await Promise.all([
    getTranslations('characters'),
    getLocale(),
    currentAccount(),
  ]);
  const { items } = account ? await api(ROUTES.listCharacters, { language }) : { items: [] };
  const lives = account ? (await api(ROUTES.listLives, { language })).items : [];
  return (
    <Shell>
      <div className="flex flex-wrap items-center justify-between gap-4">
        <h1 className="font-title text-4xl font-bold">{t('title')}</h1>
        <Link href="/characters/new" className="button button-main">
          {t('build')}
        </Link>
      </div>
      {lives.length === 0 && <p className="prose-story mt-8 text-soft">{t('empty')}</p>}
      <ul className="mt-8 grid gap-3 empty:hidden sm:grid-cols-2 lg:grid-cols-3">
        {items.map((hero) => (
          <li key={hero.id}>
            <Link
              href={`/characters/${hero.id}`}
              className="flex h-full items-center gap-4 rounded-2xl border border-rule bg-panel p-3.5 transition-colors hover:border-accent"
            >
              <HeroFacts hero={hero} />
            </Link>
          </li>
        ))}
      </ul>
      <FamilyTree lives={lives} />
    </Shell>
  );
}
