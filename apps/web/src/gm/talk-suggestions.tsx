import type { TalkSuggestion } from '@ai-dm/shared';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { LuLock, LuX } from 'react-icons/lu';
import { useAnswer } from '../journal/use-answer.tsx';
import { useTable } from '../table/live/use-table.ts';
import { useNames } from '../table/party/use-names.ts';
import { ask } from '../ui/ask.ts';
import { useStored } from '../ui/use-stored.ts';
import { keepFocus } from '../voice/talk/caption.tsx';
import { isTalk, type Line } from '../voice/talk/lines.ts';
import { useTalk } from '../voice/talk/use-talk.ts';
import { ROUTES } from '../ui/routes.ts';

const SETTLE_MS = 400;
const MOST_SHOWN = 3;
const DISMISSALS_KEPT = 100;

function Suggestion({ of, onDone }: { of: TalkSuggestion; onDone: () => void }): ReactNode {
  const t = useTranslations('talk.suggestions');
  const nameOf = useNames();
  const { view, working, run } = useTable();
  const { text, seatId, heard, followUp } = of;
  return (
    <li className="flex items-start gap-1">
      <div className="flex min-w-0 flex-1 flex-wrap items-center gap-x-3 gap-y-1">
        <div lang={view.table.language} className="min-w-0 grow basis-56 leading-snug wrap-anywhere">
          <p className="text-sm">{text}</p>
          <p className="truncate text-xs text-soft">
            {nameOf(seatId)}: <q>{heard}</q>
          </p>
        </div>
        {followUp && (
          <button
            type="button"
            className="button min-h-9 px-3 text-sm"
            aria-label={`${t(`follow.${followUp.command}`)}: ${text}`}
            disabled={working}
            onClick={(event) => {
              keepFocus(event);
              run(followUp.command, followUp.input, onDone);
            }}
          >
            {t(`follow.${followUp.command}`)}
          </button>
        )}
      </div>
      <button
        type="button"
        className="button-quiet"
        aria-label={`${t('dismiss')}: ${text}`}
        title={t('dismiss')}
        onClick={(event) => {
          keepFocus(event);
          onDone();
        }}
      >
        <LuX aria-hidden className="size-4" />
      </button>
    </li>
  );
}

function Suggestions({ lines }: { lines: Line[] }): ReactNode {
  const t = useTranslations('talk.suggestions');
  const { campaignId, items } = useTable();
  const [stored, store] = useStored(`ai-dm:suggestions:${campaignId}`);
  const dismissed = stored.split('\n');
  // A card may have made a move impossible. A failure goes unsaid, since the next line asks again.
  const revision = [lines.at(-1)?.id, lines.length, items.at(-1)?.id].join();
  const { value } = useAnswer(revision, () => ask(ROUTES.talkSuggestions, campaignId), SETTLE_MS);
  const shown = (value?.items ?? [])
    .filter(({ id, itemId }) => !dismissed.includes(id) && lines.some((line) => line.id === itemId))
    .slice(0, MOST_SHOWN);
  if (shown.length === 0) return null;
  return (
    <div role="group" aria-label={t('title')}>
      <h2 className="eyebrow flex items-center gap-1.5">
        <LuLock aria-hidden />
        {t('title')}
      </h2>
      <ul className="mt-1 space-y-2">
        {shown.map((suggestion) => (
          <Suggestion
            key={suggestion.id}
            of={suggestion}
            onDone={() => {
              store([...dismissed.slice(-DISMISSALS_KEPT), suggestion.id].join('\n'));
            }}
          />
        ))}
      </ul>
    </div>
  );
}

/** For the GM alone. A table without talk asks for none. */
export function TalkSuggestions(): ReactNode {
  const lines = useTalk().feed.filter(isTalk);
  return lines.length > 0 && <Suggestions lines={lines} />;
}
