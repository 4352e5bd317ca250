import { ABILITIES, type Ability, type Character } from '@ai-dm/shared';
import { remembered } from '@ai-dm/table';
import { proficiencyAt, unfold, type Decision } from '../character/unfold.ts';
import { CLASS, SPECIES, STAT_BLOCK, TRAIT } from '../content/content.ts';
import { slotsAt } from '../content/tables.ts';
import type { Creature, Effect } from '../model/creature.ts';
import type { Monster } from '../vocabulary/entries.ts';
import type { Trait } from '../vocabulary/trait.ts';
import { SIZES, type CreatureType } from '../vocabulary/words.ts';

/** A trait in force, with where it comes from. */
export interface Held {
  id: string;
  trait: Trait;
  classId?: string;
  option?: string;
  choices?: Decision[];
  effect?: Effect;
  itemId?: string;
  sourceId?: string;
}

/** What follows from a build alone, before any effect or item. */
export interface Stats {
  level: number;
  levels: Record<string, number>;
  proficiency: number;
  type: CreatureType;
  /** An index of SIZES. */
  size: number;
  scores: Record<Ability, number>;
  /** A character's Constitution is still to be added. */
  hitPoints: number;
  speed: Monster['speed'];
  trains: Set<string>;
  expertise: Set<string>;
  masteries: string[];
  /** The stat block, whose figures are whole. */
  monster?: Monster;
  held: Held[];
  resources: Record<string, number>;
}

export const modifierOf = (score: number): number => Math.floor((score - 10) / 2);
export const slotId = (level: number): string => `spell-slot-${level}`;
export const PACT_SLOT = 'pact-slot';
export const hitDiceId = (sides: number): string => `hit-dice/d${sides}`;

export const pickedFor = (decisions: Decision[], kind: Decision['choice']['kind']): string[] =>
  decisions.flatMap(({ choice, picked }) => (choice.kind === kind ? picked : []));

export function scoresAfter({ baseScores }: Character, decisions: Decision[]): Record<Ability, number> {
  const scores = { ...baseScores };
  for (const { choice, picked } of decisions) {
    if (choice.kind !== 'ability') continue;
    for (const ability of ABILITIES) scores[ability] += picked.filter((pick) => pick === ability).length;
  }
  return scores;
}

function classResources(levels: Record<string, number>): Record<string, number> {
  const resources: Record<string, number> = {};
  let casterLevel = 0;
  for (const [id, level] of Object.entries(levels)) {
    const { casting, table, hitDie } = CLASS.of(id);
    if (casting?.slots === 'pact') resources[PACT_SLOT] = table['pact-slots']?.[level - 1] ?? 0;
    else if (casting) casterLevel += casting.slots === 'full' ? level : Math.ceil(level / 2);
    resources[hitDiceId(hitDie)] = (resources[hitDiceId(hitDie)] ?? 0) + level;
  }
  return {
    ...Object.fromEntries(slotsAt(casterLevel).map((count, index) => [slotId(index + 1), count])),
    ...resources,
  };
}

function characterStats(character: Character): Stats {
  const { levels, features, decisions } = unfold(character);
  const species = SPECIES.of(character.speciesId);
  const held = features.map((feature): Held => ({ ...feature, trait: TRAIT.of(feature.id) }));
  const size = held.find(({ id }) => id === character.speciesId)?.option ?? species.size;
  const dice = character.classes.map((id) => CLASS.of(id).hitDie);
  return {
    level: dice.length,
    levels,
    proficiency: proficiencyAt(dice.length),
    type: 'humanoid',
    size: SIZES.findIndex((name) => name === size),
    scores: scoresAfter(character, decisions),
    // After the first level a die gives its fixed value.
    hitPoints: dice.reduce((sum, sides, index) => sum + (index === 0 ? sides : sides / 2 + 1), 0),
    speed: { walk: species.speed },
    trains: new Set([
      ...held.flatMap(({ trait }) => trait.trains ?? []),
      ...pickedFor(decisions, 'skill').map((pick) => `${pick.includes(':') ? 'tool' : 'skill'}:${pick}`),
      ...pickedFor(decisions, 'tool').map((pick) => `tool:${pick}`),
      ...pickedFor(decisions, 'language'),
    ]),
    expertise: new Set(pickedFor(decisions, 'expertise')),
    masteries: pickedFor(decisions, 'mastery'),
    held,
    resources: classResources(levels),
  };
}

export const LEGENDARY_ACTIONS = 'legendary-actions';

function blockStats(monsterId: string): Stats {
  const monster = STAT_BLOCK.of(monsterId);
  const { resists, immune, vulnerable, immuneTo, senses, actions, legendaryActions, traits = [] } = monster;
  const [str, dex, con, int, wis, cha] = monster.scores;
  const uses = legendaryActions ? { max: legendaryActions, recharge: 1 } : undefined;
  return {
    level: 0,
    levels: {},
    proficiency: proficiencyAt(monster.challenge),
    type: monster.type,
    size: SIZES.indexOf(monster.size),
    scores: { str, dex, con, int, wis, cha },
    hitPoints: monster.hitPoints,
    speed: monster.speed,
    trains: new Set(),
    expertise: new Set(),
    masteries: [],
    monster,
    held: [
      { id: monsterId, trait: { resists, immune, vulnerable, immuneTo, senses, activities: actions } },
      ...(uses ? [{ id: LEGENDARY_ACTIONS, trait: { uses } }] : []),
      ...traits.map((id) => ({ id, trait: TRAIT.of(id) })),
    ],
    resources: {},
  };
}

const statsOfBuild = remembered((build: Creature['build']) =>
  build.kind === 'character' ? characterStats(build.character) : blockStats(build.monsterId),
);

export const statsOf = ({ build }: Pick<Creature, 'build'>): Stats => statsOfBuild(build);

/** SRD, Shape-Shifting: the form's stat block, with the true self's Hit Points and type and what else it `keeps`. */
export function shiftedStats(self: Stats, { monsterId, keeps }: NonNullable<Effect['form']>): Stats {
  const form = blockStats(monsterId);
  const { int, wis, cha } = keeps ? self.scores : form.scores;
  const body = {
    size: form.size,
    speed: form.speed,
    monster: form.monster,
    scores: { ...form.scores, int, wis, cha },
  };
  const casting = self.held.filter(
    ({ trait, choices }) => trait.spells ?? choices?.some(({ choice }) => choice.kind === 'spell'),
  );
  if (keeps === 'spells') return { ...self, ...body, held: [...form.held, ...casting] };
  if (keeps !== 'features') return { ...form, ...body, level: self.level, type: self.type };
  const learned = self.held.filter(({ id, classId }) => classId ?? TRAIT.find(id)?.category);
  return { ...self, ...body, held: [...form.held, ...learned] };
}
