import { intervalOf, type Interval, type Tally } from '../scoring/tally.ts';

/** A share is drawn as a bar with its interval. */
export interface Cell {
  text: string;
  tally?: Tally;
  interval?: Interval;
  change?: 'worse' | 'better';
}

export interface Figures {
  title: string;
  columns: string[];
  rows: { label: string; cells: Cell[] }[];
}

export interface Line {
  speaker: string;
  text: string;
}

export interface Transcript {
  id: string;
  findings: string[];
  lines: Line[];
}

/** What one mode or suite has to say. The terminal, the JSON and the page all show this. */
export interface Section {
  title: string;
  /** Set where it could not be run, or where its figures can fail nothing. */
  standing?: 'skipped' | 'informs' | 'unfinished';
  notes: string[];
  failures?: string[];
  figures?: Figures[];
  transcripts?: Transcript[];
}

export const statusOf = ({ failures, standing }: Section): string =>
  failures?.length ? 'failed' : (standing ?? 'passed');

export function shareCell(tally: Tally): Cell {
  const [hits, of] = tally;
  if (of === 0) return { text: 'not measured' };
  const count = Number.isInteger(hits) ? `${hits} of ${of}` : `of ${of}`;
  return { text: `${((100 * hits) / of).toFixed(1)}% (${count})`, tally, interval: intervalOf(tally) };
}

/** A table of one column. A share of nothing is left out. */
export const sharesOf = (title: string, rows: Record<string, Tally>): Figures => ({
  title,
  columns: ['Share'],
  rows: Object.entries(rows).flatMap(([label, tally]) =>
    tally[1] ? { label, cells: [shareCell(tally)] } : [],
  ),
});
