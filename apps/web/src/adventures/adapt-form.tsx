'use client';

import { ADAPTATION_LIMITS, LIMITS, type Book, type Lobby } from '@ai-dm/shared';
import { useTranslations } from 'next-intl';
import Link from 'next/link';
import { useRouter } from 'next/navigation';
import { useState, type ReactNode, type SyntheticEvent } from 'react';
import { becomeGuest } from '../server/actions.ts';
import { ask } from '../ui/ask.ts';
import { Checkbox } from '../ui/checkbox.tsx';
import { useStored } from '../ui/use-stored.ts';
import { useWork } from '../ui/use-work.tsx';
import { ROUTES } from '../ui/routes.ts';

const MOST_LEVEL = 20;

type Figures = Partial<Record<'from' | 'to' | 'level' | 'partySize', number>>;

interface Props {
  books: Book[];
  /** The id of the book to start with. */
  chosen?: string;
  model: Lobby['model'];
}

export function AdaptForm({ books, chosen, model }: Props): ReactNode {
  const t = useTranslations('adaptation');
  const adventures = useTranslations('adventures');
  const router = useRouter();
  const { working, alert, work } = useWork();
  const [notes, setNotes] = useStored('ai-dm:notes');
  const [bookId, setBookId] = useState(chosen);
  const [figures, setFigures] = useState<Figures>({});
  const [tablesOnly, setTablesOnly] = useState(false);
  const book = books.find(({ id }) => id === bookId);
  const most = ADAPTATION_LIMITS.notesCharacters;

  const submit = (event: SyntheticEvent): void => {
    event.preventDefault();
    work(async () => {
      await becomeGuest();
      // One character past the limit is enough for the refusal, and always fits in a request.
      const source = book ? { bookId: book.id } : { notes: notes.trim().slice(0, most + 1) };
      const { id } = await ask(ROUTES.adaptAdventure, '', { ...figures, ...source, tablesOnly });
      router.push(`/adventures/${id}`);
    });
  };
  const figure = (key: keyof Figures, label: string, max: number, placeholder: string): ReactNode => (
    <label>
      <span className="font-bold">{label}</span>
      <input
        type="number"
        className="field mt-1"
        {...{ min: 1, max, placeholder }}
        value={figures[key] ?? ''}
        onChange={({ target }) => {
          setFigures({ ...figures, [key]: target.value ? target.valueAsNumber : undefined });
        }}
      />
    </label>
  );
  return (
    <form onSubmit={submit} className="mx-auto max-w-3xl space-y-5">
      <div>
        <h1 className="font-title text-4xl font-bold">{t('title')}</h1>
        <p className="mt-2 text-soft">{t('lead')}</p>
      </div>
      {books.length > 0 && (
        <label className="block">
          <span className="font-bold">{t('source')}</span>
          <select
            className="field mt-1"
            value={book?.id ?? ''}
            onChange={({ target }) => {
              setBookId(target.value);
              setFigures({ ...figures, from: undefined, to: undefined });
            }}
          >
            <option value="">{t('ownNotes')}</option>
            {books.map(({ id, title }) => (
              <option key={id} value={id}>
                {title}
              </option>
            ))}
          </select>
        </label>
      )}
      {book ? (
        <div className="grid grid-cols-2 gap-x-4 gap-y-2">
          {figure('from', t('from'), book.pages, '1')}
          {figure('to', t('to'), book.pages, String(book.pages))}
          <p className="col-span-2 text-sm text-soft">{t('pagesHint', { pages: book.pages })}</p>
        </div>
      ) : (
        <div className="space-y-2">
          <label htmlFor="notes" className="block font-bold">
            {t('notes')}
          </label>
          <textarea
            id="notes"
            required
            rows={10}
            className="field block font-story"
            placeholder={t('example')}
            value={notes}
            onChange={({ target }) => {
              setNotes(target.value);
            }}
          />
          <p className="flex justify-between gap-4 text-sm text-soft">
            <span>
              {t.rich('noBooks', {
                link: (text) => (
                  <Link href="/books" className="link">
                    {text}
                  </Link>
                ),
              })}
            </span>
            {notes.length > most * 0.9 && (
              <span className={`shrink-0 tabular-nums ${notes.length > most ? 'text-bad' : ''}`}>
                {notes.length} / {most}
              </span>
            )}
          </p>
        </div>
      )}
      <div className="grid grid-cols-2 gap-x-4 gap-y-2">
        {figure('partySize', adventures('partySize'), LIMITS.players, t('fromText'))}
        {figure('level', adventures('level'), MOST_LEVEL, t('fromText'))}
        <p className="col-span-2 text-sm text-soft">{t('partyHint')}</p>
      </div>
      {model && <Checkbox label={t('noModelOption')} checked={tablesOnly} onChange={setTablesOnly} />}
      {alert}
      <div className="flex flex-wrap items-center gap-x-5 gap-y-2">
        <button className="button button-main min-h-13 px-8 text-xl" disabled={working}>
          {t('draft')}
        </button>
        <p className="min-w-60 flex-1 text-sm text-soft">
          {model && !tablesOnly ? t('byModel', { model }) : t('byCode')}
        </p>
      </div>
    </form>
  );
}
