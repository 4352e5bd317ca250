import { CAMPAIGN_FILE_LIMITS } from '@ai-dm/shared';
import type { Breathe } from '../../jobs/pace.ts';
import { refusedFile } from './faults.ts';

const [QUOTE, BACKSLASH, OPEN_OBJECT, CLOSE_OBJECT, OPEN_LIST, CLOSE_LIST] = Buffer.from('"\\{}[]');
/** The file, its log, an entry. */
const ENTRY_DEPTH = 3;
const BYTES_A_BREATH = 2 ** 16;

export interface Outline {
  /** The file's JSON, with a number in the place of each part. */
  frame: Buffer;
  part: (index: number) => Buffer;
}

/** Finds the entries without parsing them. Parsed in one go, a file would stop all tables and could fill the memory. */
export async function outlineOf(file: Buffer, breathe: Breathe): Promise<Outline> {
  const limits = CAMPAIGN_FILE_LIMITS;
  const starts: number[] = [];
  const ends: number[] = [];
  let depth = 0;
  let quoted = false;
  let escaped = false;
  const read = (at: number): void => {
    const byte = file[at];
    if (escaped) escaped = false;
    else if (byte === QUOTE) quoted = !quoted;
    else if (quoted) escaped = byte === BACKSLASH;
    else if (byte === OPEN_OBJECT || byte === OPEN_LIST) {
      if (++depth > limits.depth) throw refusedFile('too-deep');
      if (depth === ENTRY_DEPTH && starts.push(at) > limits.entries) throw refusedFile('too-many-entries');
    } else if ((byte === CLOSE_OBJECT || byte === CLOSE_LIST) && depth-- === ENTRY_DEPTH) ends.push(at + 1);
  };
  for (let from = 0; from < file.length; from += BYTES_A_BREATH) {
    const to = Math.min(file.length, from + BYTES_A_BREATH);
    for (let at = from; at < to; at++) read(at);
    await breathe();
  }
  // The checksum comes last, so a file that still has it was damaged in the middle.
  if (depth > 0)
    throw refusedFile(/"sha256"[^}]*\}/.test(file.subarray(-200).toString()) ? 'malformed' : 'cut-off');

  const bounded = (bytes: Buffer): Buffer => {
    if (bytes.length > limits.partKilobytes * 1024)
      throw refusedFile('too-complex', `The limit for a part is ${limits.partKilobytes} KB.`);
    return bytes;
  };
  const frame = Buffer.alloc(limits.partKilobytes * 1024 + 1);
  let length = 0;
  for (const [index, start] of starts.entries()) {
    length += file.copy(frame, length, ends[index - 1] ?? 0, start);
    length += frame.write(` ${index} `, length);
  }
  length += file.copy(frame, length, ends.at(-1) ?? 0);
  return {
    frame: bounded(frame.subarray(0, length)),
    part: (index) => bounded(file.subarray(starts[index] ?? 0, ends[index] ?? 0)),
  };
}
