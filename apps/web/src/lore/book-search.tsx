import type { TableHit } from '@ai-dm/shared';
import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { LuLock, LuSearch } from 'react-icons/lu';
import { markMatches } from '../journal/matches.ts';
import { useAnswer } from '../journal/use-answer.tsx';
import { useTable } from '../table/live/use-table.ts';
import { ask } from '../ui/ask.ts';
import { SearchField } from '../ui/search-field.tsx';
import { Reading } from './reading.tsx';
import { usePageName } from './use-passage.ts';
import { ROUTES } from '../ui/routes.ts';

const TYPING_MS = 250;
/** Words and the spaces between them, around the first match. */
const PIECES = { before: 16, shown: 70 };

function Hit({ hit, query }: { hit: TableHit; query: string }): ReactNode {
  const t = useTranslations('lore');
  const pageName = usePageName();
  const pieces = markMatches(hit.text, query);
  const from = Math.max(0, pieces.findIndex(({ marked }) => marked) - PIECES.before);
  return (
    <li className="py-2 wrap-anywhere">
      <Reading
        bookId={hit.bookId}
        position={hit.position}
        title={hit.title}
        trigger={
          <button type="button" className="link min-h-6 text-left font-bold">
            {hit.headings.slice(-2).join(' › ') || hit.title}
          </button>
        }
      />
      <p className="text-sm text-soft">
        {hit.use === 'secret' && (
          <LuLock role="img" aria-label={t('uses.secret')} className="mr-1 inline text-accent" />
        )}
        <cite>{hit.title}</cite> · {pageName(hit.pageLabel, hit.paged)}
      </p>
      <p dir="auto" className="line-clamp-4 font-story text-[0.95rem] leading-snug">
        {from > 0 && '… '}
        {pieces.slice(from, from + PIECES.shown).map(({ text, marked }, index) =>
          marked ? (
            <mark key={index} className="bg-accent/25 text-ink">
              {text}
            </mark>
          ) : (
            text
          ),
        )}
        {from + PIECES.shown < pieces.length && ' …'}
      </p>
    </li>
  );
}

function Hits({ query, revision }: { query: string; revision: string }): ReactNode {
  const t = useTranslations('lore.search');
  const { campaignId } = useTable();
  const { value, notice } = useAnswer(
    JSON.stringify([query, revision]),
    async () => ({ query, ...(await ask(ROUTES.searchTableBooks, campaignId, { q: query })) }),
    TYPING_MS,
  );
  return (
    <div className="mt-2">
      <p role="status" className="text-sm text-soft wrap-anywhere">
        {value && t('found', { count: value.items.length, query: value.query })}
      </p>
      <ul className="divide-y divide-rule">
        {value?.items.map((hit) => (
          <Hit key={`${hit.bookId} ${hit.position}`} hit={hit} query={value.query} />
        ))}
      </ul>
      {notice}
    </div>
  );
}

/** `revision` changes with the table's books. */
export function BookSearch({ revision }: { revision: string }): ReactNode {
  const t = useTranslations('lore.search');
  const [query, setQuery] = useState('');
  return (
    <div role="search" aria-label={t('label')} className="relative">
      <LuSearch aria-hidden className="pointer-events-none absolute top-3.5 left-3 size-4 text-soft" />
      <SearchField className="pl-9" label={t('label')} value={query} onChange={setQuery} />
      {query.trim() && <Hits query={query.trim()} revision={revision} />}
    </div>
  );
}
