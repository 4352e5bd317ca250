import { UNSEEN } from '@ai-dm/shared';
import { useTranslations } from 'next-intl';
import type { ReactNode, Ref } from 'react';
import { useTable } from '../../table/live/use-table.ts';
import { TurnLeft } from '../../table/moves/fight-moves.tsx';
import { Countdown } from '../../table/party/countdown.tsx';
import { CHIP, Choices } from './choices.tsx';
import { LOOK, type Play } from './use-play.ts';
import { useReading } from './use-reading.ts';
import { joined, useWords } from './use-words.ts';

/** What to do next, while the cursor has nothing to say. */
function useHint({ mode, picked, held, power, aim, self, sight }: Play): string {
  const t = useTranslations('battleMap');
  const { table } = useTable().view;
  const words = useWords(sight);
  if (power) return joined([aim && `${power.label}: ${words.catches(aim)}`, t('hints.aim')], '. ');
  if (picked) return joined([words.thing(picked), held && t('hints.held')], '. ');
  if (mode.kind === 'ruler' || mode.kind === 'ping') return t(`hints.${mode.kind}`);
  const seen = sight.rows.join('').replaceAll(UNSEEN, '').length;
  if (self && self.health !== 'down' && seen <= self.span ** 2) return t('hints.dark');
  return t(`hints.${table.role === 'gm' ? 'gm' : self?.movable ? 'move' : 'look'}`);
}

/** Whose turn it is, what is left of it, and what is being asked. */
function useNews({ powers }: Play): string {
  const t = useTranslations();
  const { fight, prompt } = useTable().view;
  const numbered = (choices: { label: string }[]): string =>
    joined(choices.slice(0, 9).map(({ label }, index) => `${index + 1}: ${label}`));
  if (prompt) return joined([prompt.label, numbered(prompt.choices)], '. ');
  const due = fight?.order.find(({ current }) => current);
  return joined(
    [
      due && t('battleMap.due', { name: due.name }),
      fight?.left && t('battleMap.movement', { distance: fight.left.movement }),
      numbered(powers),
    ],
    '. ',
  );
}

interface Props {
  play: Play;
  toMap: () => void;
  choices: Ref<HTMLDivElement>;
}

/** Its height never changes, or the map would move under a pointer. */
export function Dock({ play, toMap, choices }: Props): ReactNode {
  const t = useTranslations();
  const { view, working, run } = useTable();
  const { fight, prompt, party } = view;
  const [reading, hint, news] = [useReading(play), useHint(play), useNews(play)];
  const { mode, cursor, picked, held } = play;
  const line = (picked && !held) || !reading ? hint : reading;
  return (
    <div
      className="shrink-0 border-t border-rule bg-panel px-3 pt-1.5"
      onKeyDown={({ key, currentTarget }) => {
        // A dialog's keys come this way too.
        if (key !== 'Escape' || !currentTarget.contains(document.activeElement)) return;
        play.setMode(LOOK);
        toMap();
      }}
    >
      <div className="flex h-10 items-center gap-3">
        <p data-reading className="line-clamp-2 min-w-0 flex-1 text-sm leading-tight">
          {line}
        </p>
        {fight?.left && (
          <div className="shrink-0 @max-2xl:hidden">
            <TurnLeft left={fight.left} />
          </div>
        )}
        {fight?.left && <p className="shrink-0 text-sm font-bold @2xl:hidden">{fight.left.movement}</p>}
        {!prompt && (
          <span className="empty:hidden lg:hidden">
            <Countdown />
          </span>
        )}
      </div>
      <p aria-live="polite" className="sr-only">
        {cursor?.by === 'keys' && line}
      </p>
      <p aria-live="polite" className="sr-only">
        {news}
      </p>
      <div ref={choices} className="flex h-17 items-center gap-2">
        <div className="-ml-1 flex h-full min-w-0 flex-1 items-center gap-x-1.5 gap-y-0.5 overflow-auto px-1 py-0.5 lg:pointer-fine:flex-wrap">
          <Choices play={play} toMap={toMap} />
        </div>
        {mode.kind !== 'look' ? (
          <button
            type="button"
            className={CHIP}
            onClick={() => {
              play.setMode(LOOK);
              toMap();
            }}
          >
            {t('battleMap.back')}
          </button>
        ) : (
          fight?.left &&
          !prompt &&
          !party.waitingFor && (
            <button
              type="button"
              className={`${CHIP} ${fight.left.action ? '' : 'button-main'}`}
              disabled={working}
              onClick={() => {
                run('take-action', { actionId: 'end-turn', round: fight.round });
                toMap();
              }}
            >
              {t('fight.endTurn')}
            </button>
          )
        )}
      </div>
    </div>
  );
}
