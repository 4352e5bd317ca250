import { createHash } from 'node:crypto';
import {
  GAME,
  loggedEventSchema,
  sizeOfPacks,
  type GameEvent,
  type GameState,
  type LoggedEvent,
} from '@ai-dm/adventure';
import { mount } from '@ai-dm/rules';
import { fold, frozen, standing, undoneFrom, type LogEntry } from '@ai-dm/table';
import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { z } from 'zod';
import { asJson, Database, type Transaction } from '../database/database.ts';
import { Config } from '../settings/config.ts';
import { SetupError } from '../settings/settings.ts';
import type { GameCommit } from './projections.ts';

export const EVENTS_VERSION = 1;

/** Stored states of another form are ignored. Raise the number when the fold gains a field that the empty state does not show. */
const STATE_VERSION = `1-${createHash('sha256').update(JSON.stringify(GAME.initial)).digest('hex').slice(0, 12)}`;
const SNAPSHOT_EVERY = 250;
const SNAPSHOTS_KEPT = 3;
const PACK_CHARACTERS = 16 * 1024 * 1024;
/** This server wrote it, in this form. */
const storedState = z.custom<GameState>();

/** Whether the state at a seq is stored. */
export const isKept = (seq: number): boolean => seq % SNAPSHOT_EVERY === 0;

export interface Snapshot {
  seq: number;
  cursor: string;
  state: GameState;
  /** The latest entries, up to `seq`, if this server appended them. The GM tells of them next. */
  tail?: LogEntry<GameEvent>[];
}

export const NO_GAME: Snapshot = { seq: 0, cursor: '', state: GAME.initial };

type StoredEntry = LogEntry<GameEvent> & { cursor: string };

/** Reads campaigns' logs. The folded states that it keeps are a cache, which the log brings up to date. */
@Injectable()
export class GameLog {
  private readonly snapshots: LRUCache<string, Snapshot>;

  constructor(
    private readonly database: Database,
    config: Config,
  ) {
    this.snapshots = new LRUCache<string, Snapshot>({
      max: config.cacheSize(200),
      // A state keeps its packs mounted, so this bounds those too.
      maxSize: config.cacheSize(PACK_CHARACTERS),
      sizeCalculation: ({ state }) => 1 + sizeOfPacks(state.story.packs),
    });
  }

  /** The newest state, or any that has reached the seq that is named. */
  async load(campaignId: string, atLeast = Infinity): Promise<Snapshot> {
    const cached = this.snapshots.get(campaignId);
    if (cached && cached.seq >= atLeast) return cached;
    const known = cached ?? (await this.stored(campaignId, Infinity));
    const newer = await this.read(campaignId, known.seq);
    const last = newer.at(-1);
    const snapshot = last
      ? { seq: last.seq, cursor: last.cursor, state: await this.foldOn(campaignId, known, newer) }
      : known;
    this.remember(campaignId, snapshot);
    return snapshot;
  }

  /** The state after the entries that follow a known one. If they undo some of it, the fold starts further back. */
  async foldOn(campaignId: string, known: Snapshot, newer: LogEntry<GameEvent>[]): Promise<GameState> {
    const from = newer.reduce((least, entry) => Math.min(least, undoneFrom(entry) ?? least), Infinity);
    if (from > known.seq) return fold(GAME, newer, known.state);
    const earlier = await this.stored(campaignId, from);
    return this.foldOn(campaignId, earlier, [
      ...(await this.read(campaignId, earlier.seq, known.seq)),
      ...newer,
    ]);
  }

  /** Stores a state now and then, in the transaction that has just appended its entry. */
  async keep(transaction: Transaction, campaignId: string, commits: GameCommit[]): Promise<void> {
    for (const { seq, changes } of commits) {
      const from = undoneFrom({ seq, events: changes.map(({ event }) => event) });
      const state = changes.at(-1)?.state;
      if (from !== undefined)
        await transaction.snapshot.deleteMany({ where: { campaignId, seq: { gte: from } } });
      if (from !== undefined || !state || !isKept(seq)) continue;
      await transaction.snapshot.deleteMany({
        where: { campaignId, seq: { lte: seq - SNAPSHOTS_KEPT * SNAPSHOT_EVERY } },
      });
      await transaction.snapshot.create({
        data: { campaignId, seq, version: STATE_VERSION, state: asJson(state) },
      });
    }
  }

  /** The latest stored state before a seq. */
  private async stored(campaignId: string, before: number): Promise<Snapshot> {
    const row = await this.database.snapshot.findFirst({
      where: { campaignId, version: STATE_VERSION, seq: before === Infinity ? undefined : { lt: before } },
      orderBy: { seq: 'desc' },
    });
    const [entry] = row ? await this.read(campaignId, row.seq - 1, row.seq) : [];
    if (!row || !entry) return NO_GAME;
    const state = storedState.parse(row.state);
    for (const pack of state.story.packs) mount(frozen(pack));
    return { seq: row.seq, cursor: entry.cursor, state };
  }

  remember(campaignId: string, snapshot: Snapshot): void {
    if (snapshot.seq > (this.snapshots.get(campaignId)?.seq ?? 0)) this.snapshots.set(campaignId, snapshot);
  }

  forget(campaignId: string): void {
    this.snapshots.delete(campaignId);
  }

  /** The events that stand after one seq, up to and including another. */
  async eventsBetween(campaignId: string, after: number, through: number): Promise<LoggedEvent[]> {
    const kept = this.snapshots.get(campaignId)?.tail?.filter(({ seq }) => seq > after && seq <= through);
    const entries = kept?.length === through - after ? kept : await this.read(campaignId, after, through);
    return standing(entries).flatMap(({ events }) => events);
  }

  async read(campaignId: string, after: number, through?: number): Promise<StoredEntry[]> {
    const rows = await this.database.logEntry.findMany({
      where: { campaignId, seq: { gt: after, lte: through } },
      orderBy: { seq: 'asc' },
    });
    return rows.map(({ seq, cursor, version, events }) => {
      if (version > EVENTS_VERSION)
        throw new SetupError(`Campaign ${campaignId} was played on a newer version of AI DM.`);
      return { seq, cursor, events: loggedEventSchema.array().parse(events) };
    });
  }
}
