import { LIMITS, type Language } from '@ai-dm/shared';
import { wordsOf } from '../scripted/lexicon.ts';
import { line } from '../scripted/lines.ts';
import { adventureOf, type GameState } from '../story/state.ts';
import type { Entry, MemoryIndex } from './memory-index.ts';
import { namedBy, sensesOf, subjectsIn, type Sense } from './query.ts';
import { termsOf } from './terms.ts';
import { askingWords, clipped, sentencesIn, soundsLike } from './wording.ts';

/** "What did the smith say about the seal?" A second sentence may hold a deed, and quotation marks are speech. */
export const looksBack = (language: Language, text: string): boolean =>
  (['lookBack', 'soFar', 'rulings'] as const).some((pattern) => soundsLike(language, pattern, text)) &&
  sentencesIn(text).length === 1 &&
  !/^\s*["“„«]/.test(text);

/** The words after "House rule:". */
export function rulingIn(language: Language, text: string): string | undefined {
  const [head = '', ...rest] = text.split(':');
  const ruling = rest.join(':').trim();
  return ruling && soundsLike(language, 'ruling', head) && wordsOf(head).length <= 4
    ? clipped(ruling, LIMITS.memoryCharacters)
    : undefined;
}

/** The scripted GM has not understood or knows no such rule, and says so or lets someone shrug. */
export const isShrug = (
  state: GameState,
  { text, suggestions }: { text: string; suggestions: string[] },
): boolean =>
  suggestions.length > 0 ||
  (['talk.no-rule', 'talk.look-up'] as const).some((key) => line(state.table.language, key) === text) ||
  Object.values(adventureOf(state).npcs).some(({ shrug }) => shrug === text);

export interface RecordQuestion {
  /** The first person whom it names. */
  person?: Entry;
  /** The words that it uses for that person, such as a role. */
  called: Sense[];
  /** Its other words. Those may stand for somebody's name. */
  topic: Sense[];
  all: Sense[];
}

export function readQuestion(index: MemoryIndex, question: string): RecordQuestion {
  const asking = wordsOf(askingWords(index.language));
  const all = sensesOf(
    index,
    wordsOf(question)
      .filter((word) => !asking.includes(word))
      .join(' '),
  );
  const peopleIn = (sense: Sense): Entry[] =>
    [...namedBy(index, [sense])].flatMap(([subject, sureness]) =>
      subject.kind === 'person' && sureness >= 0.5 ? subject : [],
    );
  const named = namedBy(index, all);
  const [person] = (all.map(peopleIn).find((people) => people.length > 0) ?? []).sort(
    (a, b) => (named.get(b) ?? 0) - (named.get(a) ?? 0),
  );
  const called = all.filter((sense) => person && subjectsIn(index, sense).has(person));
  const topic = all
    .filter((sense) => !called.includes(sense))
    .map((sense): Sense => {
      const names = peopleIn(sense).flatMap(({ name = '' }) => termsOf(index.language, name));
      return new Map([...names.map((term) => [term, 0.5] as const), ...sense]);
    });
  return { person, called, topic, all };
}
