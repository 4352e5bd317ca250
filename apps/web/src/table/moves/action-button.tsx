import type { ActionView } from '@ai-dm/shared';
import { useFormatter, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { useCoins } from '../../ui/wording.ts';
import { useTable } from '../live/use-table.ts';

export function ActionButton({ action, onTaken }: { action: ActionView; onTaken?: () => void }): ReactNode {
  const t = useTranslations('fight');
  const format = useFormatter();
  const coins = useCoins();
  const { view, run, working } = useTable();
  const { id, label, activation, cost, price, odds, dice, moves } = action;
  const facts = [
    activation && t(`activations.${activation}`),
    dice?.replaceAll('d', t('dieLetter')),
    cost,
    price !== undefined && coins(price),
    moves && t('movesFirst'),
  ].filter(Boolean);
  return (
    <button
      type="button"
      data-action={id}
      disabled={working}
      className="button flex-col items-stretch gap-0 px-3 py-1.5 text-left"
      onClick={() => {
        run('take-action', { actionId: id, round: view.fight?.round });
        onTaken?.();
      }}
    >
      <span className="flex justify-between gap-2 leading-tight">
        <span className="min-w-0 hyphens-auto">{label}</span>
        {odds !== undefined && (
          <span className="text-sm leading-tight font-bold whitespace-nowrap text-accent">
            {format.number(odds, { style: 'percent' })}
          </span>
        )}
      </span>
      <span className="text-xs leading-tight font-normal text-soft">{facts.join(' · ')}</span>
    </button>
  );
}
