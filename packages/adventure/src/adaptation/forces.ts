import { nameOf, xpBudget } from '@ai-dm/rules';
import { LIMITS, type Guess, type Language } from '@ai-dm/shared';
import { MARKS } from '../cartography/fight-map.ts';
import type { Encounter } from '../format/adventure.ts';
import { blockOf, worthOf } from '../generator/bands.ts';
import { nearest, statBlockOf } from './bestiary.ts';
import type { Group } from './foes.ts';
import type { Place } from './places.ts';
import { guess } from './plan.ts';

export interface Party {
  level: number;
  partySize: number;
}

/** A group with its stat block. */
export interface Troop extends Group {
  statBlock: string;
}

const MOST_KINDS = 5;
/** What a creature of unknown strength may take of the moderate budget. */
const UNKNOWN_SHARE = 0.7;
const WEAKEST = 10;

const worthOfAll = (troops: Troop[]): number =>
  troops.reduce((sum, { statBlock, count }) => sum + worthOf(statBlock) * count, 0);

/** Those who fight in a place: a creature that means no harm stays out of another's fight. */
export function fightersIn({ groups }: Place): Group[] {
  const hostile = groups.filter(({ peaceful }) => !peaceful);
  return (hostile.length > 0 ? hostile : groups).slice(0, MOST_KINDS);
}

const strongest = (group: Group, mostXp: number): string => {
  const most = Math.max(WEAKEST, mostXp);
  // A challenge of 1 is worth 200 XP, and one of 5 is worth 1,800.
  return nearest(group.kind, { challenge: most < 450 ? most / 200 : (most / 200) ** 0.75 }, most);
};

/** The foes as the text has them. */
export function troopsOf(place: Place, { level, partySize }: Party): Troop[] {
  const groups = fightersIn(place);
  const share = (xpBudget('moderate', level, partySize) * UNKNOWN_SHARE) / groups.length;
  return groups.map((group) => ({
    ...group,
    statBlock: statBlockOf(group.kind) ?? strongest(group, share / group.count),
  }));
}

/** The lowest level at which the high budget pays for the last fight and four in five of all. Creatures of unknown strength tell nothing. */
export function levelFor(places: Place[], partySize: number): number {
  const worths = places
    .map(({ groups }) =>
      worthOfAll(
        groups.flatMap((group) => {
          const statBlock = group.peaceful ? undefined : statBlockOf(group.kind);
          return statBlock ? { ...group, statBlock, count: Math.min(LIMITS.monsters, group.count) } : [];
        }),
      ),
    )
    .filter(Boolean);
  const usual = worths.toSorted((a, b) => b - a)[Math.floor((worths.length - 1) / 5)] ?? 0;
  const hard = Math.max(usual, worths.at(-1) ?? 0);
  let level = 1;
  while (level < 20 && xpBudget('high', level, partySize) < hard) level++;
  return level;
}

/** First the numbers shrink, then the strongest gets a weaker stat block, and only then does a kind go. */
export function scaled(given: Troop[], budget: number): Troop[] {
  const troops = given.map((troop) => ({ ...troop, count: Math.min(LIMITS.monsters, troop.count) }));
  const weight = (troop: Troop): number => worthOfAll([troop]);
  const heads = (): number => troops.reduce((sum, { count }) => sum + count, 0);
  while (worthOfAll(troops) > budget || heads() > LIMITS.monsters) {
    const ranked = troops.toSorted((a, b) => weight(b) - weight(a));
    const [heaviest] = ranked;
    if (!heaviest) break;
    const crowd = ranked.find(({ count }) => count > 1);
    const each = worthOf(heaviest.statBlock);
    if (crowd && (each <= budget * 0.8 || crowd === heaviest || worthOfAll(troops) <= budget)) crowd.count--;
    else if (each > WEAKEST)
      heaviest.statBlock = strongest(
        heaviest,
        Math.min(each - 1, Math.max(budget - worthOfAll(troops) + each, budget * 0.6)),
      );
    else if (troops.length > 1) troops.pop();
    else break;
  }
  return troops;
}

export function foesOf(language: Language, troops: Troop[]): Encounter['foes'] {
  const foes = troops.flatMap(({ kind, called, statBlock, count }) =>
    Array.from({ length: count }, (_, index): Encounter['foes'][string] => {
      const { talks, type } = blockOf(statBlock);
      const name = count > 1 ? `${kind.name} ${index + 1}` : (called ?? kind.name);
      const isOwn = !called && kind.name === nameOf(statBlock, language);
      const fears = talks === true && !called && ['humanoid', 'fey', 'dragon'].includes(type);
      return { statBlock, ...(!isOwn && { name }), morale: fears ? 'yields' : 'fights' };
    }),
  );
  return Object.fromEntries(foes.map((foe, index) => [MARKS.charAt(index), foe]));
}

export function guessesOn(language: Language, place: Place, given: Troop[], fielded: Troop[]): Guess[] {
  const at = (code: Guess['code'], subject: string, chosen?: string): Guess =>
    guess(code, `encounters.${place.id}`, place.page, subject, chosen);
  const listOf = (troops: Troop[], name: (troop: Troop) => string): string =>
    troops.map((troop) => `${troop.count} × ${name(troop)}`).join(', ');
  const blockName = ({ statBlock }: Troop): string => nameOf(statBlock, language);
  const matches = given.flatMap((troop) => {
    const { name, statBlock, exact, numbers } = troop.kind;
    if (troop.statBlock === statBlock) return exact ? [] : at('monster-by-name', name, blockName(troop));
    return numbers
      ? at('monster-by-numbers', `${name} (${numbers.printed})`, blockName(troop))
      : at('monster-by-kind', name, blockName(troop));
  });
  return [
    ...matches,
    ...given.flatMap(({ uncounted, kind, count }) =>
      uncounted ? at('count', `${place.name}: ${kind.name}`, String(count)) : [],
    ),
    ...(listOf(given, blockName) === listOf(fielded, blockName)
      ? []
      : [
          at(
            'scaled',
            `${place.name}: ${listOf(given, ({ kind }) => kind.name)}`,
            listOf(fielded, blockName),
          ),
        ]),
    ...(given.every(({ peaceful }) => peaceful)
      ? [at('peaceful', `${place.name}: ${listOf(given, ({ kind }) => kind.name)}`)]
      : []),
  ];
}
