'use client';

import type { FeedPage, MapPoint, MapSquare, View } from '@ai-dm/shared';
import { useTranslations } from 'next-intl';
import Link from 'next/link';
import {
  useEffect,
  useEffectEvent,
  useMemo,
  useRef,
  useState,
  type KeyboardEvent,
  type ReactNode,
} from 'react';
import { v4 as uuid } from 'uuid';
import { useAnswer } from '../../journal/use-answer.tsx';
import { TableContext, useLiveTable, useTable } from '../../table/live/use-table.ts';
import { ask } from '../../ui/ask.ts';
import { Notice } from '../../ui/notice.tsx';
import { useTroubleText } from '../../ui/wording.ts';
import { DeskHeader, mayRedo, mayUndo } from './desk-header.tsx';
import { Panel } from './panels/panel.tsx';
import { Sheet } from './sheet.tsx';
import { outcomeOf, type Stroke } from './strokes.ts';
import { thingsOn } from './things.ts';
import { ToolRail, toolsFor } from './tool-rail.tsx';
import { firstKit, TOOLS, type Kit, type Tool } from './tools.ts';
import { useEdits, type Edits, type WholeMap } from './use-edits.ts';
import { ROUTES } from '../../ui/routes.ts';

const OWN_WORDS = ['no-room', 'nothing-to-undo', 'not-found'] as const;

const isTyping = (target: EventTarget | null): boolean =>
  target instanceof Element &&
  target.matches('input:not([type=radio], [type=checkbox]), textarea, select, [role=dialog] *');

/** A finger's tap would take a field away before it loses the focus, and with it what was typed. */
function leaveField(): void {
  if (document.activeElement instanceof HTMLInputElement) document.activeElement.blur();
}

function useUndoKeys(edits: Edits): void {
  const press = useEffectEvent((event: globalThis.KeyboardEvent) => {
    const key = event.key.toLowerCase();
    if (!(event.ctrlKey || event.metaKey) || (key !== 'z' && key !== 'y') || isTyping(event.target)) return;
    event.preventDefault();
    const redo = key === 'y' || event.shiftKey;
    if ((redo ? mayRedo : mayUndo)(edits)) edits.edit({ name: redo ? 'redo-map-edit' : 'undo-map-edit' });
  });
  useEffect(() => {
    const listener = (event: globalThis.KeyboardEvent): void => {
      press(event);
    };
    window.addEventListener('keydown', listener);
    return () => {
      window.removeEventListener('keydown', listener);
    };
  }, []);
}

function Workbench({ first }: { first: WholeMap }): ReactNode {
  const t = useTranslations('editor');
  const troubleText = useTroubleText();
  const { campaignId, view } = useTable();
  const edits = useEdits(first);
  const { map, read, edit, trouble } = edits;
  const [kit, setKit] = useState(() => firstKit(t('trap.usualName')));
  const [{ selected: selectedId, anchor }, setMarked] = useState<{ selected?: string; anchor?: MapPoint }>(
    {},
  );
  const [standing, stand] = useState<MapSquare>();
  const panel = useRef<HTMLElement>(null);
  useUndoKeys(edits);

  const looking = kit.tool === 'preview' && { ...(kit.seatId && { seatId: kit.seatId }), ...standing };
  const { value: answer, notice } = useAnswer(
    JSON.stringify(looking && [looking, read.revision, read.shown, view.sight?.tokens]),
    async () => looking && ask(ROUTES.mapPreview, [campaignId, read.id], looking),
  );
  const preview = looking && answer ? answer : undefined;

  const bench = { map, kit, anchor, tokens: read.sight.tokens };
  const tools = toolsFor(map.picture !== undefined);
  const selected = useMemo(
    () => (selectedId ? thingsOn(map).find(({ part }) => part.id === selectedId) : undefined),
    [map, selectedId],
  );
  const adjust = (change: Partial<Kit>): void => {
    setKit({ ...kit, ...change });
  };
  const take = (tool: Tool): void => {
    const seatId = view.party.heroes.find(({ away }) => !away)?.ownerId;
    adjust(tool === 'preview' && kit.tool !== tool ? { tool, seatId: kit.seatId ?? seatId } : { tool });
    setMarked({});
  };

  function finish(stroke: Stroke): void {
    const outcome = outcomeOf(bench, stroke, uuid().slice(-12));
    if (outcome.edit) edit(outcome.edit);
    if (outcome.standing) stand(outcome.standing);
    setMarked(outcome);
  }

  function press({ key, target, ctrlKey, metaKey, altKey }: KeyboardEvent): void {
    if (ctrlKey || metaKey || altKey || isTyping(target)) return;
    const tool = tools.find((each) => TOOLS[each] === key.toLowerCase());
    if (tool) take(tool);
    if (key === 'Escape') setMarked({});
    if (selected && (key === 'Delete' || key === 'Backspace'))
      edit({ name: 'remove-from-map', ids: [selected.part.id] });
  }

  const ownWords = OWN_WORDS.find((code) => code === trouble?.code);
  const refusal = trouble && (ownWords ? t(`refusals.${ownWords}`) : troubleText(trouble));
  const complaint = edits.stalled ? t('means.stalled') : refusal;
  return (
    <div
      className="grid h-dvh grid-cols-[minmax(0,1fr)] grid-rows-[auto_minmax(0,1fr)_auto_30dvh] lg:grid-cols-[11.5rem_minmax(0,1fr)_21rem] lg:grid-rows-[auto_minmax(0,1fr)]"
      onKeyDown={press}
    >
      <DeskHeader edits={edits} />
      <ToolRail tools={tools} held={kit.tool} take={take} />
      <main className="relative row-start-2 min-h-0 lg:col-start-2" onPointerDownCapture={leaveField}>
        <Sheet bench={bench} read={read} selected={selected} preview={preview} finish={finish} />
        {complaint && (
          <p
            role="alert"
            className="pointer-events-none absolute right-14 bottom-2 left-2 mx-auto w-fit rounded-lg border border-bad bg-page px-3 py-1.5 text-sm text-bad"
          >
            {complaint}
          </p>
        )}
      </main>
      <aside
        ref={panel}
        tabIndex={-1}
        aria-label={t('panel')}
        className="relative space-y-3 overflow-y-auto -outline-offset-2 bg-panel px-4 py-3 lg:col-start-3 lg:row-start-2 lg:border-l lg:border-rule lg:py-4"
      >
        <Panel
          {...{ bench, selected, preview, standing, stand, adjust, edit }}
          shown={read.shown}
          select={(id) => {
            setMarked({ selected: id });
            // What was pressed is about to go.
            panel.current?.focus();
          }}
        />
        {looking && notice}
      </aside>
    </div>
  );
}

interface Props {
  campaignId: string;
  view: View;
  feed: FeedPage;
  first: WholeMap;
}

/** The scene editor. It follows the table's stream, so that another's changes show at once. */
export function Desk({ campaignId, view, feed, first }: Props): ReactNode {
  const t = useTranslations('editor');
  const table = useLiveTable(campaignId, view, feed);
  if (!table.view.maps?.some(({ id }) => id === first.id))
    return (
      <Notice title={t('goneTitle')} text={t('goneText')}>
        <Link href={`/play/${campaignId}`} className="button button-main">
          {t('back')}
        </Link>
      </Notice>
    );
  return (
    <TableContext value={table}>
      <Workbench first={first} />
    </TableContext>
  );
}
