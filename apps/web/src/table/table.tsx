'use client';

import type { FeedPage, Role, View } from '@ai-dm/shared';
import * as Tabs from '@radix-ui/react-tabs';
import { useTranslations } from 'next-intl';
import dynamic from 'next/dynamic';
import type { ComponentType, ReactNode } from 'react';
import { DiceTray } from '../dice/dice-tray.tsx';
import { Moment } from '../journal/moment.tsx';
import { Voice } from '../voice/voice.tsx';
import { CardFactsProvider } from './cards/card-facts.tsx';
import { Composer } from './composer.tsx';
import { FightTracker } from './fight-tracker.tsx';
import { Header } from './header.tsx';
import { TableContext, useLiveTable } from './live/use-table.ts';
import { SpectatorBar } from './party/spectator-bar.tsx';
import { TableLine } from './party/table-line.tsx';
import { Story } from './story.tsx';
import { Panels, TabList } from './tabs.tsx';
import { useLayout } from './use-layout.ts';
import { deferred } from '../ui/deferred.tsx';

const MapPanel = deferred(async () => (await import('../map/play/map-panel.tsx')).MapPanel);

const GmComposer = dynamic(async () => (await import('../gm/gm-composer.tsx')).GmComposer);

/** What each seat has below the story. */
const COMPOSERS: Record<Role, ComponentType> = {
  gm: GmComposer,
  player: Composer,
  spectator: SpectatorBar,
};
/** The story, the map and the panels. The last column holds the tabs, so it stays when the map spreads under it. */
const COLUMNS = {
  story: 'lg:grid-cols-[minmax(0,1fr)_0_23rem]',
  map: 'lg:grid-cols-[clamp(25rem,34vw,43rem)_minmax(0,1fr)_23rem]',
  all: 'lg:grid-cols-[clamp(25rem,29vw,43rem)_minmax(0,1fr)_23rem]',
};

/** A map that goes while it has the focus leaves it to the story. */
const returnFocus = (panel: HTMLElement | null) => (): void => {
  if (panel?.contains(document.activeElement))
    requestAnimationFrame(() => document.querySelector<HTMLElement>('main [role=region]')?.focus());
};

interface Props {
  campaignId: string;
  view: View;
  feed: FeedPage;
}

/** On a desktop the panels sit beside the story. On a phone the story is one of the tabs. */
export function Table({ campaignId, view, feed }: Props): ReactNode {
  const t = useTranslations('table');
  const mapName = useTranslations('battleMap')('tab');
  const table = useLiveTable(campaignId, view, feed);
  const { wide, tabs, tab, mapShown, choose, closeMap } = useLayout(table);
  const { map, sight } = table.view;
  const columns = !mapShown ? COLUMNS.story : tab === 'map' ? COLUMNS.map : COLUMNS.all;
  const SeatComposer = COMPOSERS[table.view.table.role];
  return (
    <TableContext value={table}>
      <CardFactsProvider>
        <Voice>
          <Tabs.Root
            value={tab}
            onValueChange={choose}
            className={`grid h-dvh grid-cols-[minmax(0,1fr)] grid-rows-[auto_minmax(0,1fr)_auto] lg:grid-rows-[auto_minmax(0,1fr)] ${columns}`}
          >
            <Header />
            <Tabs.Content
              value="story"
              forceMount
              asChild
              role={undefined}
              tabIndex={undefined}
              aria-labelledby={undefined}
            >
              <main
                className={`col-start-1 row-start-2 flex min-h-0 flex-col ${tab === 'story' ? '' : 'max-lg:invisible'}`}
              >
                {!table.online && (
                  <p role="status" className="bg-raised px-4 py-1 text-center text-sm">
                    {t('offline')}
                  </p>
                )}
                {!mapShown && <FightTracker />}
                <Story />
                <TableLine />
                <SeatComposer />
              </main>
            </Tabs.Content>
            {mapShown && map && sight && (
              <div
                role={wide ? 'region' : 'main'}
                aria-label={mapName}
                className={`col-start-1 row-start-2 min-h-0 min-w-0 lg:col-start-2 lg:border-l lg:border-rule ${tab === 'map' ? 'lg:col-end-4' : ''}`}
              >
                <Tabs.Content
                  ref={returnFocus}
                  value="map"
                  forceMount
                  tabIndex={undefined}
                  className="h-full"
                >
                  <MapPanel key={map.id} map={map} sight={sight} onClose={wide ? closeMap : undefined} />
                </Tabs.Content>
              </div>
            )}
            <nav className="row-start-3 border-t border-rule bg-panel lg:col-start-3 lg:row-start-1 lg:border-t-0 lg:border-b lg:border-l">
              <TabList tabs={tabs} />
            </nav>
            <div
              role={wide ? 'complementary' : 'main'}
              className={`col-start-1 row-start-2 min-h-0 bg-panel lg:col-start-3 lg:border-l lg:border-rule ${tab === 'map' ? 'hidden' : tab === 'story' ? 'max-lg:hidden' : ''}`}
            >
              <Panels tabs={tabs} open={tab} />
            </div>
          </Tabs.Root>
        </Voice>
        <Moment />
      </CardFactsProvider>{' '}
      <DiceTray items={table.arrived} />
    </TableContext>
  );
}
