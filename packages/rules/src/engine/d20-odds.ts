import { sumOf } from '../sheet/body.ts';
import type { D20Test } from './d20.ts';

export function edgeOf({
  advantage,
  disadvantage,
}: Pick<D20Test, 'advantage' | 'disadvantage'>): 'advantage' | 'disadvantage' | 'none' {
  if (advantage.length > 0 === disadvantage.length > 0) return 'none';
  return advantage.length > 0 ? 'advantage' : 'disadvantage';
}

/** A natural 20 or 1 decides an attack roll and a Death Saving Throw, and no other test. */
export function succeeds(
  { test, dc = 0 }: Pick<D20Test, 'test' | 'dc'>,
  face: number,
  total: number,
  criticalFrom = 20,
): boolean {
  if (test !== 'attack' && test !== 'death-save') return total >= dc;
  return face >= criticalFrom || (face !== 1 && total >= dc);
}

/** The chance of a success or a hit. It leaves out rerolls and what may be added after the die. */
export function oddsOf(test: D20Test): number {
  if (test.foregone) return Number(test.foregone.outcome === 'success');
  const sums = test.bonusDice
    .filter(({ sides }) => sides <= 20)
    .slice(0, 3)
    .reduce(
      (totals, { sides, sign }) =>
        totals.flatMap((sum) => Array.from({ length: sides }, (_, index) => sum + sign * (index + 1))),
      [sumOf(test.bonuses)],
    );
  const edge = edgeOf(test);
  let chance = 0;
  for (const bonus of sums) {
    let wins = 0;
    while (wins < 20 && succeeds(test, 20 - wins, 20 - wins + bonus)) wins++;
    const single = wins / 20;
    chance += edge === 'none' ? single : edge === 'advantage' ? 1 - (1 - single) ** 2 : single ** 2;
  }
  return Math.round((chance / sums.length) * 100) / 100;
}
