import { setImmediate as nextTick } from 'node:timers/promises';
import { MEMORY_VERSION, MemoryIndex, recollect, type Entry, type GameState } from '@ai-dm/adventure';
import { MEMORY_KINDS, MEMORY_STATUSES, type Recollection } from '@ai-dm/shared';
import { listenersOf } from '@ai-dm/table';
import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { z } from 'zod';
import { Database } from '../database/database.ts';
import { GameLog } from '../game/game-log.ts';
import type { Memory as Row, Prisma } from '../generated/client.ts';
import { Config } from '../settings/config.ts';
import { APART, MemoryWriter, STRUCK, WHOLE_TABLE } from './memory-writer.ts';

/** The ids of the memories whose meaning is nearest to a text, the nearest first. It never throws. */
export type Nearest = (campaignId: string, seats: string[], text: string) => Promise<string[]>;

interface Cached {
  index: MemoryIndex;
  /** It holds all changes up to this seq. */
  through: number;
  updating: Promise<unknown>;
}

/** Entries in all indexes together. Each takes about 1.5 kB. */
const MOST_CACHED = 40_000;
/** A small index is built again in a few milliseconds, so an idle one is let go. */
const SMALL = { entries: 300, keptMs: 10_000 };
const BATCH = 400;
const [kinds, statuses] = [z.enum(MEMORY_KINDS), z.enum(MEMORY_STATUSES).nullable()];

/** What all of these seats may know. With no seat, that is what the whole table knows. */
const knownTo = (seats: string[]): Prisma.MemoryWhereInput => ({
  OR: [{ audience: { has: WHOLE_TABLE } }, ...(seats.length > 0 ? [{ audience: { hasEvery: seats } }] : [])],
});

const entryOf = ({ id, seq, index, aliases, text, about, adventure, pinned, ...row }: Row): Entry => ({
  id,
  seq,
  index,
  aliases,
  text,
  about,
  adventure,
  pinned,
  kind: kinds.parse(row.kind),
  status: statuses.parse(row.status) ?? undefined,
  name: row.name ?? undefined,
  original: row.original ?? undefined,
  changesId: row.changesId ?? undefined,
  portrait: row.portrait ?? undefined,
  private: !row.audience.includes(WHOLE_TABLE) && !row.audience.includes(APART),
});

/** Reads a campaign's memory. SQL filters it by audience, and each audience's index is a cache that is checked on every use. */
@Injectable()
export class Recall {
  private readonly cache: LRUCache<string, Cached>;
  private readonly audiences = new LRUCache<string, { through: number; lists: string[][] }>({ max: 2000 });
  private nearestBy?: Nearest;

  constructor(
    private readonly database: Database,
    private readonly games: GameLog,
    private readonly writer: MemoryWriter,
    config: Config,
  ) {
    const maxSize = config.cacheSize(MOST_CACHED);
    this.cache = new LRUCache<string, Cached>({
      maxSize,
      ttlAutopurge: true,
      ttl: SMALL.keptMs,
      sizeCalculation: ({ index }) => Math.min(maxSize / 2, index.slots.length + 50),
    });
  }

  fuseWith(nearest: Nearest): void {
    this.nearestBy = nearest;
  }

  async nearest(campaignId: string, seats: string[], text: string): Promise<string[]> {
    return (text.trim() && (await this.nearestBy?.(campaignId, seats, text))) || [];
  }

  /** The GM recalls only what all who will read the reply may know. */
  async forGm(
    campaignId: string,
    state: GameState,
    words: string,
    seats = listenersOf(state.table),
  ): Promise<Recollection[]> {
    const [index, nearest] = await Promise.all([
      this.indexOf(campaignId, seats),
      this.nearest(campaignId, seats, words),
    ]);
    return recollect(index, state, words, nearest);
  }

  async indexOf(campaignId: string, readers: string[]): Promise<MemoryIndex> {
    if (!this.audiences.has(campaignId)) await this.deriveAgain(campaignId);
    const seats = (await this.knowMore(campaignId, readers)) ? readers : [];
    const key = [campaignId, ...seats].join(' ');
    const cached = this.cache.get(key) ?? (await this.open(campaignId, key));
    const update = cached.updating.then(() => this.update(campaignId, seats, cached));
    cached.updating = update.catch(() => undefined);
    // The cache measures a value again only if it is another.
    if (await update) this.cache.delete(key);
    this.cache.set(key, cached, { ttl: cached.index.slots.length < SMALL.entries ? SMALL.keptMs : 0 });
    return cached.index;
  }

  forget(campaignId: string): void {
    this.audiences.delete(campaignId);
    for (const key of [...this.cache.keys()]) if (key.startsWith(campaignId)) this.cache.delete(key);
  }

  /** Readers who know no more than the table share its index. */
  private async knowMore(campaignId: string, readers: string[]): Promise<boolean> {
    const known = this.audiences.get(campaignId) ?? { through: 0, lists: [] };
    const rows = await this.database.$queryRaw<{ audience: string[]; through: number }[]>`
      SELECT audience, max("changedSeq") AS through FROM "Memory"
      WHERE "campaignId" = ${campaignId}::uuid AND "changedSeq" > ${known.through} GROUP BY audience`;
    const all = [...known.lists, ...rows.map(({ audience }) => audience)];
    const lists = [...new Map(all.map((list) => [list.join(), list])).values()];
    this.audiences.set(campaignId, {
      through: Math.max(known.through, ...rows.map(({ through }) => through)),
      lists,
    });
    return lists.some((list) => readers.every((seat) => list.includes(seat)));
  }

  private async open(campaignId: string, key: string): Promise<Cached> {
    const { language } = (await this.games.load(campaignId)).state.table;
    const cached = this.cache.get(key) ?? {
      index: new MemoryIndex(language),
      through: 0,
      updating: Promise.resolve(),
    };
    this.cache.set(key, cached);
    return cached;
  }

  /** It returns whether anything has changed. */
  private async update(campaignId: string, seats: string[], cached: Cached): Promise<boolean> {
    const rows = await this.database.memory.findMany({
      where: { campaignId, changedSeq: { gt: cached.through }, ...knownTo(seats) },
      orderBy: [{ changedSeq: 'asc' }, { seq: 'asc' }, { index: 'asc' }, { id: 'asc' }],
    });
    for (const [count, row] of rows.entries()) {
      if (row.retracted) cached.index.drop(row.id);
      else if (row.status === STRUCK) cached.index.strike(entryOf({ ...row, status: null }));
      else cached.index.put(entryOf(row));
      if (count % BATCH === BATCH - 1) await nextTick();
    }
    cached.through = rows.at(-1)?.changedSeq ?? cached.through;
    return rows.length > 0;
  }

  /** The update locks the campaign's row, so no command is appended meanwhile. */
  private async deriveAgain(campaignId: string): Promise<void> {
    const outdated = { id: campaignId, memoryVersion: { lt: MEMORY_VERSION } };
    if ((await this.database.campaign.count({ where: outdated })) === 0) return;
    await this.database.$transaction(
      async (transaction) => {
        const { count } = await transaction.campaign.updateMany({
          where: outdated,
          data: { memoryVersion: MEMORY_VERSION },
        });
        if (count === 0) return;
        await transaction.memory.deleteMany({ where: { campaignId } });
        await transaction.memoryVector.deleteMany({ where: { campaignId } });
        for await (const commits of this.games.replay(campaignId))
          await this.writer.write(transaction, campaignId, commits);
      },
      { timeout: 300_000 },
    );
  }
}
