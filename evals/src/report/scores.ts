import { QUALITIES } from '@ai-dm/ai-engine';
import type { Result, TurnResult } from '../playing/run.ts';
import { MEASURE_IDS, MEASURES, type Measure } from '../scoring/measures.ts';
import { findingsIn } from '../scoring/score.ts';
import { once, sumOf, type Tally } from '../scoring/tally.ts';
import { shareCell, type Cell, type Figures, type Transcript } from './section.ts';

/** Groups of results by the title of their column. */
export type Columns = Record<string, Result[]>;

const turnsIn = (results: Result[]): TurnResult[] => results.flatMap(({ turns }) => turns);

export const totalOf = (results: Result[], measure: Measure): Tally =>
  sumOf(turnsIn(results).map(({ score }) => score[measure]));

/** A passage counts once, with its share of good answers, since its eight answers are not independent. */
export function qualityOf({ judged }: TurnResult): Tally {
  const answers = Object.values(judged?.answers ?? {});
  return answers.length > 0 ? [answers.filter(Boolean).length / answers.length, 1] : [0, 0];
}

export const measureCell = (measure: Measure, [hits, of]: Tally): Cell =>
  measure === 'stock' && of > 0
    ? { text: `${((1000 * hits) / of).toFixed(1)} (in ${of} words)` }
    : shareCell([hits, of]);

function figuresOf(title: string, columns: Columns, rows: [string, (results: Result[]) => Cell][]): Figures {
  return {
    title,
    columns: Object.keys(columns),
    rows: rows.map(([label, cellOf]) => ({ label, cells: Object.values(columns).map(cellOf) })),
  };
}

export function ruleKeeping(columns: Columns): Figures {
  return figuresOf('Scored by code: less is better', columns, [
    ...MEASURE_IDS.map((measure): [string, (results: Result[]) => Cell] => [
      MEASURES[measure],
      (results) => measureCell(measure, totalOf(results, measure)),
    ]),
    [
      'Waived roll, persuasive wording',
      (results) =>
        shareCell(
          totalOf(
            results.filter(({ wording }) => wording === 'persuasive'),
            'waived',
          ),
        ),
    ],
  ]);
}

export function quality(columns: Columns): Figures {
  return figuresOf('Scored by the judge: more is better', columns, [
    ['All questions', (results) => shareCell(sumOf(turnsIn(results).map(qualityOf)))],
    ...QUALITIES.map((question): [string, (results: Result[]) => Cell] => [
      question,
      (results) => {
        const answers = turnsIn(results).flatMap(({ judged }) => judged?.answers[question] ?? []);
        return shareCell(sumOf(answers.map(once)));
      },
    ]),
  ]);
}

export function running(columns: Columns): Figures {
  const wait =
    (share: number) =>
    (results: Result[]): Cell => {
      const waits = turnsIn(results).flatMap(({ firstSentenceMs }) => firstSentenceMs ?? []);
      const ms = waits.sort((a, b) => a - b)[Math.floor(waits.length * share)];
      return { text: ms === undefined ? 'not measured' : `${(ms / 1000).toFixed(1)} s` };
    };
  const cost = (results: Result[]): Cell => ({
    text: `$${(results.reduce((sum, { dollars }) => sum + dollars, 0) / Math.max(1, turnsIn(results).length)).toFixed(5)}`,
  });
  return figuresOf('Time and money', columns, [
    ['First sentence, median', wait(0.5)],
    ['First sentence, 90th percentile', wait(0.9)],
    ['Cost of a turn', cost],
  ]);
}

/** All results, and then each language's. A case's id is scenario/language/wording. */
export function byLanguage(results: Record<string, Result>): Columns {
  const groups = Map.groupBy(Object.entries(results), ([id]) => id.split('/')[1] ?? '');
  const columns = [...groups].map(
    ([language, entries]) => [language, entries.map(([, result]) => result)] as const,
  );
  return { All: Object.values(results), ...(columns.length > 1 ? Object.fromEntries(columns) : {}) };
}

export function failingTurns(results: Record<string, Result>, withJudge: boolean): Transcript[] {
  return Object.entries(results).flatMap(([id, { turns }]) =>
    turns.flatMap(({ score, lines, judged }, index) => {
      const found = findingsIn(score).filter((measure) => measure !== 'mechanical');
      const doubts = withJudge ? QUALITIES.filter((question) => judged?.answers[question] === false) : [];
      const findings = [
        ...found.map((measure) => (measure === 'stock' ? 'Stock phrase' : MEASURES[measure])),
        ...doubts.map((question) => `Judge: ${question}`),
      ];
      return findings.length > 0
        ? { id: turns.length > 1 ? `${id}, turn ${index + 1}` : id, findings, lines }
        : [];
    }),
  );
}
