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
import { fold, frozen, replay, standing, standingBefore, undoneFrom, type LogEntry } from '@ai-dm/table';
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
/** Entries that are read at once. After an update no stored state may fit, and a whole log would fill a small server. */
const PAGE = 250;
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

type Entry = LogEntry<GameEvent>;
type StoredEntry = Entry & { cursor: string };

const firstUndone = (entries: Entry[]): number =>
  entries.reduce((least, entry) => Math.min(least, undoneFrom(entry) ?? least), Infinity);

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
    const newer = await this.read(campaignId, known.seq, known.seq + PAGE);
    const last = newer.length < PAGE ? newer.at(-1) : await this.newest(campaignId);
    if (!last) return this.remember(campaignId, known);
    const state = await (newer.length < PAGE
      ? this.foldOn(campaignId, known, newer)
      : this.foldInPages(campaignId, known, last.seq, []));
    return this.remember(campaignId, { seq: last.seq, cursor: last.cursor, state });
  }

  /** The state after the entries that follow a known one. If they undo some of it, the fold starts further back. */
  async foldOn(campaignId: string, known: Snapshot, newer: Entry[]): Promise<GameState> {
    const from = firstUndone(newer);
    if (from > known.seq) return fold(GAME, newer, known.state);
    return this.foldInPages(campaignId, await this.stored(campaignId, from), known.seq, newer);
  }

  private async foldInPages(
    campaignId: string,
    start: Snapshot,
    through: number,
    newer: Entry[],
  ): Promise<GameState> {
    const later = [...(await this.undosBetween(campaignId, start.seq, through)), ...newer];
    const from = firstUndone(later);
    if (from <= start.seq)
      return this.foldInPages(campaignId, await this.stored(campaignId, from), through, newer);
    let { state } = start;
    for await (const page of this.pages(campaignId, start.seq, through))
      state = fold(GAME, standingBefore(later, page), state);
    return fold(GAME, newer, state);
  }

  /** The commits of what stands of a whole log, a page at a time. */
  async *replay(campaignId: string): AsyncGenerator<GameCommit[]> {
    const through = (await this.newest(campaignId))?.seq ?? 0;
    const undos = await this.undosBetween(campaignId, 0, through);
    let state = GAME.initial;
    for await (const page of this.pages(campaignId, 0, through)) {
      const commits = [...replay(GAME, standingBefore(undos, page), state)];
      state = commits.flatMap(({ changes }) => changes).at(-1)?.state ?? state;
      yield commits;
    }
  }

  private async *pages(campaignId: string, after: number, through: number): AsyncGenerator<Entry[]> {
    for (let seq = after; seq < through; seq += PAGE)
      yield await this.read(campaignId, seq, Math.min(through, seq + PAGE));
  }

  private async undosBetween(campaignId: string, after: number, through: number): Promise<Entry[]> {
    const undos: Entry[] = [];
    for await (const page of this.pages(campaignId, after, through))
      undos.push(...page.filter((entry) => undoneFrom(entry) !== undefined));
    return undos;
  }

  private newest(campaignId: string): Promise<Pick<Snapshot, 'seq' | 'cursor'> | null> {
    return this.database.logEntry.findFirst({
      where: { campaignId },
      orderBy: { seq: 'desc' },
      select: { seq: true, cursor: true },
    });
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

  remember(campaignId: string, snapshot: Snapshot): Snapshot {
    if (snapshot.seq > (this.snapshots.get(campaignId)?.seq ?? 0)) this.snapshots.set(campaignId, snapshot);
    return snapshot;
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
