import { DAMAGE_TYPES, type Bonus, type DamageType } from '@ai-dm/shared';
import { remembered } from '@ai-dm/table';
import { ITEM } from '../content/content.ts';
import type { Creature } from '../model/creature.ts';
import type { HasRules } from '../model/state.ts';
import { fightOf, markCount } from '../space/field.ts';
import { isControlled, mountOf } from '../space/riders.ts';
import { traitsHere } from '../space/zones.ts';
import { abilityBonus, bodyOf, canAct, sumOf, type Traits } from './body.ts';
import { DEXTERITY_CAPS } from './creatures.ts';
import { explained, flagged, modified, modifiersOn } from './modifiers.ts';

function baseArmor(self: Creature): Bonus[] {
  const { stats, armor } = bodyOf(self);
  const dexterity = abilityBonus(self, 'dex');
  if (stats.monster) return [{ source: 'armor-class', value: stats.monster.armorClass }];
  if (!armor) return [{ source: 'unarmored', value: 10 }, dexterity];
  const nimble =
    armor.category === 'heavy'
      ? []
      : [{ ...dexterity, value: Math.min(dexterity.value, DEXTERITY_CAPS[armor.category]) }];
  return [{ source: armor.id, value: armor.base }, ...nimble];
}

/** `tags` and `attacker` are those of the attack that it is held against. */
export function armorClassParts(
  state: HasRules,
  self: Creature,
  attacker?: Creature,
  tags?: string[],
): Bonus[] {
  const situation = { state, self, target: attacker, tags };
  const { shieldId, stats } = bodyOf(self);
  const base = modifiersOn(situation, 'base-armor-class')
    .map(({ source, value }) => [{ source, value }])
    .reduce((best, next) => (sumOf(next) > sumOf(best) ? next : best), baseArmor(self));
  const shield = shieldId && stats.trains.has('armor:shield') ? [{ source: shieldId, value: 2 }] : [];
  return explained(situation, 'armor-class', [...base, ...shield]);
}

export const armorClassOf = (state: HasRules, creature: Creature): number =>
  sumOf(armorClassParts(state, creature));

const weightOf = remembered((items: Creature['items']): number =>
  Object.entries(items).reduce(
    (sum, [id, count]) => sum + ((ITEM.find(id)?.weight ?? 0) * count) / (ITEM.find(id)?.bundle ?? 1),
    0,
  ),
);

const MOST_PURSE_POUNDS = 10;

/** In pounds. Fifty coins weigh one. A purse is taken to hold gold, and gems once that would be heavy. */
export const loadOf = ({ items, coins }: Creature): number =>
  weightOf(items) + Math.min(MOST_PURSE_POUNDS, Math.floor(coins / 100 / 50));

const CARRYING = [7.5, 15, 15, 30, 60, 120];

export function capacityOf(state: HasRules, self: Creature): number {
  const { scores, size } = bodyOf(self);
  return modified({ state, self }, 'carrying', scores.str * (CARRYING[size] ?? 0));
}

export const MOVEMENTS = ['walk', 'fly', 'swim', 'climb', 'burrow'] as const;
type Movement = (typeof MOVEMENTS)[number];

/** What changes the Speed changes a special speed alike (SRD, Speed). Empty if it has no such speed. */
export function speedParts(state: HasRules, self: Creature, movement: Movement = 'walk'): Bonus[] {
  const { stats, armor, scores, items } = bodyOf(self);
  const changes = movement === 'walk' ? [] : modifiersOn({ state, self }, movement);
  if (changes.some(({ modifier }) => modifier.atMost === 0)) return [];
  const gained = changes.map(({ value }) => value || stats.speed.walk);
  const feet = Math.max(stats.speed[movement] ?? 0, ...gained);
  if (feet === 0 && movement !== 'walk') return [];
  const heavy = armor && scores.str < (armor.strength ?? 0) ? [{ source: armor.id, value: -10 }] : [];
  const parts = explained({ state, self }, 'speed', [{ source: movement, value: feet }, ...heavy]);
  // Whoever drags more than they can carry moves 5 feet at most.
  const laden = items.length > 0 && sumOf(parts) > 5 && loadOf(self) > capacityOf(state, self);
  return laden ? [...parts, { source: 'carrying', value: 5 - sumOf(parts) }] : parts;
}

export const speedOf = (state: HasRules, creature: Creature, movement: Movement = 'walk'): number =>
  Math.max(0, sumOf(speedParts(state, creature, movement)));

/** The grid is flat, so a flier keeps low: it uses the better speed, and rough ground does not slow it. */
export function paceOf(state: HasRules, creature: Creature): number {
  const walk = speedOf(state, creature);
  if (state.rules.fight?.underwater) return Math.max(Math.floor(walk / 2), speedOf(state, creature, 'swim'));
  return Math.max(walk, speedOf(state, creature, 'fly'), speedOf(state, creature, 'burrow'));
}

/** What is left of the creature's own movement, on a mount too. */
export function ownFeetLeft(state: HasRules, self: Creature): number {
  const { movedFeet, marks } = fightOf(state);
  if ((marks.includes('action') || marks.includes('bonus')) && flagged({ state, self }, 'one-thing'))
    return 0;
  return Math.max(0, paceOf(state, self) * (1 + markCount(state, 'dash')) - movedFeet);
}

export const mountDashes = (state: HasRules, mount: Creature): number =>
  markCount(state, `mount-dash ${mount.id}`);

/** How far the creature can still get in this turn. */
export function feetLeft(state: HasRules, self: Creature): number {
  const mount = mountOf(state, self);
  if (!mount) return isControlled(state, self) ? 0 : ownFeetLeft(state, self);
  const feet = canAct(mount) ? paceOf(state, mount) * (1 + mountDashes(state, mount)) : 0;
  return Math.max(0, feet - fightOf(state).riddenFeet);
}

/** What it costs to stand up, to mount or to dismount, if the creature has that much left. */
export function halfSpeedLeft(state: HasRules, self: Creature): number | undefined {
  const feet = Math.floor(paceOf(state, self) / 2);
  return feet > 0 && feet <= ownFeetLeft(state, self) ? feet : undefined;
}

const DEFENCES = { resistance: 'resists', immunity: 'immune', vulnerability: 'vulnerable' } as const;
export type Defence = keyof typeof DEFENCES;

const listedIn = remembered(({ held }: Traits): Record<Defence, Set<string | undefined>> => {
  const listed = (defence: Defence): Set<string | undefined> => {
    const types = new Set<string | undefined>();
    for (const { trait, option } of held)
      for (const type of trait[DEFENCES[defence]] ?? []) types.add(type === 'chosen' ? option : type);
    return types;
  };
  return {
    resistance: listed('resistance'),
    immunity: listed('immunity'),
    vulnerability: listed('vulnerability'),
  };
});

function hasDefence(
  state: HasRules,
  self: Creature,
  defence: Defence,
  type: DamageType,
  dealer?: Creature,
  tags: string[] = [],
): boolean {
  const traits = traitsHere(state, self);
  return (
    listedIn(traits)[defence].has(type) ||
    (traits.modifiers.has(defence) &&
      flagged({ state, self, target: dealer, tags: withType(tags, type) }, defence) !== undefined)
  );
}

export const withType = (tags: readonly string[], type: DamageType): string[] => [
  `type:${type}`,
  ...tags.filter((tag) => !tag.startsWith('type:')),
];

/** Resistance comes before Vulnerability (SRD, Order of Application). */
export function afterDefences(
  state: HasRules,
  dealer: Creature,
  target: Creature,
  amount: number,
  type: DamageType,
  tags: string[],
): number {
  const defends = (defence: Defence): boolean => hasDefence(state, target, defence, type, dealer, tags);
  const ignores = (flag: 'ignores-immunity' | 'ignores-resistance'): boolean =>
    flagged({ state, self: dealer, target, tags: withType(tags, type) }, flag) !== undefined;
  if (defends('immunity') && !ignores('ignores-immunity')) return 0;
  const resisted = defends('resistance') && !ignores('ignores-resistance');
  return Math.floor(amount / (resisted ? 2 : 1)) * (defends('vulnerability') ? 2 : 1);
}

export const defencesOf = (state: HasRules, creature: Creature, defence: Defence): DamageType[] =>
  DAMAGE_TYPES.filter((type) => hasDefence(state, creature, defence, type));
