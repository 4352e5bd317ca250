import type { BookUse, TableBook } from '@ai-dm/shared';
import { useTranslations } from 'next-intl';
import { useRef, useState, type ReactNode } from 'react';
import { LuBookMarked, LuLock } from 'react-icons/lu';
import { useAnswer } from '../journal/use-answer.tsx';
import { useTable } from '../table/live/use-table.ts';
import { isKeeper } from '../table/party/people.ts';
import { ask } from '../ui/ask.ts';
import { Modal } from '../ui/modal.tsx';
import { useWork } from '../ui/use-work.tsx';
import { AttachForm } from './attach-form.tsx';
import { BookSearch } from './book-search.tsx';
import { Reading } from './reading.tsx';
import { ROUTES } from '../ui/routes.ts';

/** Null takes the book from the table. */
type Change = (book: { id: string; title: string }, use: BookUse | null) => void;

function Row({
  book,
  readable,
  onChange,
}: {
  book: TableBook;
  readable: boolean;
  onChange: Change;
}): ReactNode {
  const t = useTranslations('lore');
  const keeper = isKeeper(useTable().view);
  const { id, title, use, own, pages, paged } = book;
  const Icon = use === 'secret' ? LuLock : LuBookMarked;
  const other = use === 'secret' ? 'lore' : 'secret';
  const action = (label: string, to: BookUse | null): ReactNode => (
    <button
      type="button"
      className="link min-h-8 text-sm"
      aria-label={`${label}: ${title}`}
      onClick={() => {
        onChange(book, to);
      }}
    >
      {label}
    </button>
  );
  const name = 'text-left font-title text-lg leading-snug font-bold';
  return (
    <li className="flex gap-3 py-2">
      <Icon aria-hidden className="mt-1 size-5 shrink-0 text-accent" />
      <div className="min-w-0 wrap-anywhere">
        {readable ? (
          <Reading
            bookId={id}
            position={0}
            title={title}
            trigger={
              <button type="button" className={`${name} hover:text-accent hover:underline`}>
                {title}
              </button>
            }
          />
        ) : (
          <p className={name}>{title}</p>
        )}
        <p className="text-sm leading-snug text-soft">
          {t(`uses.${use}`)} · {t('pages', { count: pages, paged: paged ? 'yes' : 'no' })}
          {!readable && <span className="block">{t('unreadable')}</span>}
        </p>
        <div className="flex flex-wrap gap-x-4">
          {own && keeper && action(t(`make.${other}`), other)}
          {(own || keeper) && action(t('detach'), null)}
        </div>
      </div>
    </li>
  );
}

export function TableBooks(): ReactNode {
  const t = useTranslations('lore');
  const { campaignId, view } = useTable();
  const { role } = view.table;
  const [done, setDone] = useState({ count: 0, text: '' });
  const status = useRef<HTMLParagraphElement>(null);
  const { value, notice } = useAnswer(`${role} ${done.count}`, () => ask(ROUTES.tableBooks, campaignId));
  const { working, alert, work } = useWork();
  if (!value) return notice;

  const change: Change = ({ id, title }, use) => {
    work(async () => {
      await (use
        ? ask(ROUTES.attachBook, campaignId, { bookId: id, use })
        : ask(ROUTES.detachBook, [campaignId, id]));
      setDone(({ count }) => ({ count: count + 1, text: t(`done.${use ?? 'detached'}`, { title }) }));
      // The button that was pressed may be about to go.
      status.current?.focus();
    });
  };
  const { items } = value;
  const isReadable = ({ use }: TableBook): boolean => use === 'lore' || role === 'gm';
  return (
    <div className="space-y-3">
      {items.some(isReadable) && <BookSearch revision={JSON.stringify(items)} />}
      {items.length === 0 ? (
        <p className="text-soft">
          {t('empty')} {!isKeeper(view) && t('emptyForPlayers')}
        </p>
      ) : (
        <ul aria-label={t('title')}>
          {items.map((book) => (
            <Row key={book.id} book={book} readable={isReadable(book)} onChange={change} />
          ))}
        </ul>
      )}
      <p
        ref={status}
        tabIndex={-1}
        role="status"
        className="text-sm text-good outline-none wrap-anywhere empty:m-0"
      >
        {done.text}
      </p>
      {notice}
      {alert}
      {isKeeper(view) && <AttachForm attached={items} working={working} onAttach={change} />}
    </div>
  );
}

export function BooksButton(): ReactNode {
  const t = useTranslations('lore');
  return (
    <Modal
      title={t('title')}
      trigger={
        <button type="button" className="button-quiet">
          <LuBookMarked aria-hidden />
          {t('button')}
        </button>
      }
    >
      {() => <TableBooks />}
    </Modal>
  );
}
