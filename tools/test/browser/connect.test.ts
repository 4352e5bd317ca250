import { expect, test } from '@jest/globals';
import {
  ALONE,
  begin,
  DESKTOP,
  expectAccessible,
  PHONE,
  press,
  say,
  see,
  useSite,
  whenLive,
} from './site.ts';

const site = useSite(ALONE);
const { model } = site;
const CALL = [{ tool: 'roll_check', input: { skill: 'athletics' } }];

async function toSettings(options) {
  const page = await site.open(options);
  await page.goto(`${site.origin}/connect`);
  await press(page, 'Set up a model');
  return page;
}

test('a player connects OpenRouter, picks a model by its price, plays, and stops at the cap', async () => {
  const page = await toSettings(DESKTOP);
  const received = [];
  page.on('requestfinished', (request) =>
    received.push(
      request
        .response()
        .then((response) => response.text())
        .catch(() => ''),
    ),
  );
  await press(page, 'Connect OpenRouter');
  await see(page, 'A key is set');
  model.models = [
    {
      id: 'acme/bard',
      name: 'Bard',
      pricing: { prompt: '0.0000003', completion: '0.0000012' },
      supported_parameters: ['tools'],
    },
  ];
  model.play(CALL);
  await press(page, 'Choose a model');
  await press(page, /Bard.*\$0\.30 \/ \$1\.20/);
  await see(page, 'acme/bard works. It made a tool call');
  expect(model.requests[0].authorization).toBe(`Bearer ${model.issuedKey}`);
  await expectAccessible(page);

  await page.goto(site.origin);
  await begin(page);
  const usage = {
    prompt_tokens: 4000,
    completion_tokens: 100,
    prompt_tokens_details: { cached_tokens: 3000 },
    cost: 900,
  };
  model.play({ pieces: ['Odile grunts at the rain.'], usage });
  await say(page, 'Lovely weather');
  await press(page, /\$900\.00 · 4,100 tokens · 75% cached/);
  await see(page, 'This campaign has cost $900.00');
  await expectAccessible(page);
  await whenLive(page, page.reload());
  await say(page, 'Still lovely');
  await see(page, 'spending cap is reached');
  expect(model.requests).toHaveLength(1);
  const table = page.url();
  await page.getByRole('link', { name: 'Switch model' }).click();
  await page.getByRole('link', { name: 'Back to the table' }).click();
  await page.waitForURL(table);
  expect((await Promise.all(received)).join()).not.toContain(model.issuedKey);
}, 120_000);

test('the test button says what is wrong with a pasted key, and a player gets no address field', async () => {
  const page = await toSettings(PHONE);
  const groq = page.getByRole('region', { name: 'Groq' });
  model.play({ status: 401 });
  await groq.getByLabel('Paste a key').fill(' gsk_wrong ');
  await press(groq, 'Save and test');
  await see(page, /The key for .* was refused/);
  await see(page, 'Only this server’s owner can connect Ollama');
  expect(await page.getByLabel('Address').count()).toBe(0);
  await expectAccessible(page);
});

test('the printed link makes one owner, who connects a local server that makes no tool calls', async () => {
  const { pathname, search } = new URL(/http\S+\/owner\S+/.exec(site.printed())[0]);
  const [page, late] = [await site.open(PHONE), await site.open(PHONE)];
  await page.goto(site.origin + pathname + search);
  await press(page, 'Sign in as the owner');
  const own = page.getByRole('region', { name: 'Your own computer' });
  await press(own, 'Ollama');
  expect(await own.getByLabel('Address').inputValue()).toBe('http://127.0.0.1:11434/v1');
  await own.getByLabel('Address').fill(`${model.url}/v1/chat/completions`);
  model.models = [{ id: 'tiny:1b' }];
  model.play(['You climb.'], ['{"move":{"tool":"roll_check","skill":"athletics"}}']);
  await press(own, 'Save and test');
  await see(page, /tiny:1b works .* structured output/);
  await expectAccessible(page);

  await late.goto(site.origin + pathname + search);
  await press(late, 'Sign in as the owner');
  await see(late, 'This link is used or out of date');
});
