import { beforeEach, expect, test } from '@jest/globals';
import { promptTokens } from '../../../tools/src/model-server/request.ts';
import { askedOf, fieldsIn, scribble } from '../../../tools/test/scribe.ts';
import { startApi, until, useServer } from './server.ts';

const server = useServer((url) => ({ LLM_BASE_URL: url, LLM_MODEL: 'scribe' }));
const { model } = server;
const SHORT = { prompt: 'a short heist in a drowned library', seed: 1 };
const never = new Promise(() => {});

beforeEach(() => {
  model.play();
  model.fallback = scribble;
});

const manuscriptOf = async (ann, id) =>
  (await ann.call('GET', `/adventures/${id}/manuscript`)).body.adventure;
const premises = () => model.requests.filter((request) => askedOf(request).includes('Invent the premise'));

/** The model answers until the places are asked for, and then hangs. */
async function halfDone() {
  const ann = await server.guest();
  const isPlace = (request) => askedOf(request).includes('Describe this place');
  model.fallback = (request) => (isPlace(request) ? [never] : scribble(request));
  const id = await ann.order(SHORT);
  await until(() => model.requests.some(isPlace));
  model.play();
  model.fallback = scribble;
  return { ann, id };
}

test('a model writes every part in calls that fit the compact profile', async () => {
  const ann = await server.guest();
  const heroes = Array.from({ length: 2 }, (_, index) => ({
    name: `Wren${index}`,
    backstory: 'Lost at sea. '.repeat(35),
  }));
  const card = await ann.settled(
    await ann.order({ ...SHORT, prompt: `${SHORT.prompt}, ${'very wet, '.repeat(90)}`, heroes }),
  );
  expect(card).toMatchObject({ status: 'ready', summary: { models: ['scribe'], fromTables: 0 } });
  expect(card.title).toMatch(/^Zo/);
  expect(Math.max(...model.requests.map((call) => promptTokens(call).length + call.max_tokens))).toBeLessThan(
    4096,
  );
});

test('only the bad fields of a part are asked for again, with the reason', async () => {
  const ann = await server.guest();
  const bad = {
    title: '{title}',
    scheme: 'She will send in the spiders at night.',
    site: '**The Sunken Stacks**',
  };
  model.fallback = (request) => scribble(request, model.requests.length === 1 ? bad : {});
  const card = await ann.settled(await ann.order({ ...SHORT, offLimits: 'spiders' }));
  expect(fieldsIn(premises()[1])).toEqual([
    { key: 'scheme', ask: expect.stringContaining('off limits: spider') },
    { key: 'title', ask: expect.stringContaining('placeholder') },
  ]);
  const text = JSON.stringify({ ...(await manuscriptOf(ann, card.id)), offLimits: '' });
  expect([text.includes('Sunken Stacks'), /spider|\*/.test(text), card.summary.fromTables]).toEqual([
    true,
    false,
    0,
  ]);
});

test('a part that the model cannot write comes from the tables, and the card says why', async () => {
  const ann = await server.guest();
  model.fallback = (request) =>
    askedOf(request).includes('Invent one secret') ? ['I cannot.'] : scribble(request);
  const { status, summary, modelFailures } = await ann.settled(await ann.order(SHORT));
  expect([status, modelFailures]).toEqual(['ready', [{ model: 'scribe', cause: 'unfit' }]]);
  expect(summary.fromTables).toBe(7);
});

test('a cancelled job keeps its prompt and its parts, and goes on from there', async () => {
  const { ann, id } = await halfDone();
  const { body } = await ann.call('POST', `/adventures/${id}/cancel`, {});
  expect(body).toMatchObject({ status: 'failed', prompt: SHORT.prompt, failure: { cause: 'cancelled' } });
  expect(body.steps.at(-1)).toMatchObject({ step: 'places', done: 0 });
  await ann.call('POST', `/adventures/${id}/retry`, { tablesOnly: true });
  const card = await ann.settled(id);
  expect([card.status, card.title.slice(0, 2), model.requests.length]).toEqual(['ready', 'Zo', 0]);
});

test('after a restart the job goes on, and pays for no finished part again', async () => {
  const { ann, id } = await halfDone();
  await server.app.close();
  Object.assign(server, await startApi(server.databaseUrl, server.settings));
  ann.origin = server.origin;
  expect((await ann.settled(id)).summary.fromTables).toBe(0);
  expect(
    model.requests.map(askedOf).filter((text) => /Invent the premise|Bring this person/.test(text)),
  ).toEqual([]);
});

test('a regenerated part is the only one that is paid for', async () => {
  const ann = await server.guest();
  const { id } = await ann.settled(await ann.order(SHORT));
  const before = await manuscriptOf(ann, id);
  model.play();
  await ann.call('POST', `/adventures/${id}/regenerate`, { part: 'npcs.witness' });
  await ann.settled(id);
  const after = await manuscriptOf(ann, id);
  expect([model.requests.length, after.npcs.patron]).toEqual([1, before.npcs.patron]);
  expect(after.npcs.witness.greeting).not.toBe(before.npcs.witness.greeting);
});

test('when the provider is down, the tables finish it', async () => {
  const ann = await server.guest();
  model.fallback = () => ({ status: 503 });
  expect(await ann.settled(await ann.order(SHORT))).toMatchObject({
    status: 'ready',
    summary: { models: [] },
    modelFailures: [{ model: 'scribe', cause: 'unavailable' }],
  });
  expect(model.requests.length).toBeLessThan(8);
});

test('once an adventure has cost a dollar, the tables finish it', async () => {
  const ann = await server.guest();
  model.fallback = (request) => ({ pieces: scribble(request), usage: { cost: 0.4 } });
  const { status, summary } = await ann.settled(await ann.order(SHORT));
  expect([status, model.requests.length, summary.parts - summary.fromTables]).toEqual(['ready', 3, 3]);
});

async function writtenWith(fields, request = SHORT) {
  const ann = await server.guest();
  model.fallback = (call) => scribble(call, typeof fields === 'function' ? fields(askedOf(call)) : fields);
  return manuscriptOf(ann, (await ann.settled(await ann.order(request))).id);
}

test('a name is taken out of the phrase that a model wraps it in', async () => {
  const { npcs, scenes } = await writtenWith(
    { town: 'The mine’s village, Kragnir', ward: 'Kragnir’s ward, Elara the', villain: 'Orm, the Ice King' },
    { prompt: 'a short rescue', seed: 1 },
  );
  expect([npcs.ward.name, npcs.villain.name, scenes.end.name]).toEqual([
    'Elara',
    'Orm',
    'Kragnir, Afterwards',
  ]);
});

test('the buttons of a written place read as orders', async () => {
  const { scenes, options } = await writtenWith((asked) => ({
    town: 'Kragnir',
    ...(asked.includes('a square or street') && { name: 'Kragnir’s Square' }),
    ...(asked.includes('a shop in') && { name: 'The Miner’s Rest' }),
    search: asked.includes('the hidden heart') ? 'Search the desk' : 'Goblin Runt',
  }));
  expect([scenes.start.goLabel, scenes.shop.goLabel]).toEqual([
    'Go to Kragnir’s Square',
    'Go to the Miner’s Rest',
  ]);
  expect([options['search-lair'].label, options['search-gate'].label]).toEqual([
    'Search the desk',
    'Search the place',
  ]);
});

test.each([
  ['‘Ah, you’re here at last.', '“Ah, you’re here at last.”'],
  ['‘You’re late,’ she says.', '“You’re late,” she says.'],
  ['She asks, "What brings you here?".', 'She asks, “What brings you here?”'],
])('the quotation marks of %s are mended', async (greeting, clean) => {
  expect((await writtenWith({ greeting })).npcs.patron.greeting).toBe(clean);
});

test('nothing in a mystery is named after the secret alias', async () => {
  const aliasIn = (asked) => /- villain: "(?:the )?(.+)"/i.exec(asked)[1];
  const { blurb } = await writtenWith(
    (asked) => (model.requests.length === 1 ? { site: `${aliasIn(asked)} Manor` } : {}),
    { prompt: 'a short mystery', seed: 1 },
  );
  expect(fieldsIn(premises()[1])).toEqual([{ key: 'site', ask: expect.stringContaining('secret alias') }]);
  expect(blurb).not.toContain('Manor');
});
