import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { useCommand } from '../table/live/use-command.ts';
import { useTable } from '../table/live/use-table.ts';
import { Experience, Goods } from './goods.tsx';

export function SpoilsControls(): ReactNode {
  const t = useTranslations('rulings');
  const { loot } = useTable().view;
  const { alert, ...hand } = useCommand();
  return (
    <div className="space-y-4">
      <p className="text-sm text-soft">{t('spoilsHint')}</p>
      {alert}
      <Goods held={loot} {...hand} />
      <Experience {...hand} />
    </div>
  );
}
