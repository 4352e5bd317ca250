import type { MapView, SightView } from '@ai-dm/shared';
import { useTranslations } from 'next-intl';
import { useId, useMemo, useRef, useState, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { LuCrosshair } from 'react-icons/lu';
import { FightTracker } from '../../table/fight-tracker.tsx';
import { useTable } from '../../table/live/use-table.ts';
import { ActionButton } from '../../table/moves/action-button.tsx';
import { MapCanvas } from '../canvas/map-canvas.tsx';
import { boxAt, Token } from '../canvas/pieces.tsx';
import { middleOf } from '../canvas/squares.ts';
import { pictureTiles } from '../picture/tiles.ts';
import { Dock } from './dock.tsx';
import { GestureLayer, PingNews } from './gesture-layer.tsx';
import { Help, Leaf, Seen } from './pages.tsx';
import { pointing } from './pointing.ts';
import { Interruptions, StoryStrip } from './story-strip.tsx';
import { same, type Thing } from './things.ts';
import { Toolbar } from './toolbar.tsx';
import { useKeys, type Page } from './use-keys.ts';
import { useMarks } from './use-marks.ts';
import { LOOK, usePlay, type Play } from './use-play.ts';

interface Props {
  map: MapView;
  sight: SightView;
  /** Given where the map stands beside the story. Without it, the map has the screen to itself. */
  onClose?: () => void;
}

function pointerOf({ mode, cursor, held }: Play): string | undefined {
  if (mode.kind === 'pick' && mode.dragging) return 'grabbing';
  if (mode.kind === 'aim' || mode.kind === 'ruler' || mode.kind === 'ping') return 'crosshair';
  return held || cursor?.key !== undefined ? 'pointer' : undefined;
}

export function MapPanel({ map, sight, onClose }: Props): ReactNode {
  const t = useTranslations('battleMap');
  const { campaignId, view } = useTable();
  const play = usePlay(map, sight);
  const marks = useMarks(play, view.table.role === 'gm');
  const tiles = useMemo(() => pictureTiles(campaignId, map), [campaignId, map]);
  const [page, open] = useState<Page | null>(null);
  const surface = useRef<HTMLDivElement>(null);
  const choices = useRef<HTMLDivElement>(null);
  const keysId = useId();

  const toMap = (): void => surface.current?.querySelector<HTMLElement>('[role=application]')?.focus();
  const pick = (thing: Thing): void => {
    flushSync(() => {
      open(null);
      play.point({ at: thing.at, key: thing.key, by: 'keys' });
      play.setMode({ kind: 'pick', key: thing.key });
    });
    if (play.isCarried(thing)) toMap();
    // A list of actions against it takes the focus by itself.
    else if (!surface.current?.querySelector('section'))
      choices.current?.querySelector<HTMLElement>('button:enabled')?.focus();
  };
  const drop = (): void => {
    play.setMode(LOOK);
    toMap();
  };
  const onKey = useKeys(play, open, pick);

  const { cursor, self, walker, held, goal, aim, picked, offers } = play;
  const active = sight.tokens.find(({ current }) => current) ?? self;
  const follow = cursor?.by === 'keys' ? middleOf(cursor.at) : active && middleOf(active.at, active.span);
  return (
    <div className="@container relative flex h-full flex-col">
      <FightTracker />
      <Toolbar play={play} page={page} open={open} toMap={toMap} onClose={onClose} />
      <div ref={surface} className="group relative min-h-0 flex-1">
        <MapCanvas
          map={map}
          sight={sight}
          tiles={tiles}
          marks={marks}
          signs={page === 'help'}
          follow={follow}
          label={t('label')}
          describedBy={keysId}
          cursor={pointerOf(play)}
          onKey={onKey}
          {...pointing(play)}
        >
          {held && walker && goal && !same(goal, walker.at) && (
            <Token ghost token={{ ...walker, at: goal }} />
          )}
          {cursor && cursor.by !== 'mouse' && (
            <div
              data-cursor={`${cursor.at.x},${cursor.at.y}`}
              className="absolute z-20 rounded-sm border-2 border-white shadow-[0_0_0_2px_#000]"
              style={boxAt(cursor.at)}
            />
          )}
          {sight.tokens
            .filter(({ id }) => aim?.catches.some((caught) => caught.id === id))
            .map(({ id, at, span }) => (
              <LuCrosshair
                key={id}
                className="absolute z-20 scale-115 stroke-[1.3] text-white drop-shadow-[0_0_2px_#000]"
                style={boxAt(at, span)}
              />
            ))}
          <GestureLayer sight={sight} />
        </MapCanvas>
        <p
          id={keysId}
          className={`pointer-events-none absolute inset-x-2 top-2 mx-auto hidden w-fit rounded-lg bg-panel px-3 py-1 text-sm ${cursor ? '' : 'group-has-[[role=application]:focus-visible]:block'}`}
        >
          {t('keys.summary')}
        </p>
        {page && (
          <Leaf
            key={page}
            title={t(`tools.${page}`)}
            onClose={() => {
              open(null);
              toMap();
            }}
          >
            {page === 'seen' ? <Seen play={play} onPick={pick} /> : <Help />}
          </Leaf>
        )}
        {!page && picked?.kind === 'token' && offers.length > 0 && (
          <Leaf key={picked.key} title={picked.token.name} onClose={drop}>
            <div className="grid grid-cols-2 gap-1.5">
              {offers.map((action) => (
                <ActionButton key={action.id} action={action} onTaken={drop} />
              ))}
            </div>
          </Leaf>
        )}
      </div>
      {!onClose && <StoryStrip />}
      <Dock play={play} toMap={toMap} choices={choices} />
      {!onClose && <Interruptions />}
      <PingNews sight={sight} />
    </div>
  );
}
