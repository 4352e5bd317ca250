import { expect, test } from '@jest/globals';
import { ingestLittleSrd } from '../../../tools/test/little-srd.ts';
import { askedOf } from '../../../tools/test/scribe.ts';
import { Client, useServer } from './server.ts';

const server = useServer((url) => ({ LLM_BASE_URL: url }));
const get = (path, query = {}) =>
  new Client(server.origin).call('GET', `/compendium${path}?${new URLSearchParams(query)}`);
const found = async (q, more) => (await get('', { q, ...more })).body.items.map(({ id }) => id);

test("without the SRD's text it has the project's own short rules", async () => {
  const { body } = await get('', { q: 'magci misile' });
  expect(body).toMatchObject({ fullText: false, items: [{ id: 'srd:magic-missile', kind: 'spell' }] });
  expect((await get('/srd:bless', { language: 'de' })).body).toMatchObject({ name: 'Segnen', text: null });
  expect(JSON.stringify((await get('/srd:fireball', { language: 'de' })).body)).toContain('9W6 Feuer');
});

test.each([
  ['teapot', {}, ['spell:summon-teapot', 'magic-item:endless-spoon']],
  ['teapot', { kind: 'magic-item' }, ['magic-item:endless-spoon']],
  ['teapot', { offset: 1 }, ['magic-item:endless-spoon']],
  ['sumon taepot', {}, ['spell:summon-teapot']],
  ['scalding an enemy', {}, ['spell:summon-teapot']],
  ['Segnen', { language: 'de', limit: 1 }, ['spell:bless']],
  ['bless', { language: 'de', limit: 1 }, ['spell:bless']],
  ["'; DROP TABLE \0 & | ! (", {}, []],
])('the search for %j with %j finds %j', async (q, more, ids) => {
  await ingestLittleSrd(server.databaseUrl);
  expect(await found(q, more)).toEqual(ids);
});

test('an entry has both texts, keeps its content id, and lists its parts', async () => {
  await ingestLittleSrd(server.databaseUrl);
  expect((await get('/srd:bless')).body).toMatchObject({
    id: 'spell:bless',
    summary: expect.stringContaining('d4'),
    text: expect.stringContaining('Friends feel lucky.'),
  });
  expect((await get('/class:tinker')).body.parts.map(({ name }) => name)).toEqual([
    'Tinker Class Features',
    'Knack',
  ]);
  expect([(await get('/spell:%00')).status, (await get('', { q: 'a'.repeat(201) })).status]).toEqual([
    404, 400,
  ]);
});

test("the GM's look-up gets the SRD's wording, and no entry that is only near", async () => {
  await ingestLittleSrd(server.databaseUrl);
  const host = await server.host();
  const lookUp = (term) => ({ tool: 'look_up_rule', input: { term } });
  server.model.play([lookUp('summon teapots'), lookUp('spoon')], ['It calls a pot.']);
  await host.say('how does summon teapot work?');
  const asked = askedOf(server.model.requests[1]);
  expect([asked.includes('scalds your enemies'), asked.includes('stirs')]).toEqual([true, false]);
});
