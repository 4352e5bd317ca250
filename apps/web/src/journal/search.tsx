import { LIMITS } from '@ai-dm/shared';
import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { LuSearch } from 'react-icons/lu';
import { useTable } from '../table/live/use-table.ts';
import { ask } from '../ui/ask.ts';
import { SearchField } from '../ui/search-field.tsx';
import { Entries } from './entries.tsx';
import { useAnswer } from './use-answer.tsx';
import { useJournal } from './use-journal.ts';
import { ROUTES } from '../ui/routes.ts';

const TYPING_MS = 250;
const PAGE = 20;

export function SearchBox({
  query,
  onChange,
}: {
  query: string;
  onChange: (query: string) => void;
}): ReactNode {
  const t = useTranslations('journal.search');
  return (
    <div role="search" className="relative">
      <LuSearch aria-hidden className="pointer-events-none absolute top-3.5 left-3 size-4 text-soft" />
      <SearchField className="pl-9" label={t('label')} value={query} onChange={onChange} />
    </div>
  );
}

export function Results({ query }: { query: string }): ReactNode {
  const t = useTranslations('journal.search');
  const { campaignId } = useTable();
  const { revision } = useJournal();
  const [widened, widen] = useState({ query, limit: PAGE });
  const limit = widened.query === query ? widened.limit : PAGE;
  const { value, notice } = useAnswer(
    JSON.stringify([query, limit, revision]),
    async () => ({ query, limit, ...(await ask(ROUTES.search, campaignId, { q: query, limit })) }),
    TYPING_MS,
  );
  const full = value && value.items.length === value.limit;
  return (
    <section tabIndex={-1} aria-label={t('results')} className="mt-3 space-y-2 outline-none">
      <p role="status" className="text-sm text-soft wrap-anywhere">
        {value && t(full ? 'best' : 'found', { count: value.items.length, query: value.query })}
      </p>
      {value && <Entries items={value.items} query={value.query} />}
      {notice}
      {full && value.limit < LIMITS.feedPage && (
        <button
          type="button"
          className="button-quiet w-full"
          onClick={() => {
            widen({ query, limit: Math.min(LIMITS.feedPage, value.limit + PAGE) });
          }}
        >
          {t('more')}
        </button>
      )}
    </section>
  );
}
