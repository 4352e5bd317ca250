import { seededDice, seedOf } from '../rehearsal/seeded-dice.ts';

/** Each draw has a name and dice of its own, so that drawing one thing again moves no other. */
export class Chance {
  private readonly seed: string;

  constructor(seed: string | number) {
    this.seed = String(seed);
  }

  /** From 0 to one below `count`. */
  below(name: string, count: number): number {
    const dice = seededDice(seedOf(`${this.seed}/${name}`));
    dice(2);
    return dice(count) - 1;
  }

  /** `step` moves on that many entries. */
  pick<Entry>(name: string, entries: readonly Entry[], step = 0): Entry {
    return nth(this.shuffled(name, entries), step);
  }

  shuffled<Entry>(name: string, entries: readonly Entry[]): Entry[] {
    const dice = seededDice(seedOf(`${this.seed}/${name}`));
    dice(2);
    return entries
      .map((entry) => ({ entry, rank: dice(1_000_000) }))
      .sort((a, b) => a.rank - b.rank)
      .map(({ entry }) => entry);
  }
}

/** It starts over at the end of the list. */
export function nth<Entry>(entries: readonly Entry[], index: number): Entry {
  const entry = entries[index % entries.length];
  if (entry === undefined) throw new Error('A table is empty.');
  return entry;
}
