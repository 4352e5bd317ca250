import { expect, test } from '@jest/globals';
import { useServer } from './server.ts';

const server = useServer((url) => ({
  LLM_BASE_URL: url,
  LLM_TOOLS: 'structured',
  LLM_CONTEXT_TOKENS: '4096',
}));
const { model } = server;
const PROSE = 'Odile counts the boats again.';
const choose = (answer) => [JSON.stringify({ answer })];
const movesOffered = () =>
  model.requests[0].response_format.json_schema.schema.properties.answer.anyOf.flatMap(
    ({ properties }) => properties.move.enum,
  );

test('small talk leaves nothing to decide, so it cannot start a fight', async () => {
  const host = await server.host();
  model.play([PROSE]);
  await host.say('Evening, Odile. Rough night for it.');
  expect(model.requests.map(({ response_format: format }) => format)).toEqual([undefined]);
  expect((await host.cards('passage')).at(-1).text).toBe(PROSE);
});

test('the model chooses among the nearest actions, and nothing else counts', async () => {
  const host = await server.host();
  model.play(choose({ move: 'Attack Odile Brandt' }), choose({ move: 'Nothing' }), [PROSE]);
  await host.say('I head over to the shop.');
  expect([movesOffered(), model.requests[0].temperature]).toEqual([
    ['Go to the chandlery, 5 min', 'Nothing'],
    0,
  ]);
  expect(model.requests).toHaveLength(3);
  expect(await host.view()).toMatchObject({ fight: null, scene: { name: 'Saltmere Quay' } });

  model.play(choose({ move: 'Go to the chandlery, 5 min' }));
  await host.say('I head over to the shop.');
  expect((await host.view()).scene.name).toContain('Chandlery');
  expect((await host.cards('passage')).at(-1)).toMatchObject({
    text: expect.stringContaining('smoked eel'),
    narrator: { kind: 'scripted', standIn: false },
  });
  await host.say('What does a healing potion cost here?');
  expect([(await host.cards('passage')).at(-1).text, model.requests.length]).toEqual([
    expect.stringContaining('Healing 50'),
    1,
  ]);
});

test('daring words may get a check of their own', async () => {
  const host = await server.host();
  model.play(choose({ move: 'Hard feat', skill: 'athletics' }));
  await host.say('I try to lift a handcart.');
  expect((await host.view()).prompt).toMatchObject({ label: 'Athletics', dc: 15 });
});

test('the engine answers a rules question in its own name', async () => {
  const host = await server.host();
  model.play();
  await host.say('(ooc) how does advantage work?');
  expect((await host.cards('passage')).at(-1)).toMatchObject({
    text: expect.stringContaining('two d20s'),
    narrator: { kind: 'scripted', standIn: false },
  });
  expect(model.requests).toEqual([]);
});

test("a key that the owner pastes is not shared along with the environment's model", async () => {
  const [owner, guest] = [await server.owner(), await server.guest()];
  const modelOf = async (user) => (await user.call('GET', '/connections')).body.model;
  expect(await modelOf(guest)).toBe('default');
  await owner.call('POST', '/connections/groq', { apiKey: 'paid' });
  expect([await modelOf(owner), await modelOf(guest)]).toEqual(['default', null]);
});
