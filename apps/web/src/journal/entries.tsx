import { LIMITS, type JournalSection, type Memory } from '@ai-dm/shared';
import { useTranslations } from 'next-intl';
import { Fragment, useState, type ReactNode } from 'react';
import { useTable } from '../table/live/use-table.ts';
import { ask } from '../ui/ask.ts';
import { Entry } from './entry.tsx';
import { useAnswer } from './use-answer.tsx';
import { useJournal } from './use-journal.ts';
import { ROUTES } from '../ui/routes.ts';

const MORE = 25;

/** Where a list spans adventures, each run of entries stands under its adventure's title. */
export function Entries({ items, query }: { items: Memory[]; query?: string }): ReactNode {
  const { title, language } = useTable().view.table;
  const several = items.some(({ adventure }) => adventure !== title);
  return (
    <ul className="space-y-2.5">
      {items.map((entry, index) => (
        <Fragment key={entry.id}>
          {several && entry.adventure !== items[index - 1]?.adventure && (
            <li lang={language} className="mb-0 pt-1 font-title text-sm text-accent italic wrap-anywhere">
              {entry.adventure}
            </li>
          )}
          <Entry entry={entry} query={query} />
        </Fragment>
      ))}
    </ul>
  );
}

interface Pages {
  /** Unset until the first answer. */
  items: Memory[] | undefined;
  /** What follows the list: a wait, a failure, or the button for more. */
  footer: ReactNode;
}

/** The newest entries of a list. All that is shown is read anew, since a turn shifts every page. */
export function usePages(list: { section: JournalSection } | { about: string }, first: number): Pages {
  const t = useTranslations('journal');
  const { campaignId } = useTable();
  const { revision } = useJournal();
  const [wanted, want] = useState(first);
  const { value, notice } = useAnswer(JSON.stringify([list, wanted, revision]), async () => {
    const pages = await Promise.all(
      Array.from({ length: Math.ceil(wanted / LIMITS.feedPage) }, (_, page) => {
        const offset = page * LIMITS.feedPage;
        const limit = Math.min(LIMITS.feedPage, wanted - offset);
        return ask(ROUTES.journal, campaignId, { ...list, offset, limit });
      }),
    );
    const items = new Map(pages.flatMap((page) => page.items).map((item) => [item.id, item]));
    return { items: [...items.values()], left: (pages[0]?.total ?? 0) - wanted };
  });
  const more = value && value.left > 0 && (
    <button
      type="button"
      className="button-quiet mt-1 w-full"
      onClick={() => {
        want(value.items.length + MORE);
      }}
    >
      {t('more', { count: value.left })}
    </button>
  );
  return { items: value?.items, footer: notice || more };
}
