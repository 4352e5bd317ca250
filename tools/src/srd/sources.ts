import { createHash } from 'node:crypto';
import { readFile, stat } from 'node:fs/promises';
import path from 'node:path';
import { SetupError } from '@ai-dm/api/settings';
import pinned from './pinned.json' with { type: 'json' };

/** Gives the bytes of one of the SRD's files. */
export type Source = (name: string) => Promise<Uint8Array>;

export const SRD_FILES = Object.keys(pinned.sha256);
/** The largest is half a megabyte. */
const MOST_MEGABYTES = 4;
const DOWNLOAD_SECONDS = 120;

export const inFolder =
  (folder: string): Source =>
  async (name) => {
    const file = path.join(folder, name);
    const found = await stat(file).catch(() => undefined);
    if (!found?.isFile())
      throw new SetupError(`${file} is missing. The folder must hold ${SRD_FILES.join(', ')}.`);
    if (found.size > MOST_MEGABYTES * 2 ** 20)
      throw new SetupError(`${file} is over the limit of ${MOST_MEGABYTES} MB.`);
    return readFile(file);
  };

export const downloaded =
  ({ url, sha256 }: { url: string; sha256: Record<string, string> } = pinned): Source =>
  async (name) => {
    let bytes;
    try {
      const response = await fetch(`${url}/${name}`, {
        signal: AbortSignal.timeout(DOWNLOAD_SECONDS * 1000),
      });
      if (!response.ok) throw new Error(`status ${response.status}`);
      bytes = await response.bytes();
    } catch (error) {
      const cause = error instanceof Error && error.cause instanceof Error ? error.cause : error;
      throw new SetupError(
        `${url}/${name} could not be downloaded (${cause instanceof Error ? cause.message : String(cause)}). Try again, or name a folder that holds the files.`,
      );
    }
    if (createHash('sha256').update(bytes).digest('hex') !== sha256[name])
      throw new SetupError(`The download of ${name} is not the pinned copy. Nothing was changed.`);
    return bytes;
  };

export async function textOf(source: Source, name: string): Promise<string> {
  const bytes = await source(name);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new SetupError(`${name} is not text in UTF-8. Save it in that encoding.`);
  }
}
