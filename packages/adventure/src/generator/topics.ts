import { proseOf, type Language } from '@ai-dm/shared';
import type { Adventure } from '../format/adventure.ts';
import { likeness, subjectWords, wordsOf } from '../scripted/lexicon.ts';
import { SETTINGS, TABLES } from './tables.ts';

/** An ending, or a long word inside a German compound. A slip of one letter too often makes another word. */
export function isSameWord(typed: string, known: string): boolean {
  const [short, long] = typed.length < known.length ? [typed, known] : [known, typed];
  const near = likeness(typed, known);
  return (
    near >= 0.95 ||
    (near === 0.85 && long.startsWith(short.slice(0, 5)) && short.length >= 5) ||
    (near === 0.8 && short.length >= 7)
  );
}

export const isInCompound = (typed: string, known: string): boolean =>
  known.length >= 4 && typed.length >= known.length + 4 && (typed.startsWith(known) || typed.endsWith(known));

function familiesOf(language: Language): string[][] {
  const { aspects, foes, sensitive } = TABLES[language];
  const entries = [...Object.values(aspects), ...Object.values(foes)].map(({ keywords }) => keywords);
  return [...entries, sensitive.death].map(wordsOf);
}

export const isOfDeath = (language: Language, text: string): boolean =>
  barredWordIn(text, wordsOf(TABLES[language].sensitive.death)) !== undefined;

/** "No spiders" names a topic, and "no way out" does not. */
export const isTopic = (language: Language, word: string): boolean =>
  barredWordIn(word, [...familiesOf(language).flat(), ...wordsOf(TABLES[language].sensitive.fears)]) !==
  undefined;

/** The off-limits words, each with the other words of its table entry: "undead" also bars "skeleton". */
export function barredWords(language: Language, topics: string): string[] {
  const none = wordsOf(TABLES[language].wishes.phrases.none);
  const named = subjectWords(language, topics).filter((word) => word.length > 2 && !none.includes(word));
  const families = familiesOf(language).filter((words) =>
    words.some((word) => named.some((topic) => isSameWord(topic, word))),
  );
  return [...new Set([...named, ...families.flat()])];
}

export function barredWordIn(text: string, barred: readonly string[]): string | undefined {
  if (barred.length === 0) return undefined;
  return [...new Set(wordsOf(text))].find((word) => barred.some((topic) => isSameWord(word, topic)));
}

/** The entries that keep off the barred topics. If too few do, the others follow them. */
export function allowed<Entry>(entries: readonly Entry[], barred: readonly string[], needed = 1): Entry[] {
  const textOf = (entry: unknown): string =>
    typeof entry === 'object' && entry ? Object.values(entry).map(textOf).join(' ') : String(entry);
  const clean = entries.filter((entry) => !barredWordIn(textOf(entry), barred));
  return [
    ...clean,
    ...entries.filter((entry) => !clean.includes(entry)).slice(0, Math.max(0, needed - clean.length)),
  ];
}

export const settingWords = (language: Language): Record<string, string> =>
  Object.fromEntries(Object.entries(SETTINGS).map(([id, setting]) => [id, setting[language].keywords]));

/** The words of its off-limits topics that an adventure tells all the same. */
export function offLimitsMet(adventure: Adventure): string[] {
  const barred = barredWords(adventure.language, adventure.offLimits);
  const told = proseOf(adventure).filter(({ path }) => path.at(-1) !== 'keywords');
  return [...new Set(told.flatMap(({ value }) => barredWordIn(value, barred) ?? []))];
}
