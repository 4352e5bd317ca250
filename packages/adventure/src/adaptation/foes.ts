import type { Language } from '@ai-dm/shared';
import { blockOf } from '../generator/bands.ts';
import { capitalised } from '../generator/fill.ts';
import { namesGear, wordsOf } from '../scripted/lexicon.ts';
import type { Bestiary, Kind } from './bestiary.ts';
import { unquoted } from './sentences.ts';
import { kindOf, statLinesIn } from './stat-lines.ts';
import { has, isIn, numberOf, partOf, pattern, say } from './words.ts';

/** Creatures of one kind in one place. */
export interface Group {
  kind: Kind;
  count: number;
  /** The text gives no number. */
  uncounted?: boolean;
  /** The text's word for several of them. */
  plural?: string;
  /** A leader's own name. */
  called?: string;
  peaceful?: boolean;
}

export interface Mention extends Group {
  /** It brings them on stage. Any other may speak of creatures that are somewhere else. */
  sure: boolean;
  sentence: string;
}

/** The most words between a number and its noun: "four Night Blade bandits". */
const REACH = 4;
const SEVERAL = 3;
const REFERENCE = /#\s?\d/;
const NAME = String.raw`\p{Lu}[\p{Ll}'’]{2,20}`;

function countBefore(language: Language, words: string[]): number | 'some' | 'the' | undefined {
  for (const [back, word] of words.slice(-REACH).reverse().entries()) {
    const dice = /^(\d)[dw](\d{1,2})$/i.exec(word);
    if (dice) return Math.round((Number(dice[1]) * (Number(dice[2]) + 1)) / 2);
    const number = numberOf(language, word.replace(/(?<=\d)x$/, ''));
    if (number !== undefined) return number;
    if (isIn(language, 'some', word) || isIn(language, 'some', words.at(-back - 2))) return 'some';
    if (isIn(language, 'one', word)) return 1;
    if (isIn(language, 'the', word)) return 'the';
    if (isIn(language, 'joints', word)) break;
  }
  return undefined;
}

/** "Gardren, a bandit captain", "Grik the goblin" or "an ogre named Mog". */
function nameBeside(language: Language, before: string, after: string): string | undefined {
  const article = `(?:${partOf(language, 'one')}|${partOf(language, 'the')})`;
  const name =
    pattern(`(${NAME})(?:,? ${article}| \\() ?$`, 'u').exec(before)?.[1] ??
    pattern(`^,? ${partOf(language, 'named')} (${NAME})`, 'u').exec(after)?.[1] ??
    pattern(`^ \\((${NAME}(?: ${NAME})?)\\)`, 'u').exec(after)?.[1] ??
    pattern(`^ (${NAME})(?![\\p{L}-])`, 'u').exec(after)?.[1];
  const isWord = (['leadIns', 'joints', 'places', 'finale', 'gm'] as const).some((list) =>
    isIn(language, list, name),
  );
  return isWord ? undefined : name;
}

/** A German plural may stand in the dative, which fits no other sentence. */
const pluralOf = (language: Language, { name }: Kind, said: string): string | undefined =>
  language !== 'de' ? said.toLowerCase() : said.endsWith('n') && !name.endsWith('e') ? undefined : said;

export function mentionsIn(language: Language, bestiary: Bestiary, sentence: string): Mention[] {
  const open = unquoted(sentence);
  const tokens = [...open.matchAll(/[\p{L}\p{N}'’]+/gu)];
  const words = tokens.map(([token]) => wordsOf(token).join(''));
  const mentions: Mention[] = [];
  // A number counts one kind of creature.
  let spent = 0;
  for (let index = 0; index < words.length; index++) {
    const found = bestiary.at(words, index);
    if (!found) continue;
    const from = tokens[index]?.index ?? 0;
    const endOf = (last: number): number => (tokens[last]?.index ?? 0) + (tokens[last]?.[0].length ?? 0);
    index += found.length - 1;
    const said = open.slice(from, endOf(index));
    // An "orc guard" is one creature, and in "giant slug" the noun tells more.
    const next =
      open.charAt(endOf(index)) === ' ' && tokens[index + 1]?.index === endOf(index) + 1
        ? bestiary.at(words, index + 1)
        : undefined;
    const { kind } =
      next && !found.kind.statBlock && !found.kind.numbers
        ? {
            kind: {
              ...next.kind,
              name: `${found.kind.name} ${next.kind.name.toLowerCase()}`,
              exact: false,
              everyday: false,
            },
          }
        : found;
    index += next?.length ?? 0;
    const [before, after] = [open.slice(0, from), open.slice(endOf(index))];
    const clause =
      before
        .slice(spent)
        .split(/[,;:()+&/!]/)
        .at(-1) ?? '';
    const times = /^ ?(?:[x×] ?(\d{1,2})\b|\((\d{1,2})\))/.exec(after);
    const counted = times
      ? Number(times[1] ?? times[2])
      : countBefore(language, clause.split(' ').filter(Boolean));
    const isHostile = has(language, 'hostile', `${before} ${after}`);
    const noun = /^ (\p{L}+)/u.exec(after)?.[1] ?? '';
    // As in "the orc nest", "a golem shield" and "thieves' tools".
    const isAttribute =
      /['’]s?$/.test(said) ||
      (language === 'en' &&
        !found.plural &&
        (isIn(language, 'places', noun) ||
          namesGear(language, noun) ||
          (kind.name === 'Giant' && noun !== '' && typeof counted === 'number' && counted > 1)));
    // Brackets hold the foes' own names, or what they really are.
    const isAside = /\([^()\d]+$/.test(before);
    const isVague = !kind.statBlock || blockOf(kind.statBlock).challenge === 0;
    const isMeek = kind.everyday === true && (!isHostile || (isVague && typeof counted !== 'number'));
    if (isAttribute || isAside || isMeek || counted === 0 || has(language, 'depicted', clause + said))
      continue;
    const plural = found.plural || counted === 'some';
    const count =
      typeof counted === 'number' && (counted > 1 || !plural || language === 'de') ? counted : undefined;
    const opens = before.trim() === '' && counted === undefined;
    spent = typeof counted === 'number' ? endOf(index) : spent;
    mentions.push({
      kind,
      count: count ?? (plural ? SEVERAL : 1),
      uncounted: count === undefined && plural,
      plural: plural ? pluralOf(language, kind, said) : undefined,
      called: plural || (count ?? 1) > 1 ? undefined : nameBeside(language, before, after),
      sure:
        !REFERENCE.test(sentence) &&
        (count !== undefined || counted === 'some' || opens || (isHostile && !plural && counted !== 'the')),
      sentence,
    });
  }
  return mentions;
}

/** "Four grumkins attack": a number, a word that nobody knows, and a hostile verb. */
function strangersIn(language: Language, sentence: string): Group[] {
  const found = pattern(`(?:^|[ ,])(\\S+) (\\p{L}{4,20}) ${partOf(language, 'hostile')}`).exec(
    unquoted(sentence),
  );
  const { 1: number = '', 2: plural = '' } = found ?? [];
  const count = numberOf(language, number);
  return count && count > 1 && !has(language, 'gm', plural) && !has(language, 'places', plural)
    ? [{ kind: { name: capitalised(plural.replace(/s$/, '')) }, count, plural }]
    : [];
}

/** The foes of each place, from its sentences. A kind that is only spoken of counts where nothing else brings it on. */
export function groupsOf(language: Language, bestiary: Bestiary, places: string[][]): Group[][] {
  const mentions = places.map((sentences) => sentences.map((one) => mentionsIn(language, bestiary, one)));
  const staged = new Set(mentions.flat(2).flatMap(({ kind, sure }) => (sure ? kind.name : [])));
  return places.map((sentences, place) => {
    const groups = new Map<string, Group>();
    const text = sentences.join('\n');
    const isStaged = mentions[place]?.flat().some(({ sure }) => sure) ?? false;
    const all = statLinesIn(language, text);
    // Numbers with no name are those of a creature that the text has named, if it names any.
    const isNamed = isStaged || all.some(({ name }) => name);
    const printed = all.filter(({ name }, index) => name !== '' || (!isNamed && index === 0));
    for (const line of printed) {
      const kind = kindOf(language, bestiary, { ...line, name: line.name || say(language, 'creature') });
      groups.set(kind.name, { kind, count: Math.max(1, line.count ?? 1) });
    }
    for (const [index, sentence] of sentences.entries()) {
      const here = mentions[place]?.[index] ?? [];
      for (const { sure, sentence: said, ...group } of here) {
        const { name } = group.kind;
        const known = groups.get(name);
        const isPrinted = known?.kind.numbers && printed.length > 0;
        if (known && isPrinted)
          groups.set(name, {
            ...group,
            kind: known.kind,
            count: Math.max(known.count, group.uncounted ? 1 : group.count),
            uncounted: false,
          });
        // Where the text prints its foes' numbers, a creature with none is scenery unless it is counted.
        if (
          known ||
          (printed.length > 0 &&
            (group.uncounted === true ||
              group.count < 2 ||
              group.kind.everyday === true ||
              has(language, 'conditions', said)))
        )
          continue;
        const isIncidental = isStaged && !here.some((other) => other.sure) && !has(language, 'hostile', said);
        if (
          !sure &&
          (staged.has(name) ||
            isIncidental ||
            !(group.kind.statBlock ?? group.kind.numbers ?? has(language, 'hostile', said)) ||
            REFERENCE.test(said))
        )
          continue;
        staged.add(name);
        groups.set(name, group);
      }
      if (here.length === 0 && printed.length === 0)
        for (const group of strangersIn(language, sentence)) groups.set(group.kind.name, group);
    }
    const isCalm = (name: string): boolean =>
      sentences.some(
        (one) =>
          has(language, 'peaceful', unquoted(one)) &&
          (groups.size === 1 || one.toLowerCase().includes(name.toLowerCase())),
      );
    return [...groups.values()].map((group) => ({ ...group, peaceful: isCalm(group.kind.name) }));
  });
}
