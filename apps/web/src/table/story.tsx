import { useTranslations } from 'next-intl';
import dynamic from 'next/dynamic';
import { useEffect, useEffectEvent, useMemo, type ReactNode } from 'react';
import { GiQuillInk } from 'react-icons/gi';
import { LuArrowDown } from 'react-icons/lu';
import { withoutMarkdown } from '../journal/matches.ts';
import { RecapCard } from '../journal/recap.tsx';
import { Captions } from '../voice/talk/captions.tsx';
import { runsOfTalk } from '../voice/talk/lines.ts';
import { useTalk } from '../voice/talk/use-talk.ts';
import { PlayerLine } from './cards/feed-card.tsx';
import { Passage } from './cards/passage.tsx';
import { ResultLines } from './cards/result-lines.tsx';
import { latestResult, readingOrder } from './live/table-state.ts';
import { useTable } from './live/use-table.ts';
import { AskAgain } from './moves/ask-again.tsx';
import { NextMove } from './moves/next-move.tsx';
import { gmOf, isShared } from './party/people.ts';
import { Told } from './told.tsx';
import { useFollow } from './use-follow.ts';

const GmMoves = dynamic(async () => (await import('../gm/gm-moves.tsx')).GmMoves);
const Cover = dynamic(async () => (await import('../ui/cover.tsx')).Cover);

const LEAST_SHOWN = 20;
const MOST_SPOKEN = 12;

export function Story(): ReactNode {
  const t = useTranslations('table');
  const { view, items, more, draft, unsent, moves, arrived, announcement, loadOlder } = useTable();
  const { feed } = useTalk();
  const talk = useMemo(() => runsOfTalk(feed), [feed]);
  const { scroller, atEnd, onScroll, toEnd } = useFollow(moves, feed[0]?.id);
  const opening = more ? undefined : items.find(({ kind }) => kind === 'passage');
  const told = useMemo(() => items.filter(({ kind }) => kind !== 'chat'), [items]);
  const ordered = useMemo(() => readingOrder(told, view.gm.busy), [told, view.gm.busy]);
  // Chat and talk share the feed's pages, and may have filled the newest.
  const drownedAt = more && told.length < LEAST_SHOWN ? feed[0]?.id : undefined;
  const dig = useEffectEvent(loadOlder);
  useEffect(() => {
    if (drownedAt) dig();
  }, [drownedAt]);
  // A free roll comes with no line and no passage, and among friends any result may.
  const latest = latestResult(items);
  const result = isShared(view) || latest?.kind === 'dice' ? latest : undefined;
  const draftId = draft?.id;
  const retelling = useMemo(() => items.some(({ id }) => id === draftId), [items, draftId]);
  return (
    <div className="relative min-h-0 flex-1">
      <div
        ref={scroller}
        onScroll={onScroll}
        tabIndex={0}
        role="region"
        aria-label={t('tabs.story')}
        className="relative h-full overflow-y-auto overscroll-contain -outline-offset-2"
      >
        <div className="mx-auto flex max-w-[43rem] flex-col gap-3 px-5 pt-5 pb-4">
          {more && (
            <button type="button" className="button-quiet self-center" onClick={loadOlder}>
              {t('earlier')}
            </button>
          )}
          <Told
            items={ordered}
            talk={talk.before}
            opening={opening}
            result={result}
            retold={retelling ? draft : null}
          />
          {!more && !opening && <AboutToBegin />}
          {draft && !retelling && <Passage key={draft.id} text={draft.text} />}
          <Captions lines={talk.latest} />
          {unsent.map(({ messageId, text }) => (
            <PlayerLine key={messageId} speaker={view.hero?.name ?? ''} text={text} />
          ))}
          {view.gm.busy && (
            <p className="flex items-center gap-2 text-sm text-soft">
              <GiQuillInk aria-hidden className="size-5 animate-pulse text-accent" />
              {t('writing')}
            </p>
          )}
          <RecapCard />
          <AskAgain />
          {view.desk && <GmMoves />}
          <NextMove />
        </div>
      </div>
      {!atEnd && (
        <button
          type="button"
          className="button absolute right-4 bottom-2 size-11 rounded-full px-0 shadow-lg"
          aria-label={t('toEnd')}
          onClick={toEnd}
        >
          <LuArrowDown aria-hidden />
        </button>
      )}
      <div aria-live="polite" className="sr-only">
        <ResultLines items={arrived} most={MOST_SPOKEN} />
      </div>
      <p aria-live="polite" lang={view.table.language} className="sr-only">
        {withoutMarkdown(announcement)}
      </p>
    </div>
  );
}

function AboutToBegin(): ReactNode {
  const t = useTranslations('party');
  const { view } = useTable();
  const gm = gmOf(view);
  if (!gm || view.table.aiRole === 'table' || view.table.role === 'gm') return null;
  return (
    <div className="order-first space-y-3 pb-2 text-center">
      <Cover of={view.table.cover} className="aspect-[16/7] w-full rounded-2xl" />
      <p className="prose-story text-soft">{t('aboutToBegin', { name: gm.name })}</p>
    </div>
  );
}
