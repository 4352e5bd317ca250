import type { Language } from '@ai-dm/shared';
import damerau from 'damerau-levenshtein';
import { VERBS, type Verb } from '../format/verbs.ts';
import de from './words/de.json' with { type: 'json' };
import en from './words/en.json' with { type: 'json' };
import ptBR from './words/pt-BR.json' with { type: 'json' };

export type Cue = keyof typeof en.cues;

/** Each list is one string of words and phrases, separated by commas. */
interface WordLists {
  filler: string;
  twoToTen: string;
  ordinals: string;
  gear: string;
  /** Phrases that stand for a spell or a feature, by its id. */
  aliases: Record<string, string>;
  /** The same for what any creature can do. */
  manoeuvres: Record<string, string>;
  /** What a mount or a follower may be told to do, by the id of the rider's action. */
  orders: Record<string, string>;
  verbs: Record<Verb, string>;
  cues: Record<Cue, string>;
}

const LISTS: Record<Language, WordLists> = { en, de, 'pt-BR': ptBR };

// A long speech is matched by its start, so that the cost of a message stays flat.
export const MOST_WORDS = 60;

export function wordsOf(text: string): string[] {
  return (
    text
      .toLowerCase()
      .normalize('NFKD')
      .replaceAll('ß', 'ss')
      .replaceAll(/\p{M}|['’]/gu, '')
      .match(/[\p{L}\p{N}]+/gu) ?? []
  );
}

/** How surely a typed word means a known one, from 0 to 1. It allows for endings, typos and compounds. */
export function likeness(typed: string, known: string): number {
  if (typed === known) return 1;
  const [short, long] = typed.length < known.length ? [typed, known] : [known, typed];
  if (short.length < 3 || long.length > 40) return 0;
  if (long === `${short}s`) return 0.95;
  if (
    short.length >= 4 &&
    long.length - short.length <= 3 &&
    long.startsWith(short.length > 4 ? short.slice(0, -1) : short)
  )
    return 0.85;
  if (long.length >= 4 && long.length - short.length <= 2 && typed.startsWith(known.charAt(0))) {
    // In a short word, one other letter makes another word.
    const slip =
      long.length >= 5 ||
      short.length < long.length ||
      Array.from(short).sort().join('') === Array.from(long).sort().join('');
    if (slip && damerau(typed, known).steps <= (short.length >= 8 ? 2 : 1)) return 0.8;
  }
  return short.length >= 5 && short === known && long.includes(short) ? 0.7 : 0;
}

const parsed = new Map<string, string[]>();

function entriesOf(list: string): string[] {
  const entries = parsed.get(list) ?? list.split(',').map((entry) => wordsOf(entry).join(' '));
  parsed.set(list, entries);
  return entries;
}

/** The words of a text that carry its subject. */
export function subjectWords(language: Language, text: string): string[] {
  const { filler, verbs, cues } = LISTS[language];
  const skipped = [filler, verbs.go, verbs.ask, cues.speech].map(entriesOf);
  return [...new Set(wordsOf(text))].filter((word) => !skipped.some((list) => list.includes(word)));
}

export const isFiller = (language: Language, word: string): boolean =>
  entriesOf(LISTS[language].filler).includes(word);

export const cueWords = (language: Language, cue: Cue): string[] => entriesOf(LISTS[language].cues[cue]);

export const isCue = (language: Language, cue: Cue, word = ''): boolean =>
  cueWords(language, cue).includes(word);

export const isVerb = (language: Language, verbs: readonly Verb[], word = ''): boolean =>
  verbs.some((verb) => entriesOf(LISTS[language].verbs[verb]).includes(word));

export const aliasedIds = (language: Language): string[] => Object.keys(LISTS[language].aliases);

export function aliasesOf(language: Language, id: string): string[] {
  const list = LISTS[language].aliases[id];
  return list ? entriesOf(list) : [];
}

/** The phrases of a list that the words hold, the longest first. */
export const phrasesIn = (
  language: Language,
  kind: 'manoeuvres' | 'orders',
  words: string[],
): { id: string; phrase: string }[] =>
  Object.entries(LISTS[language][kind])
    .flatMap(([id, list]) => entriesOf(list).map((phrase) => ({ id, phrase })))
    .filter(({ phrase }) => ` ${words.join(' ')} `.includes(` ${phrase} `))
    .sort((a, b) => b.phrase.length - a.phrase.length);

/** "3", "three", "3rd" and "third" are all 3. */
export function numberIn(language: Language, word: string): number | undefined {
  const { twoToTen, ordinals } = LISTS[language];
  const place = (list: string): number =>
    entriesOf(list).findIndex((entry) => entry.split(' ').includes(word));
  if (/^\d+$/.test(word)) return Number(word);
  return place(twoToTen) >= 0 ? place(twoToTen) + 2 : place(ordinals) + 1 || undefined;
}

export const verbWords = (language: Language, verbs: readonly Verb[]): string[] =>
  verbs.flatMap((verb) => wordsOf(LISTS[language].verbs[verb]));

/** Words that may stand in a plain answer without changing it. */
export function answerWords(language: Language): string[] {
  const { cues, verbs } = LISTS[language];
  return [cues.yes, cues.no, cues.denial, verbs.cast, verbs.use].flatMap(wordsOf);
}

/** By the end of a word, since German joins them: "Flammenschwert". */
export function namesGear(language: Language, text: string): boolean {
  const gear = entriesOf(LISTS[language].gear);
  return wordsOf(text).some((word) =>
    gear.some((noun) => word === noun || word === `${noun}s` || (noun.length > 4 && word.endsWith(noun))),
  );
}

/** "I cast Silvery Barbs". The capital tells a spell from "I cast my line" and "Ich wirke müde". */
export const castsByName = (language: Language, text: string): boolean =>
  text
    .split(/\s+/, MOST_WORDS)
    .some(
      (word, index, all) =>
        isCue(language, 'casting', word.toLowerCase()) && /^\p{Lu}/u.test(all[index + 1] ?? ''),
    );

export interface Reading {
  language: Language;
  words: string[];
  verbs: Set<Verb>;
  /** Verbs that come just after a "not". */
  denied: Set<Verb>;
  question: boolean;
  speech: boolean;
  /** The first number in the text. */
  amount?: number;
  has: (cue: Cue) => boolean;
}

/** `nouns` are the words that name things here. Such a word is never taken for a misspelt verb. */
export function read(language: Language, text: string, nouns: ReadonlySet<string> = new Set()): Reading {
  const lists = LISTS[language];
  const all = wordsOf(text).slice(0, MOST_WORDS);
  const spaced = ` ${all.join(' ')} `;
  const exactly = (list: string): boolean => entriesOf(list).some((entry) => spaced.includes(` ${entry} `));
  const everyday = [lists.filler, lists.cues.speech, ...Object.values(lists.verbs)].map(entriesOf);
  const unknown = all.filter((word) => !everyday.some((list) => list.includes(word)) && !nouns.has(word));
  const nearness = (verb: Verb, word: string): number =>
    Math.max(
      ...entriesOf(lists.verbs[verb]).map((entry) => (entry.includes(' ') ? 0 : likeness(word, entry))),
    );

  const verbs = new Set(VERBS.filter((verb) => exactly(lists.verbs[verb])));
  // To go for someone, as in "parto pra cima dela", is no journey.
  const besidesAttack = entriesOf(lists.verbs.attack).reduce(
    (rest, entry) => rest.replace(` ${entry} `, ' '),
    spaced,
  );
  if (!entriesOf(lists.verbs.go).some((entry) => besidesAttack.includes(` ${entry} `))) verbs.delete('go');
  for (const word of unknown) {
    const near = VERBS.map((verb) => nearness(verb, word));
    const best = Math.max(0.8, ...near);
    for (const [index, verb] of VERBS.entries()) if (near[index] === best) verbs.add(verb);
  }
  const question =
    text.includes('?') || entriesOf(lists.cues.question).some((entry) => spaced.startsWith(` ${entry} `));
  const afterDenial = entriesOf(lists.cues.denial).flatMap((entry) =>
    spaced
      .split(` ${entry} `)
      .slice(1)
      .flatMap((rest) => rest.split(' ').slice(0, 2)),
  );
  const denied = new Set(
    VERBS.filter((verb) => entriesOf(lists.verbs[verb]).some((entry) => afterDenial.includes(entry))),
  );
  const numberOf = (word: string): number =>
    /^\d+$/.test(word)
      ? Number(word)
      : entriesOf(lists.twoToTen).findIndex((entry) => entry.split(' ').includes(word)) + 2;
  const amount = all.filter((word) => /^\d+$/.test(word) || numberOf(word) > 1).map(numberOf)[0];
  const speech = /["“”„«]/.test(text) || exactly(lists.cues.speech);
  return {
    language,
    amount,
    denied,
    speech,
    words: subjectWords(language, all.join(' ')),
    verbs,
    question,
    has: (cue) => exactly(lists.cues[cue]),
  };
}
