import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { digestOf } from '../src/auth/accounts.ts';
import { Client, query, useServer } from './server.ts';

const server = useServer();

// The rows of a campaign as version 1 wrote them, paused at an offer of Shield. This file is never edited.
const rows = JSON.parse(readFileSync(new URL('stored/version-1.json', import.meta.url), 'utf8'));

test('a campaign stored by version 1 opens whole, and plays on', async () => {
  for (const [table, list] of Object.entries(rows)) {
    const columns = Object.keys(list[0])
      .map((column) => `"${column}"`)
      .join();
    await query(
      server.databaseUrl,
      `INSERT INTO "${table}" (${columns}) SELECT ${columns} FROM json_populate_recordset(NULL::"${table}", $1)`,
      [JSON.stringify(list)],
    );
  }
  await query(server.databaseUrl, 'INSERT INTO "Token" (hash, "userId") VALUES ($1, $2)', [
    digestOf('token'),
    rows.User[0].id,
  ]);
  const host = new Client(server.origin, 'token', rows.Campaign[0].id);

  expect((await host.call('GET', '/campaigns')).body.items).toMatchObject([{ place: 'Nettle’s Cove' }]);
  expect((await host.feed()).map(({ id }) => id)).toEqual(
    rows.FeedItem.filter(({ retracted }) => !retracted).map(({ id }) => id),
  );
  expect(await host.view()).toMatchObject({
    hero: { name: 'Wren', hitPoints: 8, armorClass: 15, coins: 5400 },
    prompt: { kind: 'reaction' },
    fight: { round: 1 },
  });
  expect((await host.answer('srd:shield')).hero).toMatchObject({ hitPoints: 8, armorClass: 15 });
  await host.command('undo-turn');
  expect(await host.idle()).toMatchObject({ fight: { round: 1, left: { reaction: true } } });
});
