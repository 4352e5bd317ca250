import type { HealthBand } from '@ai-dm/shared';
import { must, remembered } from '@ai-dm/table';
import { ITEMS, type Item } from '../content/equipment.ts';
import { MONSTERS } from '../content/monsters.ts';
import { TRAITS, type Modifier } from '../content/traits.ts';
import type { Creature } from '../model/creature.ts';
import { modifierOf, statsOf } from './stats.ts';

interface Held {
  id: string;
  against?: string;
}

/** Every trait in force, with those that it implies. The same effect twice counts once (SRD, Combining Spell Effects). */
const heldTraits = remembered((creature: Creature): Held[] => {
  const held: Held[] = [];
  const add = (id: string, against?: string): void => {
    const trait = must(TRAITS, id);
    if (!trait.stacks && held.some((other) => other.id === id && other.against === against)) return;
    held.push({ id, against });
    for (const implied of trait.implies ?? []) add(implied);
  };
  for (const id of statsOf(creature).traits) add(id);
  for (const { traitId, against } of creature.effects) add(traitId, against);
  if (creature.life !== 'alive') add('srd:unconscious');
  return held;
});

export const has = (creature: Creature, traitId: string): boolean =>
  heldTraits(creature).some(({ id }) => id === traitId);

export const canAct = (creature: Creature): boolean => !has(creature, 'srd:incapacitated');

export const isImmuneTo = (creature: Creature, traitId: string): boolean =>
  heldTraits(creature).some(({ id }) => must(TRAITS, id).immuneTo?.includes(traitId));

export const resistancesOf = (creature: Creature): string[] =>
  heldTraits(creature).flatMap(({ id }) => must(TRAITS, id).resists ?? []);

export type HeldModifier = Modifier & { source: string; value: number };

/** `subject` is the target of an attack or the skill of a check, for effects that apply to one alone. */
export function modifiersOn(
  creature: Creature,
  on: Modifier['on'][number],
  subject?: string,
): HeldModifier[] {
  return heldTraits(creature)
    .filter(({ against }) => against === undefined || against === subject)
    .flatMap(({ id }) =>
      (must(TRAITS, id).modifiers ?? [])
        .filter((modifier) => modifier.on.includes(on))
        .map((modifier) => ({
          ...modifier,
          source: id,
          value: modifier.add === 'proficiency' ? statsOf(creature).proficiency : (modifier.add ?? 0),
        })),
    );
}

export const sumOf = (parts: readonly { value: number }[]): number =>
  parts.reduce((sum, { value }) => sum + value, 0);

export function wornArmor(creature: Creature): (NonNullable<Item['armor']> & { id: string }) | undefined {
  return Object.keys(creature.items).flatMap((id) =>
    ITEMS[id]?.armor ? [{ id, ...ITEMS[id].armor }] : [],
  )[0];
}

export function armorClassOf(creature: Creature): number {
  const bonus = sumOf(modifiersOn(creature, 'armor-class'));
  if (creature.build.kind === 'monster') return must(MONSTERS, creature.build.monsterId).armorClass + bonus;
  const dexterity = modifierOf(statsOf(creature).scores.dex);
  const shield = Object.keys(creature.items).some((id) => ITEMS[id]?.shield) ? 2 : 0;
  const armor = wornArmor(creature);
  if (!armor) return (has(creature, 'srd:mage-armor') ? 13 : 10) + dexterity + shield + bonus;
  const nimble = armor.dexterityCap === 0 ? 0 : Math.min(dexterity, armor.dexterityCap);
  return armor.base + nimble + shield + (has(creature, 'srd:defense') ? 1 : 0) + bonus;
}

export function speedOf(creature: Creature): number {
  return has(creature, 'srd:unconscious')
    ? 0
    : Math.max(0, statsOf(creature).speed + sumOf(modifiersOn(creature, 'speed')));
}

export const seesInDark = (creature: Creature): boolean =>
  ['srd:darkvision', 'srd:light', 'srd:torch'].some((id) => has(creature, id));

export function healthOf(creature: Creature): HealthBand {
  const { maxHitPoints } = statsOf(creature);
  if (creature.life !== 'alive') return 'down';
  if (creature.hitPoints * 2 <= maxHitPoints) return 'bloodied';
  return creature.hitPoints < maxHitPoints ? 'hurt' : 'unhurt';
}
