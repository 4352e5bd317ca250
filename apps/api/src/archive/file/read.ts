import { isUtf8 } from 'node:buffer';
import { createGunzip } from 'node:zlib';
import {
  CAMPAIGN_FILE_LIMITS,
  CAMPAIGN_FILE_VERSION,
  CAMPAIGN_FORMAT,
  campaignFileSchema,
  filedEntrySchema,
  filedTileSchema,
  type FiledEntry,
  type FiledTile,
} from '@ai-dm/shared';
import { z } from 'zod';
import type { Breathe } from '../../jobs/pace.ts';
import { Checksum } from './checksum.ts';
import { jsonIn, parsedAs } from './entries.ts';
import { refusedFile } from './faults.ts';
import { outlineOf } from './outline.ts';

const GZIP = Buffer.from([0x1f, 0x8b]);
const MARK = JSON.stringify(CAMPAIGN_FORMAT);

const headSchema = z.object({ format: z.literal(CAMPAIGN_FORMAT), version: z.unknown().optional() });
const frameSchema = campaignFileSchema.extend({
  log: z.custom<number[]>((log) => Array.isArray(log) && log.length > 0 && log.every(Number.isInteger), {
    error: 'must be a list of entries',
  }),
  tiles: z
    .custom<number[]>((tiles) => Array.isArray(tiles) && tiles.every(Number.isInteger), {
      error: 'must be a list of tiles',
    })
    .optional(),
});

/** A whole and unchanged log. Each pass parses it anew, so that only one entry is in memory. */
export type FiledLog = () => Generator<FiledEntry>;

export interface CampaignFile {
  log: FiledLog;
  tiles: () => Generator<FiledTile>;
}

async function unpacked(file: Buffer): Promise<Buffer> {
  if (!file.subarray(0, GZIP.length).equals(GZIP)) return file;
  // Pages that are never written take no memory.
  const whole = Buffer.alloc(CAMPAIGN_FILE_LIMITS.kilobytes * 1024 + 1);
  let length = 0;
  try {
    const chunks: AsyncIterable<Buffer> = createGunzip().end(file);
    for await (const chunk of chunks) if ((length += chunk.copy(whole, length)) === whole.length) break;
  } catch (error) {
    const cutOff = z.object({ code: z.literal('Z_BUF_ERROR') }).safeParse(error).success;
    throw cutOff ? refusedFile('cut-off') : refusedFile('malformed', 'It cannot be unpacked.');
  }
  if (length === whole.length) throw refusedFile('too-large');
  return whole.subarray(0, length);
}

function checkKind(file: Buffer): void {
  if (file.includes(MARK)) return;
  if (file.includes(Buffer.from(MARK, 'utf16le').subarray(0, -1))) throw refusedFile('encoding');
  throw refusedFile(file.includes('"scenes"') && file.includes('"endings"') ? 'adventure' : 'foreign');
}

/** It throws the refusal. */
export async function readCampaignFile(upload: Buffer, breathe: Breathe): Promise<CampaignFile> {
  const file = await unpacked(upload);
  checkKind(file);
  const { frame, part } = await outlineOf(file, breathe);
  if (!isUtf8(file)) throw refusedFile('encoding');
  const json = jsonIn(new TextDecoder().decode(frame), 'It');
  const { data: head } = headSchema.safeParse(json);
  if (!head) throw refusedFile('foreign');
  if (typeof head.version === 'number' && head.version > CAMPAIGN_FILE_VERSION) throw refusedFile('newer');
  const { log, tiles: places = [], sha256 } = parsedAs(frameSchema, json, 'The file');

  function* entries(): Generator<FiledEntry> {
    for (const [index, place] of log.entries()) {
      const where = `Entry ${index + 1}`;
      const entry = parsedAs(filedEntrySchema, jsonIn(part(place).toString(), where), where);
      if (entry.seq !== index + 1) throw refusedFile('malformed', `${where} is missing or out of place.`);
      yield entry;
    }
  }
  function* tiles(): Generator<FiledTile> {
    for (const [index, place] of places.entries()) {
      const where = `Tile ${index + 1}`;
      yield parsedAs(filedTileSchema, jsonIn(part(place).toString(), where), where);
    }
  }
  const checksum = new Checksum();
  for (const entry of entries()) {
    checksum.add(entry);
    await breathe();
  }
  for (const tile of tiles()) {
    checksum.addTile(tile);
    await breathe();
  }
  if (checksum.finish() !== sha256) throw refusedFile('altered');
  return { log: entries, tiles };
}
