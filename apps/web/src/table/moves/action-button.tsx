import type { ActionView } from '@ai-dm/shared';
import { useFormatter, useTranslations } from 'next-intl';
import { type ReactNode } from 'react';
import { useCoins, useDiceText } from '../../ui/wording.ts';
import { useTable } from '../live/use-table.ts';
import { useVariant } from './variant.tsx';

interface Props {
  action: ActionView;
  hint?: string;
  onTaken?: () => void;
}

export function ActionButton({ action, hint, onTaken }: Props): ReactNode {
  const t = useTranslations('fight');
  const labels = useTranslations('automation');
  const format = useFormatter();
  const coins = useCoins();
  const diceText = useDiceText();
  const { view, run, working } = useTable();
  const { id, label, target, activation, cost, price, odds, dice, moves, ways, catches, risky, automation } =
    action;
  const { actionId, otherWay, picks } = useVariant(action);
  const friendly = target && !view.fight?.order.some(({ name, hero }) => name === target && !hero);
  const facts = [
    friendly && `→ ${target}`,
    activation && t(`activations.${activation}`),
    !otherWay && dice && (dice.includes('d') ? diceText(dice) : t('points', { amount: dice })),
    !ways && cost,
    price !== undefined && coins(price),
    moves && t('movesFirst'),
    automation && labels(automation),
  ].filter(Boolean);
  return (
    <div className="flex flex-col gap-1">
      <button
        type="button"
        data-action={id}
        disabled={working}
        className="button grow flex-col items-stretch justify-start gap-0 px-3 py-1.5 text-left"
        onClick={() => {
          run('take-action', { actionId, round: view.fight?.round });
          onTaken?.();
        }}
      >
        <span className="flex flex-wrap gap-x-2 leading-tight">
          {/* The odds go below a word that would run into them. */}
          <span className="max-w-full flex-1 wrap-break-word hyphens-auto">{label}</span>
          {odds !== undefined && (
            <span className="text-sm leading-tight font-bold whitespace-nowrap text-accent">
              {format.number(odds, { style: 'percent' })}
            </span>
          )}
        </span>
        <span className="text-xs leading-tight font-normal text-soft">{facts.join(' · ')}</span>
        {hint && <span className="mt-0.5 text-xs leading-tight font-normal">{hint}</span>}
        {catches && (
          <span
            className={`line-clamp-2 text-xs leading-tight font-normal ${risky ? 'text-bad' : 'text-soft'}`}
          >
            {t(risky ? 'catchesFriends' : 'catches', { names: catches.join(', ') })}
          </span>
        )}
      </button>
      {picks}
    </div>
  );
}
