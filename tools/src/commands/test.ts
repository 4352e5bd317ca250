import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { ROOT, SETTING_NAMES, SetupError } from '@ai-dm/api/settings';
import { z } from 'zod';
import { startEmbedded } from '../database/embedded.ts';
import { findBrowser } from '../launcher/browser.ts';
import { buildWeb, generateClient } from '../launcher/builds.ts';
import { hasEspeak } from '../launcher/espeak.ts';
import { PLAIN_PATTERNS } from '../launcher/server-flags.ts';

const reportSchema = z.object({
  numPassedTests: z.int(),
  numFailedTests: z.int(),
  numRuntimeErrorTestSuites: z.int(),
});

/** Runs jest with a database of its own. Arguments go to jest. */
export async function test(args: string[]): Promise<void> {
  const browser = findBrowser();
  if (!browser && process.env.CI)
    throw new SetupError(
      'CI needs Chromium or Chrome for the browser tests. Install one, or set CHROME_PATH.',
    );
  const speaks = hasEspeak();
  if (!speaks && process.env.CI) throw new SetupError('CI needs espeak-ng for the voice tests. Install it.');
  generateClient();
  if (browser) buildWeb();

  const folder = mkdtempSync(path.join(tmpdir(), 'ai-dm-test-'));
  const report = path.join(folder, 'report.json');
  const database = await startEmbedded(folder);
  try {
    // No key or database of the developer's may reach a test.
    const inherited = Object.entries(process.env).filter(
      ([name]) => !SETTING_NAMES.includes(name) && !name.startsWith('AUTH_'),
    );
    const env = {
      ...Object.fromEntries(inherited),
      ENV_FILE: path.join(folder, 'none'),
      TEST_DATABASE_URL: database.url,
      CHROME_PATH: browser,
      // The tests start the API and the commands dozens of times.
      NODE_COMPILE_CACHE: path.join(ROOT, 'node_modules/.cache/node-compile'),
    };
    const child = spawn(
      process.execPath,
      [
        ...PLAIN_PATTERNS,
        path.join(ROOT, 'node_modules/jest/bin/jest.js'),
        '--maxWorkers=2',
        '--json',
        `--outputFile=${report}`,
        ...args,
        ...(browser ? [] : ['--ignoreProjects', 'browser']),
      ],
      { cwd: ROOT, env, stdio: 'inherit' },
    );
    for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => child.kill());
    await once(child, 'exit');
    process.exitCode = child.exitCode ?? 1;
    if (child.signalCode) return;
    const { numPassedTests, numFailedTests, numRuntimeErrorTestSuites } = reportSchema.parse(
      JSON.parse(readFileSync(report, 'utf8')),
    );
    if (!browser)
      console.log(
        'The browser tests were skipped: no Chromium or Chrome was found. Install one, or set CHROME_PATH.',
      );
    else if (!speaks) console.log('The voice tests were skipped: espeak-ng was not found. Install it.');
    console.log(`${numPassedTests} passed, ${numFailedTests + numRuntimeErrorTestSuites} failed`);
  } finally {
    await database.stop();
    rmSync(folder, { recursive: true, force: true });
  }
}
