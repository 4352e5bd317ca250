import type { FeedItem, FeedPage, PresentSeat, StreamEvent, View } from '@ai-dm/shared';

export interface TableState {
  view: View;
  items: FeedItem[];
  more: boolean;
  /** The latest of the items that came new while the page was following the table. */
  arrived: FeedItem[];
  draft: { id: string; text: string } | null;
  /** The newest finished passage, for a screen reader. */
  announcement: string;
  /** The seats that have the table open. A table with one seat never learns it. */
  present: PresentSeat[];
  /** The seats that have lately left the voice channel. */
  hungUp?: string[];
}

/** `missed`: it happened while the page was not connected. */
export type Heard = StreamEvent & { missed?: boolean };
export type Change = Heard | { type: 'older'; feed: FeedPage };

const ARRIVALS_KEPT = 50;

function unknownOf(given: FeedItem[], known: FeedItem[]): FeedItem[] {
  const unknown = new Map(given.map((item) => [item.id, item]));
  for (const { id } of known) unknown.delete(id);
  return [...unknown.values()];
}

/** With no change it is the same array, so that the story does not render. */
function merged(items: FeedItem[], given: FeedItem[], removed: string[]): FeedItem[] {
  if (given.length === 0 && removed.length === 0) return items;
  const newer = new Map(given.map((item) => [item.id, item]));
  const gone = new Set(removed);
  return [...items.map((item) => newer.get(item.id) ?? item), ...unknownOf(given, items)].filter(
    ({ id }) => !gone.has(id),
  );
}

export function applyChange(state: TableState, change: Change): TableState {
  switch (change.type) {
    case 'snapshot': {
      // Pages that were loaded before stay, if the new page joins on to them.
      const joint = state.items.findIndex(({ id }) => id === change.feed.items[0]?.id);
      // Their talk may have been deleted meanwhile.
      const earlier = state.items.slice(0, Math.max(0, joint)).filter(({ kind }) => kind !== 'talk');
      return {
        ...state,
        view: change.view,
        items: [...earlier, ...change.feed.items],
        more: joint < 0 ? change.feed.more : state.more,
        draft: null,
      };
    }
    case 'update': {
      const told = change.items.filter((item) => item.kind === 'passage');
      const fresh = change.missed ? [] : unknownOf(change.items, state.items);
      const view = { ...state.view, ...change.view };
      const draft = !view.gm.busy || told.some(({ id }) => id === state.draft?.id) ? null : state.draft;
      return {
        ...state,
        view,
        items: merged(state.items, change.items, change.removed),
        arrived: fresh.length > 0 ? [...state.arrived.slice(-ARRIVALS_KEPT), ...fresh] : state.arrived,
        draft,
        announcement: told.map(({ text }) => text).join(' ') || state.announcement,
      };
    }
    case 'draft':
      return { ...state, draft: change.text ? change : null };
    case 'presence':
      return { ...state, present: change.seats, hungUp: change.hungUp };
    case 'older':
      return {
        ...state,
        items: [...unknownOf(change.feed.items, state.items), ...state.items],
        more: change.feed.more,
      };
    case 'gesture':
    case 'signal':
    case 'done':
      return state;
  }
}

const AFTERMATH = new Set<FeedItem['kind']>(['clue', 'quest', 'receipt', 'experience', 'ending']);
/** The story has moved on with these, so what came before them stays where it is. */
const SETTLING = new Set<FeedItem['kind']>(['passage', 'message', 'action', 'ruling', 'issue']);

/** The engine commits a clue or a reward before the prose that leads to it. A reader wants them the other way round. */
export function readingOrder(items: readonly FeedItem[], busy: boolean): FeedItem[] {
  const ordered: FeedItem[] = [];
  /** Where the cards begin that the next passage would tell. */
  let untold = 0;
  const takeAftermath = (): FeedItem[] => {
    const cards = ordered.splice(untold);
    ordered.push(...cards.filter(({ kind }) => !AFTERMATH.has(kind)));
    return cards.filter(({ kind }) => AFTERMATH.has(kind));
  };
  for (const [index, item] of items.entries()) {
    if (item.kind === 'scene' && headsItsPassage(item.name, items, index)) continue;
    const last = ordered.at(-1);
    if (
      item.kind === 'notice' &&
      last?.kind === 'notice' &&
      item.notice === 'undone' &&
      last.notice === 'undone'
    )
      continue;
    const aftermath = item.kind === 'passage' ? takeAftermath() : [];
    ordered.push(item, ...aftermath);
    if (SETTLING.has(item.kind)) untold = ordered.length;
  }
  if (busy) takeAftermath();
  return ordered;
}

/** A latecomer or a newspaper must not pull anyone away from what they are reading. */
const ASIDES = new Set<FeedItem['kind']>(['chat', 'seat', 'notice', 'faction', 'issue']);

/** The newest card, unless a passage or a player's line has come since. */
export function latestResult(items: readonly FeedItem[]): FeedItem | undefined {
  const last = items.findLast(({ kind }) => !ASIDES.has(kind));
  return last && !['passage', 'message', 'action'].includes(last.kind) ? last : undefined;
}

function headsItsPassage(name: string, items: readonly FeedItem[], index: number): boolean {
  for (let next = index + 1; next < items.length; next++) {
    const item = items[next];
    if (item?.kind === 'passage') return item.text.includes(`\n## ${name}\n`);
  }
  return false;
}
