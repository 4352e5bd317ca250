import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { probePort } from '../src/launcher/ports.ts';
import { spawnApi } from '../src/launcher/services.ts';
import { ModelServer } from '../src/model-server/model-server.ts';
import { Client, freshDatabase, until } from './harness.ts';
import { askedOf, scribble } from './scribe.ts';

const model = new ModelServer();
let env, origin, api;

const boot = async () => (api = await spawnApi(env).ready(`${origin}/api/v1/health`));
const crash = () => api.stop('SIGKILL').then(boot);

beforeAll(async () => {
  await model.start();
  model.fallback = () => ['Told.'];
  env = {
    DATABASE_URL: await freshDatabase(),
    API_PORT: String(await probePort(0)),
    LLM_BASE_URL: model.url,
    RATE_LIMIT_PER_MINUTE: '100000',
  };
  origin = `http://127.0.0.1:${env.API_PORT}`;
  await boot();
});
afterAll(() => Promise.all([api.stop(), model.stop()]));

test('after kill -9 in mid-turn, the turn finishes unasked, with the same dice', async () => {
  const [rolled, planning] = await Promise.all(
    [1, 2].map(async () => (await Client.guest(origin)).begin({ settings: { autoRoll: true } })),
  );
  const never = new Promise(() => {});
  model.play(
    [{ tool: 'take_action', input: { actionId: 'option:ask-advance' } }],
    ['She begins. ', never],
    [never],
  );
  await rolled.send('money first, please');
  await until(() => model.requests.length === 2);
  await planning.send('hello');
  await until(() => model.requests.length === 3);
  const [feed, { hero }] = [await rolled.feed(), await rolled.view()];
  expect(feed.filter(({ kind }) => kind === 'roll')).toHaveLength(1);

  await crash();
  expect((await rolled.idle()).hero).toEqual(hero);
  expect(await rolled.feed()).toEqual([...feed, expect.objectContaining({ text: 'Told.' })]);
  await planning.idle();
  expect((await planning.feed()).slice(3).map(({ text }) => text)).toEqual(['hello', 'Told.']);
});

test('the offer of Shield survives a restart, and damage waits for the answer', async () => {
  const wizard = await (await Client.guest(origin)).begin({ characterId: 'ai-dm:wizard' });
  let view = await wizard.act('attack:venn');
  while (!view.prompt) view = await wizard.act('end-turn');
  expect(view).toMatchObject({ prompt: { kind: 'reaction' }, hero: { hitPoints: 8 } });

  await crash();
  expect((await wizard.view()).prompt).toEqual(view.prompt);
  expect((await wizard.answer('srd:shield')).hero.resources[0]).toMatchObject({ left: 1 });
  expect(await wizard.cards('effect')).toContainEqual(expect.objectContaining({ label: 'Shield' }));
});

test("after kill -9, the next server takes over an adventure's job, and keeps its finished parts", async () => {
  const ann = await Client.guest(origin);
  const isPlace = (request) => askedOf(request).includes('Describe this place');
  model.play();
  model.fallback = (request) => (isPlace(request) ? [new Promise(() => {})] : scribble(request));
  const id = await ann.order({ prompt: 'a short heist', seed: 1 });
  await until(() => model.requests.some(isPlace));
  model.play();
  model.fallback = scribble;
  await crash();
  expect(await ann.settled(id)).toMatchObject({ status: 'ready', summary: { fromTables: 0 } });
  expect(isPlace(model.requests[0])).toBe(true);
});
