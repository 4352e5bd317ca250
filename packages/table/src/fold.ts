import { produce, type Draft } from 'immer';
import type { TableEvent } from './events.ts';
import { evolveTable, isTableEvent } from './evolve.ts';
import type { HasTable } from './state.ts';

export interface Evolver<State extends HasTable, Event> {
  initial: State;
  /** Changes an Immer draft. It reads no rules and no content, so an old log folds the same for ever. */
  evolve: (state: Draft<State>, event: Event, seq: number) => void;
}

/** One accepted command. */
export interface LogEntry<Event> {
  seq: number;
  events: (Event | TableEvent)[];
}

export function applyEvent<State extends HasTable, Event extends { type: string }>(
  { evolve }: Evolver<State, Event>,
  state: State,
  event: Event | TableEvent,
  seq: number,
): State {
  return isTableEvent(event)
    ? produce(state, (draft) => {
        evolveTable(draft.table, event, seq);
      })
    : produce(state, (draft) => {
        evolve(draft, event, seq);
      });
}

const LASTING = new Set<string>([
  'seat-taken',
  'seat-renamed',
  'seat-moved',
  'seat-closed',
  'role-changed',
  'host-offered',
  'host-passed',
  'habit-set',
  'focus-set',
  'chat-sent',
  'figure-handed',
  'settings-changed',
  'table-paused',
  'table-resumed',
  'dice-rolled-freely',
  'turn-undone',
  'passage-retold',
] satisfies TableEvent['type'][]);

/** Membership, chat, settings, pauses and free rolls are no part of the story, so an undo leaves them. A game marks its own such events `lasting`. */
export function survivesUndo(event: { type: string; lasting?: boolean }): boolean {
  return event.lasting ?? LASTING.has(event.type);
}

/** The seq from which an entry takes the log back, if it is an undo. */
export function undoneFrom<Event extends { type: string }>(entry: LogEntry<Event>): number | undefined {
  for (const event of entry.events)
    if (isTableEvent(event) && event.type === 'turn-undone') return event.fromSeq;
  return undefined;
}

/** The log without what has been undone. */
export function standing<Event extends { type: string }>(log: readonly LogEntry<Event>[]): LogEntry<Event>[] {
  let cut = Infinity;
  return log
    .toReversed()
    .map((entry) => {
      const events = entry.seq >= cut ? entry.events.filter(survivesUndo) : entry.events;
      cut = Math.min(cut, undoneFrom(entry) ?? Infinity);
      return { seq: entry.seq, events };
    })
    .reverse();
}

/** What stands of a part of a log. `undos` has all those that come after it, and may have others. */
export function standingBefore<Event extends { type: string }>(
  undos: readonly LogEntry<Event>[],
  part: readonly LogEntry<Event>[],
): LogEntry<Event>[] {
  const end = part.at(-1)?.seq ?? 0;
  return standing([...part, ...undos.filter(({ seq }) => seq > end)]).slice(0, part.length);
}

/** Folds a whole log, or entries that follow `from` and hold no undo. */
export function fold<State extends HasTable, Event extends { type: string }>(
  evolver: Evolver<State, Event>,
  log: readonly LogEntry<Event>[],
  from: State = evolver.initial,
): State {
  let state = from;
  for (const { seq, events } of standing(log))
    for (const event of events) state = applyEvent(evolver, state, event, seq);
  return state;
}

/** A command's events, each with the state that it led to. */
export interface Commit<State, Event> {
  seq: number;
  changes: { event: Event | TableEvent; state: State }[];
}

/** Goes through what stands of a log, so that all that is derived from it can be made again. */
export function* replay<State extends HasTable, Event extends { type: string }>(
  evolver: Evolver<State, Event>,
  log: readonly LogEntry<Event>[],
  from: State = evolver.initial,
): Generator<Commit<State, Event>, undefined> {
  let state = from;
  for (const { seq, events } of standing(log))
    yield {
      seq,
      changes: events.map((event) => ({ event, state: (state = applyEvent(evolver, state, event, seq)) })),
    };
}
