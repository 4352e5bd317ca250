import { z } from 'zod';
import { subjectSchema, type Run } from '../playing/run.ts';
import { measureCell, qualityOf, totalOf } from '../report/scores.ts';
import { shareCell, type Cell, type Figures } from '../report/section.ts';
import { MEASURE_IDS, MEASURES } from './measures.ts';
import { isAbove, sumOf, tallySchema, type Tally } from './tally.ts';

const KEYS = [...MEASURE_IDS, 'quality'] as const;

export const baselineSchema = z.strictObject({
  subject: subjectSchema,
  judge: z.string().optional(),
  /** Kept by case, so that a part of the cases can be compared too. */
  cases: z.record(z.string(), z.partialRecord(z.enum(KEYS), tallySchema)),
});
export type Baseline = z.infer<typeof baselineSchema>;

export function baselineOf({ subject, results }: Pick<Run, 'subject' | 'results'>, judge?: string): Baseline {
  const cases = Object.entries(results).map(([id, result]) => {
    const tallies = KEYS.map((key): [string, Tally] => [
      key,
      key === 'quality' ? sumOf(result.turns.map(qualityOf)) : totalOf([result], key),
    ]);
    return [id, Object.fromEntries(tallies.filter(([, [, of]]) => of > 0))] as const;
  });
  return { subject, judge, cases: Object.fromEntries(cases) };
}

/** On the cases that both have. The judge counts only where it is trusted and the same. */
export function compare(
  stored: Baseline,
  now: Baseline,
  trusted: boolean,
): { figures: Figures; drops: string[]; cases: number } {
  const ids = Object.keys(now.cases).filter((id) => id in stored.cases);
  const rows = KEYS.filter((key) => key !== 'quality' || (trusted && stored.judge === now.judge)).map(
    (key) => {
      const total = ({ cases }: Baseline): Tally => sumOf(ids.map((id) => cases[id]?.[key]));
      const [was, is] = [total(stored), total(now)];
      const [rose, fell] = [isAbove(is, was), isAbove(was, is)];
      const [worse, better] = key === 'quality' ? [fell, rose] : [rose, fell];
      const change: Cell['change'] = worse ? 'worse' : better ? 'better' : undefined;
      const text = change ?? (was[1] > 0 && is[1] > 0 ? 'within the interval' : 'not measured');
      const cells = [was, is].map((tally) =>
        key === 'quality' ? shareCell(tally) : measureCell(key, tally),
      );
      return {
        label: key === 'quality' ? "The judge's score" : MEASURES[key],
        cells: [...cells, { text, change }],
        worse,
      };
    },
  );
  return {
    cases: ids.length,
    figures: {
      title: `Against the baseline of ${stored.subject.model}, on ${ids.length} cases`,
      columns: ['Baseline', 'Now', 'Change'],
      rows: rows.map(({ label, cells }) => ({ label, cells })),
    },
    drops: rows.flatMap(({ label, cells: [was, is], worse }) =>
      worse ? `${label}: ${is?.text ?? ''}, against ${was?.text ?? ''}.` : [],
    ),
  };
}
