import { useTranslations } from 'next-intl';
import type { MouseEvent, ReactNode } from 'react';
import { LuTrash2 } from 'react-icons/lu';
import { useTable } from '../../table/live/use-table.ts';
import { useNames } from '../../table/party/use-names.ts';
import { ask } from '../../ui/ask.ts';
import { useWork } from '../../ui/use-work.tsx';
import type { Line } from './lines.ts';
import { ROUTES } from '../../ui/routes.ts';

export function Spoken({ line }: { line: Line }): ReactNode {
  const nameOf = useNames();
  const { language } = useTable().view.table;
  return (
    <>
      <b>
        <bdi>{nameOf(line.seatId)}</bdi>:
      </b>{' '}
      <bdi lang={language}>{line.text}</bdi>
    </>
  );
}

/** The button goes with its line, and the focus must not fall to the top of the page. */
export function keepFocus({ currentTarget }: MouseEvent): void {
  currentTarget.closest<HTMLElement>('[role=region]')?.focus({ preventScroll: true });
}

function OwnCaption({ line }: { line: Line }): ReactNode {
  const t = useTranslations('talk');
  const { campaignId, view, say } = useTable();
  const { working, alert, work } = useWork();
  const remove = (event: MouseEvent): void => {
    keepFocus(event);
    work(async () => {
      await ask(ROUTES.deleteTalk, campaignId, { itemId: line.id });
    });
  };
  return (
    <li data-talk>
      <div className="flex items-start gap-1">
        <p className="min-w-0 flex-1 py-1">
          <Spoken line={line} />
        </p>
        {view.table.role === 'player' && (
          <button
            type="button"
            className="button-quiet min-h-7 shrink-0 text-xs text-accent"
            aria-label={`${t('do')}: ${line.text}`}
            title={t('doHint')}
            disabled={working}
            onClick={(event) => {
              // It is a message now, and would stand in the story twice.
              if (say(line.text)) remove(event);
            }}
          >
            {t('do')}
          </button>
        )}
        <button
          type="button"
          className="button-quiet min-h-7 min-w-8 shrink-0"
          aria-label={`${t('delete')}: ${line.text}`}
          title={t('delete')}
          disabled={working}
          onClick={remove}
        >
          <LuTrash2 aria-hidden />
        </button>
      </div>
      {alert}
    </li>
  );
}

export function Caption({ line }: { line: Line }): ReactNode {
  return line.seatId === useTable().view.table.seatId ? (
    <OwnCaption line={line} />
  ) : (
    <li data-talk className="py-1">
      <Spoken line={line} />
    </li>
  );
}
