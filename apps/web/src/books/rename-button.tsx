import { BOOK_LIMITS, type Book } from '@ai-dm/shared';
import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { ask } from '../ui/ask.ts';
import { Modal } from '../ui/modal.tsx';
import { useWork } from '../ui/use-work.tsx';
import { ROUTES } from '../ui/routes.ts';

interface Props {
  book: Book;
  onRenamed: () => Promise<void>;
}

function RenameForm({ book, onRenamed }: Props): ReactNode {
  const t = useTranslations();
  const [title, setTitle] = useState(book.title);
  const { working, alert, work } = useWork();
  return (
    <form
      className="space-y-4"
      onSubmit={(event) => {
        event.preventDefault();
        work(() => ask(ROUTES.renameBook, book.id, { title }).then(onRenamed));
      }}
    >
      <label className="block space-y-1">
        <span className="eyebrow">{t('books.bookTitle')}</span>
        <input
          autoFocus
          className="field"
          maxLength={BOOK_LIMITS.titleCharacters}
          value={title}
          onChange={({ target }) => {
            setTitle(target.value);
          }}
        />
      </label>
      {alert}
      <button className="button button-main" disabled={working || !title.trim()}>
        {t('common.save')}
      </button>
    </form>
  );
}

export function RenameButton({ book, onRenamed }: Props): ReactNode {
  const t = useTranslations('books');
  return (
    <Modal
      title={t('rename')}
      trigger={
        <button type="button" className="button-quiet">
          {t('rename')}
        </button>
      }
    >
      {(close) => <RenameForm book={book} onRenamed={() => onRenamed().then(close)} />}
    </Modal>
  );
}
