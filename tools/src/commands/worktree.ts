import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { migrate } from '@ai-dm/api/migrate';
import { storedSecret } from '@ai-dm/api/secrets';
import { parseSettings, readEnvironment, ROOT, SetupError } from '@ai-dm/api/settings';
import { copyRows } from '../database/copy.ts';
import { openDatabase, startEmbedded } from '../database/embedded.ts';
import { probePort } from '../launcher/ports.ts';

function git(...args: string[]): string {
  const { status, stdout, stderr } = spawnSync('git', args, { cwd: ROOT, encoding: 'utf8' });
  if (status !== 0) throw new SetupError(stderr.trim().split('\n').at(-1) ?? 'git failed.');
  return stdout;
}

/** The first pair that is free now, and that no other worktree has in its `.env`. */
async function freePortPair(): Promise<number> {
  const folders = [...git('worktree', 'list', '--porcelain').matchAll(/^worktree (.+)$/gm)].map(
    ([, folder = '']) => folder,
  );
  const taken = folders
    .map((folder) => parseSettings(readEnvironment(path.join(folder, '.env'), {})))
    .flatMap(({ PORT, API_PORT }) => [PORT, API_PORT]);
  const isFree = async (port: number): Promise<boolean> =>
    !taken.includes(port) &&
    probePort(port).then(
      () => true,
      () => false,
    );
  let port = 3010;
  while (!(await isFree(port)) || !(await isFree(port + 1))) port += 10;
  return port;
}

export async function worktree([name = '']: string[]): Promise<void> {
  if (!/^\w[\w.-]*$/.test(name))
    throw new SetupError('Name the worktree with letters, digits and dashes: pnpm worktree new-maps');
  const settings = parseSettings(readEnvironment());
  const folder = `${ROOT}-${name}`;
  const port = await freePortPair();
  git('worktree', 'add', '-b', name, folder);

  const envFile = path.join(ROOT, '.env');
  // A later line wins. The same secret keeps the developer signed in, since cookies ignore the port.
  const own = {
    PORT: port,
    API_PORT: port + 1,
    DATA_DIR: '.data',
    DATABASE_URL: '',
    AUTH_SECRET: settings.AUTH_SECRET ?? storedSecret(settings.DATA_DIR, 'auth-secret'),
  };
  const lines = [
    existsSync(envFile) ? readFileSync(envFile, 'utf8') : '',
    ...Object.entries(own).map(([key, value]) => `${key}=${value}`),
    '',
  ];
  writeFileSync(path.join(folder, '.env'), lines.join('\n').trimStart(), { mode: 0o600 });

  const source = await openDatabase(settings);
  const copy = await startEmbedded(path.join(folder, '.data'));
  try {
    await Promise.all([migrate(source.url), migrate(copy.url)]);
    await copyRows(source.url, copy.url);
  } finally {
    await Promise.all([source.stop(), copy.stop()]);
  }
  console.log(
    `Made ${folder} on the branch ${name}, with ports ${port} and ${port + 1} and a copy of the database.`,
  );
}
