import { TILE_PIXELS, type FiledTile } from '@ai-dm/shared';
import { Injectable } from '@nestjs/common';
import { Database, type Transaction } from '../database/database.ts';
import { Refused } from '../http/problems.ts';
import { loadSharp } from '../maps/sharp.ts';
import { Storage } from '../maps/storage.ts';
import { refusedFile } from './file/faults.ts';
import type { Breathe } from '../jobs/pace.ts';

const PAGE = 16;

/** It is decoded in full, since a player's request must never be the one to find it broken. */
async function isTile(data: Buffer): Promise<boolean> {
  const sharp = await loadSharp();
  try {
    const picture = sharp(data, { limitInputPixels: TILE_PIXELS ** 2 });
    const { format, width, height } = await picture.metadata();
    await picture.raw().toBuffer();
    return format === 'jpeg' && Math.max(width, height) <= TILE_PIXELS;
  } catch {
    return false;
  }
}

/** A campaign's pictures, on their way into its file and out of it. */
@Injectable()
export class FiledTiles {
  constructor(
    private readonly database: Database,
    private readonly storage: Storage,
  ) {}

  async *of(campaignId: string, pictureIds: string[]): AsyncGenerator<FiledTile> {
    const orderBy = [{ pictureId: 'asc' }, { column: 'asc' }, { row: 'asc' }] as const;
    const places = await this.database.pictureTile.findMany({
      where: { campaignId, pictureId: { in: pictureIds } },
      select: { pictureId: true, column: true, row: true },
      orderBy: [...orderBy],
    });
    for (let at = 0; at < places.length; at += PAGE) {
      const where = { campaignId, OR: places.slice(at, at + PAGE) };
      const page = await this.database.pictureTile.findMany({ where, orderBy: [...orderBy] });
      for (const { pictureId, column, row, data } of page)
        yield { pictureId, column, row, jpeg: Buffer.from(data).toString('base64') };
    }
  }

  /** They count against the importer's storage. */
  async store(
    transaction: Transaction,
    campaignId: string,
    userId: string,
    tiles: Iterable<FiledTile>,
    breathe: Breathe,
  ): Promise<void> {
    let count = 0;
    for (const { pictureId, column, row, jpeg } of tiles) {
      const data = Buffer.from(jpeg, 'base64');
      count++;
      if (!(await isTile(data)))
        throw refusedFile('malformed', `Tile ${count} is no JPEG of up to ${TILE_PIXELS} pixels a side.`);
      await transaction.$executeRaw`
        INSERT INTO "PictureTile" ("campaignId", "pictureId", "column", "row", data, "userId")
        VALUES (${campaignId}::uuid, ${pictureId}::uuid, ${column}, ${row}, ${data}, ${userId}::uuid)`;
      await breathe();
    }
    if (count === 0) return;
    await this.storage.checkAccount(transaction, userId).catch((error: unknown) => {
      // A map's `fault` is none of a campaign file's.
      throw error instanceof Refused ? new Refused(error.refusal) : error;
    });
  }
}
