import type { Ability, DamageType, Skill } from '@ai-dm/shared';

export interface Modifier {
  /** `attacked` is an attack roll against the trait's holder. */
  on: ('armor-class' | 'speed' | 'attack' | 'attacked' | 'check' | 'save' | 'initiative')[];
  add?: number | 'proficiency';
  die?: number;
  edge?: 'advantage' | 'disadvantage';
  fails?: true;
  only?: { abilities?: Ability[]; skill?: Skill; adjacent?: boolean; condition?: string };
}

/** Anything that a creature has for a while or for good: a feature, a condition, a spell's effect. */
export interface Trait {
  modifiers?: Modifier[];
  implies?: string[];
  endsOn?: ('attack' | 'attacked' | 'damage' | 'spell')[];
  resists?: DamageType[];
  immuneTo?: string[];
  /** At the end of the holder's turn: a success ends it, a failure turns it into another trait. */
  repeatSave?: { ability: Ability; worsensTo: string };
  uses?: { max: number | 'proficiency'; shortRest: number | 'all' };
  stacks?: true;
  /** The engine does not apply it. */
  narrated?: true;
}

const ALL_TESTS: Modifier['on'] = ['attack', 'check', 'save', 'initiative'];

/** An empty entry is a rule that the engine applies by its id. */
export const TRAITS: Record<string, Trait> = {
  // Conditions
  'srd:blinded': {
    modifiers: [
      { on: ['attack'], edge: 'disadvantage' },
      { on: ['attacked'], edge: 'advantage' },
    ],
  },
  'srd:exhaustion': {
    stacks: true,
    modifiers: [
      { on: ALL_TESTS, add: -2 },
      { on: ['speed'], add: -5 },
    ],
  },
  'srd:frightened': { modifiers: [{ on: ['attack', 'check', 'initiative'], edge: 'disadvantage' }] },
  'srd:incapacitated': { modifiers: [{ on: ['initiative'], edge: 'disadvantage' }] },
  'srd:invisible': {
    modifiers: [
      { on: ['attack', 'initiative'], edge: 'advantage' },
      { on: ['attacked'], edge: 'disadvantage' },
    ],
  },
  'srd:poisoned': { modifiers: [{ on: ['attack', 'check', 'initiative'], edge: 'disadvantage' }] },
  'srd:prone': {
    modifiers: [
      { on: ['attack'], edge: 'disadvantage' },
      { on: ['attacked'], edge: 'advantage', only: { adjacent: true } },
      { on: ['attacked'], edge: 'disadvantage', only: { adjacent: false } },
    ],
  },
  'srd:unconscious': {
    implies: ['srd:incapacitated'],
    modifiers: [
      { on: ['attacked'], edge: 'advantage' },
      { on: ['save'], fails: true, only: { abilities: ['str', 'dex'] } },
    ],
  },

  // Actions and weapon masteries
  'srd:disengage': {},
  'srd:dodge': {
    modifiers: [
      { on: ['attacked'], edge: 'disadvantage' },
      { on: ['save'], edge: 'advantage', only: { abilities: ['dex'] } },
    ],
  },
  'srd:hide': { implies: ['srd:invisible'], endsOn: ['attack', 'spell'] },
  'srd:sap': { modifiers: [{ on: ['attack'], edge: 'disadvantage' }], endsOn: ['attack'] },
  'srd:slow': { modifiers: [{ on: ['speed'], add: -10 }] },
  'srd:vex': { modifiers: [{ on: ['attack'], edge: 'advantage' }], endsOn: ['attack'] },
  'srd:torch': {},

  // Spells
  'srd:bless': { modifiers: [{ on: ['attack', 'save'], die: 4 }] },
  'srd:guidance': { modifiers: [{ on: ['check'], die: 4 }] },
  'srd:guiding-bolt': { modifiers: [{ on: ['attacked'], edge: 'advantage' }], endsOn: ['attacked'] },
  'srd:light': {},
  'srd:mage-armor': {},
  'srd:ray-of-frost': { modifiers: [{ on: ['speed'], add: -10 }] },
  'srd:shield': { modifiers: [{ on: ['armor-class'], add: 5 }] },
  'srd:shield-of-faith': { modifiers: [{ on: ['armor-class'], add: 2 }] },
  'srd:shocking-grasp': {},
  'srd:sleep': {
    implies: ['srd:incapacitated'],
    endsOn: ['damage'],
    repeatSave: { ability: 'wis', worsensTo: 'srd:asleep' },
  },
  'srd:asleep': { implies: ['srd:unconscious', 'srd:prone'], endsOn: ['damage'] },
  'srd:thaumaturgy': { modifiers: [{ on: ['check'], edge: 'advantage', only: { skill: 'intimidation' } }] },

  // Classes
  'srd:arcane-recovery': { uses: { max: 1, shortRest: 0 } },
  'srd:defense': {},
  'srd:expertise': {},
  'srd:protector': {},
  'srd:ritual-adept': { narrated: true },
  'srd:second-wind': { uses: { max: 2, shortRest: 1 } },
  'srd:sneak-attack': {},
  'srd:thieves-cant': { narrated: true },
  'srd:weapon-mastery': {},

  // Species and feats
  'srd:adrenaline-rush': { uses: { max: 'proficiency', shortRest: 'all' } },
  'srd:alert': { modifiers: [{ on: ['initiative'], add: 'proficiency' }] },
  'srd:brave': { modifiers: [{ on: ['save'], edge: 'advantage', only: { condition: 'srd:frightened' } }] },
  'srd:darkvision': {},
  'srd:dwarven-resilience': {
    resists: ['poison'],
    modifiers: [{ on: ['save'], edge: 'advantage', only: { condition: 'srd:poisoned' } }],
  },
  'srd:dwarven-toughness': {},
  'srd:fey-ancestry': {
    modifiers: [{ on: ['save'], edge: 'advantage', only: { condition: 'srd:charmed' } }],
  },
  'srd:halfling-nimbleness': { narrated: true },
  'srd:luck': {},
  'srd:magic-initiate': {},
  'srd:naturally-stealthy': { narrated: true },
  'srd:relentless-endurance': { uses: { max: 1, shortRest: 0 } },
  'srd:savage-attacker': {},
  'srd:stonecunning': { narrated: true },
  'srd:trance': { immuneTo: ['srd:sleep'] },

  // Monsters
  'srd:nimble-escape': {},
  'srd:pack-tactics': {},
  'srd:undead': { immuneTo: ['srd:sleep', 'srd:poisoned', 'srd:exhaustion'] },
};
