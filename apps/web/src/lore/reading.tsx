import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { LuChevronLeft, LuChevronRight } from 'react-icons/lu';
import { PassageText } from '../books/passage-text.tsx';
import { Modal } from '../ui/modal.tsx';
import { scrollTo } from '../ui/scroll-to.ts';
import { usePageName, usePassage } from './use-passage.ts';

interface Place {
  bookId: string;
  position: number;
}

function Leaves({ bookId, position: cited }: Place): ReactNode {
  const t = useTranslations('lore');
  const pageName = usePageName();
  const [wanted, turnTo] = useState(cited);
  const { value, notice } = usePassage(bookId, wanted);
  if (value === undefined) return notice;
  if (!value)
    return (
      <p role="status" className="text-soft">
        {t('gone')}
      </p>
    );

  const { book, items, position } = value;
  // A disabled button would lose the focus.
  const turn = (to: number, children: ReactNode): ReactNode => {
    const open = items.some((item) => item.position === to);
    return (
      <button
        type="button"
        className="button-quiet aria-disabled:opacity-40"
        aria-disabled={!open}
        onClick={() => {
          if (open) turnTo(to);
        }}
      >
        {children}
      </button>
    );
  };
  const middle = items.find((item) => item.position === position);
  return (
    <>
      <div
        tabIndex={0}
        role="region"
        aria-label={t('passage')}
        className="relative -mx-3 min-h-0 space-y-1 overflow-y-auto overscroll-contain -outline-offset-2"
      >
        {items.map((item) => (
          <article
            key={item.position}
            ref={item === middle ? scrollTo : undefined}
            aria-current={item.position === cited || undefined}
            className="rounded-r-lg border-l-3 border-transparent px-2.5 py-2 aria-[current]:border-accent aria-[current]:bg-accent/10"
          >
            <h3 className="mb-1 text-sm text-soft wrap-anywhere">
              {item.position === cited && <span className="sr-only">{t('passage')}: </span>}
              {[...item.headings.slice(-2), pageName(item.pageLabel, book.paged)].join(' · ')}
            </h3>
            <PassageText text={item.text} />
          </article>
        ))}
      </div>
      {notice}
      <div className="-mx-2 mt-2 -mb-2 flex items-center justify-between gap-2">
        {turn(
          position - 1,
          <>
            <LuChevronLeft aria-hidden />
            {t('earlier')}
          </>,
        )}
        <p role="status" className="text-sm text-soft">
          {middle && pageName(middle.pageLabel, book.paged)}
        </p>
        {turn(
          position + 1,
          <>
            {t('later')}
            <LuChevronRight aria-hidden />
          </>,
        )}
      </div>
    </>
  );
}

/** Opens a book at a passage, over the table. */
export function Reading({
  title,
  trigger,
  ...place
}: Place & { title: string; trigger: ReactNode }): ReactNode {
  return (
    <Modal title={title} trigger={trigger} className="flex flex-col wrap-anywhere sm:max-w-[45rem]">
      {() => <Leaves {...place} />}
    </Modal>
  );
}
