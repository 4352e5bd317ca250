import type { Flaw } from '@ai-dm/shared';
import type { Adventure } from '../format/adventure.ts';
import { termsOf } from '../format/places-in-file.ts';
import { flaw } from './flaw.ts';
import { gainsOf, reach, wins, type Move } from './moves.ts';

/** Each costs a search of the whole adventure. */
const MOST_LOCKS_TRIED = 50;

export function reachFlaws(adventure: Adventure, moves: Move[]): Flaw[] {
  const facts = reach(moves);
  const missed = (section: 'scenes' | 'endings', prefix: string): Flaw[] =>
    Object.keys(adventure[section])
      .filter((id) => !facts.has(`${prefix}:${id}`))
      .map((id) => flaw('unreachable', `${section}.${id}`, 'Nothing that can happen leads to it.', id));
  const fair = reach(moves.filter(({ rout }) => !rout));
  return [
    ...lockFlaws(adventure, moves, facts),
    ...missed('scenes', 'at'),
    ...missed('endings', 'end'),
    ...(wins(adventure, fair)
      ? []
      : [
          flaw(
            'no-victory',
            'endings',
            'No ending marked as a victory can be reached without a defeat or a flight.',
          ),
        ]),
  ];
}

/** A key is behind its own lock if it can be had only by those who have it. */
function lockFlaws(adventure: Adventure, moves: Move[], facts: Set<string>): Flaw[] {
  const gained = new Set(moves.flatMap(({ gains }) => gains));
  const locks = termsOf(adventure).flatMap(([path, term]) =>
    term.split('|').flatMap((key) => (gained.has(key) && !facts.has(key) ? [{ path, key }] : [])),
  );
  return locks.slice(0, MOST_LOCKS_TRIED).flatMap(({ path, key }) => {
    const unlocked = moves.map((move) => ({
      ...move,
      needs: move.needs.filter((term) => !term.split('|').includes(key)),
    }));
    return reach(unlocked).has(key)
      ? [flaw('own-lock', path, `"${key}" is needed here, and can be had only behind what needs it.`, key)]
      : [];
  });
}

/** Fails each check that cannot be tried again, and looks for a victory from where that leaves the party. */
export function rollFlaws(adventure: Adventure, fair: Move[]): Flaw[] {
  const reachable = reach(fair);
  return Object.entries(adventure.options).flatMap(([id, { scene, check, repeatable, failure = {} }]) => {
    if (!check || !reachable.has(`did:${id}`)) return [];
    const brought = [`did:${id}`, ...gainsOf(failure)];
    const isClosed = (term: string): boolean =>
      term.split('|').every((either) => either.startsWith('!') && brought.includes(either.slice(1)));
    const success = fair.find(({ path }) => path === `options.${id}.outcome`);
    const open = fair.filter((move) => (repeatable || move !== success) && !move.needs.some(isClosed));
    const held = [...reach(open, [...(success?.needs ?? []), ...brought])].filter(
      (fact) => !/^(?:at|end):/.test(fact),
    );
    const onward = open.filter(({ path }) => path !== 'opening');
    const after = reach(onward, [...held, `at:${failure.go ?? scene}`]);
    return (failure.end ? wins(adventure, new Set(brought)) : wins(adventure, after))
      ? []
      : [
          flaw(
            'single-roll',
            `options.${id}`,
            'After one failure of this roll, no victory can be reached.',
            id,
          ),
        ];
  });
}
