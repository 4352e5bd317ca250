import { GAME, loggedEventSchema, type GameEvent, type GameState, type LoggedEvent } from '@ai-dm/adventure';
import { fold, standing, undoneFrom, type LogEntry } from '@ai-dm/table';
import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { Database } from '../database/database.ts';

export const EVENTS_VERSION = 1;

export interface Snapshot {
  seq: number;
  cursor: string;
  state: GameState;
}

export const NO_GAME: Snapshot = { seq: 0, cursor: '', state: GAME.initial };

type StoredEntry = LogEntry<GameEvent> & { cursor: string };

/** Reads campaigns' logs. The folded states that it keeps are a cache, checked against the log on every use. */
@Injectable()
export class GameLog {
  private readonly snapshots = new LRUCache<string, Snapshot>({ max: 200 });

  constructor(private readonly database: Database) {}

  async load(campaignId: string): Promise<Snapshot> {
    const known = this.snapshots.get(campaignId) ?? NO_GAME;
    const newer = await this.read(campaignId, known.seq);
    const last = newer.at(-1);
    if (!last) return known;
    const refold = known.seq > 0 && newer.some((entry) => undoneFrom(entry) !== undefined);
    const state = refold
      ? fold(GAME, await this.read(campaignId, 0, last.seq))
      : fold(GAME, newer, known.state);
    const snapshot = { seq: last.seq, cursor: last.cursor, state };
    this.remember(campaignId, snapshot);
    return snapshot;
  }

  remember(campaignId: string, snapshot: Snapshot): void {
    if (snapshot.seq > (this.snapshots.get(campaignId)?.seq ?? 0)) this.snapshots.set(campaignId, snapshot);
  }

  /** The events that stand after one seq, up to and including another. */
  async eventsBetween(campaignId: string, after: number, through: number): Promise<LoggedEvent[]> {
    return standing(await this.read(campaignId, after, through)).flatMap(({ events }) => events);
  }

  async read(campaignId: string, after: number, through?: number): Promise<StoredEntry[]> {
    const rows = await this.database.logEntry.findMany({
      where: { campaignId, seq: { gt: after, lte: through } },
      orderBy: { seq: 'asc' },
    });
    return rows.map(({ seq, cursor, version, events }) => {
      if (version > EVENTS_VERSION)
        throw new Error(`Campaign ${campaignId} was played on a newer version of AI DM.`);
      return { seq, cursor, events: loggedEventSchema.array().parse(events) };
    });
  }
}
