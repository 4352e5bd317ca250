import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { fileOf, STARTER } from '@ai-dm/adventure';
import { BLANK_MAP, CAMPAIGN_FILE_LIMITS } from '@ai-dm/shared';
import { expect, test } from '@jest/globals';
import { GameLog } from '../src/game/game-log.ts';
import { download, exported, forged, imported, join, play, TO_THE_COVE } from './archive.ts';
import { query, until, upload, useServer } from './server.ts';

const server = useServer();

/** Version 1 wrote it. It is never edited. */
const STORED = readFileSync(new URL('stored/version-1.campaign.json', import.meta.url), 'utf8');

const stateOf = async ({ id }) => (await server.app.get(GameLog).load(id)).state;
const note = (client, body) => client.call('POST', `/campaigns/${client.id}/journal`, body);

async function allOf(client) {
  const sections = ['people', 'places', 'facts', 'threads', 'pinned', 'story'];
  return {
    state: await stateOf(client),
    view: await client.view(),
    // Only a passage's id is in the log.
    feed: (await client.feed()).map((item) => (item.kind === 'passage' ? item : { ...item, id: '' })),
    journal: await Promise.all(sections.map(client.journal)),
    recap: (await client.call('GET', `/campaigns/${client.id}/recap`)).body,
  };
}

test('a campaign that waits for a roll in a fight comes back equal, twice, plays on and can be undone', async () => {
  const host = await server.host({ heroName: 'Zoë 🎲' });
  await host.call('POST', '/auth/register', { email: 'zoe@example.org', password: 'long enough' });
  await host.say('ask about the ship');
  await host.command('retell-passage');
  await host.idle();
  await host.act('go:chandlery');
  await host.say('/r 2d6');
  const { body: promise } = await note(host, { kind: 'promise', text: 'Bring Odile a lemon' });
  await host.call('POST', `/campaigns/${host.id}/journal/${promise.id}`, { text: 'A lime', pinned: true });
  await host.command('undo-turn');
  await play(server, host, ...TO_THE_COVE, 'option:attack-nettle');
  expect((await host.act('parley')).prompt).toMatchObject({ kind: 'roll' });

  const response = await download(host, 'export');
  expect(response.headers.get('content-disposition')).toMatch(
    /^attachment; filename="?[a-z-]+\.campaign\.json"?$/,
  );
  const file = await response.text();
  const [{ userId }] = await query(
    server.databaseUrl,
    `SELECT "userId" FROM "Seat" WHERE "campaignId" = $1`,
    [host.id],
  );
  for (const secret of [userId, host.token, 'zoe@example.org']) expect(file).not.toContain(secret);

  const other = await server.guest();
  const copies = await Promise.all([imported(other, file), imported(other, gzipSync(file))]);
  for (const copy of copies) expect(await allOf(copy)).toEqual(await allOf(host));
  const [copy] = copies;
  expect(await copy.journal('pinned')).toMatchObject([{ text: 'A lime', original: 'Bring Odile a lemon' }]);
  expect(await exported(copy)).toBe(file);

  const rolled = await copy.answer();
  expect([rolled, rolled.prompt]).toEqual([await host.answer(), null]);
  for (const client of [host, copy, host, copy]) await client.command('undo-turn');
  const undone = await copy.view();
  expect([undone, undone.fight]).toEqual([await host.view(), null]);
});

test('a turn that the GM still owed is played after the import, and its message counts once', async () => {
  const host = await server.host();
  const messageId = randomUUID();
  await host.say('ask about the ship', messageId);
  const owed = forged(await exported(host), (log) => log.splice(3));
  const copy = await imported(await server.guest(), owed);
  await copy.idle();
  await copy.say('ask about the ship', messageId);
  expect((await copy.feed()).map(({ kind }) => kind)).toEqual((await host.feed()).map(({ kind }) => kind));
});

test('dates are kept, so an evening that is over gets its newspaper, which travels too', async () => {
  const host = await server.host();
  await play(server, host, ...TO_THE_COVE);
  const old = forged(await exported(host), (log) => {
    for (const entry of log) entry.at = '2020-02-02T20:00:00.000Z';
  });
  const papersOf = async (client) => (await client.call('GET', `/campaigns/${client.id}/newspaper`)).body;
  const first = await imported(host, old);
  await until(async () => (await papersOf(first)).issue);
  const second = await imported(host, await exported(first));
  expect([await papersOf(second), await allOf(second)]).toEqual([await papersOf(first), await allOf(first)]);
});

test('a long log is stored in batches, with undos that reach across them', async () => {
  const file = forged(await exported(await server.host()), (log) => {
    const add = (...events) => log.push({ ...log[1], seq: log.length + 1, commandId: randomUUID(), events });
    for (let turn = 0; turn < 300; turn++)
      add({ type: 'turn-began', text: '' }, { type: 'action-declared', speaker: 'A', text: `Step ${turn}` });
    add({ type: 'turn-undone', fromSeq: 13, keptDice: {} });
  });
  const copy = await imported(await server.guest(), file);
  expect((await copy.cards('action')).map(({ text }) => text).at(-1)).toBe('Step 9');
  expect((await copy.view()).gm.undo).toEqual({ text: '', rolls: 0 });
});

test('the other seats wait for invites, and each friend gets their own hero back', async () => {
  const host = await server.host();
  for (const [name, characterId] of [
    ['Bo', 'ai-dm:rogue'],
    ['Cy', 'ai-dm:wizard'],
  ])
    await (
      await join(host, await server.guest(name))
    ).command('take-hero', { characterId, name: `${name}’s hero` });
  const copy = await imported(await server.guest(), await exported(host));
  const heroes = [];
  for (const name of ['Cy', 'Bodo', 'Di'])
    heroes.push((await (await join(copy, await server.guest(name))).view()).hero?.name);
  expect(heroes).toEqual(['Cy’s hero', 'Bo’s hero', undefined]);
});

test('a file of version 1 imports, also as editors and tools save it, and plays on', async () => {
  const reversed = (_, value) =>
    value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value;
  const resaved = `\uFEFF${JSON.stringify(JSON.parse(STORED), reversed, '\t')}`
    .replaceAll('\n', '\r\n')
    .replaceAll('Z",', '+00:00",')
    .replaceAll('’', '\\u2019');
  const guest = await server.guest();
  const [plain, copy] = [await imported(guest, STORED), await imported(guest, resaved)];
  const adventureIn = async (client) => JSON.stringify((await stateOf(client)).story.adventure.options);
  expect(await adventureIn(copy)).toBe(await adventureIn(plain));
  expect(await plain.view()).toMatchObject({ hero: { name: 'Zoë 🎲' }, prompt: { kind: 'roll' } });
  expect(await plain.journal('pinned')).toMatchObject([{ kind: 'promise', text: 'A lime' }]);
  await plain.answer();
  expect((await plain.cards('roll')).at(-1)).toMatchObject({ label: 'Intimidation', roller: 'Zoë 🎲' });
});

const { kilobytes, entries } = CAMPAIGN_FILE_LIMITS;
const withEvent = (event) => () => forged(STORED, (log) => log.at(-1).events.push(event));
const withMap = (fields) =>
  withEvent({ type: 'map-added', lasting: true, mapId: 'm', map: { ...BLANK_MAP, grid: ['.'], ...fields } });
const framed = (log) => `{"format":"ai-dm-campaign","version":1,"log":[${log}],"sha256":""}`;
const nested = JSON.parse('['.repeat(100) + ']'.repeat(100));
const prompt = { id: 'p', figureId: 'hero-1', choices: ['roll'], withdrawable: false };

test.each([
  ['nothing', 'foreign', () => ''],
  ['a picture', 'foreign', () => Buffer.from('\x89PNG\r\n\x1a\n\0\0', 'latin1')],
  ['other JSON', 'foreign', () => '{"name": "ai-dm-campaign"}'],
  ['an adventure', 'adventure', () => fileOf(STARTER.en)],
  ['UTF-16', 'encoding', () => Buffer.from(STORED, 'utf16le')],
  ['Latin-1', 'encoding', () => Buffer.from(STORED.replaceAll(/[^\0-ÿ]/g, '?'), 'latin1')],
  ['a half', 'cut-off', () => STORED.slice(0, STORED.length / 2)],
  ['all but the last sign', 'cut-off', () => STORED.slice(0, -2)],
  ['half a gzip', 'cut-off', () => gzipSync(STORED).subarray(0, 5000)],
  ['a lost comma', 'malformed', () => STORED.replace('},\n', '}\n')],
  ['a lost line', 'malformed', () => STORED.replace(/\{"seq":3,.*\n/, '')],
  ['no entries', 'malformed', () => framed('')],
  ['an event without its fields', 'malformed', withEvent({ type: 'healed' })],
  [
    'an undo from before the first entry',
    'malformed',
    () => forged(STORED, (log) => log[0].events.push({ type: 'turn-undone', fromSeq: 0, keptDice: {} })),
  ],
  ['another word', 'altered', () => STORED.replace('lemon', 'melon')],
  ['a lost last entry', 'altered', () => STORED.replace(/,\n.*\n\]/, ']')],
  ['an event that does not fold', 'unplayable', withEvent({ type: 'creature-left', creatureId: 'nobody' })],
  ['an event that does not show', 'unplayable', withEvent({ type: 'scene-entered', sceneId: 'nowhere' })],
  [
    'a prompt that does not show',
    'unplayable',
    withEvent({ type: 'prompt-opened', prompt: { ...prompt, stack: [7] } }),
  ],
  ['a ragged map', 'malformed', withMap({ grid: ['..', '.'] })],
  [
    'a map with an unknown monster',
    'unplayable',
    withMap({ monsters: [{ id: 'm', monsterId: 'srd:none', at: { x: 0, y: 0 } }] }),
  ],
  ['a host with no seat', 'unplayable', withEvent({ type: 'host-passed', seatId: randomUUID() })],
  [
    'a NUL in a name',
    'unplayable',
    withEvent({ type: 'fact-recorded', kind: 'person', name: '\0', text: 'x' }),
  ],
  ['a command id twice', 'unplayable', () => forged(STORED, (log) => (log[2].commandId = log[1].commandId))],
  ['a later file', 'newer', () => '{"format":"ai-dm-campaign","version":2,"parts":{}}'],
  ['later events', 'newer', () => forged(STORED, (log) => (log[2].version = 2))],
  ['a later kind of event', 'newer', withEvent({ type: 'dragon-hatched' })],
  ['a deep file', 'too-deep', () => framed('['.repeat(1e6))],
  ['a deep event', 'too-deep', withEvent({ type: 'prompt-opened', prompt: { ...prompt, stack: nested } })],
  ['too many entries', 'too-many-entries', () => framed('{},'.repeat(entries) + '{}')],
  ['a huge entry', 'too-complex', withEvent({ type: 'story-advanced', text: 'a'.repeat(5e6) })],
  [
    'too much when unpacked',
    'too-large',
    () => Buffer.concat(Array(kilobytes / 1024 + 1).fill(gzipSync(Buffer.alloc(2 ** 20)))),
  ],
])('%s is refused as %s, and nothing is stored', async (_, fault, content) => {
  const count = () => query(server.databaseUrl, 'SELECT count(*) FROM "Campaign"');
  const before = await count();
  const { status, body } = await (await server.guest()).call('POST', '/campaigns/import', upload(content()));
  expect(body).toMatchObject({ fault });
  expect([status, await count()]).toEqual([fault.startsWith('too-') ? 413 : 400, before]);
});

test('an upload over the limit is refused by it, as is a request with no file', async () => {
  const guest = await server.guest();
  const send = async (body) => (await guest.call('POST', '/campaigns/import', body)).body;
  expect(await send(upload(Buffer.alloc(kilobytes * 1024 + 1)))).toMatchObject({
    code: 'file-too-large',
    limit: kilobytes,
  });
  expect((await send({})).detail).toContain('multipart');
});
