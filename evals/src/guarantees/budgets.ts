import { measureTokens, type TokenFigures } from '@ai-dm/tools/stage/tokens';
import type { Context } from '../context.ts';
import type { Section } from '../report/section.ts';

interface Budget {
  label: string;
  figure: keyof TokenFigures;
  least?: number;
  most?: number;
}

// The compact profile's history is full after a few turns.
const TURNS = { standard: 100, compact: 24 };

const BUDGETS: Record<'standard' | 'compact', Budget[]> = {
  standard: [
    { label: 'Instructions and tools', figure: 'fixed', most: 2500 },
    { label: 'Largest call', figure: 'largestCall', most: 12_000 },
    { label: 'Share that repeats the last prefix', figure: 'repeatedShare', least: 0.8 },
    { label: 'New tokens in a planning call', figure: 'meanNew', most: 1500 },
    { label: 'Turns in a fight', figure: 'fightTurns', least: 10 },
  ],
  compact: [
    { label: 'Largest call', figure: 'largestCall', most: 4096 },
    { label: 'Largest turn', figure: 'largestTurn', most: 7000 },
    { label: 'Turns in a fight', figure: 'fightTurns', least: 3 },
  ],
};

export async function budgets(context: Context): Promise<Section> {
  const measured = [];
  for (const profile of ['standard', 'compact'] as const) {
    const figures = await measureTokens(await context.database(), profile, 'de', TURNS[profile]);
    for (const { label, figure, least = 0, most = Infinity } of BUDGETS[profile])
      measured.push({
        label: `${label}, ${profile}`,
        value: figures[figure],
        limit: least ? `at least ${least}` : `at most ${most}`,
        kept: figures[figure] >= least && figures[figure] <= most,
      });
  }
  return {
    title: 'Budgets',
    notes: [
      'Tokens over a campaign with a fight, in German, which is nearest to the limits. pnpm bench tokens has all three languages.',
    ],
    failures: measured.flatMap(({ label, value, limit, kept }) =>
      kept ? [] : `${label}: ${value}, and it must be ${limit}.`,
    ),
    figures: [
      {
        title: 'Counted with o200k_base',
        columns: ['Measured', 'Budget'],
        rows: measured.map(({ label, value, limit }) => ({
          label,
          cells: [{ text: String(value) }, { text: limit }],
        })),
      },
    ],
  };
}
