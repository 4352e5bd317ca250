import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { LuX } from 'react-icons/lu';
import { FeedCard } from '../../table/cards/feed-card.tsx';
import { Prose } from '../../table/cards/prose.tsx';
import { useTable } from '../../table/live/use-table.ts';
import { PromptCard } from '../../table/moves/prompt-card.tsx';
import { PauseCard } from '../../table/pause.tsx';
import { useTroubleText } from '../../ui/wording.ts';
import { LatestCaptions } from '../../voice/talk/latest-captions.tsx';
import { useTalk } from '../../voice/talk/use-talk.ts';

const MOST_SHOWN = 8;

/** On a phone the map hides the story, so the end of it stands below the map. In a fight the cards say it sooner than the prose. */
export function StoryStrip(): ReactNode {
  const t = useTranslations('battleMap');
  const { items, view } = useTable();
  const { feed } = useTalk();
  const shown = items
    .filter(({ kind }) => kind !== 'chat' && !(view.fight && (kind === 'passage' || kind === 'action')))
    .slice(-MOST_SHOWN);
  return (
    <>
      <div
        role="log"
        tabIndex={0}
        aria-label={t('latest')}
        className="relative flex h-[13dvh] shrink-0 flex-col-reverse overflow-y-auto border-t border-rule bg-page px-3 py-1.5 -outline-offset-2"
      >
        <div className="flex flex-col gap-1.5">
          {shown.map((item) =>
            item.kind === 'passage' ? (
              <div key={item.id} lang={view.table.language} className="font-story text-sm">
                <Prose text={item.text} />
              </div>
            ) : (
              <FeedCard key={item.id} card={item} />
            ),
          )}
        </div>
      </div>
      <LatestCaptions feed={feed} rows={2} className="border-t border-rule bg-page px-3 py-0.5 text-xs" />
    </>
  );
}

/** What the story would have asked or refused. */
export function Interruptions(): ReactNode {
  const t = useTranslations('table');
  const common = useTranslations('common');
  const troubleText = useTroubleText();
  const { view, items, trouble, dismissTrouble, online } = useTable();
  // The question covers the latest results, and so the trap or the spell that has led to it.
  const cause = items.findLast(({ kind }) => kind !== 'chat');
  return (
    <>
      {(trouble ?? !online) && (
        <p
          role="alert"
          className="pointer-events-none absolute inset-x-2 top-2 z-10 flex items-center justify-between gap-2 rounded-lg border border-bad bg-page px-3 py-1.5 text-sm text-bad"
        >
          {trouble ? troubleText(trouble) : t('offline')}
          {trouble && (
            <button
              type="button"
              className="button-quiet pointer-events-auto -my-1.5 -mr-3 shrink-0"
              aria-label={common('close')}
              onClick={dismissTrouble}
            >
              <LuX aria-hidden className="size-5" />
            </button>
          )}
        </p>
      )}
      <div className="absolute inset-x-1.5 bottom-1.5 z-10 max-h-[calc(100%-1rem)] overflow-y-auto empty:hidden">
        {view.prompt && (cause?.kind === 'notice' || cause?.kind === 'activity') && (
          <div aria-hidden data-cause className="bg-page py-1.5">
            <FeedCard card={cause} />
          </div>
        )}
        {view.table.paused ? <PauseCard /> : view.prompt && <PromptCard prompt={view.prompt} />}
      </div>
    </>
  );
}
