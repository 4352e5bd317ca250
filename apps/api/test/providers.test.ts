import { randomUUID } from 'node:crypto';
import { describe, expect, test } from '@jest/globals';
import { promptTokens } from '../../../tools/src/model-server/request.ts';
import { useServer } from './server.ts';

const server = useServer(() => ({ HOSTED_SILENCE_SECONDS: '1' }));
const { model } = server;

const input = { skill: 'persuasion', difficulty: 'medium', risk: 'She laughs' };
const CHECK = { tool: 'roll_check', input };
const PROSE = 'Odile frowns. Möwen… 🌊 wheel overhead.';
const never = new Promise(() => {});
const error = (status, fields, headers) => ({
  status,
  headers,
  body: { error: { message: 'No.', ...fields } },
});
const openRouter = (code, metadata, headers) => error(code, { code, metadata }, headers);
const availability = (status, code) => error(status, { http_status: status, availability: { code } });
const groq = (status, message, code = 'rate_limit_exceeded') =>
  error(status, { message, type: 'tokens', code });
const sse = (data, head = '') => ({ wire: `${head}data: ${JSON.stringify(data)}\n\n` });

/** A key of its own gives each table a ladder that has not failed yet. */
async function tableWith(connections) {
  const host = connections.custom ? await server.owner() : await server.guest();
  for (const [provider, change] of Object.entries(connections)) {
    const place = provider === 'custom' ? { baseUrl: model.url } : { fallbackModel: provider };
    await host.call('POST', `/connections/${provider}`, {
      apiKey: randomUUID(),
      model: provider,
      ...place,
      ...change,
    });
  }
  return host.begin({ settings: { autoRoll: true } });
}

async function turn(host) {
  const before = (await host.feed()).length;
  await host.say('I flatter Odile');
  const cards = (await host.feed()).slice(before);
  return {
    rolls: cards.filter(({ kind }) => kind === 'roll').length,
    ...cards.findLast(({ kind }) => kind === 'passage'),
  };
}

describe('a turn ends well, with one roll, through', () => {
  const prose = { pieces: [PROSE], bytewise: true };
  test.each([
    ['split lines and characters', [{ pieces: [CHECK], bytewise: true }, prose]],
    [
      'a comment between deltas',
      [[CHECK], ['Odile frowns. ', { wire: ': PROCESSING\n\n' }, PROSE.slice(14)]],
    ],
    ['arguments in one piece', [[{ ...CHECK, as: 'whole' }], [PROSE]]],
    ['arguments as an object', [[{ ...CHECK, as: 'object' }], [PROSE]]],
    ['broken JSON', [[{ ...CHECK, input: JSON.stringify(input).replace('}', ',') }], [PROSE]]],
    [
      'a call written as prose',
      [[`[TOOL_REQUEST]${JSON.stringify({ name: 'roll_check', arguments: input })}`], [PROSE]],
    ],
    ['a call where none is allowed', [[CHECK], [CHECK], [PROSE]]],
    ['a think tag across chunks', [[CHECK], ['<th', 'ink>Hm. So.</thi', `nk>${PROSE}`]]],
    [
      'no usage',
      [
        { pieces: [CHECK], usage: false },
        { pieces: [PROSE], usage: false },
      ],
    ],
    ['an error as the first chunk', [{ pieces: [], end: 'cut' }, [CHECK], [PROSE]]],
    ['a call whose stream then breaks', [{ pieces: [CHECK], end: 'cut' }, [CHECK], [PROSE]]],
    ['a close without a finish reason', [[CHECK], { pieces: ['Oh. '], end: 'no-finish' }, [PROSE]]],
    ['an empty reply', [[], [CHECK], [PROSE]]],
    ['reasoning up to the cap', [[CHECK], { pieces: [{ reasoning: 'Hm.' }], end: 'length' }, [PROSE]]],
    ['a 429 with a short wait', [[CHECK], openRouter(429, {}, { 'Retry-After': '0.05' }), [PROSE]]],
  ])('%s', async (_, replies) => {
    for (const provider of ['openrouter', 'groq', 'custom']) {
      const host = await tableWith({ [provider]: {} });
      model.play(...replies);
      expect(await turn(host)).toMatchObject({ rolls: 1, text: PROSE, narrator: { model: provider } });
      expect(model.requests).toHaveLength(replies.length);
    }
  });

  test('a 402 that asks for a short wait', async () => {
    const host = await tableWith({ openrouter: {} });
    model.play(
      openRouter(402, { limit_source: 'openrouter_in_flight_budget' }, { 'Retry-After': '0.05' }),
      [CHECK],
      [PROSE],
    );
    expect(await turn(host)).toMatchObject({ rolls: 1, text: PROSE });
  });

  test('a reply from another model, which is named', async () => {
    const host = await tableWith({ openrouter: { model: 'openrouter/free' } });
    model.play([CHECK], { pieces: [PROSE], model: 'some/other:free' });
    expect((await turn(host)).narrator).toMatchObject({ model: 'some/other:free' });
  });
});

describe.each([
  ['openrouter', 'comments and then silence', [never], 'silent'],
  ['openrouter', 'an error after prose', { pieces: ['Half a sentence. And'], end: 'error' }, 'unavailable'],
  [
    'openrouter',
    'an error inside the choice',
    [sse({ choices: [{ delta: {}, finish_reason: 'error', error: { code: 502, message: 'Down' } }] })],
    'unavailable',
  ],
  ['openrouter', 'a wrong key', openRouter(401), 'key'],
  ['openrouter', 'a 429 with no wait', openRouter(429), 'rate-limit'],
  ['openrouter', 'a 429 with a long wait', openRouter(429, {}, { 'Retry-After': '120' }), 'rate-limit'],
  ['openrouter', 'no credit', openRouter(402, { error_type: 'payment_required' }), 'credit'],
  [
    'openrouter',
    'too little credit for any call',
    openRouter(402, { limit_source: 'openrouter_credits' }),
    'credit',
  ],
  [
    'openrouter',
    'a bad parameter',
    error(400, { message: 'max_tokens must exceed thinking.budget_tokens' }),
    'rejected',
  ],
  ['openrouter', 'a spent budget', openRouter(403, { limit_source: 'openrouter_key_limit' }), 'credit'],
  [
    'openrouter',
    'moderation',
    openRouter(403, { reasons: ['violence'], flagged_input: 'no budget' }),
    'filtered',
  ],
  ['openrouter', 'a retired id', availability(404, 'model_deprecated'), 'retired'],
  ['openrouter', 'an availability body', availability(404, 'no_endpoints'), 'unavailable'],
  ['openrouter', 'a page of HTML', { status: 200, body: '<html>Waking up</html>' }, 'broken'],
  [
    'groq',
    'an error event',
    [
      sse(
        { error: { message: 'Failed', type: 'invalid_request_error', code: 'tool_use_failed' } },
        'event: error\n',
      ),
    ],
    'broken',
  ],
  ['groq', 'a 498', groq(498, 'Flex tier is full', 'capacity_exceeded'), 'unavailable'],
  [
    'groq',
    "a day's tokens",
    groq(429, 'Rate limit reached on tokens per day (TPD): Limit 200000'),
    'daily-limit',
  ],
  ['groq', 'a retired id', groq(400, 'It has been decommissioned', 'model_decommissioned'), 'retired'],
  [
    'custom',
    'an error that is a string',
    { status: 400, body: { error: 'Something went wrong' } },
    'rejected',
  ],
])('%s gives %s', (provider, _, reply, cause) => {
  const failures = [{ model: provider, cause }];

  test('after the roll: the engine tells the turn and names the cause', async () => {
    const host = await tableWith({ [provider]: {} });
    model.play([CHECK], reply, reply, reply);
    expect(await turn(host)).toMatchObject({
      rolls: 1,
      narrator: { kind: 'scripted', standIn: true, failures },
    });
  });

  test('at once: the message is kept, to be asked again', async () => {
    const host = await tableWith({ [provider]: {} });
    model.play(reply, reply, reply);
    await host.say('Xyzzy plugh');
    expect((await host.view()).gm).toMatchObject({ unanswered: 'Xyzzy plugh', narrator: { failures } });
  });
});

test('the ladder goes down to Groq in mid-turn, and a retired model is reported and skipped from then on', async () => {
  const host = await tableWith({ openrouter: { fallbackModel: 'second' }, groq: {} });
  model.play(availability(400, 'model_not_found'), [CHECK], openRouter(503), [PROSE]);
  const retired = { model: 'openrouter', cause: 'retired' };
  expect(await turn(host)).toMatchObject({
    rolls: 1,
    narrator: { model: 'groq', failures: [retired, { model: 'second', cause: 'unavailable' }] },
  });
  expect(model.requests.map(({ model }) => model)).toEqual(['openrouter', 'second', 'second', 'groq']);
  expect((await host.call('GET', '/connections')).body.items[0].resting).toContainEqual(retired);
});

test('the daily limit rests every free model until its reset', async () => {
  const host = await tableWith({ openrouter: { model: 'a:free', fallbackModel: 'b:free' }, groq: {} });
  const headers = { 'X-RateLimit-Reset': String(Date.now() + 3_600_000) };
  model.play(
    error(429, { code: 429, message: 'free-models-per-day', metadata: { headers } }),
    [CHECK],
    [PROSE],
  );
  await turn(host);
  expect(model.requests.map(({ model }) => model)).toEqual(['a:free', 'groq', 'groq']);
});

test.each([
  [
    'groq',
    "Groq's 413",
    groq(413, 'Request too large on tokens per minute (TPM): Limit 3000, Requested 3400'),
  ],
  [
    'groq',
    'a 429 that waiting cannot fix',
    groq(429, 'Request too large on output tokens per minute (OTPM)'),
  ],
  ['openrouter', 'a 402 for one dear request', openRouter(402, { limit_source: 'openrouter_credits' })],
  ['custom', "llama.cpp's overflow", error(400, { type: 'exceed_context_size_error', n_ctx: 4096 })],
  [
    'custom',
    "LM Studio's overflow",
    { status: 400, body: { error: 'It is loaded with context length of only 4096 tokens' } },
  ],
])('%s: after %s the call is made smaller', async (provider, _, refusal) => {
  const host = await tableWith({ [provider]: {} });
  model.play(refusal, [CHECK], [PROSE]);
  expect(await turn(host)).toMatchObject({ rolls: 1, text: PROSE });
  expect(model.requests[1].max_tokens).toBeLessThan(model.requests[0].max_tokens);
});

test('a server that drops the start of a long prompt is found out, and gets the compact profile', async () => {
  const host = await tableWith({ custom: {} });
  const long = (day) => Array.from({ length: 130 }, (_, index) => `pier ${day}${index}`).join(' ');
  model.fallback = (request) => ({
    pieces: [`Bell ${model.requests.length} rings.`],
    usage: { prompt_tokens: Math.min(4096, promptTokens(request).length) },
  });
  model.play();
  for (let day = 1; day <= 6; day++) await host.say(long(day));
  model.fallback = () => ({ status: 503 });
  const last = model.requests.at(-1);
  expect(promptTokens(last).length + last.max_tokens).toBeLessThanOrEqual(4096);
  expect(model.requests).toHaveLength(7);
});

test('a model that cannot call tools plays through structured output', async () => {
  const host = await tableWith({ custom: {} });
  model.play(
    error(400, { message: 'gemma does not support tools' }),
    [JSON.stringify({ move: { tool: 'roll_check', ...input } })],
    [PROSE],
  );
  expect(await turn(host)).toMatchObject({ rolls: 1, text: PROSE });
  expect(model.requests[1].tools).toBeUndefined();
  expect(JSON.stringify(model.requests[1].response_format)).toContain('"option:ask-keeper"');
});
