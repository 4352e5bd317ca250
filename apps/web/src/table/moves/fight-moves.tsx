import type { ActionView, FightView } from '@ai-dm/shared';
import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { GiRun } from 'react-icons/gi';
import { Modal } from '../../ui/modal.tsx';
import { useTable } from '../live/use-table.ts';
import { heroOf } from '../party/people.ts';
import { ActionButton } from './action-button.tsx';
import { isManoeuvre } from './manoeuvres.ts';

/** With more spells than this they move into a list of their own, and the cantrips stay. */
const MOST_SPELLS = 6;

export function TurnLeft({ left }: { left: NonNullable<FightView['left']> }): ReactNode {
  const t = useTranslations('fight');
  return (
    <p className="flex flex-wrap gap-x-3 text-xs">
      {(['action', 'bonus', 'reaction'] as const).map((part) => (
        <span key={part} className={`flex items-center gap-1 ${left[part] ? '' : 'text-soft line-through'}`}>
          <span
            aria-hidden
            className={`size-2.5 rotate-45 border border-accent ${left[part] ? 'bg-accent' : ''}`}
          />
          {t(`activations.${part}`)}
          {!left[part] && <span className="sr-only">{t('spent')}</span>}
        </span>
      ))}
      <span className="flex items-center gap-1">
        <GiRun aria-hidden className="text-accent" />
        {left.movement}
      </span>
    </p>
  );
}

export function FightMoves({ left }: { left: NonNullable<FightView['left']> }): ReactNode {
  const t = useTranslations('fight');
  const { view, run, working } = useTable();
  const [chosen, choose] = useState('');
  const party = useTranslations('party');
  const actor = view.fight?.order.find(({ current }) => current);
  const title =
    !actor || actor.id === heroOf(view, view.table.seatId)?.id
      ? t('yourTurn')
      : party('turnOf', { name: actor.name });
  const foes =
    view.fight?.order
      .filter(({ hero, name }) => hero !== actor?.hero && view.actions.some(({ target }) => target === name))
      .map(({ name }) => name) ?? [];
  const aim = foes.includes(chosen) ? chosen : foes[0];
  const aimed = view.actions.filter(
    ({ kind, target }) =>
      kind !== 'end-turn' && (target === undefined || target === aim || !foes.includes(target)),
  );
  const main = aimed.filter((action) => !isManoeuvre(action));
  const spells = main.filter(({ level }) => level).sort((a, b) => (a.level ?? 0) - (b.level ?? 0));
  const booked = spells.length > MOST_SPELLS ? spells : [];
  return (
    <section data-urgent aria-label={title} className="mt-2 space-y-2.5">
      <div className="flex flex-wrap items-center gap-x-3 gap-y-1">
        <h2 className="mr-auto font-title text-xl font-bold">{title}</h2>
        <TurnLeft left={left} />
      </div>
      {foes.length > 1 && (
        <div role="group" aria-label={t('target')} className="flex flex-wrap items-center gap-2">
          <span aria-hidden className="text-sm text-soft">
            {t('target')}
          </span>
          {foes.map((name) => (
            <button
              key={name}
              type="button"
              aria-pressed={name === aim}
              className="button min-h-9 px-3 text-sm aria-pressed:border-accent aria-pressed:text-accent"
              onClick={() => {
                choose(name);
              }}
            >
              {name}
            </button>
          ))}
        </div>
      )}
      <div className="grid gap-2 max-sm:-mx-5 max-sm:auto-cols-[minmax(43%,1fr)] max-sm:grid-flow-col max-sm:grid-rows-[auto_auto] max-sm:overflow-x-auto max-sm:px-5 max-sm:py-1 sm:grid-cols-[repeat(auto-fill,minmax(11rem,1fr))]">
        {main
          .filter((action) => !booked.includes(action))
          .map((action) => (
            <ActionButton key={action.id} action={action} />
          ))}
      </div>
      <div className="flex gap-2">
        {booked.length > 0 && <ActionList title={t('spells')} actions={booked} />}
        <ActionList title={t('manoeuvres')} actions={aimed.filter(isManoeuvre)} />
        <button
          type="button"
          data-action="end-turn"
          disabled={working}
          className={`button flex-1 ${left.action ? '' : 'button-main'}`}
          onClick={() => {
            run('take-action', { actionId: 'end-turn', round: view.fight?.round });
          }}
        >
          {t('endTurn')}
        </button>
      </div>
    </section>
  );
}

interface ListProps {
  title: string;
  actions: ActionView[];
  className?: string;
}

export function ActionList({
  title,
  actions,
  className = 'button flex-1 px-2 leading-tight',
}: ListProps): ReactNode {
  const { hero } = useTable().view;
  const slots = actions.some(({ level }) => level)
    ? hero?.resources.filter(({ id }) => id.includes('-slot'))
    : [];
  const hintOf = ({ id }: ActionView): string | undefined =>
    hero?.spells.find((spell) => spell.id === id.split('@')[0])?.summary;
  return (
    <Modal
      title={title}
      trigger={
        <button type="button" className={className}>
          {title}
        </button>
      }
    >
      {(close) => (
        <div className="grid grid-cols-2 gap-2">
          <p className="col-span-2 text-sm text-soft empty:hidden">
            {slots?.map(({ name, left, max }) => `${name} ${left}/${max}`).join(' · ')}
          </p>
          {actions.map((action) => (
            <ActionButton key={action.id} action={action} hint={hintOf(action)} onTaken={close} />
          ))}
        </div>
      )}
    </Modal>
  );
}
