import { ITEM, TRAIT } from '../content/content.ts';
import type { Creature } from '../model/creature.ts';
import type { HasRules } from '../model/state.ts';
import type { RulesStep, StepOf } from '../model/steps.ts';
import { bodyOf } from '../sheet/body.ts';
import { modified } from '../sheet/modifiers.ts';
import { grantsOf } from '../sheet/resources.ts';
import { creatureOf } from '../space/field.ts';
import type { Item } from '../vocabulary/entries.ts';
import { mark, type Play } from './play.ts';

type How = StepOf<'gear'>['how'];

const MOST_ATTUNED = 3;
const MINUTES_TO_DON = { light: 1, medium: 5, heavy: 10 };
const MINUTES_TO_DOFF = { light: 1, medium: 1, heavy: 5 };

function minutesOfGear({ armor }: Item, how: How): number {
  if (how === 'attune' || how === 'unattune') return 60;
  return armor ? (how === 'wear' ? MINUTES_TO_DON : MINUTES_TO_DOFF)[armor.category] : 0;
}

/** Its bearer cannot end the Attunement. */
export const isCursed = (itemId: string): boolean =>
  TRAIT.find(ITEM.find(itemId)?.traitId ?? '')?.implies?.includes('srd:cursed') ?? false;

function mayAttune(state: HasRules, self: Creature, { attunement }: Item): boolean {
  const classes = Object.keys(bodyOf(self).stats.levels);
  const fits =
    attunement === true ||
    attunement?.some((id) =>
      id === 'spellcaster'
        ? bodyOf(self).stats.held.some((held) =>
            grantsOf(bodyOf(self), held).some(({ ids }) => ids.length > 0),
          )
        : classes.includes(id),
    );
  return fits === true && self.attuned.length < modified({ state, self }, 'attunement', MOST_ATTUNED);
}

/** What the creature can put on, take off or attune to. In a fight there is time for a shield alone. */
export function gearSteps(state: HasRules, creature: Creature): StepOf<'gear'>[] {
  const { fight } = state.rules;
  return bodyOf(creature).items.flatMap((itemId) => {
    const item = ITEM.of(itemId);
    if (fight && (item.worn !== 'shield' || fight.marks.includes('action'))) return [];
    if (creature.attuned.includes(itemId) && isCursed(itemId)) return [];
    const wearing: How[] = item.worn ? [creature.worn.includes(itemId) ? 'remove' : 'wear'] : [];
    const bonding: How[] = fight
      ? []
      : creature.attuned.includes(itemId)
        ? ['unattune']
        : mayAttune(state, creature, item)
          ? ['attune']
          : [];
    return [...wearing, ...bonding].map((how) => ({
      step: 'gear' as const,
      creatureId: creature.id,
      itemId,
      how,
    }));
  });
}

export function changeGear(play: Play, { creatureId, itemId, how }: StepOf<'gear'>): RulesStep[] {
  const { worn, attuned } = creatureOf(play.state, creatureId);
  const item = ITEM.of(itemId);
  const without = (ids: string[]): string[] => ids.filter((id) => id !== itemId);
  const putOn = item.worn
    ? [...without(worn).filter((id) => item.worn === 'ring' || ITEM.find(id)?.worn !== item.worn), itemId]
    : worn;
  const after = {
    wear: [putOn, attuned],
    remove: [without(worn), attuned],
    attune: [putOn, [...attuned, itemId]],
    unattune: [worn, without(attuned)],
  }[how];
  play.emit({ type: 'gear-changed', creatureId, worn: after[0] ?? [], attuned: after[1] ?? [] });
  mark(play, 'action');
  const seconds = minutesOfGear(item, how) * 60;
  return seconds > 0 ? [{ step: 'time', seconds }] : [];
}

/** A pack is its contents. */
export function unpacked(items: Record<string, number>): Record<string, number> {
  const all: Record<string, number> = {};
  for (const [id, count] of Object.entries(items))
    for (const [part, each] of Object.entries(ITEM.find(id)?.contents ?? { [id]: 1 }))
      all[part] = (all[part] ?? 0) + count * each;
  return all;
}
