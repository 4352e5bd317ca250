import { readyHero } from '@ai-dm/rules';
import { BUILDER_STEPS, LIMITS } from '@ai-dm/shared';
import { expect, test } from '@jest/globals';
import { Client, useServer } from './server.ts';

const server = useServer();

const WIZARD = readyHero('ai-dm:wizard', 1).character;
const hero = (changes = {}) => ({
  name: 'Ysolde',
  portrait: 'ai-dm:wizard',
  character: { ...WIZARD, ...changes },
});
const draft = async (request) =>
  (await new Client(server.origin).call('POST', '/builder/draft', request)).body;
const keyOf = (spell) => Object.keys(WIZARD.picks).find((key) => WIZARD.picks[key].includes(spell));
const swapped = (from, to) => ({
  picks: { ...WIZARD.picks, [keyOf(from)]: WIZARD.picks[keyOf(from)].map((id) => (id === from ? to : id)) },
});

test('a hero described in a sentence is legal, joins the library and plays', async () => {
  const { name, character, fault, sheet } = await draft({
    description: 'a grumpy dwraf priest named Hulda, level 3',
  });
  expect({ name, fault, ...character }).toMatchObject({
    name: 'Hulda',
    fault: null,
    speciesId: 'srd:dwarf',
    classes: Array(3).fill('srd:cleric'),
  });
  const ann = await server.guest();
  const { id } = (await ann.call('POST', '/characters', { name, portrait: 'ai-dm:cleric', character })).body;
  expect((await ann.call('GET', '/characters')).body.items).toMatchObject([{ id, name, level: 3 }]);
  await ann.begin({ characterId: id });
  await ann.call('POST', `/characters/${id}/delete`, {});
  expect((await ann.call('GET', '/characters')).body.items).toEqual([]);
  expect((await ann.view()).hero).toMatchObject({ name, level: 3, maxHitPoints: sheet.maxHitPoints });
});

test('heroes from a sentence have a limit of their own, which leaves the builder and other players alone', async () => {
  const [ann, bob] = [await server.guest(), await server.guest()];
  const describe = (client) => client.call('POST', '/builder/draft', { description: 'a fighter' });
  for (let asked = 0; asked < LIMITS.describedHeroesPerMinute; asked++)
    expect((await describe(ann)).status).toBe(200);
  expect(await describe(ann)).toMatchObject({
    status: 429,
    body: { code: 'rate-limited', detail: 'The limit is 20 a minute.' },
  });
  expect(
    (await ann.call('POST', '/builder/draft', { character: WIZARD, choose: BUILDER_STEPS })).status,
  ).toBe(200);
  expect((await describe(bob)).status).toBe(200);
});

test.each([
  [{ baseScores: { ...WIZARD.baseScores, str: 18 } }, 'The standard array is 15, 14, 13, 12, 10, 8'],
  [{ scoring: 'points', baseScores: { ...WIZARD.baseScores, str: 15 } }, 'Point buy gives 27 points'],
  [{ classes: ['srd:wizard', 'srd:barbarian'] }, 'a Barbarian needs 13 in Strength'],
  [{ classes: ['constructor'] }, '"constructor" is no class'],
  [swapped('srd:magic-missile', 'srd:fireball'), 'does not offer Fireball'],
  [swapped('srd:magic-missile', 'srd:cure-wounds'), 'does not offer Cure Wounds'],
  [{ picks: { ...WIZARD.picks, wish: ['srd:wish'] } }, 'has no choice "wish"'],
  [{ picks: {} }, 'and has 0'],
])('an illegal build is refused with the rule that it breaks: %#', async (changes, rule) => {
  const ann = await server.guest();
  const { body } = await ann.call('POST', '/characters', hero(changes));
  expect(body).toMatchObject({ code: 'illegal-build', detail: expect.stringContaining(rule) });
  expect((await ann.call('GET', '/characters')).body.items).toEqual([]);
});

test('the server rolls scores once, and they serve one character', async () => {
  const ann = await server.guest();
  server.faces.push(...[6, 6, 6, 1], ...[1, 2, 3, 4], ...Array(16).fill(4));
  const scores = [18, 9, 12, 12, 12, 12];
  for (let asked = 0; asked < 2; asked++)
    expect((await ann.call('POST', '/builder/scores', {})).body.scores).toEqual(scores);
  const rolled = { scoring: 'rolled', baseScores: { str: 9, dex: 12, con: 12, int: 18, wis: 12, cha: 12 } };
  const { character } = await draft({
    character: { ...WIZARD, ...rolled },
    choose: BUILDER_STEPS.filter((step) => step !== 'scores'),
  });
  const { id } = (await ann.call('POST', '/characters', hero(character))).body;
  expect((await ann.call('POST', `/characters/${id}`, { ...hero(character), name: 'Ys' })).status).toBe(200);
  expect((await ann.call('POST', '/characters', hero(character))).body).toMatchObject({
    code: 'scores-not-rolled',
    detail: 'Rolled scores must be those that the server rolled.',
  });
});

test("another's character cannot be read, changed, deleted or played", async () => {
  const [ann, bo] = [await server.guest(), await server.guest('Bo')];
  const { id } = (await ann.call('POST', '/characters', hero())).body;
  const answers = [
    await bo.call('GET', `/characters/${id}`),
    await bo.call('POST', `/characters/${id}`, hero()),
    await bo.call('POST', `/characters/${id}/delete`, {}),
    await bo.call('POST', '/campaigns', { characterId: id }),
    await ann.call('GET', '/characters/nonsense'),
  ];
  expect(answers.map(({ status }) => status)).toEqual(Array(5).fill(404));
  expect((await ann.call('GET', `/characters/${id}`)).body.name).toBe('Ysolde');
});

test('the bestiary and the spells are listed in the language asked for', async () => {
  const anyone = new Client(server.origin);
  const monsters = (await anyone.call('GET', '/srd/monsters?language=de')).body;
  expect(monsters.total).toBe(330);
  expect(monsters.items).toContainEqual(
    expect.objectContaining({ id: 'srd:ogre', name: 'Oger', hitPoints: 68, aquatic: false }),
  );
  expect(monsters.items).toContainEqual(expect.objectContaining({ id: 'srd:reef-shark', aquatic: true }));
  expect((await anyone.call('GET', '/srd/items?language=de')).body.items).toContainEqual({
    id: 'srd:dagger',
    name: 'Dolch',
  });
  expect((await anyone.call('GET', '/srd/spells?limit=1')).body).toMatchObject({
    total: 339,
    items: [{ id: 'srd:acid-arrow', level: 2 }],
  });
});
