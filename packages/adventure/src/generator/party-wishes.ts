import { LIMITS, type Language } from '@ai-dm/shared';
import { read, wordsOf } from '../scripted/lexicon.ts';
import { TABLES } from './tables.ts';

/** The most words between a number and "heroes": "four brave young heroes". */
const REACH = 3;

/** The level and the number of heroes that a prompt states, possible or not. */
export function partyIn(prompt: string, language: Language): { level?: number; partySize?: number } {
  const { phrases } = TABLES[language].wishes;
  const words = wordsOf(prompt.replaceAll(/(\d)(?:st|nd|rd|th|º)/g, '$1'));
  const numberOf = (word = ''): number | undefined =>
    wordsOf(phrases.many).includes(word) ? LIMITS.players + 1 : read(language, word).amount;
  const indexOf = (list: string): number => words.findIndex((word) => wordsOf(list).includes(word));

  const at = indexOf(phrases.level);
  const figure = at < 0 ? undefined : [at + 1, at - 1].find((index) => /^\d+$/.test(words[index] ?? ''));
  const level = figure === undefined ? undefined : Number(words[figure]);
  if (figure !== undefined) words.splice(Math.min(at, figure), 2);

  const end = Math.max(0, indexOf(phrases.heroes));
  return {
    level,
    partySize: words
      .slice(Math.max(0, end - REACH), end)
      .map(numberOf)
      .findLast(Boolean),
  };
}
