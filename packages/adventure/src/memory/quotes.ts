import type { Entry, MemoryIndex } from './memory-index.ts';
import type { Sense } from './query.ts';
import { excerptOf } from './ranking.ts';
import { termsOf } from './terms.ts';

/** Paragraphs that run on in one scene, about the same people. */
interface Stretch {
  text: string;
  /** Who is named outside of speech, and so may be the one who speaks. */
  names: string[];
}

export interface Speaker {
  person: Entry;
  /** Other words that stand for them, such as a role. */
  called: Sense[];
}

const SPEECH = /[“„"«][^“”„"«»]*[”“"»]?/gu;

export const hasSpeech = (text: string): boolean => /[“„"«]/.test(text);

const narrationOf = ({ language }: MemoryIndex, text: string): string[] =>
  termsOf(language, text.replaceAll(SPEECH, ' '));

const namesIn = (index: MemoryIndex, paragraph: string): string[] =>
  narrationOf(index, paragraph)
    .flatMap((term) => index.subjectsBy('name', term))
    .flatMap(({ kind, name }) => (kind === 'person' && name ? name : []));

function stretchesOf(index: MemoryIndex, passage: string): Stretch[] {
  return passage.split(/^## .*$/m).flatMap((scene) => {
    const stretches: Stretch[] = [];
    for (const text of scene.split(/\n\s*\n/).filter((paragraph) => paragraph.trim())) {
      const [last, names] = [stretches.at(-1), namesIn(index, text)];
      if (last && names.every((name) => last.names.includes(name))) last.text += `\n\n${text}`;
      else stretches.push({ text, names });
    }
    return stretches;
  });
}

/** One who stood by may have spoken unnamed, but what names them comes first, and plain narration and what names only others are left out. */
function mayBeBy(
  index: MemoryIndex,
  { person, called }: Speaker,
  { about }: Entry,
  all: Stretch[],
): Stretch[] {
  const { name = '', about: former } = person;
  const isTheirs = ({ names, text }: Stretch): boolean =>
    names.includes(name) || narrationOf(index, text).some((term) => called.some((sense) => sense.has(term)));
  const present = [name, ...former].some((one) => about.includes(one));
  if (present && !all.some(isTheirs)) return all;
  const unnamed = all.filter(({ names, text }) => present && names.length === 0 && hasSpeech(text));
  return [...all.filter(isTheirs), ...unnamed];
}

/**
 * The part of a passage that matches best. It never runs into the next scene or the next speaker, whose words would read as the first one's.
 * It is empty if the match is not the `speaker`'s.
 */
export function quoteOf(
  index: MemoryIndex,
  entry: Entry,
  senses: Sense[],
  characters: number,
  speaker?: Speaker,
): string {
  const all = stretchesOf(index, entry.text);
  const matches = ({ text }: Stretch): number => {
    const terms = termsOf(index.language, text);
    return senses.filter((sense) => terms.some((term) => sense.has(term))).length;
  };
  const worth = (stretch: Stretch): number => matches(stretch) * 2 + Number(hasSpeech(stretch.text));
  const [best] = (speaker ? mayBeBy(index, speaker, entry, all) : all).toSorted(
    (a, b) => worth(b) - worth(a),
  );
  return best && (matches(best) > 0 || !all.some(matches))
    ? excerptOf(index, { ...entry, text: best.text }, senses, characters)
    : '';
}
