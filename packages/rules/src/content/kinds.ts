import type { EntryKind } from '@ai-dm/shared';
import { own } from '@ai-dm/table';
import { ITEMS } from './equipment.ts';
import { MONSTERS } from './monsters.ts';
import { BACKGROUNDS, CLASSES, SPECIES } from './origins.ts';
import { READY_HEROES } from './ready-heroes.ts';
import { SPELLS } from './spells.ts';

const ids = (...lists: string[][]): Record<string, true> =>
  Object.fromEntries(lists.flat().map((id) => [id, true]));
const traitsOf = (owners: Record<string, { traits: string[] }>): string[] =>
  Object.values(owners).flatMap(({ traits }) => traits);

const SHELVES: [EntryKind | undefined, Record<string, unknown>][] = [
  [undefined, READY_HEROES],
  ['spell', SPELLS],
  ['equipment', ITEMS],
  ['monster', MONSTERS],
  ['class', CLASSES],
  ['origin', { ...SPECIES, ...BACKGROUNDS }],
  ['feat', ids(Object.values(BACKGROUNDS).map(({ feat }) => feat))],
  [
    'feature',
    ids(
      traitsOf(CLASSES),
      traitsOf(SPECIES),
      Object.values(READY_HEROES).flatMap(({ character }) => character.options),
    ),
  ],
];

/** What a named id is in the compendium. A ready hero is not in it. */
export const kindOf = (id: string): EntryKind | undefined =>
  (SHELVES.find(([, shelf]) => own(shelf, id)) ?? (['rule'] as const))[0];
