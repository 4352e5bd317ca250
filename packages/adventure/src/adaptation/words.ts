import type { Language } from '@ai-dm/shared';
import placeWords from '../cartography/place-words.json' with { type: 'json' };
import { fill, type Values } from '../generator/fill.ts';
import deLines from './lines/de.json' with { type: 'json' };
import enLines from './lines/en.json' with { type: 'json' };
import ptLines from './lines/pt-BR.json' with { type: 'json' };
import de from './words/de.json' with { type: 'json' };
import en from './words/en.json' with { type: 'json' };
import ptBR from './words/pt-BR.json' with { type: 'json' };

export type List = keyof typeof en.lists;
export type LineKey = keyof typeof enLines.lines;

/** Each list is words and phrases, separated by commas. A `*` stands for more letters. */
interface Words extends Pick<typeof en, 'lists' | 'abilities' | 'damage'> {
  /** Other names of the SRD's monsters: those of 2014, of the old school and of everyday speech. */
  monsters: Record<string, string>;
  /** Words that tell a creature's type and no more. */
  kinds: Record<string, string>;
}

function withPlaces(words: Words, language: Language): Words {
  const themed = Object.values(placeWords[language]).flatMap((list) => list.split(' '));
  const forms = themed.map((word) =>
    language === 'de' && word.length > 4 ? `*${word}` : `${word}, ${word}s`,
  );
  return { ...words, lists: { ...words.lists, places: [words.lists.places, ...forms].join(', ') } };
}

export const WORDS: Record<Language, Words> = {
  en: withPlaces(en, 'en'),
  de: withPlaces(de, 'de'),
  'pt-BR': withPlaces(ptBR, 'pt-BR'),
};
export const LINES: Record<Language, typeof enLines> = { en: enLines, de: deLines, 'pt-BR': ptLines };

export const say = (language: Language, key: LineKey, values: Values = {}): string =>
  fill(LINES[language].lines[key], values);

/** A list as a part of a regular expression, the longest phrase first. */
const anyOf = (list: string): string =>
  `(?<!\\p{L})(?:${list
    .split(', ')
    .sort((a, b) => b.length - a.length)
    .map((phrase) => phrase.replaceAll(/[.()+?[\]\\^$|{}]/g, '\\$&').replaceAll('*', '\\p{L}{0,20}'))
    .join('|')})(?!\\p{L})`;

const patterns = new Map<string, RegExp>();

/** For the project's own lists alone, since each is kept. */
export function pattern(source: string, flags = 'iu'): RegExp {
  const known = patterns.get(flags + source) ?? new RegExp(source, flags);
  patterns.set(flags + source, known);
  return known;
}

const lists = new Map<string, RegExp>();

export function listed(list: string): RegExp {
  const known = lists.get(list) ?? new RegExp(anyOf(list), 'iu');
  lists.set(list, known);
  return known;
}

export const partOf = (language: Language, list: List): string => listed(WORDS[language].lists[list]).source;

export const findIn = (language: Language, list: List, text: string): RegExpExecArray | null =>
  listed(WORDS[language].lists[list]).exec(text);

export const has = (language: Language, list: List, text: string): boolean =>
  findIn(language, list, text) !== null;

/** Whether all of the text is one entry of the list. */
export const isIn = (language: Language, list: List, text = ''): boolean =>
  findIn(language, list, text)?.[0] === text;

export function numberOf(language: Language, word: string): number | undefined {
  if (/^\d{1,3}$/.test(word)) return Number(word);
  const index = WORDS[language].lists.numbers
    .split(', ')
    .findIndex((forms) => forms.split(' ').includes(word.toLowerCase()));
  return index < 0 ? undefined : index + 2;
}
