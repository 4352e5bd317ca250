import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { useTable } from '../live/use-table.ts';

/** No model answered and nothing came of the message, so it can be sent again as it is. */
export function AskAgain(): ReactNode {
  const t = useTranslations('table');
  const { view, unsent, say } = useTable();
  const { unanswered } = view.gm;
  if (unanswered === null || unsent.length > 0 || view.table.paused) return null;
  return (
    <button type="button" className="button self-start" onClick={() => say(unanswered)}>
      {t('askAgain')}
    </button>
  );
}
