import type { Turn } from '@ai-dm/shared';
import type { Sentence } from './sentences.ts';
import { wordsOf } from './tongues.ts';

const LONGEST_UNIT = 12;
const LONG_SENTENCE = 7;
const RECENT_LINES = 8;
const plain = (text: string): string => wordsOf(text).join(' ');

/** The same few words, over and over. Speech may say a word five times, and a phrase three. */
export function stutters(text: string): boolean {
  if (/(\S{1,4}?)\1{20}/.test(text)) return true;
  const words = wordsOf(text);
  for (let unit = 1; unit <= LONGEST_UNIT; unit++) {
    let run = 0;
    for (const [index, word] of words.entries()) {
      run = word === words[index - unit] ? run + 1 : 0;
      if (run >= Math.max(6, unit * (unit > 4 ? 2 : 3))) return true;
    }
  }
  return false;
}

/** The newest sentence has been said before, in this passage or, with another one, in the last few. */
export function repeats(sentences: Sentence[], { history, happened }: Turn): boolean {
  const lines = sentences.map(({ text }) => plain(text)).filter(Boolean);
  const isLong = (line: string): boolean => line.split(' ').length >= LONG_SENTENCE;
  const last = lines.at(-1) ?? '';
  const account = plain(happened?.account ?? '');
  if (account.includes(last))
    return lines.filter((line) => line === last).length > account.split(last).length + 1;
  if (lines.filter((line) => line === last).length > (isLong(last) ? 1 : 2)) return true;
  const earlier = history.lines
    .slice(-RECENT_LINES)
    .flatMap(({ speaker, text }) => (speaker === 'gm' ? plain(text) : []));
  return (
    lines.filter(
      (line) => isLong(line) && !account.includes(line) && earlier.some((text) => text.includes(line)),
    ).length > 1
  );
}
