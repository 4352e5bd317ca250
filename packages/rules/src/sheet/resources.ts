import { remembered } from '@ai-dm/table';
import type { Creature } from '../model/creature.ts';
import type { Uses } from '../vocabulary/activity.ts';
import type { Grant } from '../vocabulary/trait.ts';
import { bodyNumber, bodyOf, type Body } from './body.ts';
import { PACT_SLOT, type Held } from './stats.ts';

export interface Resource {
  max: number;
  uses: Omit<Uses, 'max'>;
  held?: Held;
}

/** The spells that a trait lets its holder cast, written or picked. */
export function grantsOf(
  { stats }: Body,
  { trait, choices = [], classId }: Held,
): (Grant & { ids: string[] })[] {
  if (!trait.spells && choices.length === 0) return [];
  const level = classId ? (stats.levels[classId] ?? 0) : stats.level;
  return [
    ...(trait.spells ?? []).filter(({ from = 0 }) => level >= from),
    ...choices.flatMap(({ choice, picked }) =>
      choice.kind === 'spell' && choice.grant ? [{ ...choice.grant, ids: picked }] : [],
    ),
  ];
}

/** Free castings are counted under the spell's id, and an item's apart from its bearer's own. */
export const castingsId = (spellId: string, { itemId }: Held): string =>
  itemId ? `${spellId}/${itemId}` : spellId;

const resourcesOfBody = remembered((body: Body): Record<string, Resource> => {
  const resources: Record<string, Resource> = {};
  for (const [id, max] of Object.entries(body.stats.resources))
    resources[id] = { max, uses: id === PACT_SLOT ? { shortRest: 'all' } : {} };
  const add = (id: string, { max, ...uses }: Uses, held: Held, more = 0): void => {
    resources[id] = { max: more + bodyNumber(body, max, held), uses, held };
  };
  for (const held of body.held) {
    if (held.trait.uses) add(held.id, held.trait.uses, held);
    for (const { id = held.id, uses } of held.trait.activities ?? []) if (uses) add(id, uses, held);
    for (const { ids, uses } of grantsOf(body, held))
      if (uses && uses !== 'at-will')
        for (const id of ids.map((spellId) => castingsId(spellId, held)))
          add(id, uses, held, resources[id]?.max);
  }
  return resources;
});

export const resourcesOf = (creature: Creature): Record<string, Resource> =>
  resourcesOfBody(bodyOf(creature));

export const usesLeft = (creature: Creature, resource: string): number =>
  (resourcesOf(creature)[resource]?.max ?? 0) - (creature.spent[resource] ?? 0);
