import type { Field, Language } from '@ai-dm/shared';
import { stutters } from '../gate/loops.ts';
import { isForeign, TONGUES, wordsOf } from '../gate/tongues.ts';
import type texts from './scribe.json';

export type Slip = keyof typeof texts.objections;

/** Models count badly, so a text may be this much longer than was asked. */
const LEEWAY = 1.3;
const FEWEST_WORDS = 3;
const QUOTES: Record<Language, string> = { en: '“$1”', de: '„$1“', 'pt-BR': '“$1”' };

const countOf = (text: string): number => text.split(/\s+/).length;
export const mostCharacters = ({ words }: Field): number => Math.ceil(words * LEEWAY * 7) + 12;

/** As many whole sentences as fit. A lone sentence with no full stop gets one. */
function wholeSentences(text: string, field: Field): string {
  const ends = [...text.matchAll(/[.!?…]+[”“"]?(?=\s|$)/g)].map(({ index, 0: mark }) =>
    text.slice(0, index + mark.length),
  );
  const fitting = ends.findLast(
    (part) => countOf(part) <= field.words * LEEWAY && (part.match(/[“”„"]/g)?.length ?? 0) % 2 === 0,
  );
  const unbroken = ends.length === 0 && text.length < mostCharacters(field) - 1;
  return fitting ?? (unbroken ? `${text.replace(/[,;:]$/, '')}.` : text);
}

/** Mends what needs no judgment: Markdown, quotation marks, spacing and a broken-off end. */
export function mended(raw: string, field: Field, language: Language): string {
  const text = raw
    .toWellFormed()
    .replaceAll(/[*_`#]|(?!\s)\p{Cc}/gu, '')
    .replaceAll(/\s+/g, (space) => (space.includes('\n\n') && field.form !== 'name' ? '\n\n' : ' '))
    .replaceAll(/(?<=\p{L})'(?=\p{L})/gu, '’')
    .replaceAll(/(?<!\S)'([^']+)'(?!\p{L})/gu, '"$1"')
    .replaceAll(/(?<!\S)‘([^‘]+?[.,!?…])’(?!\p{L})/gu, '"$1"')
    .replace(/^\s*['‘]/, '')
    .replaceAll(/(?<=[.!?…]["”])\.(?!\.)/g, '')
    .trim();
  if (field.choices) return text.toLowerCase();
  const bare =
    field.form === 'name'
      ? text.replace(/^["'“„](.*)["'“”]$/, '$1').replace(/[.,;:]$/, '')
      : wholeSentences(text, field);
  const spoken = field.form === 'speech' && !/[“„"]/.test(bare) ? `"${bare}"` : bare;
  return spoken
    .replaceAll(/"([^"]*)"/g, QUOTES[language])
    .replace(/\p{L}/u, (letter) => letter.toUpperCase());
}

/** `others` are the texts that it must not merely copy. */
export function slipIn(text: string, field: Field, language: Language, others: string[]): Slip | undefined {
  const words = wordsOf(text);
  if (words.length === 0) return 'missing';
  if (field.choices) return field.choices.includes(text) ? undefined : 'choice';
  if (/[{}<>[\]\\|"]|https?:/.test(text)) return 'markup';
  if (countOf(text) > Math.ceil(field.words * LEEWAY) || text.length >= mostCharacters(field) - 1)
    return 'long';
  // A small model that is asked for a name may list adjectives instead.
  if (field.form === 'name' && text.split(',').length > 2) return 'long';
  if (field.form === 'name') return isForeign(text, TONGUES[language]) ? 'language' : undefined;
  if (words.length < FEWEST_WORDS && field.form === 'prose') return 'short';
  if (stutters(text)) return 'loop';
  if (
    words.length > FEWEST_WORDS &&
    others.some((other) => wordsOf(other).join(' ').includes(words.join(' ')))
  )
    return 'echo';
  return isForeign(text, TONGUES[language]) ? 'language' : undefined;
}
