import { execFile } from 'node:child_process';
import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { afterEach, beforeEach } from '@jest/globals';
import { PLAIN_PATTERNS } from '../../tools/src/launcher/server-flags.ts';

const EVALS = path.resolve(import.meta.dirname, '..');

/** The real command, on a copy of the data that each test may spoil. */
export function useEvals() {
  let folder;
  beforeEach(() => {
    folder = mkdtempSync(path.join(tmpdir(), 'ai-dm-evals-'));
    for (const name of [
      'scenarios',
      'passages',
      'recordings',
      'baselines',
      'calibration',
      'adventures.json',
      'persuasion.json',
      'waivers.json',
    ])
      cpSync(path.join(EVALS, name), path.join(folder, name), { recursive: true });
  });
  afterEach(() => rmSync(folder, { recursive: true }));
  const evals = {
    path: (name) => path.join(folder, name),
    read: (name) => JSON.parse(readFileSync(evals.path(name), 'utf8')),
    write: (name, data) => writeFileSync(evals.path(name), JSON.stringify(data)),
    run: (words, { plant = [], env } = {}) =>
      new Promise((done) => {
        rmSync(evals.path('out/report.json'), { force: true });
        const node = [
          ...PLAIN_PATTERNS,
          '--import',
          new URL('plant.ts', import.meta.url).href,
          path.join(EVALS, '../tools/src/main.ts'),
        ];
        const args = [...node, 'eval', ...words.split(' '), '--from', folder, '--out', evals.path('out')];
        const options = { env: { ...process.env, ...env, PLANT: JSON.stringify(plant) } };
        execFile(process.execPath, args, options, (error, stdout, stderr) => {
          const { sections = [] } = existsSync(evals.path('out/report.json'))
            ? evals.read('out/report.json')
            : {};
          const failures = sections.flatMap((section) => section.failures).join('\n');
          done({ code: error?.code ?? 0, stdout, stderr, sections, failures });
        });
      }),
  };
  return evals;
}
