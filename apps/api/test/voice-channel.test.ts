import { randomUUID } from 'node:crypto';
import { EventEmitter } from 'node:events';
import { VOICE_LIMITS } from '@ai-dm/shared';
import { afterAll, beforeAll, expect, jest, test } from '@jest/globals';
import { Channel } from '../src/database/channel.ts';
import { Presence } from '../src/stream/presence.ts';
import { Voices } from '../src/stream/voices.ts';
import { lastOf, startApi, until, useServer } from './server.ts';

const server = useServer();
const other = {};
beforeAll(async () => Object.assign(other, await startApi(server.databaseUrl, server.settings)));
afterAll(() => other.app.close());

const OFF = { channel: false, muted: false, transcribed: false };
const voiceAt = ({ app }, { id, seatId }) => app.get(Presence).voiceOf(id, seatId);
const shown = (stream, { seatId }) =>
  lastOf(stream, 'presence')?.seats.find(({ id }) => id === seatId)?.voice;
const signals = ({ events }) => events.filter(({ type }) => type === 'signal');

/** One tab of a seat. It counts its requests and repeats its claim, as the page does. */
function tab(client) {
  const page = { peerId: randomUUID(), revision: 0, seatId: client.seatId };
  const post = (path, body, origin = client.origin) =>
    client.at(origin).call('POST', `/campaigns/${client.id}/voice/${path}`, { peerId: page.peerId, ...body });
  return Object.assign(page, {
    async attend(voice, origin) {
      const answer = await post(
        'presence',
        { ...OFF, revision: ++page.revision, claim: page.claim, ...voice },
        origin,
      );
      page.claim = answer.body.claim ?? page.claim;
      return answer;
    },
    join: () => page.attend({ channel: true }),
    signal: async ({ seatId }, signal, more) => (await post('signals', { to: seatId, signal, ...more })).body,
  });
}

async function opened(client) {
  const stream = await client.follow();
  await until(() => stream.events[0]);
  return stream;
}

/** Ann is on the first server, and Bo on the other. */
async function table() {
  const ann = await server.host();
  ann.seatId = (await ann.view()).table.seatId;
  const bo = await ann.friend('Bo', other.origin);
  return { ann, bo, anns: await opened(ann), bos: await opened(bo) };
}

test('a page takes over from one with the greatest claim there is', async () => {
  const ann = await server.host();
  const [first, second] = [tab(ann), tab(ann)];
  await first.attend({ channel: true, claim: Number.MAX_SAFE_INTEGER });
  await second.join();
  expect((await second.join()).body.claim).toBeGreaterThan(first.claim);
});

test('a voice shows on both servers, also without a stream, and a server that starts later learns of it', async () => {
  const mention = jest.spyOn(other.app.get(Channel), 'mention');
  const { ann, bo, anns, bos } = await table();
  expect(mention.mock.calls.filter(([{ type }]) => type === 'voice')).toEqual([]);
  mention.mockRestore();
  const page = tab(bo);
  const voice = { peerId: page.peerId, channel: true, muted: true, transcribed: true };
  await page.attend(voice);
  for (const stream of [anns, bos]) expect(await until(() => shown(stream, bo))).toEqual(voice);

  bos.close();
  await until(() => server.app.get(Presence).online(ann.id).length === 1);
  await page.attend({ ...voice, muted: false });
  await until(() => shown(anns, bo)?.muted === false);
  const late = await startApi(server.databaseUrl);
  await until(() => voiceAt(late, bo)?.transcribed);
  await late.app.close();

  await page.attend(OFF);
  await until(() => lastOf(anns, 'presence').hungUp);
  expect(lastOf(anns, 'presence')).toMatchObject({ seats: [{ id: ann.seatId }], hungUp: [bo.seatId] });
  expect(voiceAt(server, bo)).toBeNull();
});

test('a voice lapses after three missed beats', () => {
  jest.useFakeTimers();
  try {
    const voices = new Voices(Object.assign(new EventEmitter(), { mention: async () => {} }));
    const beat = () =>
      voices.set('table', { seatId: 'ann', voice: { ...OFF, transcribed: true }, revision: 0 });
    const after = (beats) => {
      jest.advanceTimersByTime(beats * VOICE_LIMITS.beatSeconds * 1000);
      return [...voices.at('table').keys()];
    };
    void beat();
    expect(after(3)).toEqual(['ann']);
    void beat();
    expect([after(3), after(1)]).toEqual([['ann'], []]);
  } finally {
    jest.useRealTimers();
  }
});

test('a second tab takes over for good, and neither an idle tab nor a late request changes consent', async () => {
  const { bo } = await table();
  const [first, second, idle] = [tab(bo), tab(bo.at(server.origin)), tab(bo)];
  const agreed = (expected) =>
    until(() => [server, other].every((api) => (voiceAt(api, bo)?.peerId ?? null) === expected));
  await first.attend({ transcribed: true });
  expect((await idle.attend(OFF)).body).toEqual({ claim: null });
  await agreed(first.peerId);

  await second.join();
  await agreed(second.peerId);
  for (const voice of [{ transcribed: true }, OFF])
    expect((await first.attend(voice)).body).toEqual({ claim: null });
  expect(voiceAt(other, bo)).toEqual({ ...OFF, peerId: second.peerId, channel: true });

  await second.attend(OFF);
  await agreed(null);
  for (const origin of [server.origin, other.origin]) {
    await second.attend({ transcribed: true, revision: 1, claim: undefined }, origin);
    await first.attend({ transcribed: true }, origin);
  }
  expect([voiceAt(server, bo), voiceAt(other, bo)]).toEqual([null, null]);

  await first.attend({ transcribed: true, claim: undefined });
  await agreed(first.peerId);
});

test('the eleventh is refused, may still consent, and gets the place of a seat that is removed', async () => {
  const { ann, bo, anns } = await table();
  const { code } = (await ann.call('POST', `/campaigns/${ann.id}/invites`, {})).body;
  const guests = [];
  for (let count = 0; count < VOICE_LIMITS.members - 1; count++) {
    const guest = await server.guest(`Guest ${count}`);
    const { body } = await guest.call('POST', `/invites/${code}/accept`, { role: 'spectator' });
    guests.push(Object.assign(guest, { id: ann.id, seatId: body.seatId }));
  }
  const [last, ...members] = [...guests, ann, bo].map(tab);
  for (const member of members) expect((await member.join()).status).toBe(200);
  await until(() => voiceAt(server, bo));
  expect(await last.join()).toMatchObject({ status: 409, body: { code: 'channel-full', limit: 10 } });
  expect((await last.attend({ transcribed: true })).status).toBe(200);
  expect((await members[0].join()).status).toBe(200);

  // As if the other server had given the same place away at the same moment.
  const voice = { ...OFF, peerId: last.peerId, channel: true };
  await server.app.get(Voices).set(ann.id, { ...last, voice });
  expect([(await members[0].join()).status, (await last.join()).status]).toEqual([200, 409]);
  await last.attend(OFF);

  await ann.call('POST', `/campaigns/${ann.id}/seats/${bo.seatId}/remove`, {});
  expect((await last.join()).status).toBe(200);
  await until(() => lastOf(anns, 'presence').hungUp?.includes(bo.seatId));
  expect(await members[0].signal(bo, 'gone')).toEqual({ relayed: false });
  expect((await members.at(-1).join()).status).toBe(404);
});

test('a signal goes from member to member, to nobody else, and names its true sender', async () => {
  const { ann, bo, anns, bos } = await table();
  const cy = await ann.friend('Cy');
  const cys = await opened(cy);
  const elsewhere = await table();
  const [annsTab, bosTab, cysTab, stranger] = [ann, bo, cy, elsewhere.ann].map(tab);
  await Promise.all([annsTab.join(), bosTab.join(), stranger.join(), cysTab.attend({ transcribed: true })]);
  await until(() => voiceAt(server, bo) && voiceAt(other, ann));

  const refused = [
    await cysTab.signal(bo, 'from outside'),
    await cysTab.signal(bo, 'as Ann', { peerId: annsTab.peerId }),
    await annsTab.signal(cy, 'to outside'),
    await annsTab.signal(ann, 'to herself'),
    await annsTab.signal(stranger, 'to another table'),
    await stranger.signal(bo, 'from another table'),
    await tab(ann).signal(bo, 'from an idle tab'),
  ];
  expect(refused).toEqual(refused.map(() => ({ relayed: false })));
  const longest = 'v=0\r\n\0é'.padEnd(VOICE_LIMITS.signalCharacters, 'x');
  expect((await annsTab.signal(bo, `${longest}x`)).code).toBe('invalid-input');

  await cysTab.join();
  expect(await annsTab.signal(bo, longest)).toEqual({ relayed: true });
  await bosTab.signal(ann, 'answer');
  await annsTab.signal(cy, 'last');
  await until(() => [anns, bos, cys].every((stream) => signals(stream).length > 0));
  const from = ({ seatId, peerId }, signal) => [{ type: 'signal', seatId, peerId, signal }];
  expect([anns, bos, cys, elsewhere.anns].map(signals)).toEqual([
    from(bosTab, 'answer'),
    from(annsTab, longest),
    from(annsTab, 'last'),
    [],
  ]);

  await bo.call('POST', '/auth/sign-out');
  await until(() => lastOf(anns, 'presence').hungUp?.includes(bo.seatId));
});
