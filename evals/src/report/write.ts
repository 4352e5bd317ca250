import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import Mustache from 'mustache';
import { writeData } from '../data.ts';
import { statusOf, type Figures, type Section } from './section.ts';

const MOST_FAILURES_PRINTED = 15;

function tableOf({ title, columns, rows }: Figures): string {
  const lines = [
    [title, ...columns],
    ...rows.map(({ label, cells }) => [label, ...cells.map(({ text }) => text)]),
  ];
  const widthOf = (column: number): number => Math.max(...lines.map((line) => line[column]?.length ?? 0));
  return lines
    .map((line) => `  ${line.map((text, column) => text.padEnd(widthOf(column))).join('   ')}`.trimEnd())
    .join('\n');
}

export function print(section: Section): void {
  const { title, notes, figures = [], failures = [] } = section;
  const more = failures.length > MOST_FAILURES_PRINTED ? ['The report has the rest.'] : [];
  const parts = [
    [`${title}: ${statusOf(section)}`, ...notes.map((note) => `  ${note}`)].join('\n'),
    ...figures.map(tableOf),
    [...failures.slice(0, MOST_FAILURES_PRINTED), ...more].map((failure) => `  ✗ ${failure}`).join('\n'),
  ];
  console.log(`${parts.filter(Boolean).join('\n\n')}\n`);
}

/** Writes the JSON and the page, and gives the page's path. */
export function writeReport(folder: string, prompts: string, sections: Section[]): string {
  const report = {
    format: 1,
    at: new Date().toISOString(),
    prompts,
    status:
      ['failed', 'unfinished', 'passed'].find((status) => sections.map(statusOf).includes(status)) ??
      'informs',
    sections: sections.map(({ title, notes, standing, failures = [], figures = [], transcripts = [] }) => ({
      title,
      status: statusOf({ title, notes, standing, failures }),
      notes,
      failures,
      figures,
      transcripts,
    })),
  };
  writeData(path.join(folder, 'report.json'), report);
  const page = path.join(folder, 'report.html');
  writeFileSync(
    page,
    Mustache.render(readFileSync(new URL('report.mustache', import.meta.url), 'utf8'), report),
  );
  return page;
}
