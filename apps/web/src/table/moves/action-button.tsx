import type { ActionView } from '@ai-dm/shared';
import { useFormatter, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { useCoins } from '../../ui/wording.ts';
import { useTable } from '../live/use-table.ts';

export function ActionButton({ action, onTaken }: { action: ActionView; onTaken?: () => void }): ReactNode {
  const t = useTranslations('fight');
  const format = useFormatter();
  const coins = useCoins();
  const { run, working } = useTable();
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
      className="button justify-between gap-2 px-3 py-1.5 text-left"
      onClick={() => {
        run('take-action', { actionId: id });
        onTaken?.();
      }}
    >
      <span className="min-w-0 leading-tight">
        <span className="block hyphens-auto">{label}</span>
        <span className="block text-xs leading-tight font-normal text-soft">{facts.join(' · ')}</span>
      </span>
      {odds !== undefined && (
        <span className="text-sm font-bold text-accent">{format.number(odds, { style: 'percent' })}</span>
      )}
    </button>
  );
}
