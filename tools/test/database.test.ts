import { appendFileSync, cpSync, mkdirSync, mkdtempSync, readFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { migrate, MIGRATIONS } from '@ai-dm/api/migrate';
import { expect, test } from '@jest/globals';
import { copyRows } from '../src/database/copy.ts';
import { schemaDiff } from '../src/database/schema-diff.ts';
import { emptyDatabase, freshDatabase, query } from './harness.ts';

const shapeOf = (url) =>
  Promise.all(
    [
      "SELECT table_name, column_name, udt_name, is_nullable, column_default FROM information_schema.columns WHERE table_schema = 'public' AND table_name <> '_prisma_migrations' ORDER BY 1, 2",
      "SELECT indexdef FROM pg_indexes WHERE schemaname = 'public' AND tablename <> '_prisma_migrations' ORDER BY 1",
      "SELECT conname, pg_get_constraintdef(oid) FROM pg_constraint WHERE contype = 'f' ORDER BY 1",
    ].map((sql) => query(url, sql)),
  );

test('the migrations build what the schema describes', async () => {
  const [migrated, described] = [await freshDatabase(), await emptyDatabase()];
  await query(
    described,
    await schemaDiff(described, undefined, readFileSync(path.join(MIGRATIONS, '../schema.prisma'), 'utf8')),
  );
  expect(await shapeOf(migrated)).toEqual(await shapeOf(described));
});

test('racing servers migrate once, and an edited or unknown migration is refused', async () => {
  const url = await emptyDatabase();
  expect(
    (await Promise.all([migrate(url), migrate(url), migrate(url)])).filter((names) => names.length > 0),
  ).toHaveLength(1);
  const folder = mkdtempSync(path.join(tmpdir(), 'ai-dm-migrations-'));
  cpSync(MIGRATIONS, folder, { recursive: true });
  mkdirSync(path.join(folder, '9999_later'));
  appendFileSync(path.join(folder, '9999_later/migration.sql'), 'SELECT 1;');
  expect(await migrate(url, folder)).toEqual(['9999_later']);
  await expect(migrate(url)).rejects.toThrow('newer version');
  appendFileSync(path.join(folder, '9999_later/migration.sql'), 'SELECT 2;');
  await expect(migrate(url, folder)).rejects.toThrow('edited');
});

test("a worktree's copy has every row, with its JSON as it was", async () => {
  const [from, to] = [await freshDatabase(), await freshDatabase()];
  await query(
    from,
    `INSERT INTO "Campaign" (id, seq, summary, "gmDue") SELECT gen_random_uuid(), n, $1, false FROM generate_series(1, 1200) n`,
    ['{"z":"ü","a":1}'],
  );
  await query(from, `INSERT INTO "Invite" (code, "campaignId") SELECT seq, id FROM "Campaign"`);
  await copyRows(from, to);
  const dump = (url) =>
    query(
      url,
      'SELECT c.*, summary::text, code FROM "Campaign" c JOIN "Invite" ON id = "campaignId" ORDER BY seq',
    );
  expect(await dump(to)).toEqual(await dump(from));
});
