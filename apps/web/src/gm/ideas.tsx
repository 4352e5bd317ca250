import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { GiPolarStar } from 'react-icons/gi';
import { useAnswer } from '../journal/use-answer.tsx';
import { Prose } from '../table/cards/prose.tsx';
import { useTable } from '../table/live/use-table.ts';
import { SpendLine } from '../table/spending.tsx';
import { ask } from '../ui/ask.ts';
import { ROUTES } from '../ui/routes.ts';

/** It asks once each time that it is shown. */
export function Ideas(): ReactNode {
  const t = useTranslations('gm.ideas');
  const { campaignId, view } = useTable();
  const { value, notice } = useAnswer('', () => ask(ROUTES.suggestIdeas, campaignId));
  return (
    <div aria-live="polite" className="space-y-3">
      {notice}
      {value && (
        <>
          <ul lang={view.table.language} className="space-y-3 font-story wrap-anywhere">
            {value.ideas.map((idea) => (
              <li key={idea} className="flex gap-3">
                <GiPolarStar aria-hidden className="mt-1.5 size-4 shrink-0 text-accent" />
                <div className="min-w-0">
                  <Prose text={idea} />
                </div>
              </li>
            ))}
          </ul>
          <div className="text-sm text-soft">
            <p>{value.model ? t('byModel', { model: value.model }) : t('byBook')}</p>
            <SpendLine />
          </div>
        </>
      )}
    </div>
  );
}
