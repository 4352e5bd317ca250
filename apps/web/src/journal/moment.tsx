import { useTranslations } from 'next-intl';
import { useSearchParams } from 'next/navigation';
import type { ReactNode } from 'react';
import { FeedCard } from '../table/cards/feed-card.tsx';
import { Passage } from '../table/cards/passage.tsx';
import { readingOrder } from '../table/live/table-state.ts';
import { useTable } from '../table/live/use-table.ts';
import { codeOf } from '../ui/api-error.ts';
import { ask } from '../ui/ask.ts';
import { OpenDialog } from '../ui/modal.tsx';
import { scrollTo } from '../ui/scroll-to.ts';
import { closeMoment, MOMENT } from './moment-link.tsx';
import { useAnswer } from './use-answer.tsx';
import { ROUTES } from '../ui/routes.ts';

const GUID = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/i;

/** The part of the story that the address names, over the table. */
export function Moment(): ReactNode {
  const t = useTranslations('journal');
  const entryId = useSearchParams().get(MOMENT);
  if (entryId === null) return null;
  return (
    <OpenDialog title={t('moment')} className="flex flex-col sm:max-w-[45rem]" onClose={closeMoment}>
      <Excerpt key={entryId} entryId={entryId} />
    </OpenDialog>
  );
}

function Excerpt({ entryId }: { entryId: string }): ReactNode {
  const t = useTranslations('journal');
  const { campaignId } = useTable();
  const { value, notice } = useAnswer(entryId, async () => {
    if (!GUID.test(entryId)) return null;
    return ask(ROUTES.moment, [campaignId, entryId]).catch((error: unknown) => {
      if (codeOf(error) === 'not-found') return null;
      throw error;
    });
  });
  if (value === undefined) return notice;
  if (!value?.items.length) return <p className="text-soft">{t(value ? 'noMoment' : 'momentGone')}</p>;

  const items = readingOrder(value.items, false);
  // A scene's card is left out where the passage after it has the heading.
  const from = value.items.findIndex(({ id }) => id === value.focusId);
  const focus = from < 0 ? undefined : value.items.slice(from).find((item) => items.includes(item));
  return (
    <div
      tabIndex={0}
      role="region"
      aria-label={t('excerpt')}
      className="relative -mx-3 min-h-0 space-y-1 overflow-y-auto overscroll-contain -outline-offset-2"
    >
      {items.map((item) => (
        <div
          key={item.id}
          ref={item === focus ? scrollTo : undefined}
          aria-current={item === focus || undefined}
          className="flex flex-col rounded-r-lg border-l-3 border-transparent px-2.5 py-1 aria-[current]:border-accent aria-[current]:bg-accent/10"
        >
          {item.kind === 'passage' ? (
            <Passage
              text={item.text}
              narrator={item.narrator}
              sources={item.sources}
              citations={item.citations}
            />
          ) : (
            <FeedCard card={item} />
          )}
        </div>
      ))}
    </div>
  );
}
