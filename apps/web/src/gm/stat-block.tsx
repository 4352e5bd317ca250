import { useLocale, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Facts } from '../compendium/facts.tsx';
import { useAnswer } from '../journal/use-answer.tsx';
import { useTable } from '../table/live/use-table.ts';
import { ask } from '../ui/ask.ts';
import { Modal } from '../ui/modal.tsx';
import { ROUTES } from '../ui/routes.ts';

export function StatBlock({ id }: { id: string }): ReactNode {
  const language = useLocale();
  const { campaignId } = useTable();
  const { value, notice } = useAnswer(id, () =>
    id.startsWith('srd:')
      ? ask(ROUTES.compendiumEntry, id, { language })
      : ask(ROUTES.tableMonster, campaignId, { monsterId: id }),
  );
  return (
    <div className="space-y-4">
      {notice}
      {value && (
        <>
          <p className="eyebrow">{value.name}</p>
          <Facts {...value} />
        </>
      )}
    </div>
  );
}

export function StatBlockButton({ id, name }: { id: string; name: string }): ReactNode {
  const label = useTranslations('gm')('statBlock');
  return (
    <Modal
      title={name}
      trigger={
        <button type="button" className="link min-h-7 text-sm" aria-label={`${label}: ${name}`}>
          {label}
        </button>
      }
    >
      {() => <StatBlock id={id} />}
    </Modal>
  );
}
