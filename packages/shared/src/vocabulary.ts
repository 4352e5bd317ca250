export const LANGUAGES = ['en', 'de', 'pt-BR'] as const;
export type Language = (typeof LANGUAGES)[number];

export const ABILITIES = ['str', 'dex', 'con', 'int', 'wis', 'cha'] as const;
export type Ability = (typeof ABILITIES)[number];

export const SKILLS = [
  'acrobatics',
  'animal-handling',
  'arcana',
  'athletics',
  'deception',
  'history',
  'insight',
  'intimidation',
  'investigation',
  'medicine',
  'nature',
  'perception',
  'performance',
  'persuasion',
  'religion',
  'sleight-of-hand',
  'stealth',
  'survival',
] as const;
export type Skill = (typeof SKILLS)[number];

export const DAMAGE_TYPES = [
  'acid',
  'bludgeoning',
  'cold',
  'fire',
  'force',
  'lightning',
  'necrotic',
  'piercing',
  'poison',
  'psychic',
  'radiant',
  'slashing',
  'thunder',
] as const;
export type DamageType = (typeof DAMAGE_TYPES)[number];

export const ROLES = ['gm', 'player', 'spectator'] as const;
export type Role = (typeof ROLES)[number];

export const HEALTH_BANDS = ['unhurt', 'hurt', 'bloodied', 'down', 'gone'] as const;
export type HealthBand = (typeof HEALTH_BANDS)[number];

export const FIGHT_RESULTS = ['won', 'spared', 'fled', 'lost'] as const;
export type FightResult = (typeof FIGHT_RESULTS)[number];

/**
 * `automatic`: the engine resolves all of its mechanics. `assisted`: the engine does the numbers, and the GM
 * rules on the rest. `narrative`: cost, duration and Concentration are tracked, and the GM describes the effect.
 */
export const AUTOMATIONS = ['automatic', 'assisted', 'narrative'] as const;
export type Automation = (typeof AUTOMATIONS)[number];

export const SIZES = ['tiny', 'small', 'medium', 'large', 'huge', 'gargantuan'] as const;

export const CREATURE_TYPES = [
  'aberration',
  'beast',
  'celestial',
  'construct',
  'dragon',
  'elemental',
  'fey',
  'fiend',
  'giant',
  'humanoid',
  'monstrosity',
  'ooze',
  'plant',
  'undead',
] as const;

export const SCHOOLS = [
  'abjuration',
  'conjuration',
  'divination',
  'enchantment',
  'evocation',
  'illusion',
  'necromancy',
  'transmutation',
] as const;

export const TONES = ['classic', 'grim', 'light'] as const;

export const DEADLINESS = ['gentle', 'standard', 'deadly'] as const;

export const ADVANCEMENTS = ['experience', 'milestones'] as const;

export const DEFEATS = ['captured', 'rescued', 'replaced'] as const;

export const AI_ROLES = ['off', 'suggests', 'monsters', 'table'] as const;
export type AiRole = (typeof AI_ROLES)[number];

export const FIGHT_ENDINGS = ['foes-yield', 'foes-flee', 'heroes-escape'] as const;

export const SIDES = ['heroes', 'foes'] as const;

export const HABITS = ['ask', 'always', 'never'] as const;
export type Habit = (typeof HABITS)[number];
