import { BOOK_LIMITS, ROUTES, type Book } from '@ai-dm/shared';
import { getTranslations } from 'next-intl/server';
import Form from 'next/form';
import Link from 'next/link';
import { notFound, redirect } from 'next/navigation';
import type { ReactNode } from 'react';
import { BookFacts } from '../../../../books/book-facts.tsx';
import { Outline } from '../../../../books/outline.tsx';
import { Passages, Results } from '../../../../books/passages.tsx';
import { unfold } from '../../../../books/unfold.ts';
import { Shell } from '../../../../lobby/shell.tsx';
import { apiFor } from '../../../../server/api.ts';

const PASSAGES = 20;

async function Leaf({ book, from }: { book: Book; from: number }): Promise<ReactNode> {
  const t = await getTranslations('books');
  const { items, total } = await apiFor(ROUTES.bookPassages, book.id, { from, limit: PASSAGES });
  if (items.length === 0) notFound();
  return (
    <>
      {from > 0 && (
        <Link
          href={`/books/${book.id}?passage=${Math.max(0, from - PASSAGES)}`}
          prefetch={false}
          className="button-quiet -ml-2"
        >
          {t('earlier')}
        </Link>
      )}
      <Passages book={book} items={items} />
      <div className="pt-4 text-center sm:pr-20">
        {from + PASSAGES < total ? (
          <Link href={`/books/${book.id}?passage=${from + PASSAGES}`} prefetch={false} className="button">
            {t('later')}
          </Link>
        ) : (
          <p className="scene-heading text-soft">{t('end')}</p>
        )}
      </div>
    </>
  );
}

async function Search({ book, q }: { book: Book; q: string }): Promise<ReactNode> {
  const t = await getTranslations('books');
  const { items } = await apiFor(ROUTES.searchBook, book.id, { q });
  return (
    <>
      <div className="flex flex-wrap items-center justify-between gap-x-4">
        <p role="status" className="text-soft wrap-anywhere">
          {t('found', { count: items.length, query: q })}
        </p>
        <Link href={`/books/${book.id}`} prefetch={false} className="link text-sm">
          {t('backToText')}
        </Link>
      </div>
      <Results book={book} items={items} query={q} />
    </>
  );
}

export default async function BookPage({
  params,
  searchParams,
}: {
  params: Promise<{ id: string }>;
  searchParams: Promise<Record<string, string | string[] | undefined>>;
}): Promise<ReactNode> {
  const [t, { id }, asked] = await Promise.all([getTranslations('books'), params, searchParams]);
  const book = await apiFor(ROUTES.book, id);
  // The library shows how far it is, or why it has failed.
  if (book.status !== 'ready') redirect('/books');
  const q = String(asked.q ?? '')
    .trim()
    .slice(0, BOOK_LIMITS.queryCharacters);
  const from = Number(/^\d{1,7}$/.exec(String(asked.passage))?.[0] ?? 0);
  const branches = unfold((await apiFor(ROUTES.bookOutline, id)).items, q ? -1 : from);
  return (
    <Shell>
      <header className="flex flex-wrap items-end justify-between gap-4 border-b border-rule pb-5">
        <div className="min-w-0">
          <Link href="/books" className="eyebrow inline-block py-1 hover:text-accent">
            {t('title')}
          </Link>
          <h1 className="font-title text-4xl leading-tight font-bold wrap-anywhere">{book.title}</h1>
          <p className="text-sm text-soft">
            <BookFacts book={book} />
          </p>
        </div>
        <Link href={`/adventures/adapt?book=${book.id}`} prefetch={false} className="button button-main">
          {t('play')}
        </Link>
      </header>
      <div className="mt-5 flex flex-col gap-x-12 gap-y-4 lg:flex-row lg:justify-center">
        {branches.length > 0 && <Outline key={from} book={book} branches={branches} />}
        <div className="max-w-[45rem] min-w-0 flex-1 space-y-4">
          <Form action={`/books/${book.id}`} prefetch={false} role="search" className="flex gap-2">
            <input
              key={q}
              type="search"
              name="q"
              defaultValue={q}
              maxLength={BOOK_LIMITS.queryCharacters}
              aria-label={t('searchIn')}
              placeholder={t('searchIn')}
              className="field [&::-webkit-search-cancel-button]:grayscale"
            />
            <button className="button">{t('search')}</button>
          </Form>
          {q ? <Search book={book} q={q} /> : <Leaf book={book} from={from} />}
        </div>
      </div>
    </Shell>
  );
}
