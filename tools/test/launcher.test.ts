import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { ROOT } from '@ai-dm/api/settings';
import { afterAll, expect, test } from '@jest/globals';
import { brokenLinks } from '../src/commands/docs-links.ts';
import { probePort } from '../src/launcher/ports.ts';
import { Client, until } from './harness.ts';

// Only its owner can enter this folder, like the home of root.
const folder = mkdtempSync(path.join(tmpdir(), 'ai-dm-launcher-'));
afterAll(() => rmSync(folder, { recursive: true }));

function launch(command, env) {
  const child = spawn(process.execPath, ['tools/bootstrap.js', command], {
    cwd: ROOT,
    env: { ...process.env, DATA_DIR: path.join(folder, 'my däta'), ...env },
  });
  const run = { child, output: '', closed: once(child, 'close') };
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (run.output += text));
  return run;
}

test('the API starts on its own database, stops whole however it is ended, and keeps its data', async () => {
  const port = await probePort(0);
  let guest;
  for (const signal of ['SIGINT', 'SIGKILL']) {
    const run = launch('start-api', { API_PORT: String(port) });
    await until(() => run.output.includes('ready at') || run.child.exitCode !== null);
    expect(run.output).toContain(`http://127.0.0.1:${port}`);
    guest ??= await (await Client.guest(`http://127.0.0.1:${port}`)).begin();
    expect(await guest.cards('passage')).toHaveLength(1);
    run.child.kill(signal);
    await run.closed;
    expect(await probePort(port)).toBe(port);
    expect(existsSync(path.join(folder, 'my däta/postgres/postmaster.pid'))).toBe(false);
  }
});

test('a busy port or a bad setting gets one line', async () => {
  const blocker = createServer().listen(0, '127.0.0.1');
  await once(blocker, 'listening');
  const { port } = blocker.address();
  const runs = [launch('start', { PORT: String(port) }), launch('start', { PORT: 'three' })];
  await Promise.all(runs.map(({ closed }) => closed));
  blocker.close();
  expect(runs.map(({ child, output }) => [child.exitCode, output])).toEqual([
    [1, `Port ${port} is in use. Stop what is running there, or set PORT to another port.\n`],
    [1, 'The setting PORT must be a whole number from 1 to 65535.\n'],
  ]);
});

test('the link check finds a missing file and a missing heading', () => {
  mkdirSync(path.join(folder, 'docs'));
  writeFileSync(
    path.join(folder, 'docs/a.md'),
    '# One turn\n[ok](#one-turn) [web](https://example.org) [file](b.md) [heading](a.md#two)',
  );
  expect(brokenLinks(folder)).toEqual(['docs/a.md: b.md', 'docs/a.md: a.md#two']);
});
