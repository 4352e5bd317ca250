import { randomUUID } from 'node:crypto';
import {
  MAP_FILE_LIMITS,
  mapDraftSchema,
  mapFromDraft,
  refuse,
  type InputOf,
  type OutputOf,
  type TilePlace,
} from '@ai-dm/shared';
import { SERVER } from '@ai-dm/table';
import { Injectable } from '@nestjs/common';
import { z } from 'zod';
import { Line } from '../jobs/line.ts';
import { pace } from '../jobs/pace.ts';
import { asJson, Database, type Transaction } from '../database/database.ts';
import { Commands } from '../game/commands.ts';
import { release } from '../http/one-buffer.ts';
import { accepted, Refused } from '../http/problems.ts';
import { Config } from '../settings/config.ts';
import { refusedMap } from './faults.ts';
import { readMapFile, type ReadMap } from './file/read.ts';
import { MEGABYTE, Storage, usedBy } from './storage.ts';

/** A stranger cannot tell someone else's upload from none. */
const NO_SUCH_UPLOAD = refuse('not-found', 'You have no such upload.');
const TILES_A_STATEMENT = 8;

const idOf = (id: string): string => accepted(z.guid().safeParse(id).data ?? NO_SUCH_UPLOAD);

/** A user's library of maps. */
@Injectable()
export class Uploads {
  private readonly line = new Line();

  constructor(
    private readonly database: Database,
    private readonly config: Config,
    private readonly storage: Storage,
    private readonly commands: Commands,
  ) {}

  /** One at a time, since a small file can hold a large picture. It stores all of it or nothing, and empties the file. */
  store(
    userId: string,
    file: Buffer,
    fileName: string,
    abandoned: AbortSignal,
  ): Promise<OutputOf<'uploadMap'>> {
    const { MAP_FILE_MB, MAP_MEGAPIXELS: megapixels } = this.config.settings;
    if (file.length > MAP_FILE_MB * MEGABYTE) throw refusedMap('too-large', MAP_FILE_MB);
    return this.line.join(async () => {
      const id = randomUUID();
      const read = await readMapFile(file, { id, fileName, megapixels, breathe: pace(abandoned) }).finally(
        () => {
          release(file);
        },
      );
      abandoned.throwIfAborted();
      await this.database.$transaction((transaction) => this.write(transaction, id, userId, read));
      return { id, warnings: read.draft.warnings };
    });
  }

  private async write(
    transaction: Transaction,
    id: string,
    userId: string,
    { draft, tiles }: ReadMap,
  ): Promise<void> {
    const bytes = tiles.reduce((sum, { data }) => sum + data.length, JSON.stringify(draft).length);
    const { name } = draft.map;
    await transaction.mapUpload.createMany({ data: { id, userId, name, bytes, draft: asJson(draft) } });
    await this.storage.checkAccount(transaction, userId);
    if ((await transaction.mapUpload.count({ where: { userId } })) > MAP_FILE_LIMITS.uploads)
      throw refusedMap('uploads-full', MAP_FILE_LIMITS.uploads);
    for (let at = 0; at < tiles.length; at += TILES_A_STATEMENT)
      await transaction.uploadTile.createMany({
        data: tiles.slice(at, at + TILES_A_STATEMENT).map((tile) => ({ ...tile, uploadId: id })),
      });
  }

  async list(userId: string): Promise<OutputOf<'listUploads'>> {
    const { MAP_STORAGE_MB: storageMegabytes, MAP_FILE_MB: fileMegabytes } = this.config.settings;
    const items = await this.database.mapUpload.findMany({
      where: { userId },
      select: { id: true, name: true, bytes: true },
      orderBy: { createdAt: 'desc' },
    });
    return { items, usedBytes: await usedBy(this.database, userId), storageMegabytes, fileMegabytes };
  }

  async read(userId: string, uploadId: string): Promise<OutputOf<'uploadedMap'>> {
    const upload = await this.database.mapUpload.findFirst({ where: { id: idOf(uploadId), userId } });
    if (!upload) throw new Refused(NO_SUCH_UPLOAD);
    return { id: upload.id, ...mapDraftSchema.parse(upload.draft) };
  }

  async tile(userId: string, uploadId: string, place: TilePlace): Promise<Uint8Array | undefined> {
    const where = { ...place, uploadId: idOf(uploadId), upload: { userId } };
    return (await this.database.uploadTile.findFirst({ where }))?.data;
  }

  async delete(userId: string, uploadId: string): Promise<void> {
    const { count } = await this.database.mapUpload.deleteMany({ where: { id: idOf(uploadId), userId } });
    if (count === 0) throw new Refused(NO_SUCH_UPLOAD);
  }

  /** Gives the id of the campaign's new map. Its tiles are copied in the command's transaction. */
  async add(
    userId: string,
    campaignId: string,
    { uploadId, ...choices }: InputOf<'addUpload'>,
  ): Promise<string> {
    const upload = await this.read(userId, uploadId);
    const map = accepted(mapFromDraft(upload, choices));
    const mapId = `map-${randomUUID().slice(0, 8)}`;
    const alongside = async (transaction: Transaction): Promise<void> => {
      const held = await transaction.$queryRaw<unknown[]>`
        SELECT 1 FROM "MapUpload" WHERE id = ${upload.id}::uuid FOR SHARE`;
      if (held.length === 0) throw new Refused(NO_SUCH_UPLOAD);
      await transaction.$executeRaw`
        INSERT INTO "PictureTile" ("campaignId", "pictureId", "column", "row", data, "userId")
        SELECT ${campaignId}::uuid, "uploadId", "column", "row", data, ${userId}::uuid
        FROM "UploadTile" WHERE "uploadId" = ${upload.id}::uuid ON CONFLICT DO NOTHING`;
      await this.storage.checkCampaign(transaction, campaignId);
      await this.storage.checkAccount(transaction, userId);
    };
    const command = { name: 'add-uploaded-map', actor: SERVER, input: { mapId, map } };
    accepted(await this.commands.run({ ...command, campaignId, commandId: randomUUID(), alongside }));
    return mapId;
  }
}
