import { ABILITIES, type Ability, type Bonus, type DamageType, type Skill } from '@ai-dm/shared';
import { must, remembered } from '@ai-dm/table';
import { MONSTERS } from '../content/monsters.ts';
import { BACKGROUNDS, CLASSES, SPECIES } from '../content/origins.ts';
import type { HeroTemplate } from '../content/ready-heroes.ts';
import { TRAITS } from '../content/traits.ts';
import type { Character, Creature, LastBlow, Morale } from '../model/creature.ts';

/** What follows from a build alone, before any effect or item. */
export interface Stats {
  level: number;
  proficiency: number;
  scores: Record<Ability, number>;
  maxHitPoints: number;
  speed: number;
  saves: Ability[];
  /** What training adds to the ability modifier. */
  skills: Partial<Record<Skill, Bonus>>;
  traits: string[];
  resources: Record<string, number>;
  vulnerable: DamageType[];
  immune: DamageType[];
}

export const SPELL_SLOT = 'spell-slot-1';
export const HIT_DICE = 'hit-dice';

export const modifierOf = (score: number): number => Math.floor((score - 10) / 2);

const statsOfBuild = remembered((build: Creature['build']) =>
  build.kind === 'character' ? characterStats(build.character) : monsterStats(build.monsterId),
);

export const statsOf = ({ build }: Pick<Creature, 'build'>): Stats => statsOfBuild(build);

export const abilityBonus = (creature: Creature, ability: Ability): Bonus => ({
  source: ability,
  value: modifierOf(statsOf(creature).scores[ability]),
});

export const proficiencyBonus = (creature: Creature): Bonus => ({
  source: 'proficiency',
  value: statsOf(creature).proficiency,
});

export const usesLeft = (creature: Creature, resource: string): number =>
  (statsOf(creature).resources[resource] ?? 0) - (creature.spent[resource] ?? 0);

function characterStats(character: Character): Stats {
  const { level } = character;
  const heroClass = must(CLASSES, character.classId);
  const species = must(SPECIES, character.speciesId);
  const background = must(BACKGROUNDS, character.backgroundId);
  const proficiency = 2 + Math.floor((level - 1) / 4);
  const traits = [...heroClass.traits, ...character.options, ...species.traits, background.feat];

  const scores = { ...character.baseScores };
  for (const ability of ABILITIES) scores[ability] += character.backgroundBoosts[ability] ?? 0;

  const skills: Stats['skills'] = {};
  for (const skill of [...character.skills, ...background.skills])
    skills[skill] = { source: 'proficiency', value: proficiency };
  for (const skill of character.expertise)
    skills[skill] = { source: 'srd:expertise', value: proficiency * 2 };

  const resources: Stats['resources'] = heroClass.casting ? { [SPELL_SLOT]: heroClass.casting.slots } : {};
  for (const spell of character.innateSpells) resources[spell] = 1;
  for (const id of traits) {
    const { uses } = must(TRAITS, id);
    if (uses) resources[id] = uses.max === 'proficiency' ? proficiency : uses.max;
  }
  resources[HIT_DICE] = level;

  const perLevel = modifierOf(scores.con) + (traits.includes('srd:dwarven-toughness') ? 1 : 0);
  const maxHitPoints = heroClass.hitDie + (level - 1) * (heroClass.hitDie / 2 + 1) + level * perLevel;
  return {
    level,
    proficiency,
    scores,
    maxHitPoints,
    speed: species.speed,
    saves: heroClass.saves,
    skills,
    traits,
    resources,
    vulnerable: [],
    immune: [],
  };
}

function monsterStats(monsterId: string): Stats {
  const {
    scores,
    hitPoints,
    speed,
    saves = [],
    traits,
    vulnerable = [],
    immune = [],
  } = must(MONSTERS, monsterId);
  return {
    level: 0,
    proficiency: 2,
    scores,
    maxHitPoints: hitPoints,
    speed,
    saves,
    skills: {},
    traits,
    resources: {},
    vulnerable,
    immune,
  };
}

type Identity = Pick<Creature, 'id' | 'name' | 'portrait'>;

function fresh(identity: Identity, side: Creature['side'], build: Creature['build']): Creature {
  const hitPoints = statsOf({ build }).maxHitPoints;
  return {
    ...identity,
    side,
    build,
    hitPoints,
    temporaryHitPoints: 0,
    life: 'alive',
    deathSaves: { successes: 0, failures: 0 },
    effects: [],
    spent: {},
    items: {},
    coins: 0,
    experience: 0,
  };
}

export function newHero(identity: Identity, { character, items, coins }: HeroTemplate): Creature {
  return { ...fresh(identity, 'heroes', { kind: 'character', character }), items, coins };
}

export function newMonster(
  identity: Identity,
  monsterId: string,
  morale: Morale,
  lastBlow: LastBlow,
): Creature {
  return fresh(identity, 'foes', { kind: 'monster', monsterId, morale, lastBlow });
}
