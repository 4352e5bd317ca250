import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { request } from 'node:http';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { fileOf, STARTER } from '@ai-dm/adventure';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { withHomebrew } from '../../apps/api/test/tiny-adventure.ts';
import { startEmbedded } from '../src/database/embedded.ts';
import { probePort } from '../src/launcher/ports.ts';
import { spawnApi, spawnWorker } from '../src/launcher/services.ts';
import { ModelServer } from '../src/model-server/model-server.ts';
import { Client, itemsOf, lastOf, query, until, upload } from './harness.ts';

const model = new ModelServer();
// The database is restarted, so it is not the one that the other tests share.
const folder = mkdtempSync(path.join(tmpdir(), 'ai-dm-cluster-'));
const services = [];
let database, port, env, first, second;

async function boot() {
  const API_PORT = String(await probePort(0));
  const origin = `http://127.0.0.1:${API_PORT}`;
  const api = spawnApi({ ...env, API_PORT }, false, 'ignore');
  services.push(api);
  return { origin, api: await api.ready(`${origin}/api/v1/health`) };
}

beforeAll(async () => {
  await model.start();
  model.fallback = () => ['Told.'];
  port = await probePort(0);
  database = await startEmbedded(folder, port);
  env = {
    DATABASE_URL: database.url,
    DATA_DIR: folder,
    LLM_BASE_URL: model.url,
    RATE_LIMIT_PER_MINUTE: '100000',
    RUN_JOBS: 'false',
  };
  [first, second] = await Promise.all([boot(), boot()]);
});
afterAll(async () => {
  await Promise.all([...services.map((service) => service.stop()), model.stop()]);
  await database.stop(true);
  rmSync(folder, { recursive: true });
});

/** Ann plays on the first server and Bo on the second. The GM has rolled for her, and is held in mid-passage. */
async function inMidTurn(held) {
  const ann = await (await Client.guest(first.origin)).begin({ settings: { autoRoll: true } });
  const bo = await ann.friend('Bo', second.origin);
  const [anns, bos] = [await ann.follow(), await bo.follow()];
  await until(() => [anns, bos].every((stream) => lastOf(stream, 'presence')?.seats.length === 2));
  model.play([{ tool: 'take_action', input: { actionId: 'option:ask-advance' } }], ['She begins. And', held]);
  await ann.command('send-message', { messageId: randomUUID(), text: 'money first, please' });
  await until(() => [anns, bos].every((stream) => lastOf(stream, 'draft')?.text.includes('She begins.')));
  const feed = await bo.feed();
  expect(feed.filter(({ kind }) => kind === 'roll')).toHaveLength(1);
  return { ann, bo, anns, bos, feed };
}

const shownBy = (...streams) => {
  const events = streams.flatMap((stream) => stream.events);
  return [...events[0].feed.items, ...itemsOf(events)];
};
const isTold = (stream) => itemsOf(stream.events).some(({ kind }) => kind === 'passage');

test('a database restart in mid-turn loses nothing that was confirmed, and the streams go on', async () => {
  const held = Promise.withResolvers();
  const { ann, bo, anns, bos, feed } = await inMidTurn(held.promise);
  await database.stop(true);
  held.resolve();
  const roll = { notation: 'd20', commandId: 'once' };
  for (const player of [ann, bo]) {
    const refused = await player.fetch('POST', `/campaigns/${ann.id}/commands/roll-dice`, roll);
    expect([refused.status, refused.headers.get('retry-after')]).toEqual([503, '1']);
    expect(await refused.json()).toMatchObject({ code: 'database-away' });
  }

  database = await startEmbedded(folder, port);
  await until(() => isTold(anns) && isTold(bos));
  expect((await bo.command('roll-dice', roll)).body.repeated).toBe(false);
  expect((await bo.at(first.origin).command('roll-dice', roll)).body.repeated).toBe(true);
  const after = await ann.feed();
  expect(after).toEqual([
    ...feed,
    expect.objectContaining({ kind: 'passage' }),
    expect.objectContaining({ kind: 'dice' }),
  ]);
  for (const stream of [anns, bos]) {
    await until(() => shownBy(stream).length >= after.length);
    expect(shownBy(stream)).toEqual(after);
  }
});

test('after kill -9 of the server that runs a turn, the other finishes it unasked, with the same dice', async () => {
  const { ann, bo, anns, bos, feed } = await inMidTurn(new Promise(() => {}));
  // At this table nobody follows, and the second server has never been asked about it.
  const alone = await (await Client.guest(first.origin)).begin();
  model.play([new Promise(() => {})]);
  await alone.command('send-message', { messageId: randomUUID(), text: 'hello' });
  await until(() => model.requests.length === 1);
  await first.api.stop('SIGKILL');
  await anns.ended;

  await until(() => isTold(bos));
  await until(async () => (await query(database.url, 'SELECT FROM "Campaign" WHERE "gmDue"')).length === 0);
  expect((await alone.at(second.origin).feed()).slice(-2).map(({ text }) => text)).toEqual([
    'hello',
    'Told.',
  ]);
  const after = await bo.feed();
  expect(after).toEqual([...feed, expect.objectContaining({ text: 'Told.' })]);
  expect(shownBy(bos)).toEqual(after);
  await until(() => lastOf(bos, 'presence').seats.length === 1);

  const resumed = await ann.at(second.origin).follow(anns.cursor);
  await until(() => isTold(resumed) && lastOf(bos, 'presence').seats.length === 2);
  expect(shownBy(anns, resumed)).toEqual(after);
});

test('SIGTERM hands a turn over: the lease is let go, a request that has begun is answered, and streams resume', async () => {
  first = await boot();
  const { ann, bo, anns, bos, feed } = await inMidTurn(new Promise(() => {}));
  const lease = async () =>
    (await query(database.url, 'SELECT "leaseId" FROM "Campaign" WHERE id = $1', [ann.id]))[0].leaseId;
  const held = await lease();
  const begun = request(`${first.origin}/api/v1/auth/guest`, {
    method: 'POST',
    headers: { Expect: '100-continue' },
  });
  await once(begun, 'continue');
  // The next server's reply is held too, so that its passage is not what ends the old lease.
  const told = Promise.withResolvers();
  model.play([told.promise, 'Told.']);

  first.api.process.kill('SIGTERM');
  await anns.ended;
  const [answer] = await once(begun.end('{"name":"Cy"}'), 'response');
  expect(answer.resume().statusCode).toBeLessThan(300);
  expect(await first.api.ended).toEqual([0, null]);
  expect(await lease()).not.toBe(held);
  told.resolve();

  const resumed = await ann.at(second.origin).follow(anns.cursor);
  await until(() => isTold(resumed) && isTold(bos));
  const after = await bo.feed();
  expect(after).toEqual([...feed, expect.objectContaining({ text: 'Told.' })]);
  expect(shownBy(anns, resumed)).toEqual(after);
});

test('a server without jobs leaves them to a worker, which hears of later ones, and gives them back at SIGTERM', async () => {
  const ann = await Client.guest(second.origin);
  // Its checks fail at once, which is the quickest job there is.
  const file = fileOf({ ...STARTER.en, opening: { text: 'Begin.', go: 'nowhere' } });
  const order = async (text) => (await ann.call('POST', '/adventures/import', upload(text))).body.id;
  const early = await order(file);
  expect(await query(database.url, 'SELECT status FROM "Adventure"')).toEqual([{ status: 'queued' }]);
  const worker = spawnWorker(env, 'ignore');
  services.push(worker);
  expect(await ann.settled(early)).toMatchObject({ failure: { cause: 'unsound' } });
  // The worker has never seen its pack.
  expect(await ann.settled(await order(JSON.stringify(withHomebrew(7))))).toMatchObject({ status: 'ready' });

  const asked = Promise.withResolvers();
  model.fallback = () => (asked.resolve(), [new Promise(() => {})]);
  const id = await ann.order({ prompt: 'A drowned mill', level: 1, partySize: 1 });
  await asked.promise;
  await worker.stop();
  expect(await worker.ended).toEqual([0, null]);
  expect(await query(database.url, `SELECT state FROM pgboss.job WHERE data->>'subject' = $1`, [id])).toEqual(
    [{ state: 'retry' }],
  );
});
