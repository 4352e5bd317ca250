import { MAP_FILE_LIMITS } from '@ai-dm/shared';
import type { Breathe } from '../../jobs/pace.ts';
import { refusedMap } from '../faults.ts';

const [QUOTE = 0, BACKSLASH = 0, COMMA, OPEN_OBJECT, CLOSE_OBJECT, OPEN_LIST, CLOSE_LIST] =
  Buffer.from('"\\,{}[]');
const IMAGE_KEY = /"image"\s*:\s*$/;
const DATA_BYTES = MAP_FILE_LIMITS.dataMegabytes * 2 ** 20;
const SLICE = 2 ** 16;
/** As in \u002B, which is how .NET writes a plus. */
const LONGEST_ESCAPE = 6;

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw refusedMap('malformed', undefined, 'It is not valid JSON.');
  }
}

/** The end of the string that begins at a quote. */
async function closingQuote(file: Buffer, opening: number, breathe: Breathe): Promise<number> {
  for (let at = file.indexOf(QUOTE, opening + 1); at >= 0; at = file.indexOf(QUOTE, at + 1)) {
    let slashes = 0;
    while (file[at - 1 - slashes] === BACKSLASH && slashes < SLICE) slashes++;
    if (slashes % 2 === 0) return at;
    if (at - opening > DATA_BYTES) throw refusedMap('too-complex');
    await breathe();
  }
  throw refusedMap('cut-off');
}

/** Where the picture's text lies. On the way it checks that the rest is small enough to parse. */
async function imageRange(file: Buffer, breathe: Breathe): Promise<[from: number, to: number]> {
  let [from, to, depth, values] = [0, 0, 0, 0];
  for (let at = 0, steps = 1; at < file.length; at++, steps++) {
    const byte = file[at];
    if (byte === QUOTE) {
      const end = await closingQuote(file, at, breathe);
      if (depth === 1 && IMAGE_KEY.test(file.toString('latin1', Math.max(0, at - 64), at)))
        [from, to] = [at + 1, end];
      at = end;
      values++;
    } else if (byte === OPEN_OBJECT || byte === OPEN_LIST) {
      if (++depth > MAP_FILE_LIMITS.depth) throw refusedMap('too-deep', MAP_FILE_LIMITS.depth);
      values++;
    } else if (byte === CLOSE_OBJECT || byte === CLOSE_LIST) depth--;
    else if (byte === COMMA) values++;
    if (values > MAP_FILE_LIMITS.values || at - (to - from) > DATA_BYTES) throw refusedMap('too-complex');
    if (steps % 1024 === 0) await breathe();
  }
  if (depth > 0) throw refusedMap('cut-off');
  return [from, to];
}

/** Base64 is longer than its bytes, so they can take its place. */
async function decodedInPlace(text: Buffer, breathe: Breathe): Promise<Buffer> {
  let length = 0;
  let rest = '';
  for (let from = 0; from < text.length;) {
    let to = Math.min(text.length, from + SLICE);
    const escape = text.subarray(to - LONGEST_ESCAPE, to).indexOf(BACKSLASH);
    if (to < text.length && escape >= 0) to -= LONGEST_ESCAPE - escape;
    const slice = String(parsed(`"${text.toString('latin1', from, to)}"`));
    const letters = rest + (from === 0 ? slice.replace(/^data:[^,]*,/, '') : slice).replaceAll(/\s/g, '');
    const whole = to === text.length ? letters.length : letters.length - (letters.length % 4);
    length += text.write(letters.slice(0, whole), length, 'base64');
    rest = letters.slice(whole);
    from = to;
    await breathe();
  }
  return text.subarray(0, length);
}

/** Parsed in one go, a file would be in memory four times and would stop all tables. This overwrites it. */
export async function splitUvtt(file: Buffer, breathe: Breathe): Promise<{ data: unknown; image: Buffer }> {
  const [from, to] = await imageRange(file, breathe);
  const data = parsed(new TextDecoder().decode(Buffer.concat([file.subarray(0, from), file.subarray(to)])));
  return { data, image: await decodedInPlace(file.subarray(from, to), breathe) };
}
