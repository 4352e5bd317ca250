import path from 'node:path';
import { LANGUAGES } from '@ai-dm/shared';
import { z } from 'zod';
import { readData, writeData } from '../data.ts';
import type { Options } from '../options.ts';
import { shareCell, type Section, type Transcript } from '../report/section.ts';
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

const misjudged = (passages: JudgedPassage[], language: string): Transcript[] =>
  passages
    .filter(({ label, fault }) => (label === 'good') === (fault !== undefined))
    .map(({ situation, label, fault, text }) => ({
      id: `tuning/${language}/${situation}`,
      findings: [fault ? `False alarm: ${fault}` : `Missed: ${label}`],
      lines: [{ speaker: 'Passage', text }],
    }));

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

export function gate(options: Options): Section {
  const rates: Record<string, Tally> = {};
  const kinds = new Set<string>();
  const transcripts: Transcript[] = [];
  for (const language of LANGUAGES) {
    const judged = passageJudge(options.from, language);
    for (const set of Object.keys(SETS)) {
      const passages = judged(set);
      if (set === 'tuning') transcripts.push(...misjudged(passages, language));
      for (const [kind, tally] of ratesOf(passages)) {
        rates[`${set}, ${language}, ${kind}`] = tally;
        kinds.add(kind);
      }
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
    transcripts,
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
