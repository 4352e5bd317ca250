'use client';

import { API_PREFIX, type AdventureCard, type Manuscript } from '@ai-dm/shared';
import * as Tabs from '@radix-ui/react-tabs';
import { useTranslations } from 'next-intl';
import dynamic from 'next/dynamic';
import Link from 'next/link';
import { useEffect, useState, type ReactNode } from 'react';
import { Entries } from './entries.tsx';
import { textAt } from './file.ts';
import { Part } from './part.tsx';
import { Review } from './review.tsx';
import { SaveBar } from './save-bar.tsx';
import { Texts } from './text.tsx';
import { DeskContext, useDeskState } from './use-desk.ts';
import { ROUTES } from '../ui/routes.ts';

// Its layout is the author's browser's work, and not the server's.
const SceneGraph = dynamic(async () => (await import('./scene-graph.tsx')).SceneGraph, { ssr: false });

const TABS = [
  ['scenes', ['scenes']],
  ['npcs', ['npcs']],
  ['secrets', ['secrets']],
  ['encounters', ['encounters']],
  ['plot', ['quests', 'items', 'clock']],
  ['world', ['factions', 'news']],
  ['endings', ['endings', 'epilogues', 'defeat']],
] as const;
type Heading = 'overview' | (typeof TABS)[number][0] | (typeof TABS)[number][1][number];

/** The whole adventure, for its author. */
export function Desk({ initial }: { initial: { card: AdventureCard; manuscript: Manuscript } }): ReactNode {
  const t = useTranslations('author');
  const review = useTranslations('adaptation')('review');
  const world = useTranslations('newspaper.author');
  const nameOf = (key: Heading): string =>
    key === 'world' || key === 'factions' || key === 'news' ? world(key) : t(`sections.${key}`);
  const desk = useDeskState(initial);
  const { card, manuscript, file, busy } = desk;
  const [place, setPlace] = useState<{ tab: string; section?: string; id?: string }>({
    tab: card.adapted?.approved === false ? 'review' : 'overview',
  });
  const openPart = (path: string): void => {
    const [section, id] = path.split('.');
    const [tab = 'overview'] = TABS.find(([, sections]) => sections.some((one) => one === section)) ?? [];
    setPlace({ tab, section, id });
  };
  useEffect(() => {
    // A tab's content is there one frame after it is chosen.
    if (place.id)
      requestAnimationFrame(() =>
        document
          .getElementById(`${place.section ?? ''}.${place.id ?? ''}`)
          ?.querySelector('summary')
          ?.focus(),
      );
  }, [place]);
  return (
    <DeskContext value={desk}>
      <div className="flex flex-wrap items-end justify-between gap-3">
        <div className="min-w-0">
          <p className="eyebrow">{t('eyebrow')}</p>
          <h1 lang={card.language} className="font-title text-4xl font-bold wrap-anywhere">
            {card.title}
          </h1>
        </div>
        <div className="flex gap-2">
          <a
            href={API_PREFIX + ROUTES.exportAdventure.path.replace(':id', card.id)}
            download
            className="button"
          >
            {t('export')}
          </a>
          <Link href={`/adventures/${card.id}`} className="button">
            {t('toCard')}
          </Link>
        </div>
      </div>
      <Tabs.Root
        value={place.tab}
        onValueChange={(tab) => {
          setPlace({ tab });
        }}
      >
        <Tabs.List className="my-4 flex flex-wrap border-b border-rule">
          {(
            [...(card.adapted ? ['review' as const] : []), 'overview', ...TABS.map(([tab]) => tab)] as const
          ).map((tab) => (
            <Tabs.Trigger
              key={tab}
              value={tab}
              className="-mb-px min-h-11 border-b-2 border-transparent px-3 font-medium text-soft aria-selected:border-accent aria-selected:text-ink"
            >
              {tab === 'review' ? review : nameOf(tab)}
            </Tabs.Trigger>
          ))}
        </Tabs.List>
        <fieldset disabled={busy} className="min-w-0">
          <Tabs.Content value="review">
            <Review onOpen={openPart} />
          </Tabs.Content>
          <Tabs.Content value="overview">
            <div className="grid grid-cols-1 items-start gap-6 lg:grid-cols-[3fr_2fr]">
              <SceneGraph
                onOpen={(scene) => {
                  openPart(`scenes.${scene}`);
                }}
              />
              <div className="space-y-3">
                <Part path={['title']} />
                <Part path={['blurb']} />
                <Part path={['opening']} />
                {manuscript.proof && (
                  <p className="text-sm text-soft">
                    {t('proof', { tries: manuscript.proof.tries, moves: manuscript.proof.moves })}
                  </p>
                )}
                {textAt(file, ['origin', 'seed']) && (
                  <p className="text-sm text-soft wrap-anywhere">
                    {t('origin', { seed: textAt(file, ['origin', 'seed']) ?? '' })}{' '}
                    <i>{textAt(file, ['origin', 'prompt'])}</i>
                  </p>
                )}
              </div>
            </div>
          </Tabs.Content>
          {TABS.map(([tab, sections]) => (
            <Tabs.Content key={tab} value={tab} className="mx-auto max-w-3xl space-y-4">
              {tab === 'world' && (
                <>
                  <p className="text-soft">{world('lead', { heroes: '{heroes}' })}</p>
                  {textAt(file, ['town', 'name']) !== undefined && (
                    <section>
                      <h2 className="mb-2 font-title text-2xl font-bold">{world('town')}</h2>
                      <Texts path={['town']} />
                    </section>
                  )}
                </>
              )}
              {sections.map((section) => (
                <section key={section}>
                  <h2 className={sections.length > 1 ? 'mb-2 font-title text-2xl font-bold' : 'sr-only'}>
                    {nameOf(section)}
                  </h2>
                  <Entries section={section} sought={section === place.section ? place.id : undefined} />
                </section>
              ))}
            </Tabs.Content>
          ))}
        </fieldset>
      </Tabs.Root>
      <SaveBar />
    </DeskContext>
  );
}
