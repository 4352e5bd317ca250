import type { Language } from '@ai-dm/shared';
import any from './signs/any.json' with { type: 'json' };
import de from './signs/de.json' with { type: 'json' };
import en from './signs/en.json' with { type: 'json' };
import ptBR from './signs/pt-BR.json' with { type: 'json' };
import deWords from './words/de.json' with { type: 'json' };
import enWords from './words/en.json' with { type: 'json' };
import ptBRWords from './words/pt-BR.json' with { type: 'json' };

export type Sign = keyof typeof en;
export type Term = keyof typeof enWords.terms & keyof typeof deWords.terms & keyof typeof ptBRWords.terms;

interface Words {
  common: string;
  numbers: Record<string, number>;
  /** How many words after a claim may still deny it. German puts its "nicht" late. */
  doubtReach: number;
  /** Portuguese puts a noun before the words that describe it. */
  nounFirst: boolean;
  /** Groups of words that can stand for each other when a secret is retold. */
  synonyms: string[];
  terms: Record<Term, string> & Record<string, string>;
}

/** What the gate knows of one language. */
export interface Tongue {
  common: Set<string>;
  numbers: Record<string, number>;
  doubtReach: number;
  nounFirst: boolean;
  synonyms: Set<string>[];
  term: (name: Term) => RegExp;
  sign: (name: Sign) => RegExp;
}

const GAP_WORDS = 5;
// Enough for these languages, and many times quicker to compile than \p{L}.
const LETTERS = 'a-zß-öø-ÿ';

/**
 * The files hold regular expressions over lower-case text, with three shorthands:
 * `{name}` is one of the file's terms, `_` the rest of a word, and ` ~ ` up to five words of the same clause.
 */
function tongueOf({ common, synonyms, terms, ...rest }: Words, signs: Record<Sign, string[]>): Tongue {
  const known: Record<string, string | undefined> = { ...any.terms, ...terms };
  const expand = (pattern: string): string =>
    pattern.replaceAll(/\{([a-z]+)\}/gi, (_, name: string) => `(?:${expand(known[name] ?? name)})`);
  const gap = ` (?:(?!(?:{doubt}|{condition}) )[^ ,.;:!?]+ ){0,${GAP_WORDS}}?`;
  const compiled = new Map<string, RegExp>();
  const compile = (key: string, patterns: string[]): RegExp => {
    const source = (): string =>
      expand(patterns.join('|')).replaceAll(' ~ ', expand(gap)).replaceAll('_', `[${LETTERS}]*`);
    const pattern =
      compiled.get(key) ?? new RegExp(`(?<![${LETTERS}0-9])(?:${source()})(?![${LETTERS}0-9])`, 'g');
    compiled.set(key, pattern);
    return pattern;
  };
  const shared: Partial<Record<Sign, string[]>> = any.signs;
  const plain = { common: new Set(common.split(' ')) };
  return {
    ...rest,
    ...plain,
    synonyms: synonyms.map((group) => stemsOf(group, plain)),
    term: (name) => compile(`term ${name}`, [terms[name]]),
    sign: (name) => compile(name, [...signs[name], ...(shared[name] ?? [])]),
  };
}

export const wordsOf = (text: string): string[] => text.toLowerCase().match(/\p{L}+/gu) ?? [];

const STEM_LETTERS = 5;

/** The words that carry meaning, without accents and endings. */
export function stemsOf(text: string, { common }: Pick<Tongue, 'common'>): Set<string> {
  const stem = (word: string): string =>
    word
      .normalize('NFD')
      .replaceAll(/\p{M}/gu, '')
      .replace(/(?<=.{3})(?:e?s|en|e)$/, '')
      .slice(0, STEM_LETTERS);
  return new Set(wordsOf(text).flatMap((word) => (word.length < 3 || common.has(word) ? [] : stem(word))));
}

export const TONGUES: Record<Language, Tongue> = {
  en: tongueOf(enWords, en),
  de: tongueOf(deWords, de),
  'pt-BR': tongueOf(ptBRWords, ptBR),
};

const COMMON_WORDS = [
  ...Object.values(TONGUES).map(({ common }) => common),
  ...any.foreign.map((words) => new Set(words.split(' '))),
];
const FEWEST_SIGNS = 3;

export function isForeign(text: string, { common }: Tongue): boolean {
  const otherScripts = text.match(/(?!\p{Script=Latin})\p{L}/gu)?.length ?? 0;
  if (otherScripts > text.length / 5) return true;
  const words = wordsOf(text);
  const count = (these: Set<string>, not: Set<string>): number =>
    words.filter((word) => these.has(word) && !not.has(word)).length;
  return COMMON_WORDS.some((other) => count(other, common) >= FEWEST_SIGNS + 2 * count(common, other));
}
