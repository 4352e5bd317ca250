import {
  cardOf,
  GAME,
  summaryOf,
  viewOf,
  type GameEvent,
  type GameState,
  type LoggedEvent,
} from '@ai-dm/adventure';
import { MONSTER } from '@ai-dm/rules';
import {
  CAMPAIGN_FILE_LIMITS,
  campaignSummarySchema,
  cardSchema,
  excessOf,
  LIMITS,
  viewSchema,
  type FiledEntry,
  type PlacedMonster,
} from '@ai-dm/shared';
import { applyEvent, own, standingBefore, undoneFrom, type LogEntry } from '@ai-dm/table';
import { z } from 'zod';
import type { GameCommit } from '../../game/projections.ts';
import type { Breathe } from '../../jobs/pace.ts';
import { eventsOf } from './entries.ts';
import { refusedFile } from './faults.ts';
import { checkPacksIn } from './filed-packs.ts';
import type { FiledLog } from './read.ts';

const BATCH = { entries: 100, characters: 256 * 1024 };
const uuid = z.guid().lowercase();

export interface Batch {
  entries: FiledEntry[];
  commits: GameCommit[];
  state: GameState;
}

function* inBatches(log: FiledLog): Generator<FiledEntry[]> {
  const batch: FiledEntry[] = [];
  let characters = 0;
  for (const entry of log()) {
    characters += entry.events.length;
    if (batch.push(entry) < BATCH.entries && characters < BATCH.characters) continue;
    yield batch.splice(0);
    characters = 0;
  }
  if (batch.length > 0) yield batch;
}

/** The game's code trusts its own logs, and throws where a file's is not sound. */
function played<Result>(where: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    const known = error instanceof Error && error.name === 'Error';
    throw refusedFile('unplayable', `${where}${known ? `: ${error.message}` : '.'}`);
  }
}

function placedBy(event: LoggedEvent): PlacedMonster[] {
  if (event.type === 'map-added') return event.map.monsters;
  return event.type === 'map-edited'
    ? Object.values(event.edit).flatMap(({ monsters = [] }) => monsters)
    : [];
}

function shown(before: GameState, event: LoggedEvent, seq: number): GameState {
  if (event.type === 'seat-taken') uuid.parse(event.seatId);
  if (event.type === 'passage-told' || event.type === 'passage-retold') uuid.parse(event.passageId);
  // Records are keyed by a creature's id, and "constructor" would lead out of them.
  if (event.type === 'creature-joined' && event.creature.id in Object.prototype)
    throw new Error('A creature has a reserved id.');
  checkPacksIn(before, event);
  if (placedBy(event).some(({ monsterId }) => !MONSTER.has(monsterId)))
    throw new Error('A map has a monster that the SRD and its packs lack.');
  const state = applyEvent(GAME, before, event, seq);
  const edited = event.type === 'map-edited' ? own(state.rules.maps, event.mapId) : undefined;
  const excess = edited && excessOf(edited);
  if (excess) throw new Error(excess.reason);
  cardSchema.optional().parse(cardOf(event, state));
  return state;
}

/** Parses every event, and keeps the undos: what stands of an entry depends on those after it. */
export async function undosIn(log: FiledLog, breathe: Breathe): Promise<LogEntry<GameEvent>[]> {
  const undos: LogEntry<GameEvent>[] = [];
  for (const entry of log()) {
    const { seq } = entry;
    const fromSeq = undoneFrom({ seq, events: eventsOf(entry) });
    if (fromSeq !== undefined) undos.push({ seq, events: [{ type: 'turn-undone', fromSeq, keptDice: {} }] });
    await breathe();
  }
  return undos;
}

/** Gives the commits of what stands, checked, and with a breath after each event. */
export async function* replayed(
  log: FiledLog,
  undos: LogEntry<GameEvent>[],
  breathe: Breathe,
): AsyncGenerator<Batch> {
  const { partKilobytes } = CAMPAIGN_FILE_LIMITS;
  let state = GAME.initial;
  for (const entries of inBatches(log)) {
    const own = entries.map((entry) => ({ seq: entry.seq, events: eventsOf(entry) }));
    const commits: GameCommit[] = [];
    for (const { seq, events } of standingBefore(undos, own)) {
      const changes: GameCommit['changes'] = [];
      for (const event of events) {
        state = played(`Entry ${seq}, ${event.type}`, () => shown(state, event, seq));
        changes.push({ event, state });
        await breathe();
      }
      commits.push({ seq, changes });
    }
    if (JSON.stringify(state).length > partKilobytes * 1024)
      throw refusedFile('too-complex', `The limit for its state is ${partKilobytes} KB.`);
    yield { entries, commits, state };
  }
}

/** Gives the host's seat, if the list and every seat's page can show this state. */
export function hostSeatOf(state: GameState): string {
  return played('At its end', () => {
    const seats = Object.entries(state.table.seats);
    const { hostId, figures } = state.table;
    if (!seats.some(([id]) => id === hostId)) throw new Error('A table has one host.');
    if (seats.length > LIMITS.seats) throw new Error(`A table has at most ${LIMITS.seats} seats.`);
    if (Object.keys(figures).length > LIMITS.players)
      throw new Error(`A table has at most ${LIMITS.players} heroes.`);
    campaignSummarySchema.partial().parse(summaryOf(state));
    for (const [seatId] of seats) viewSchema.parse(viewOf(state, seatId, null));
    return hostId;
  });
}
