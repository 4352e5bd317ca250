import { STARTER } from '@ai-dm/adventure';
import { VOICE_LIMITS } from '@ai-dm/shared';
import { beforeAll, beforeEach, expect, jest, test } from '@jest/globals';
import { tone } from '../../../tools/src/model-server/wav.ts';
import { log } from '../src/log.ts';
import { Ledger } from '../src/models/ledger.ts';
import { Config } from '../src/settings/config.ts';
import { Transcriber } from '../src/transcription/transcriber.ts';
import { iceServersFor } from '../src/voice-channel/ice-servers.ts';
import { clipForm, speak } from './clips.ts';
import { Client, until, useServer } from './server.ts';

const server = useServer((url) => ({
  STT_BASE_URL: `${url}/own/v1`,
  STT_API_KEY: 'stt-secret',
  TTS_BASE_URL: url,
  TTS_VOICES: 'one,two',
  ICE_SERVERS: 'stun:127.0.0.1:3478, turns:127.0.0.1:5349',
  ICE_USERNAME: 'table',
  ICE_PASSWORD: 'relay',
}));
const { audio } = server.model;
const SAID = 'I open the door.';
const LARGEST = VOICE_LIMITS.clipKilobytes * 1024;
const never = () => new Promise(() => {});
const services = async (client) => (await client.call('GET', `/campaigns/${client.id}/voice`)).body;
const spending = async (client) => (await client.call('GET', `/campaigns/${client.id}/spending`)).body;

let owner, ann;
beforeAll(async () => {
  owner = await server.owner();
  ann = await server.host({ language: 'pt-BR', characterId: 'ai-dm:wizard' });
});
beforeEach(() => {
  audio.clips.length = 0;
  audio.transcribe = () => SAID;
});

async function unshared(work) {
  await owner.call('POST', '/server/sharing', { shared: false });
  await work().finally(() => owner.call('POST', '/server/sharing', { shared: true, monthlyCap: 10 }));
}

test('a table learns of its services, and only a relay gets the password', async () => {
  expect(await services(ann)).toEqual({
    transcription: { provider: 'custom' },
    speech: { voices: 2 },
    iceServers: [
      { urls: 'stun:127.0.0.1:3478' },
      { urls: 'turns:127.0.0.1:5349', username: 'table', credential: 'relay' },
    ],
  });
});

test("with the relay's secret, a seat gets a password of its own that ends with the next day", () => {
  const now = jest.spyOn(Date, 'now').mockReturnValue(1_700_000_000_000);
  const servers = iceServersFor('seat', {
    ICE_SERVERS: ['turn:127.0.0.1'],
    ICE_SECRET: 'relay',
    ICE_PASSWORD: 'unused',
  });
  now.mockRestore();
  // The signature is OpenSSL's.
  expect(servers).toEqual([
    { urls: 'turn:127.0.0.1', username: '1700092800:seat', credential: '5w4PMGUGIQFl5jnjqOAzd9wxPrs=' },
  ]);
});

test("a clip goes to the service as it is, with the table's language and names", async () => {
  expect((await speak(ann)).body).toEqual({ text: SAID });
  expect(audio.clips).toMatchObject([
    {
      path: '/own/v1/audio/transcriptions',
      authorization: 'Bearer stt-secret',
      fields: { model: 'whisper-1', response_format: 'verbose_json', language: 'pt' },
    },
  ]);
  const [{ file, fields }] = audio.clips;
  expect(file.bytes.equals(tone(1))).toBe(true);
  expect(fields.prompt).toMatch(
    /^Mestre, .*Mísseis Mágicos.*Aldous Venn, Odile Brandt, Ilvane Reed, O Cais de Saltmere\.$/,
  );
  expect((await spending(ann)).total.calls).toBe(0);
});

test('with no table there is no hint, and a language only if one is named', async () => {
  await speak(owner);
  await speak(owner, { language: 'de' });
  expect(audio.clips.map(({ fields: { language, prompt } }) => [language, prompt])).toEqual([
    [undefined, undefined],
    ['de', undefined],
  ]);
});

test('a model that is not Whisper is asked for plain JSON', async () => {
  const { settings } = server.app.get(Config);
  settings.STT_MODEL = 'gpt-4o-transcribe';
  await speak(owner).finally(() => (settings.STT_MODEL = 'whisper-1'));
  expect(audio.clips[0].fields.response_format).toBe('json');
});

test("a hint names nobody whom the party has not met, and none of another hero's things", async () => {
  const host = await server.host({ characterId: 'ai-dm:wizard', settings: { aiRole: 'off' } });
  const [bo, gm] = [await host.friend('Bo'), await host.friend('Gil')];
  await bo.command('take-hero', { characterId: 'ai-dm:rogue' });
  await host.command('change-role', { seatId: gm.seatId, role: 'gm' });
  for (const client of [bo, gm]) await speak(client);
  const { scene } = await bo.view();
  const known = [scene, ...scene.people].map(({ name }) => name);
  const { npcs, scenes } = STARTER.en;
  const unknown = [...Object.values(npcs), ...Object.values(scenes)].filter(
    ({ name }) => !known.includes(name),
  );
  expect(unknown.length).toBeGreaterThan(5);
  expect(audio.clips).toHaveLength(2);
  for (const { fields } of audio.clips) {
    for (const name of [...known, 'Ilvane Reed']) expect(fields.prompt).toContain(name);
    for (const { name } of [...unknown, { name: 'Magic Missile' }]) expect(fields.prompt).not.toContain(name);
  }
});

test.each([
  ['Ann’s Aufnahme (1).M4A', 'audio/x-m4a', 'clip.m4a'],
  ['blob', 'audio/webm;codecs=opus', 'clip.webm'],
  ['take 1.5', 'audio/ogg', 'clip.ogg'],
  ['../a"b.c.mp3', 'application/octet-stream', 'clip.mp3'],
])('the file %s of type %s reaches the service as %s', async (name, type, sent) => {
  await speak(ann, { name, type });
  expect(audio.clips[0].file).toMatchObject({ name: sent, type: type.split(';')[0] });
});

test('a faulty request is refused, and reaches no service', async () => {
  const code = async (...args) => (await speak(...args)).body.code;
  expect(await code(owner, { campaignId: ann.id })).toBe('not-found');
  expect(await code(ann, { campaignId: 'mine' })).toBe('not-found');
  expect(await code(ann, { language: 'tlh' })).toBe('invalid-input');
  expect(await code(ann, { bytes: '' })).toBe('clip-unreadable');
  expect(await code(ann, { bytes: tone(70) })).toBe('clip-too-long');
  expect(await code(ann, { bytes: Buffer.alloc(LARGEST + 1) })).toBe('file-too-large');
  expect((await ann.call('POST', '/transcriptions', {})).body.detail).toContain('"file"');
  expect((await speak(ann, { bytes: tone(0) })).body).toEqual({ text: '' });
  expect(audio.clips).toEqual([]);
});

const error = (status, message) => ({ status, body: { error: { message } } });
const answer = (body) => ({ status: 200, body });

test.each([
  [error(400, 'Invalid file format.'), 'clip-unreadable', 'cannot read the clip'],
  [{ status: 415 }, 'clip-unreadable', 'cannot read the clip'],
  [{ status: 413 }, 'clip-too-long', '60 seconds'],
  [answer({ text: SAID, duration: 600 }), 'clip-too-long', '60 seconds'],
  [error(401, `Incorrect API key provided: stt-secret. ${SAID}`), 'provider-failed', 'the key'],
  [error(400, 'The model `whisper-1` has been decommissioned.'), 'provider-failed', 'the model'],
  [{ status: 404, body: { detail: "Model 'x' is not installed locally." } }, 'provider-failed', 'the model'],
  [{ status: 404, body: 'File Not Found' }, 'provider-failed', 'the address'],
  [
    { status: 307, headers: { Location: '/elsewhere/audio/transcriptions' } },
    'provider-failed',
    'the address',
  ],
  [error(429, 'insufficient_quota'), 'provider-failed', 'no credit'],
  [{ status: 503 }, 'transcription-failed', 'status 503'],
  [answer(`<html>${SAID}`), 'transcription-failed', 'no transcript'],
  [answer({ error: 'failed to read audio data' }), 'transcription-failed', 'no transcript'],
  [answer({ text: 'a'.repeat(9000) }), 'clip-too-long', '60 seconds'],
  [answer({ text: SAID, rest: 'a'.repeat(2 ** 21) }), 'transcription-failed', 'no transcript'],
  [{ then: (_, cut) => cut(new Error('The service dies.')) }, 'transcription-failed', 'cannot be reached'],
])('a failing service gives a plain refusal, and leaks nothing (%#)', async (reply, code, words) => {
  const warn = jest.spyOn(log, 'warn');
  audio.transcribe = () => reply;
  const { body } = await speak(ann);
  const told = JSON.stringify([body, warn.mock.calls]);
  warn.mockRestore();
  expect(body).toMatchObject({ code, detail: expect.stringContaining(words) });
  expect(told).not.toMatch(/stt-secret|open the door/);
  expect(audio.clips).toHaveLength(1);
});

test('figures of an odd form do not cost the text', async () => {
  audio.transcribe = () => answer({ text: SAID, duration: '1.0', segments: null });
  expect((await speak(ann)).body).toEqual({ text: SAID });
});

test("the service's Retry-After is passed on", async () => {
  audio.transcribe = () => ({ status: 429, headers: { 'Retry-After': '2.5' } });
  const response = await ann.fetch('POST', '/transcriptions', clipForm());
  expect([response.status, response.headers.get('retry-after')]).toEqual([429, '3']);
  expect((await response.json()).code).toBe('transcription-busy');
});

test('a service that hangs is given up', async () => {
  const transcriber = server.app.get(Transcriber);
  const { patienceMs } = transcriber;
  audio.transcribe = never;
  transcriber.patienceMs = 20;
  const { body } = await speak(ann).finally(() => Object.assign(transcriber, { patienceMs }));
  expect(body).toMatchObject({ code: 'transcription-failed', detail: expect.stringContaining('in time') });
});

test("a caller's large clips leave room for others, and leaving ends the service's work", async () => {
  const large = { bytes: Buffer.alloc(LARGEST * 0.8), language: 'de' };
  const held = () => audio.clips.find(({ fields }) => fields.language === 'de');
  const leaving = new AbortController();
  audio.transcribe = ({ fields }) => (fields.language === 'de' ? never() : SAID);
  const left = ann.fetch('POST', '/transcriptions', clipForm(large), leaving).catch(({ name }) => name);
  const { closed } = await until(held);
  expect((await speak(ann, large)).body.code).toBe('transcription-busy');
  expect((await speak(owner, { ...large, language: 'en' })).body.text).toBe(SAID);
  leaving.abort();
  await closed;
  expect(await left).toBe('AbortError');
  expect((await speak(ann, { ...large, language: 'en' })).body.text).toBe(SAID);
});

test("a table stops at the day's minutes, which count the length that the service reports and no failure", async () => {
  const host = await server.host();
  const minutes = server.app.get(Config).settings.STT_DAILY_MINUTES;
  audio.transcribe = () => answer({ text: SAID, duration: minutes * 60 - 1 });
  expect((await speak(host)).body.code).toBe('clip-too-long');
  audio.transcribe = () => ({ status: 503 });
  expect((await speak(host)).body.code).toBe('transcription-failed');
  audio.transcribe = () => SAID;
  expect((await speak(host)).body.text).toBe(SAID);
  expect((await speak(host)).body.code).toBe('voice-capped');
  expect(audio.clips).toHaveLength(3);
  expect((await speak(ann)).body.text).toBe(SAID);
});

test("without sharing, the server's services are the owner's alone", () =>
  unshared(async () => {
    expect(await services(ann)).toMatchObject({ transcription: null, speech: null });
    expect((await speak(ann)).body.code).toBe('no-transcription');
    expect((await speak(owner)).body.text).toBe(SAID);
  }));

test("the host's Groq key hears the whole table, at a price that counts against its cap and no turn", () =>
  unshared(async () => {
    const host = await server.host({ settings: { spendingCap: 0.0005 } });
    const bo = await host.friend('Bo');
    await host.idle();
    await host.call('POST', '/connections/groq', { apiKey: 'gsk-host' });
    expect((await services(bo)).transcription).toEqual({ provider: 'groq' });
    await speak(bo);
    audio.transcribe = () => answer({ text: SAID, duration: 44 });
    await speak(bo);
    expect(audio.clips[0]).toMatchObject({
      path: '/groq/audio/transcriptions',
      authorization: 'Bearer gsk-host',
      fields: { model: 'whisper-large-v3-turbo' },
    });
    expect(await spending(host)).toMatchObject({
      total: { calls: 2, dollars: expect.closeTo(((10 + 44) / 3600) * 0.04, 9), estimated: true },
      turns: [],
    });
    expect((await spending(bo)).total.calls).toBe(0);
    expect(await server.app.get(Ledger).serverSpendThisMonth()).toBe(0);
    expect((await speak(bo)).body.code).toBe('voice-capped');
    expect((await speak(bo, { campaignId: '' })).body.code).toBe('no-transcription');
  }));

test('Groq is paid for a long recording that yields no text, by its length or else by its size', () =>
  unshared(async () => {
    const host = await server.host();
    await host.call('POST', '/connections/groq', { apiKey: 'gsk-host' });
    for (const reply of [{ text: 'a'.repeat(9000), duration: 1800 }, 'Cut off']) {
      audio.transcribe = () => answer(reply);
      await speak(host, { bytes: Buffer.alloc(300_000), name: 'long.ogg', type: 'audio/ogg' });
    }
    expect((await spending(host)).total.dollars).toBeCloseTo(((1800 + 100) / 3600) * 0.04, 9);
  }));

test("the server's Groq key stops at the monthly cap, with no table too", async () => {
  const { settings } = server.app.get(Config);
  const { STT_BASE_URL } = settings;
  await owner.call('POST', '/connections/groq', { apiKey: 'gsk-server' });
  await owner.call('POST', '/server/sharing', { shared: true, monthlyCap: 0.0001 });
  settings.STT_BASE_URL = undefined;
  const replies = [await speak(ann, { campaignId: '' }), await speak(ann, { campaignId: '' })];
  Object.assign(settings, { STT_BASE_URL });
  expect(replies.map(({ body }) => body.text ?? body.code)).toEqual([SAID, 'voice-capped']);
});

test('OpenAPI describes the fields beside the file', async () => {
  const { paths } = (await new Client(server.origin).call('GET', '/openapi.json')).body;
  const { schema } = paths['/api/v1/transcriptions'].post.requestBody.content['multipart/form-data'];
  expect(Object.keys(schema.properties)).toEqual(['file', 'campaignId', 'language']);
});
