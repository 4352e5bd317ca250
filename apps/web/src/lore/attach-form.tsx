import { BOOK_USES, type BookUse, type TableBook } from '@ai-dm/shared';
import { useTranslations } from 'next-intl';
import { useEffect, useId, useState, type ReactNode } from 'react';
import { useAnswer } from '../journal/use-answer.tsx';
import { useTable } from '../table/live/use-table.ts';
import { ask } from '../ui/ask.ts';
import { ROUTES } from '../ui/routes.ts';

interface Props {
  attached: TableBook[];
  working: boolean;
  onAttach: (book: { id: string; title: string }, use: BookUse) => void;
}

/** How often the window has got the focus back. A book is uploaded in another tab. */
function useReturns(): number {
  const [returns, setReturns] = useState(0);
  useEffect(() => {
    const count = (): void => {
      setReturns((before) => before + 1);
    };
    addEventListener('focus', count);
    return () => {
      removeEventListener('focus', count);
    };
  }, []);
  return returns;
}

export function AttachForm({ attached, working, onAttach }: Props): ReactNode {
  const t = useTranslations('lore');
  const { gm, table } = useTable().view;
  const name = useId();
  const [chosenId, choose] = useState('');
  // What players have read cannot be taken back, and a GM's book is often the adventure.
  const [use, setUse] = useState<BookUse>(table.role === 'gm' ? 'secret' : 'lore');
  const { value, notice } = useAnswer(String(useReturns()), () => ask(ROUTES.listBooks));
  const offered = value?.items.filter(
    ({ id, status }) => status === 'ready' && !attached.some((book) => book.id === id),
  );
  const chosen = offered?.find(({ id }) => id === chosenId) ?? offered?.[0];
  return (
    <form
      aria-label={t('attach.title')}
      className="space-y-3 border-t border-rule pt-3"
      onSubmit={(event) => {
        event.preventDefault();
        if (chosen) onAttach(chosen, use);
      }}
    >
      <div className="flex flex-wrap items-baseline justify-between gap-x-3">
        <h3 className="font-title text-lg font-bold">{t('attach.title')}</h3>
        <a href="/books" target="books" className="link py-1 text-sm">
          {t('attach.upload')}
        </a>
      </div>
      {notice}
      {offered?.length === 0 && <p className="text-sm text-soft">{t('attach.none')}</p>}
      {chosen && (
        <>
          <label className="block">
            <span className="font-bold">{t('attach.book')}</span>
            <select
              className="field mt-1"
              value={chosen.id}
              onChange={({ target }) => {
                choose(target.value);
              }}
            >
              {offered?.map(({ id, title }) => (
                <option key={id} value={id}>
                  {title}
                </option>
              ))}
            </select>
          </label>
          <fieldset className="min-w-0">
            <legend className="font-bold">{t('attach.as')}</legend>
            {BOOK_USES.map((each) => (
              <label key={each} className="flex items-start gap-3 py-1 leading-snug">
                <input
                  type="radio"
                  name={name}
                  className="size-6 shrink-0 accent-accent"
                  checked={each === use}
                  onChange={() => {
                    setUse(each);
                  }}
                />
                <span>
                  <b className="block">{t(`uses.${each}`)}</b>
                  <span className="block text-sm leading-snug text-soft">{t(`hints.${each}`)}</span>
                </span>
              </label>
            ))}
          </fieldset>
        </>
      )}
      <p className="text-sm leading-snug text-soft wrap-anywhere">
        {t('attach.rules')}{' '}
        {gm.model && table.aiRole !== 'off' ? t('attach.model', { model: gm.model }) : t('attach.noModel')}
      </p>
      {chosen && (
        <button className="button button-main w-full" disabled={working}>
          {t('attach.submit')}
        </button>
      )}
    </form>
  );
}
