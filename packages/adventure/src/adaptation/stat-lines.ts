import type { Language } from '@ai-dm/shared';
import { capitalised } from '../generator/fill.ts';
import type { Bestiary, Kind, Numbers } from './bestiary.ts';
import type { Section } from './sections.ts';
import { has, isIn, numberOf, partOf, pattern } from './words.ts';

const CHALLENGE =
  /\b(?:CR|HG|ND|Challenge(?: Rating)?|Herausforderung(?:sgrad)?|Desafio):? ?(\d{1,2})(?:\/(\d))?/;
const HIT_DICE = /\b(?:HD|TW|DV):? ?(\d{1,2})|\b(\d{1,2}) ?HD\b/;
const HIT_POINTS =
  /\b(?:HP|TP|PV|Hit Points|Trefferpunkte|Pontos de Vida):? ?(\d{1,3})\b(?!d)|\b(\d{1,3}) ?(?:HP|TP|PV)\b/i;
const ARMOR = /\b(?:AC|RK|CA|Armor Class|Rüstungsklasse|Classe de Armadura):? ?\d/i;
export const STATS = new RegExp(
  [CHALLENGE, HIT_DICE, HIT_POINTS, ARMOR].map(({ source }) => source).join('|'),
  'i',
);
/** The challenge of an old-school monster with 0 to 4 Hit Dice. */
const BY_HIT_DICE = [0.125, 0.25, 0.5, 1, 2];
const CHALLENGE_OF_A_DIE = 0.6;
const LONGEST_NAME = 3;
const LONGEST_PARAGRAPH = 400;
const MOST_STAT_BLOCKS = 100;
/** One creature's numbers stand within so many characters. */
const REACH = 40;

function numbersIn(text: string): Numbers | undefined {
  const [rated, dice, points] = [CHALLENGE, HIT_DICE, HIT_POINTS].map((one) => one.exec(text));
  if (rated) return { printed: rated[0], challenge: Number(rated[1]) / Math.max(1, Number(rated[2] ?? 1)) };
  if (dice) {
    const count = Number(dice[1] ?? dice[2]);
    return { printed: dice[0], challenge: BY_HIT_DICE[count] ?? count * CHALLENGE_OF_A_DIE };
  }
  return points ? { printed: points[0], hitPoints: Number(points[1] ?? points[2]) } : undefined;
}

/** A creature whose numbers are printed in the text. */
export interface StatLine {
  /** Empty if none stands before them. */
  name: string;
  count?: number;
  numbers: Numbers;
}

function nameBefore(language: Language, text: string): Pick<StatLine, 'name' | 'count'> {
  const times = /[x×] ?(\d{1,2})\W*$/.exec(text);
  const clause = text
    .slice(0, times?.index)
    .replaceAll(/\([^()]*\)/g, '')
    .replace(/[\s:(,–—-]+$/, '')
    .split(/[.!?,;:"“”\n]/)
    .at(-1);
  const words = clause?.split(' ').filter(Boolean) ?? [];
  const stop = words.findLastIndex(
    (word) =>
      numberOf(language, word) !== undefined ||
      (['one', 'the', 'joints'] as const).some((list) => isIn(language, list, word)),
  );
  const phrase = words.slice(stop + 1).slice(-LONGEST_NAME);
  const capital = phrase.findIndex((word) => /^\p{Lu}/u.test(word));
  return {
    name: capitalised(phrase.slice(Math.max(0, capital)).join(' ')),
    count: times ? Number(times[1]) : numberOf(language, words[stop] ?? ''),
  };
}

/** "The five squidmen are cowards." */
function subjectIn(language: Language, text: string): Pick<StatLine, 'name' | 'count'> {
  const opening = pattern(
    `(?:^|\\n|\\. )(?:${partOf(language, 'the')} )?(\\S{1,10}) ((?:\\p{L}{1,20} )??\\p{L}{2,20}(?:s|men)) `,
    'giu',
  );
  const [subject] = [...text.matchAll(opening)].flatMap(({ 1: number = '', 2: plural = '' }) => {
    const count = numberOf(language, number);
    return count ? { name: capitalised(plural.replace(/s$/, '').replace(/men$/, 'man')), count } : [];
  });
  return subject ?? { name: '' };
}

export function statLinesIn(language: Language, text: string): StatLine[] {
  const lines: StatLine[] = [];
  let end = -Infinity;
  for (const { index, 0: stat } of text.matchAll(new RegExp(STATS, 'gi'))) {
    const between = text.slice(Math.max(0, end, index - 100), index);
    const isNext = index - end > REACH || /\p{Ll} ?: $/u.test(between);
    const told = text.slice(Math.max(0, end, index - LONGEST_PARAGRAPH), index);
    end = index + stat.length;
    const numbers =
      isNext &&
      numbersIn(
        text
          .slice(index, index + REACH)
          .split(/\. \p{Lu}/u, 1)
          .join(),
      );
    if (!numbers) continue;
    const named = nameBefore(language, between);
    // After a whole sentence, a colon or a full stop, they belong to its subject and not to its last words.
    const isApart = named.name === '' || /[^.!?\n]{40}: $/.test(between);
    lines.push({ ...(isApart ? subjectIn(language, told) : named), numbers });
  }
  return lines;
}

export function kindOf(language: Language, bestiary: Bestiary, { name, numbers }: StatLine): Kind {
  const known = bestiary.kindIn(name);
  const isSame =
    known !== undefined &&
    name.toLowerCase().startsWith(known.name.toLowerCase().slice(0, -1)) &&
    name.length <= known.name.length + 2;
  return {
    type: has(language, 'constructs', name) ? 'construct' : undefined,
    ...known,
    name: isSame ? known.name : name,
    exact: isSame && known.exact,
    everyday: false,
    numbers,
  };
}

/** A line such as "Orcs: HD 1. Boar: HD 3." tells of the whole text, wherever it stands. */
const isGlossary = (text: string): boolean =>
  (text.match(/\p{L} ?: (?:HD|CR|HP|AC|TW|HG|TP|DV|ND|PV) ?\d/gu)?.length ?? 0) > 1;

/** Teaches the bestiary the text's own stat blocks, and takes those out of the places. */
export function learn(language: Language, bestiary: Bestiary, sections: Section[]): void {
  let room = MOST_STAT_BLOCKS;
  for (const section of sections) {
    const text = section.lines.map((line) => line.text).join('\n');
    const numbers = CHALLENGE.test(text) && ARMOR.test(text) && HIT_POINTS.test(text) && numbersIn(text);
    const opensWithStats = section.lines.slice(0, 2).some((line) => ARMOR.exec(line.text)?.index === 0);
    const listed = section.lines.filter((line) => section.role !== 'place' || isGlossary(line.text));
    const entries =
      numbers && opensWithStats && !section.key
        ? [{ name: section.label, numbers }]
        : listed.flatMap((line) => statLinesIn(language, line.text));
    if (numbers && opensWithStats && !section.key) section.role = 'bestiary';
    for (const entry of entries.filter(({ name }) => /\p{L}{3}/u.test(name)).slice(0, room)) {
      room--;
      const kind = kindOf(language, bestiary, entry);
      bestiary.add(kind);
      // A "Giant Slug" is also "the slug".
      const noun = kind.name.split(' ').at(language === 'pt-BR' ? 0 : -1) ?? '';
      if (!bestiary.kindIn(noun)?.statBlock) bestiary.add(kind, noun);
    }
    section.lines = section.lines.filter((line) => !isGlossary(line.text));
  }
}
