import { z } from 'zod';

/** How often something happened, and how often it could have. */
export const tallySchema = z.tuple([z.number(), z.number()]);
export type Tally = z.infer<typeof tallySchema>;

const Z_95 = 1.96;

export const once = (happened: boolean): Tally => [Number(happened), 1];

export const tallyOf = (outcomes: boolean[]): Tally => [outcomes.filter(Boolean).length, outcomes.length];

export const sumOf = (tallies: (Tally | undefined)[]): Tally =>
  tallies.reduce<Tally>(([hits, of], [more, outOf] = [0, 0]) => [hits + more, of + outOf], [0, 0]);

export interface Interval {
  share: number;
  low: number;
  high: number;
}

/** Wilson's 95% interval, which stays honest at none and at all. */
export function intervalOf([hits, of]: Tally): Interval {
  if (of === 0) return { share: 0, low: 0, high: 1 };
  const square = Z_95 ** 2;
  const middle = (hits + square / 2) / (of + square);
  const reach = (Z_95 * Math.sqrt((hits * (of - hits)) / of + square / 4)) / (of + square);
  return { share: hits / of, low: Math.max(0, middle - reach), high: Math.min(1, middle + reach) };
}

/** Whether the 95% interval of the difference, by Newcombe's method, lies wholly above zero. */
export function isAbove(higher: Tally, lower: Tally): boolean {
  const [a, b] = [intervalOf(higher), intervalOf(lower)];
  return higher[1] > 0 && lower[1] > 0 && a.share - b.share > Math.hypot(a.share - a.low, b.high - b.share);
}
