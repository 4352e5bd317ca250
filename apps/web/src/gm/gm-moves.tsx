import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { useTable } from '../table/live/use-table.ts';
import { CommandButton } from './forms.tsx';
import { HeroMoves } from './hero-moves.tsx';
import { StatBlockButton } from './stat-block.tsx';
import { TalkSuggestions } from './talk-suggestions.tsx';

/** It stands above the moves of the monster whose turn the GM plays. */
function Monster(): ReactNode {
  const t = useTranslations('gm.moves');
  const { fight, party, desk } = useTable().view;
  const monster = desk?.creatures.find(({ id, foe }) => foe && id === party.acting?.id);
  if (!monster?.statBlock) return null;
  const { id, name, statBlock, hitPoints: left, maxHitPoints: most, armorClass: armor } = monster;
  return (
    <div className="flex flex-wrap items-center gap-x-3 gap-y-1">
      <p className="mr-auto leading-tight">
        <b className="block">{name}</b>
        <span className="mr-2 text-sm text-soft">{t('figures', { left, most, armor })}</span>
        <StatBlockButton id={statBlock} name={name} />
      </p>
      {fight?.left && (
        <CommandButton command="play-by-tactics" input={{ creatureId: id }}>
          {t('tactics')}
        </CommandButton>
      )}
    </div>
  );
}

/** What waits for the GM, at the end of the story. Prompts and a fight's buttons follow it, as for a player. */
export function GmMoves(): ReactNode {
  const t = useTranslations('gm.moves');
  const { view, openTab } = useTable();
  const { table, party, prompt, desk } = view;
  if (!desk || table.paused || table.aiRole === 'table') return null;
  return (
    <section
      aria-label={t('label')}
      className="@container mt-2 space-y-3 rounded-2xl border border-dashed border-edge p-3 empty:hidden sm:p-4"
    >
      {party.heroes.length === 0 && (
        <>
          <p className="text-soft">{t('nobody')}</p>
          <button
            type="button"
            className="button"
            onClick={() => {
              openTab('party');
            }}
          >
            {t('invite')}
          </button>
        </>
      )}
      {desk.waiting.length > 0 && (
        <div>
          <h2 className="eyebrow">{t('waiting')}</h2>
          <ul className="mt-1 space-y-1">
            {desk.waiting.map(({ messageId, speaker, text }) => (
              <li key={messageId} className="line-clamp-3 leading-snug wrap-anywhere">
                <b>{speaker}:</b> <span className="font-story text-[1rem] italic">{text}</span>
              </li>
            ))}
          </ul>
        </div>
      )}
      <TalkSuggestions />
      {!prompt && !table.ending && <HeroMoves />}
      <Monster />
      {prompt && party.waitingFor?.id !== party.acting?.id && (
        <p className="text-sm text-soft">{t('answerFor', { name: party.waitingFor?.name ?? '' })}</p>
      )}
    </section>
  );
}
