'use client';

import type { FeedItem, FeedPage, FightView, View } from '@ai-dm/shared';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { LuExpand } from 'react-icons/lu';
import { DiceTray } from '../../dice/dice-tray.tsx';
import { useAnswer } from '../../journal/use-answer.tsx';
import { Prose } from '../../table/cards/prose.tsx';
import { ResultLines } from '../../table/cards/result-lines.tsx';
import { TableContext, useLiveTable } from '../../table/live/use-table.ts';
import { ask } from '../../ui/ask.ts';
import { Cover } from '../../ui/cover.tsx';
import { Portrait } from '../../ui/portrait.tsx';
import { LatestCaptions } from '../../voice/talk/latest-captions.tsx';
import { GestureLayer } from '../play/gesture-layer.tsx';
import { SeatMap } from '../play/seat-map.tsx';
import { ROUTES } from '../../ui/routes.ts';

const MOST_RESULTS = 4;
const CAPTION_ROWS = 4;

const reveal = (row: HTMLElement | null): void => row?.scrollIntoView({ block: 'nearest' });

function Order({ fight }: { fight: FightView }): ReactNode {
  const t = useTranslations('fight');
  return (
    <section
      aria-label={t('order')}
      tabIndex={0}
      className="max-h-[55%] shrink-0 overflow-y-auto -outline-offset-2"
    >
      <h2 className="eyebrow text-[0.8em]">{t('round', { round: fight.round })}</h2>
      <ol>
        {fight.order.map(({ id, name, portrait, current, health, effects }) => (
          <li
            key={id}
            ref={current ? reveal : undefined}
            aria-current={current}
            className={`flex items-center gap-[0.6em] rounded-xl border-2 px-[0.4em] py-[0.15em] ${current ? 'border-accent bg-raised' : 'border-transparent'}`}
          >
            <Portrait
              of={portrait}
              className={`size-[2.2em] ${health === 'down' || health === 'gone' ? 'opacity-40 grayscale' : ''}`}
            />
            <span className="min-w-0 leading-tight">
              <b className="block truncate">{name}</b>
              <span className="text-[0.8em] text-soft">
                {[t(`health.${health}`), ...effects].join(' · ')}
              </span>
            </span>
          </li>
        ))}
      </ol>
    </section>
  );
}

/** For a screen that everyone looks at. The seat may be the GM's, so its stream only says when to ask for the players' map again. */
export function Tv({
  campaignId,
  view,
  feed,
}: {
  campaignId: string;
  view: View;
  feed: FeedPage;
}): ReactNode {
  const t = useTranslations();
  const table = useLiveTable(campaignId, view, feed);
  const { value: shared, notice } = useAnswer(table.view, () => ask(ROUTES.sharedMap, campaignId));
  const { title, cover, language } = table.view.table;
  const passage = table.items.findLast((item) => item.kind === 'passage');
  const isShared = ({ id }: FeedItem): boolean => shared?.cardIds.includes(id) ?? false;
  return (
    <TableContext value={table}>
      <main className="grid h-dvh grid-rows-[3fr_2fr] text-[clamp(1.08rem,1.35vw,3rem)] landscape:grid-cols-[minmax(0,1fr)_27%] landscape:grid-rows-1">
        <div className="relative min-h-0">
          {shared?.map && shared.sight ? (
            <SeatMap map={shared.map} sight={shared.sight}>
              <GestureLayer sight={shared.sight} />
            </SeatMap>
          ) : (
            <div className="flex h-full flex-col justify-center gap-[1em] p-[1.5em] text-center">
              <Cover of={cover} className="aspect-[16/7] min-h-0 w-full rounded-2xl" />
              {shared && <p className="text-soft">{t('battleMap.tv.noMap')}</p>}
            </div>
          )}
        </div>
        <div className="flex min-h-0 flex-col gap-[0.8em] border-rule bg-panel p-[0.9em] landscape:border-l">
          <header className="flex items-start justify-between gap-2">
            <h1 lang={language} className="font-title text-[1.3em] leading-tight font-bold">
              {title}
            </h1>
            <button
              type="button"
              className="button-quiet in-[:fullscreen]:hidden not-supports-[selector(:fullscreen)]:hidden"
              title={t('battleMap.tv.fullScreen')}
              aria-label={t('battleMap.tv.fullScreen')}
              onClick={() => void document.documentElement.requestFullscreen()}
            >
              <LuExpand aria-hidden className="size-5" />
            </button>
          </header>
          {!table.online && <p role="status">{t('table.offline')}</p>}
          {notice}
          {shared?.fight && shared.fight.order.length > 0 && <Order fight={shared.fight} />}
          {passage && (
            <section
              key={passage.id}
              tabIndex={0}
              aria-label={t('table.tabs.story')}
              lang={language}
              className="prose-story min-h-0 overflow-y-auto text-[0.95em] leading-normal -outline-offset-2"
            >
              <Prose text={passage.text} />
            </section>
          )}
          <div
            role="log"
            aria-label={t('battleMap.latest')}
            className="mt-auto shrink-0 text-[0.8em] leading-snug *:truncate"
          >
            <ResultLines items={table.items.filter(isShared)} most={MOST_RESULTS} />
          </div>
          <LatestCaptions feed={table.items} rows={CAPTION_ROWS} className="text-[0.8em]" />
        </div>
      </main>
      <DiceTray items={table.arrived.filter(isShared)} />
    </TableContext>
  );
}
