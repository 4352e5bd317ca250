import { expect, test } from '@jest/globals';
import { useServer } from './server.ts';

const server = useServer((url) => ({ LLM_BASE_URL: url, LLM_SILENCE_SECONDS: '2' }));
const { model } = server;
const wordFor = (number) => [...String(number)].map((digit) => 'bdfghklmnp'[digit]).join('a');
const never = new Promise(() => {});

test('a model that rambles is cut off at a full stop, and its tools have no pattern', async () => {
  const host = await server.host();
  model.play([
    ...Array.from({ length: 200 }, (_, index) => ` the ${wordFor(index)} breaks on the quay. And`),
    never,
  ]);
  await host.say('I watch the sea');
  const { text, narrator } = (await host.cards('passage')).at(-1);
  expect([narrator.kind, text.slice(-9)]).toEqual(['model', 'the quay.']);
  expect(text.length).toBeLessThan(2100);
  expect(JSON.stringify(model.requests[0].tools)).not.toContain('"pattern"');
});

test('a model in a small context is cut off sooner', async () => {
  const host = await server.host();
  const ramble = Array.from({ length: 200 }, (_, index) => ` the ${wordFor(index)} breaks on the quay. And`);
  model.play({ status: 400, body: { error: { message: 'The request exceeds the context size.' } } }, [
    ...ramble,
    never,
  ]);
  await host.say('I watch the sea');
  const { text, narrator } = (await host.cards('passage')).at(-1);
  expect([narrator.kind, text.slice(-9), Math.round(text.length / 100)]).toEqual(['model', 'the quay.', 5]);
});

test('a silent model is left to rest, and the scripted GM runs the turn', async () => {
  const host = await server.host();
  model.play([never]);
  await host.say('I walk over to the shop');
  expect(await host.view()).toMatchObject({
    scene: { name: expect.stringContaining('Chandlery') },
    gm: { narrator: { standIn: true } },
  });
  expect(model.requests).toHaveLength(1);
});
