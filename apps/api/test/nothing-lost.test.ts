import { randomUUID } from 'node:crypto';
import { expect, test } from '@jest/globals';
import { Client, itemsOf, query, startApi, until, useServer } from './server.ts';

const server = useServer();

async function withSecondServer(use, settings) {
  const { app, origin } = await startApi(server.databaseUrl, settings);
  return use(origin).finally(() => app.close());
}

test('the opening is in the feed at once, in the language asked for', async () => {
  const host = await server.host({ language: 'pt' });
  expect((await host.cards('passage'))[0].text).toContain('farol');
  expect((await host.view()).hero.speed).toBe('9 m');
});

test('one message id, sent at once to two servers and again later, gives one action, one roll and one reply', async () => {
  const host = await server.host({ settings: { autoRoll: true } });
  const messageId = randomUUID();
  const text = 'I ask Odile for an advance';
  const streams = await withSecondServer((origin) =>
    Promise.all([host, host, new Client(origin, host.token, host.id)].map((tab) => tab.say(text, messageId))),
  );
  const feed = await host.feed();
  expect(feed.slice(3).map(({ kind }) => kind)).toEqual(['message', 'roll', 'receipt', 'passage']);
  await host.say('look around');
  for (const events of [...streams, await host.say('other words', messageId.toUpperCase())]) {
    expect(itemsOf(events)).toEqual(feed.slice(3));
    expect(events.at(-1)).toEqual({ type: 'done' });
  }
});

test('racing purchases never spend a coin twice, and a repeated command id counts once', async () => {
  const host = await server.host();
  await host.act('go:chandlery');
  const buy = (item, commandId) => host.command('take-action', { actionId: `buy:srd:${item}`, commandId });
  const statuses = (await Promise.all([1, 2, 3].map(() => buy('potion-of-healing')))).map(
    ({ status }) => status,
  );
  expect(statuses.sort()).toEqual([200, 409, 409]);
  expect(
    (await Promise.all([buy('rope', 'same'), buy('rope', 'same')])).map(({ body }) => body.repeated).sort(),
  ).toEqual([false, true]);
  expect((await host.view()).hero.coins).toBe(300);
});

test('a subscription resumes from its cursor with what it missed, undone items included', async () => {
  const host = await server.host();
  const first = await host.follow();
  await host.say('ask about the ship');
  await until(() => first.events.at(-1)?.view?.gm?.busy === false && itemsOf(first.events).length > 0);
  first.close();
  const undone = (await host.feed()).slice(-2).map(({ id }) => id);
  await host.command('undo-turn');
  await host.say('/r 2W6+3');

  const second = await host.follow(first.cursor);
  const update = await until(() => second.events[0]);
  second.close();
  expect(update).toMatchObject({
    type: 'update',
    removed: undone,
    items: [{ notice: 'undone' }, { notation: '2d6+3', total: 15 }],
  });
});

test("another server's followers hear of a commit, and it folds the same view from the log", async () => {
  const host = await server.host();
  await withSecondServer(async (origin) => {
    const elsewhere = new Client(origin, host.token, host.id);
    const stream = await elsewhere.follow();
    await until(() => stream.events[0]);
    await host.act('go:chandlery');
    await until(() => itemsOf(stream.events).some(({ kind }) => kind === 'passage'));
    expect(await elsewhere.view()).toEqual(await host.view());
  });
});

test('undo takes back text, coins and items together, and leaves a free roll', async () => {
  const host = await server.host();
  const [view, feed] = [await host.act('go:chandlery'), await host.feed()];
  await host.say('I buy a dagger');
  await host.say('/r d20');
  expect((await host.view()).hero.coins).toBe(view.hero.coins - 200);
  await host.command('undo-turn');
  expect(await host.view()).toEqual(view);
  expect(await host.feed()).toEqual([
    ...feed,
    expect.objectContaining({ kind: 'dice' }),
    expect.objectContaining({ notice: 'undone' }),
  ]);
});

test('the feed pages back to its start', async () => {
  const host = await server.host();
  await host.say('ask about the keeper');
  let items = [];
  for (let more = true; more;) {
    const { body } = await host.call(
      'GET',
      `/campaigns/${host.id}/feed?limit=2${items[0] ? `&before=${items[0].id}` : ''}`,
    );
    [items, more] = [[...body.items, ...items], body.more];
  }
  expect(items).toEqual(await host.feed());
});

test.each(
  [
    ['', 400, '8,000'],
    [' \n', 400, '8,000'],
    ['a'.repeat(8001), 400, '8,000'],
    ['a'.repeat(1e6), 413, '8,000'],
    ['/r 100000000d20', 400, '100 dice'],
    ['/r 1d1!', 400, '100'],
  ].map(([text, ...rest]) => [text.slice(0, 16), text, ...rest]),
)('"%s" is refused by its limit and stores nothing', async (_, text, status, limit) => {
  const host = await server.host();
  expect(
    await host.call('POST', '/ai/chat', { campaignId: host.id, messageId: randomUUID(), text }),
  ).toMatchObject({ status, body: { detail: expect.stringContaining(limit) } });
  expect(await host.feed()).toHaveLength(3);
});

test('odd text is stored as it came, and a body that is not JSON is a plain refusal', async () => {
  const host = await server.host({ heroName: "Robert'); DROP--{x}" });
  await host.say('<b>🎲</b> {foe}\0\ud800 "; --');
  expect((await host.cards('message'))[0]).toMatchObject({
    speaker: "Robert'); DROP--{x}",
    text: '<b>🎲</b> {foe}\ufffd "; --',
  });
  expect((await host.command('change-settings', { offLimits: 'a\0b' })).status).toBe(200);
  for (const body of ['{"a":', '[]', '{"characterId":"constructor"}', '{"language":"fr"}'])
    expect([400, 404]).toContain((await host.call('POST', '/campaigns', body)).status);
});

test('past the rate limit a request is refused', async () => {
  const host = await server.host();
  await withSecondServer(
    async (origin) => {
      const roll = () => new Client(origin, host.token, host.id).command('roll-dice', { notation: 'd6' });
      expect([await roll(), await roll(), await roll()].map(({ status }) => status)).toEqual([200, 200, 429]);
    },
    { RATE_LIMIT_PER_MINUTE: '2' },
  );
});

test('a log from a newer version is refused and not misread', async () => {
  const host = await server.host();
  await query(server.databaseUrl, 'UPDATE "LogEntry" SET version = 99 WHERE "campaignId" = $1', [host.id]);
  await withSecondServer(
    async (origin) => expect((await new Client(origin, host.token, host.id).view()).status).toBe(500),
    { LOG_LEVEL: 'silent' },
  );
});
