import { randomUUID } from 'node:crypto';
import { GAME, nextGmTask, summaryOf } from '@ai-dm/adventure';
import { CAMPAIGN_FILE_LIMITS, type FiledEntry } from '@ai-dm/shared';
import { Injectable } from '@nestjs/common';
import { z } from 'zod';
import { Database, type Transaction } from '../database/database.ts';
import { Projections } from '../game/projections.ts';
import { TurnRunner } from '../gm/turn-runner.ts';
import { refusedFile } from './file/faults.ts';
import { readCampaignFile } from './file/read.ts';
import { hostSeatOf, replayed, undosIn, type Batch } from './file/replay.ts';
import { FiledTiles } from './filed-tiles.ts';
import { release } from '../http/one-buffer.ts';
import { Line } from '../jobs/line.ts';
import { pace } from '../jobs/pace.ts';

const MOST_MS = CAMPAIGN_FILE_LIMITS.seconds * 1000;

/** PostgreSQL's codes for a value that it cannot hold, and for a key that comes twice. */
const badValue = z.object({
  meta: z.object({
    driverAdapterError: z.object({ cause: z.object({ originalCode: z.string().regex(/^22|^23505|^54/) }) }),
  }),
});

@Injectable()
export class Imports {
  private readonly line = new Line();

  constructor(
    private readonly database: Database,
    private readonly projections: Projections,
    private readonly runner: TurnRunner,
    private readonly tiles: FiledTiles,
  ) {}

  /** Gives the new campaign's id, or throws the refusal. One transaction stores all of it or nothing, and the file is emptied. */
  import(userId: string, file: Buffer, abandoned: AbortSignal): Promise<string> {
    return this.line.join(async () => {
      const late = AbortSignal.timeout(MOST_MS);
      const breathe = pace(AbortSignal.any([late, abandoned]));
      const id = randomUUID();
      try {
        const { log, tiles } = await readCampaignFile(file, breathe);
        const batches = replayed(log, await undosIn(log, breathe), breathe);
        await this.database.$transaction(
          async (transaction) => {
            await this.store(transaction, id, userId, batches);
            await this.tiles.store(transaction, id, userId, tiles(), breathe);
          },
          {
            timeout: 2 * MOST_MS,
          },
        );
      } catch (error) {
        if (error === late.reason && late.aborted)
          throw refusedFile(
            'too-complex',
            `The limit for its replay is ${CAMPAIGN_FILE_LIMITS.seconds} seconds.`,
          );
        if (badValue.safeParse(error).success)
          throw refusedFile('unplayable', 'It uses an id twice, or has a value that cannot be stored.');
        throw error;
      } finally {
        release(file);
      }
      this.runner.wake(id);
      return id;
    });
  }

  private async store(
    transaction: Transaction,
    id: string,
    userId: string,
    batches: AsyncIterable<Batch>,
  ): Promise<void> {
    await transaction.campaign.create({ data: { id, seq: 0, summary: {}, gmDue: false } });
    let state = GAME.initial;
    let last: FiledEntry | undefined;
    for await (const batch of batches) {
      await append(transaction, id, batch.entries);
      await this.projections.write(transaction, id, batch.commits);
      ({ state } = batch);
      last = batch.entries.at(-1);
    }
    const seatId = hostSeatOf(state);
    await transaction.campaign.update({
      where: { id },
      data: {
        seq: last?.seq,
        summary: summaryOf(state),
        gmDue: nextGmTask(state, false) !== undefined,
        updatedAt: last && dateOf(last),
        seats: { create: { id: seatId, userId } },
      },
    });
  }
}

/** The other server's clock may have been ahead. */
const dateOf = ({ at }: FiledEntry): Date => new Date(Math.min(Date.parse(at), Date.now()));

/** Command ids stay, so that a planned step or a message that is sent again still counts once. */
async function append(transaction: Transaction, campaignId: string, entries: FiledEntry[]): Promise<void> {
  const rows = JSON.stringify(entries.map((entry) => ({ ...entry, at: dateOf(entry) })));
  await transaction.$executeRaw`
    INSERT INTO "LogEntry"
      ("campaignId", cursor, seq, "createdAt", command, "commandId", "seatId", channel, version, events)
    SELECT ${campaignId}::uuid, gen_random_uuid(), seq, at, command, "commandId", "seatId", channel, version, events::json
    FROM json_to_recordset(${rows}::json) AS entry (
      seq int, at timestamptz, command text, "commandId" text, "seatId" uuid, channel text, version int, events text
    )`;
}
