import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Flaws } from '../adventures/flaws.tsx';
import { useStepText } from '../adventures/steps.tsx';
import { isUnderWay } from '../adventures/use-job.ts';
import { useDesk } from './use-desk.ts';
import { ROUTES } from '../ui/routes.ts';

export function SaveBar(): ReactNode {
  const t = useTranslations();
  const stepText = useStepText();
  const { card, manuscript, changes, busy, lost, alert, discard, send } = useDesk();
  const { failure } = card;
  const status = isUnderWay(card)
    ? lost
      ? t('adventures.lost')
      : `${stepText(card)}…`
    : changes.length > 0
      ? t('author.unsaved', { count: changes.length })
      : t('author.saved', { revision: manuscript.revision });
  return (
    <div className="sticky bottom-3 z-10 mt-6 space-y-2 rounded-xl border border-edge bg-panel p-3 shadow-2xl shadow-black/40">
      {failure && !busy && (failure.cause !== 'unsound' || changes.length > 0) && (
        <div role="alert" className="max-h-[30dvh] space-y-2 overflow-y-auto">
          <p className="text-bad">
            {t(`adventures.failures.${failure.cause}`)} {t('author.kept')}
          </p>
          <Flaws flaws={manuscript.flaws} />
        </div>
      )}
      {alert}
      <div className="flex flex-wrap items-center justify-end gap-2">
        <p role="status" className="flex-1 px-1 max-sm:basis-full">
          {status}
        </p>
        {isUnderWay(card) ? (
          <button
            type="button"
            className="button"
            onClick={() => {
              send(ROUTES.cancelJob);
            }}
          >
            {t('adventures.cancel')}
          </button>
        ) : changes.length > 0 ? (
          <>
            <button type="button" className="button-quiet" disabled={busy} onClick={discard}>
              {t('author.discard')}
            </button>
            <button
              type="button"
              className="button button-main"
              disabled={busy}
              onClick={() => {
                send(ROUTES.editAdventure, { changes });
              }}
            >
              {t('author.save')}
            </button>
          </>
        ) : (
          <button
            type="button"
            className="button"
            disabled={busy || !manuscript.canUndo}
            onClick={() => {
              send(ROUTES.undoRevision);
            }}
          >
            {t('author.undo')}
          </button>
        )}
      </div>
    </div>
  );
}
