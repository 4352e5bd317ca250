import type { Flaw } from '@ai-dm/shared';
import type { Adventure } from '../format/adventure.ts';
import { termsOf } from '../format/places-in-file.ts';
import { flaw } from './flaw.ts';
import { isGranted, reach, wins, type Move } from './moves.ts';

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
export function* lockFlaws(adventure: Adventure, moves: Move[]): Generator<Flaw[]> {
  const facts = reach(moves);
  const gained = new Set(moves.flatMap(({ gains }) => gains));
  const locks = termsOf(adventure).flatMap(([path, term]) =>
    (isGranted(term) ? [] : term.split('|')).flatMap((key) =>
      gained.has(key) && !facts.has(key) ? [{ path, key }] : [],
    ),
  );
  for (const { path, key } of locks.slice(0, MOST_LOCKS_TRIED)) {
    const unlocked = moves.map((move) => ({
      ...move,
      needs: move.needs.filter((term) => !term.split('|').includes(key)),
    }));
    yield reach(unlocked).has(key)
      ? [flaw('own-lock', path, `"${key}" is needed here, and can be had only behind what needs it.`, key)]
      : [];
  }
}
