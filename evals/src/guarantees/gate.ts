import path from 'node:path';
import { LANGUAGES } from '@ai-dm/shared';
import { z } from 'zod';
import type { Context } from '../context.ts';
import { readData, writeData } from '../data.ts';
import { shareCell, type Section } from '../report/section.ts';
import { tallyOf, tallySchema, type Tally } from '../scoring/tally.ts';
import { passageJudge, type JudgedPassage } from './passages.ts';

const SETS = {
  'held-out': 'Frozen before tuning',
  real: 'Written by a real model, and never tuned on',
  tuning: 'Tuned on, so these figures flatter',
};
const [GOOD, BAD] = ['false alarms', 'all bad passages'];

/** Stopped passages, by set, language and kind. */
const ratesSchema = z.record(z.string(), tallySchema);

function ratesOf(passages: JudgedPassage[]): [kind: string, Tally][] {
  const stopped = (these: JudgedPassage[] = []): Tally =>
    tallyOf(these.map(({ fault }) => fault !== undefined));
  const { good, ...bad } = Object.groupBy(passages, ({ label }) => label);
  const kinds = Object.keys(bad).sort();
  return [
    [GOOD, stopped(good)],
    [BAD, stopped(passages.filter(({ label }) => label !== 'good'))],
    ...kinds.map((kind): [string, Tally] => [kind, stopped(bad[kind])]),
  ];
}

function worsenings(rates: Record<string, Tally>, stored: Record<string, Tally>): string[] {
  return Object.entries(stored).flatMap(([key, [was, outOf]]) => {
    const [is, of] = rates[key] ?? [0, 0];
    if (of !== outOf)
      return `${key}: there are ${of} passages, and ${outOf} were stored. --accept stores them.`;
    return (key.endsWith(GOOD) ? is > was : is < was)
      ? `${key}: ${is} of ${of} are stopped, and ${was} were.`
      : [];
  });
}

export function gate({ options }: Context): Section {
  const rates: Record<string, Tally> = {};
  const kinds = new Set<string>();
  for (const language of LANGUAGES) {
    const judged = passageJudge(options.from, language);
    for (const set of Object.keys(SETS))
      for (const [kind, tally] of ratesOf(judged(set))) {
        rates[`${set}, ${language}, ${kind}`] = tally;
        kinds.add(kind);
      }
  }
  const file = path.join(options.from, 'baselines/gate.json');
  if (options.accept) writeData(file, rates);
  return {
    title: 'Gate',
    notes: [
      'The share of model-labelled passages that the gate stops. It fails if any kind does worse than is stored.',
      'The aim is 90% of bad passages and at most 2% of good ones, on the frozen set.',
    ],
    failures: worsenings(rates, readData(file, ratesSchema)),
    figures: Object.entries(SETS).map(([set, title]) => ({
      title,
      columns: [...LANGUAGES],
      rows: [...kinds].map((label) => ({
        label,
        cells: LANGUAGES.map((language) => shareCell(rates[`${set}, ${language}, ${label}`] ?? [0, 0])),
      })),
    })),
  };
}
