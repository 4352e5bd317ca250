import { isRetryable, type Book } from '@ai-dm/shared';
import { useTranslations } from 'next-intl';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { ask } from '../ui/ask.ts';
import { DeleteButton } from '../ui/delete-button.tsx';
import { Progress } from '../ui/progress.tsx';
import { useWork } from '../ui/use-work.tsx';
import { BookFacts } from './book-facts.tsx';
import { useFaultText } from './fault.tsx';
import { RenameButton } from './rename-button.tsx';
import { Row } from './row.tsx';
import { isUnderWay } from './use-library.ts';
import { ROUTES } from '../ui/routes.ts';

interface Props {
  book: Book;
  reload: () => Promise<void>;
  onDeleted: () => Promise<void>;
}

function Reading({ book: { title, status, pages, pagesRead } }: { book: Book }): ReactNode {
  const t = useTranslations('books');
  const byPage = pagesRead > 0 && pagesRead < pages;
  const step = byPage ? t('readingPage', { page: pagesRead, pages }) : t(pages > 0 ? 'indexing' : 'opening');
  return (
    <>
      <p className="text-sm text-soft">{status === 'queued' ? t('queued') : step}</p>
      <Progress
        label={t('readingOf', { title })}
        share={byPage || status === 'queued' ? pagesRead / (pages || 1) : undefined}
      />
    </>
  );
}

export function BookRow({ book, reload, onDeleted }: Props): ReactNode {
  const t = useTranslations('books');
  const faultText = useFaultText();
  const { working, alert, work } = useWork();
  const { id, title, failure } = book;
  const [ready, underWay] = [book.status === 'ready', isUnderWay(book)];
  const link = (
    <Link
      href={`/books/${id}`}
      prefetch={false}
      className="underline decoration-rule underline-offset-4 hover:text-accent"
    >
      {title}
    </Link>
  );
  const actions = (
    <>
      {/* One button for both, so that it keeps the focus. */}
      {(underWay || (failure && isRetryable(failure.cause))) && (
        <button
          type="button"
          className="button-quiet"
          aria-disabled={working}
          onClick={() => {
            if (!working) work(() => ask(underWay ? ROUTES.cancelBook : ROUTES.retryBook, id).then(reload));
          }}
        >
          {t(underWay ? 'cancel' : 'retry')}
        </button>
      )}
      {ready && <RenameButton book={book} onRenamed={reload} />}
      <DeleteButton
        label={t('delete')}
        title={t('deleteTitle', { title })}
        warning={t('deleteWarning')}
        onDelete={() => ask(ROUTES.deleteBook, id).then(onDeleted)}
      />
    </>
  );
  return (
    <Row title={ready ? link : title} ready={ready} actions={actions}>
      {underWay && <Reading book={book} />}
      {/* Only the end is announced, and not each page. */}
      <p
        role="status"
        className={failure && failure.cause !== 'cancelled' ? 'text-bad' : 'text-sm text-soft'}
      >
        {!underWay && <span className="sr-only">{title}: </span>}
        {ready && <BookFacts book={book} />}
        {failure && faultText(failure.cause)}
      </p>
      {alert}
    </Row>
  );
}
