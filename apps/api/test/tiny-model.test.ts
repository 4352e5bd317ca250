import { expect, test } from '@jest/globals';
import { useServer } from './server.ts';

const server = useServer((url) => ({ LLM_BASE_URL: url, LLM_TOOLS: 'structured', LLM_CONTEXT_TOKENS: '4096' }));
const { model } = server;
const PROSE = 'Odile counts the boats again.';
const choose = (answer) => [JSON.stringify({ answer })];
const movesOffered = () =>
  model.requests[0].response_format.json_schema.schema.properties.answer.anyOf.flatMap(({ properties }) => properties.move.enum);

test('small talk leaves nothing to decide, so it cannot start a fight', async () => {
  const host = await server.host();
  model.play([PROSE]);
  await host.say('Evening, Odile. Rough night for it.');
  expect(model.requests.map(({ response_format: format }) => format)).toEqual([undefined]);
  expect((await host.cards('passage')).at(-1).text).toBe(PROSE);
});

test('the model chooses among the nearest actions, and nothing else counts', async () => {
  const host = await server.host();
  model.play(choose({ move: 'Attack Odile Brandt' }), [PROSE]);
  await host.say('I head over to the shop.');
  expect([movesOffered(), model.requests[0].temperature]).toEqual([['Go to the chandlery, 5 min', 'Nothing'], 0]);
  expect(await host.view()).toMatchObject({ fight: null, scene: { name: 'Saltmere Quay' } });

  model.play(choose({ move: 'Go to the chandlery, 5 min' }), [PROSE]);
  await host.say('I head over to the shop.');
  expect((await host.view()).scene.name).toContain('Chandlery');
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
