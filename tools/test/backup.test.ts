import { randomUUID } from 'node:crypto';
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { buffer } from 'node:stream/consumers';
import { applyMigrations, connect, readMigrations } from '@ai-dm/api/migrate';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { fromBufferPromise } from 'yauzl';
import { ZipFile } from 'yazl';
import { openJobs, replaceJobs } from '../src/backup/jobs.ts';
import { loadBackup } from '../src/backup/load.ts';
import { openBackup } from '../src/backup/read.ts';
import { writeBackup } from '../src/backup/write.ts';
import { tablesIn } from '../src/database/contents.ts';
import { probePort } from '../src/launcher/ports.ts';
import { run } from './command.ts';
import { emptyDatabase, freshDatabase, query } from './harness.ts';

const SECRET = 'a secret of more than thirty-two characters';
const JOB = {
  id: randomUUID(),
  name: 'book',
  data: { subject: 'a book' },
  retryLimit: 20,
  expireInSeconds: 600,
  heartbeatSeconds: 10,
};
const folder = mkdtempSync(path.join(tmpdir(), 'ai-dm-backup-'));
const file = path.join(folder, 'my däta.zip');
let original, rows;
afterAll(() => rmSync(folder, { recursive: true }));

async function connected(url, use) {
  const client = await connect(url);
  return use(client).finally(() => client.end());
}

const dump = (url) =>
  connected(url, async (client) => {
    const all = { jobs: await openJobs(client) };
    for (const table of await tablesIn(client))
      all[table] = (await client.query(`SELECT t::text FROM "${table}" t ORDER BY 1`)).rows;
    all.keys = (await client.query("SELECT conname FROM pg_constraint WHERE contype = 'f' ORDER BY 1")).rows;
    return all;
  });

async function restore(url, from) {
  using backup = await openBackup(from);
  return await loadBackup(url, backup);
}

/** The backup with other contents, and uncompressed. */
async function rewritten(change) {
  const [from, to] = [await fromBufferPromise(readFileSync(file)), new ZipFile()];
  for await (const entry of from.eachEntry()) {
    const text = change(entry.fileName, String(await buffer(await from.openReadStreamPromise(entry))));
    if (text !== undefined) to.addBuffer(Buffer.from(text), entry.fileName, { compress: false });
  }
  to.end();
  return buffer(to.outputStream);
}

beforeAll(async () => {
  original = await freshDatabase();
  await query(original, `INSERT INTO "User" (id, name) VALUES (gen_random_uuid(), $1)`, [
    'Zoë\t\\.\n\u2028\r🎲',
  ]);
  await query(
    original,
    `INSERT INTO "Campaign" (id, seq, summary, "gmDue") SELECT gen_random_uuid(), n, $1, false FROM generate_series(1, 300) n`,
    ['{"z": "\\u0000\\ud800", "a":1.0}'],
  );
  await query(
    original,
    `INSERT INTO "Snapshot" SELECT id, 1, 'v', 'null' FROM "Campaign";
     INSERT INTO "MemoryVector" SELECT id, id, 'm', 1, '{0.1,1e-30}' FROM "Campaign";
     INSERT INTO "PictureTile" SELECT id, id, 0, 0, '\\x00ff0a5c' FROM "Campaign";
     CREATE TABLE "Stranger" (id int)`,
  );
  await connected(original, (client) => replaceJobs(client, original, [JOB]));
  await writeBackup(original, SECRET, file);
  rows = await dump(original);
});

test('a backup is private, and brings back every value, key and waiting job', async () => {
  if (process.platform !== 'win32') expect(statSync(file).mode & 0o777).toBe(0o600);
  const url = await emptyDatabase();
  expect(await restore(url, file)).toEqual({ accounts: 1, campaigns: 300 });
  expect(await dump(url)).toEqual({ ...rows, jobs: [JOB] });
});

test('the schema has only what a backup knows: tables, and no sequence or type of its own', async () => {
  const others = await query(
    original,
    `SELECT relname FROM pg_class WHERE relnamespace = 'public'::regnamespace AND relkind <> 'i'
     UNION SELECT typname FROM pg_type WHERE typnamespace = 'public'::regnamespace AND typtype IN ('e', 'd')`,
  );
  expect(
    others
      .map(({ relname }) => relname)
      .filter((name) => !(name in rows))
      .sort(),
  ).toEqual(['Stranger', '_prisma_migrations']);
});

test('a backup of the first schema goes through the later migrations', async () => {
  const [url, old] = [await emptyDatabase(), path.join(folder, 'old.zip')];
  await connected(url, (client) => applyMigrations(client, new Map([...readMigrations()].slice(0, 1))));
  await query(url, `INSERT INTO "User" (id, name) VALUES (gen_random_uuid(), 'Ann')`);
  await writeBackup(url, SECRET, old);
  await restore(url, old);
  expect(await query(url, 'SELECT name, owner FROM "User"')).toEqual([{ name: 'Ann', owner: false }]);
  expect(await query(url, 'SELECT FROM _prisma_migrations')).toHaveLength(readMigrations().size);
});

const replacing = (before, after) => () => rewritten((_, text) => text.replace(before, after));

test.each([
  ['cut short', () => readFileSync(file).subarray(0, -30), 'cut short'],
  ['empty', () => '', 'cut short'],
  [
    'another zip',
    () => rewritten((name, text) => (name === 'backup.json' ? undefined : text)),
    'no backup.json',
  ],
  ["another program's", replacing('ai-dm-backup', 'other'), 'another kind'],
  ['of a later format', replacing('"version": 1', '"version": 2'), 'newer version'],
  ['of a later schema', replacing('_first_tables', '_later_tables'), 'newer version'],
  [
    'short of a table',
    () => rewritten((name, text) => (name.includes('/User.') ? undefined : text)),
    'no tables/User',
  ],
  [
    'short of rows',
    () => rewritten((name, text) => (name.includes('/Campaign.') ? '' : text)),
    'foreign key',
  ],
  [
    'changed by one letter',
    async () =>
      Buffer.from((await rewritten((_, text) => text)).toString('latin1').replace('\tZo', '\tJo'), 'latin1'),
    'User.tsv is damaged',
  ],
])('a file that is %s is refused, and nothing is lost', async (_, make, cause) => {
  const bad = path.join(folder, 'bad.zip');
  writeFileSync(bad, await make());
  await expect(restore(original, bad)).rejects.toThrow(cause);
  expect(await dump(original)).toEqual(rows);
});

test('the command needs a stopped game and --force, keeps the old data, and brings the secret', async () => {
  const env = {
    DATABASE_URL: await freshDatabase(),
    DATA_DIR: path.join(folder, 'data'),
    API_PORT: await probePort(0),
  };
  await query(env.DATABASE_URL, `INSERT INTO "User" (id, name) VALUES (gen_random_uuid(), 'Ann')`);
  expect(await connected(env.DATABASE_URL, () => run(['restore', file, '--force'], env))).toEqual({
    code: 1,
    output: expect.stringContaining('The game is running'),
  });
  expect(await run(['restore', file], env)).toEqual({
    code: 1,
    output: expect.stringContaining('1 account and 0 campaigns. Add --force'),
  });
  expect(await run(['backup', path.join(folder, 'secretless.zip')], env)).toEqual({
    code: 0,
    output: expect.stringContaining("lacks the server's secret"),
  });
  expect(existsSync(path.join(env.DATA_DIR, 'auth-secret'))).toBe(false);

  expect((await run(['restore', '--force', file], env)).code).toBe(0);
  expect(await dump(env.DATABASE_URL)).toEqual(rows);
  expect(readFileSync(path.join(env.DATA_DIR, 'auth-secret'), 'utf8')).toBe(SECRET);
  const [kept] = readdirSync(path.join(env.DATA_DIR, 'replaced'));
  await restore(env.DATABASE_URL, path.join(env.DATA_DIR, 'replaced', kept));
  expect(await query(env.DATABASE_URL, 'SELECT name FROM "User"')).toEqual([{ name: 'Ann' }]);
});
