import { arena, dummy } from '../arena.ts';

/** What the tests of the six martial classes share. */

/** `a` stands beside `b`, with room behind both. */
const DUEL = ['................', '......ab........', '................'];

/** A foe whose `srd:slam` has +10 to hit and deals a fixed amount. */
export const brute = (amount = 10, type = 'bludgeoning', { ranged, ...block } = {}) =>
  dummy({
    ...block,
    actions: [
      {
        id: 'srd:slam',
        activation: 'attack',
        target: { who: 'foe', range: ranged ? 60 : 5 },
        steps: [{ do: 'attack', bonus: 10, ranged, hit: [{ do: 'damage', amount, type }] }],
      },
    ],
  });

export const duel = (a, b = dummy(), settings = {}) => arena(DUEL, { a, b }, settings);

/** The foe acts first. */
export const ambush = (a, b = brute()) => arena(DUEL, { b, a });

export const give = (table, id, trait) => table.ops(id, id, [{ do: 'effect', trait, duration: 'lasting' }]);

export const rollInitiative = (table, ...dice) =>
  table.steps([{ step: 'initiative', surprised: [] }], ...dice);

/** How many attacks of this kind the turn allows. Each rolls a 1. */
export function attacksIn(table, actionId) {
  let count = 0;
  for (; table.can(actionId); count++) table.act(actionId, 1);
  return count;
}

export const MACE = { 'srd:mace': 1 };
