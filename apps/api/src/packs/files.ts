import { flawsOfPack, type PackFile } from '@ai-dm/rules';
import { PACK_LIMITS, refuse, type PackFlaw } from '@ai-dm/shared';
import { Refused } from '../http/problems.ts';
import { readJson } from './read-json.ts';

/** The reason holds the first three, and the problem's `flaws` all of them. */
function refusedPack(flaws: PackFlaw[]): Refused {
  const first = flaws
    .slice(0, 3)
    .map(({ entry, field, reason }) => [[entry, field].filter(Boolean).join(', '), reason].filter(Boolean))
    .map((parts) => parts.join(': '));
  return new Refused(refuse('pack-flawed', first.join(' ')), { flaws });
}

export function checked(input: unknown): PackFile {
  const result = flawsOfPack(input);
  if ('flaws' in result) throw refusedPack(result.flaws);
  return result.file;
}

export function jsonIn(bytes: Uint8Array): unknown {
  const read = readJson(bytes);
  if ('reason' in read) throw refusedPack([{ entry: '', field: '', reason: read.reason }]);
  return read.value;
}

/** Indented, unless that would be too large to bring back. */
export function textOf(file: PackFile): string {
  const indented = `${JSON.stringify(file, null, 2)}\n`;
  return Buffer.byteLength(indented) < PACK_LIMITS.fileKilobytes * 1024 ? indented : JSON.stringify(file);
}
