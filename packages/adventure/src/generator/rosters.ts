import { xpBudget, type Morale, type Tier } from '@ai-dm/rules';
import { must, own, routesFrom } from '@ai-dm/table';
import { xpOf } from '../checks/budgets.ts';
import type { Adventure, Encounter } from '../format/adventure.ts';
import type { Brief } from './brief.ts';
import { Chance, nth } from './chance.ts';
import { TABLES, type Band } from './tables.ts';

/** Stat blocks, weakest first. A lieutenant and a villain can always talk. */
const BANDS: Record<Band, { leaders: string[]; followers: string[] }> = {
  outlaws: { leaders: ['commoner', 'bandit', 'tough'], followers: ['bandit', 'tough'] },
  soldiers: { leaders: ['commoner', 'guard', 'tough'], followers: ['guard', 'tough'] },
  goblins: { leaders: ['commoner', 'bandit', 'tough'], followers: ['goblin-minion', 'goblin-warrior'] },
  cult: { leaders: ['commoner', 'bandit', 'tough'], followers: ['bandit', 'tough'] },
  dead: { leaders: ['commoner', 'bandit', 'tough'], followers: ['skeleton'] },
  vermin: { leaders: ['commoner', 'bandit', 'tough'], followers: ['giant-rat'] },
};
const MARKS = 'abcdefghijklmnop';
const FINALE_TIERS: Record<Brief['deadliness'], Tier> = {
  gentle: 'low',
  standard: 'moderate',
  deadly: 'high',
};
const EARLIER_SHARE = 0.7;

export type Roster = { statBlock: string; npc?: string; name?: string; morale: Morale }[];

/** Every force that a fight may have within the SRD's high budget, weakest first. */
export function rostersFor({ band, level, partySize, language, deadliness }: Brief, npc?: string): Roster[] {
  const { leaders, followers } = BANDS[band];
  const names: Record<string, string> = TABLES[language].foes[band].names;
  const most = Math.min(MARKS.length, partySize * 2 + 1);
  const follower = (id: string): Roster[number] => ({
    statBlock: `srd:${id}`,
    name: own(names, id),
    morale: deadliness === 'gentle' || (deadliness === 'standard' && band !== 'dead') ? 'flees' : 'fights',
  });
  const heads = npc ? leaders.map((id): Roster => [{ statBlock: `srd:${id}`, npc, morale: 'yields' }]) : [[]];
  const rosters = heads.flatMap((head) =>
    Array.from({ length: most - head.length + 1 }, (_, count) =>
      Array.from({ length: followers.length > 1 ? count + 1 : 1 }, (_, strong) => [
        ...head,
        ...Array.from({ length: count }, (_, index) => follower(nth(followers, index < strong ? 1 : 0))),
      ]),
    ).flat(),
  );
  // Of equal worth, the best is near the party's number and has no follower stronger than its leader.
  const oddness = (roster: Roster): number =>
    Math.abs(roster.length - partySize - 0.4) +
    (roster[0] && roster.some((foe) => xpOf([foe]) > xpOf(roster.slice(0, 1))) ? 2 : 0);
  const fitting = rosters
    .filter((roster) => roster.length > 0 && xpOf(roster) <= xpBudget('high', level, partySize))
    .filter((roster) => roster.length === 1 || roster[0]?.statBlock !== 'srd:commoner')
    .sort((a, b) => xpOf(a) - xpOf(b) || oddness(a) - oddness(b));
  // One skeleton that fights to the end is too much for a lone wizard.
  const faintest = nth(fitting, 0).flatMap((foe): Roster[] =>
    foe.morale === 'fights' ? [[{ ...foe, morale: 'flees' }]] : [],
  );
  return [
    ...faintest,
    ...fitting.filter((roster, index) => index === 0 || xpOf(roster) > xpOf(nth(fitting, index - 1))),
  ];
}

/** The strongest roster within the budget of the chosen deadliness. The fights before the finale get less. */
export function budgeted(
  { deadliness, level, partySize }: Brief,
  rosters: Roster[],
  finale: boolean,
): number {
  const budget = xpBudget(FINALE_TIERS[deadliness], level, partySize) * (finale ? 1 : EARLIER_SHARE);
  return Math.max(
    0,
    rosters.findLastIndex((roster) => xpOf(roster) <= budget),
  );
}

/** Open ground with a few pillars and rough patches, the heroes on the left and the foes on the right. */
function mapFor(count: number, partySize: number, chance: Chance): string[] {
  const width = 10 + chance.below('width', 3) + Math.floor(partySize / 4);
  const height = 7 + chance.below('height', 2) + Math.floor(partySize / 4);
  const rows = Array.from({ length: height }, () => Array.from({ length: width }, () => '.'));
  const put = (x: number, y: number, mark: string): void => {
    nth(rows, y)[x] = mark;
  };
  for (const index of [0, 1]) {
    const [x, y] = [chance.below(`rough-x${index}`, width - 1), chance.below(`rough-y${index}`, height - 1)];
    for (const corner of [0, 1, 2, 3]) put(x + (corner % 2), y + (corner >> 1), '~');
  }
  // Pillars stand on odd squares only, so they never close a way.
  for (const index of [0, 1, 2, 3])
    put(
      3 + 2 * chance.below(`pillar-x${index}`, (width - 4) >> 1),
      1 + 2 * chance.below(`pillar-y${index}`, (height - 1) >> 1),
      '#',
    );
  put(1, height >> 1, '@');
  const camp = routesFrom(
    rows.map((row) => row.join('')),
    { x: (width - 3) & ~1, y: height >> 1 },
    count,
  );
  for (const [index, { end }] of camp.slice(0, count).entries()) put(end.x, end.y, MARKS.charAt(index));
  return rows.map((row) => row.join(''));
}

export function deployed(
  roster: Roster,
  { partySize }: Brief,
  mapSeed: string,
): Pick<Encounter, 'map' | 'foes'> {
  const foes = roster.map((foe, index) => {
    const same = roster.filter(({ name }) => name === foe.name);
    const number = roster.slice(0, index + 1).filter(({ name }) => name === foe.name).length;
    return [
      MARKS.charAt(index),
      foe.name && same.length > 1 ? { ...foe, name: `${foe.name} ${number}` } : foe,
    ] as const;
  });
  return { map: mapFor(roster.length, partySize, new Chance(mapSeed)), foes: Object.fromEntries(foes) };
}

/** The adventure with another force in one fight. A leader's stat block follows. */
export function withForce(
  adventure: Adventure,
  id: string,
  force: Pick<Encounter, 'map' | 'foes'>,
): Adventure {
  const leaders = Object.values(force.foes).flatMap(({ npc, statBlock }) =>
    npc ? [[npc, { ...must(adventure.npcs, npc), statBlock }] as const] : [],
  );
  return {
    ...adventure,
    npcs: { ...adventure.npcs, ...Object.fromEntries(leaders) },
    encounters: { ...adventure.encounters, [id]: { ...must(adventure.encounters, id), ...force } },
  };
}
