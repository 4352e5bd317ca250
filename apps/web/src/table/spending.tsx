import type { Spend, Spending } from '@ai-dm/shared';
import { useFormatter, useTranslations } from 'next-intl';
import { useEffect, useState, type ReactNode } from 'react';
import { ask } from '../ui/ask.ts';
import { Modal } from '../ui/modal.tsx';
import { useDollars } from '../ui/wording.ts';
import { useTable } from './live/use-table.ts';
import { ROUTES } from '../ui/routes.ts';

const COLUMNS = ['calls', 'input', 'cached', 'output', 'cost'] as const;

function useFigures(): (spend: Spend) => Record<(typeof COLUMNS)[number] | 'tokens', string> {
  const format = useFormatter();
  const dollars = useDollars();
  return (spend) => ({
    calls: format.number(spend.calls),
    input: format.number(spend.inputTokens),
    cached: format.number(spend.cachedTokens / (spend.inputTokens || 1), { style: 'percent' }),
    output: format.number(spend.outputTokens),
    tokens: format.number(spend.inputTokens + spend.outputTokens),
    cost: `${spend.estimated && spend.dollars > 0 ? '≈' : ''}${dollars(spend.dollars)}`,
  });
}

/** What the last turn cost. A press shows the campaign's account. */
export function SpendLine(): ReactNode {
  const t = useTranslations('spending');
  const figures = useFigures();
  const { campaignId, view, items } = useTable();
  const [spending, setSpending] = useState<Spending>();
  const settledAt = view.gm.busy || !view.gm.model ? undefined : items.length;
  useEffect(() => {
    // The figures can wait for the next turn if this fails.
    if (settledAt !== undefined) ask(ROUTES.spending, campaignId).then(setSpending, () => undefined);
  }, [campaignId, settledAt]);

  const last = spending?.turns[0];
  if (!last) return null;
  return (
    <Modal
      title={t('title')}
      trigger={
        <button
          type="button"
          className="block min-h-6 max-w-full truncate text-left underline decoration-dotted underline-offset-2 hover:text-ink"
        >
          {t('line', figures(last))}
        </button>
      }
    >
      {() => <Account spending={spending} />}
    </Modal>
  );
}

function Account({ spending: { total, turns } }: { spending: Spending }): ReactNode {
  const t = useTranslations('spending');
  const figures = useFigures();
  const format = useFormatter();
  const dollars = useDollars();
  const { spendingCap } = useTable().view.table.settings;
  const { timeZone } = new Intl.DateTimeFormat().resolvedOptions();
  const row = (label: string, spend: Spend, key: number): ReactNode => (
    <tr key={key} className="border-t border-rule first:font-bold">
      <th scope="row" className="py-1.5 text-left font-[inherit]">
        {label}
      </th>
      {COLUMNS.map((column) => (
        <td key={column} className="pl-2">
          {figures(spend)[column]}
        </td>
      ))}
    </tr>
  );
  return (
    <div className="space-y-3">
      <p>{t('ofCap', { spent: figures(total).cost, cap: dollars(spendingCap) })}</p>
      <table className="w-full text-right text-sm tabular-nums">
        <thead className="text-xs text-soft">
          <tr>
            <th className="text-left">{t('turn')}</th>
            {COLUMNS.map((column) => (
              <th key={column}>{t(column)}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {row(t('total'), total, -1)}
          {turns.map((turn, index) =>
            row(format.dateTime(new Date(turn.at), { timeStyle: 'short', timeZone }), turn, index),
          )}
        </tbody>
      </table>
      <p className="text-sm text-soft">{t('note')}</p>
    </div>
  );
}
