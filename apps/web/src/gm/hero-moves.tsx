import type { GmMove } from '@ai-dm/shared';
import { useFormatter, useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { LuChevronDown } from 'react-icons/lu';
import { useAnswer } from '../journal/use-answer.tsx';
import { Prose } from '../table/cards/prose.tsx';
import { useTable } from '../table/live/use-table.ts';
import { ask } from '../ui/ask.ts';
import { CommandButton } from './forms.tsx';
import { ROUTES } from '../ui/routes.ts';

/** In a narrow column, more would push the players' words out of sight. */
const UNFOLDED = 3;

function Result({ title, result }: { title?: string; result: GmMove['success'] }): ReactNode {
  return (
    result && (
      <div>
        {title && <b className="float-left mr-1.5">{title}</b>}
        <div className="space-y-1.5 font-story text-[0.92rem]">
          <Prose text={result.text} />
        </div>
        {result.brings.map((line) => (
          <p key={line} className="text-accent">
            {line}
          </p>
        ))}
      </div>
    )
  );
}

function Move({ move, heroId, folded }: { move: GmMove; heroId: string; folded: boolean }): ReactNode {
  const t = useTranslations('gm.moves');
  const format = useFormatter();
  const { view, run, working } = useTable();
  const [toggled, toggle] = useState<boolean>();
  const { id, label, target, cost, dc, odds, meant, success, failure } = move;
  const open = (toggled ?? meant) && success !== undefined;
  const facts = [
    meant && t('meant'),
    target,
    cost,
    dc && t('dc', { dc }),
    odds !== undefined && format.number(odds, { style: 'percent' }),
  ];
  return (
    <li
      className={`rounded-lg border bg-panel ${meant ? 'border-accent' : 'border-rule'} ${open || meant ? '@lg:col-span-2' : ''} ${folded ? '@max-lg:hidden' : ''}`}
    >
      <div className="flex">
        <button
          type="button"
          data-action={id}
          disabled={working}
          className="min-h-11 min-w-0 flex-1 rounded-lg px-3 py-1 text-left leading-tight wrap-anywhere hover:text-accent disabled:opacity-50"
          onClick={() => {
            run('take-action', { actionId: id, heroId, round: view.fight?.round });
          }}
        >
          <span className="block font-medium">{label}</span>
          <span className="block text-xs leading-tight text-soft">{facts.filter(Boolean).join(' · ')}</span>
        </button>
        {success && (
          <button
            type="button"
            className="button-quiet"
            aria-expanded={open}
            aria-label={t('outcomes', { label })}
            onClick={() => {
              toggle(!open);
            }}
          >
            <LuChevronDown aria-hidden className={`size-4 ${open ? 'rotate-180' : ''}`} />
          </button>
        )}
      </div>
      {open && (
        <div className="space-y-1.5 px-3 pt-1 pb-2.5 text-sm leading-snug wrap-anywhere">
          <Result title={dc ? t('success') : undefined} result={success} />
          <Result title={t('failure')} result={failure} />
        </div>
      )}
    </li>
  );
}

function MoveList({ heroId }: { heroId: string }): ReactNode {
  const t = useTranslations('gm.moves');
  const { campaignId, view, items } = useTable();
  const [all, showAll] = useState(false);
  // What a hero can do changes only with a card, a result or something that the GM has brought in.
  const revision = [
    items.at(-1)?.id,
    view.desk?.untold,
    view.desk?.waiting.length,
    view.preparation?.length,
  ].join();
  const { value, notice } = useAnswer(revision, () => ask(ROUTES.gmMoves, campaignId, { heroId }));
  const moves = value?.items ?? [];
  return (
    <>
      {notice}
      {value?.items.length === 0 && !view.fight && <p className="text-sm text-soft">{t('none')}</p>}
      <ul className="grid items-start gap-1.5 empty:hidden @lg:grid-cols-2">
        {moves.map((move, index) => (
          <Move key={move.id} move={move} heroId={heroId} folded={!all && index >= UNFOLDED} />
        ))}
      </ul>
      {moves.length > UNFOLDED && (
        <button
          type="button"
          className="button-quiet @lg:hidden"
          aria-expanded={all}
          onClick={() => {
            showAll(!all);
          }}
        >
          <LuChevronDown aria-hidden className={`size-4 ${all ? 'rotate-180' : ''}`} />
          {t('all', { count: moves.length })}
        </button>
      )}
    </>
  );
}

/** The story's moves for one hero: at first the one whose player has waited longest. */
export function HeroMoves(): ReactNode {
  const t = useTranslations('gm.moves');
  const { party, desk, fight } = useTable().view;
  const [choice, choose] = useState<{ id: string; while: string }>();
  // A choice lapses with the messages that it was made among, so that the next speaker's moves come up.
  const said = desk?.waiting[0]?.messageId ?? '';
  const chosen = choice?.while === said ? choice.id : undefined;
  const present = party.heroes.filter(({ away, health }) => !away && health !== 'down');
  const speakers = desk?.waiting.map(({ heroId }) => heroId) ?? [];
  if (fight) {
    const acting = fight.order.find(({ id, current }) => current && speakers.includes(id));
    return acting && <MoveList key={acting.id} heroId={acting.id} />;
  }
  const heroId = [chosen, ...speakers, present[0]?.id].find((id) => present.some((hero) => hero.id === id));
  const apart = party.heroes.filter(({ away }) => away === 'apart');
  return (
    <>
      {heroId && (
        <div role="group" aria-label={t('for')} className="flex flex-wrap items-center gap-1.5">
          <span aria-hidden className="eyebrow mr-1">
            {t('for')}
          </span>
          {present.map(({ id, name }) => (
            <button
              key={id}
              type="button"
              aria-pressed={id === heroId}
              className="button min-h-9 px-3 text-sm aria-pressed:border-accent aria-pressed:text-accent"
              onClick={() => {
                choose({ id, while: said });
              }}
            >
              {name}
            </button>
          ))}
        </div>
      )}
      {heroId && <MoveList key={heroId} heroId={heroId} />}
      {apart.length > 0 && (
        <div className="flex flex-wrap items-center gap-1.5">
          {apart.map(({ id, name }) => (
            <CommandButton key={id} command="turn-to-hero" input={{ heroId: id }}>
              {t('turnTo', { name })}
            </CommandButton>
          ))}
          {desk?.untold && <p className="text-sm text-soft">{t('publishFirst')}</p>}
        </div>
      )}
    </>
  );
}
