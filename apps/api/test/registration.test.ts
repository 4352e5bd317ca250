import { randomUUID } from 'node:crypto';
import { serviceKeyOf } from '@ai-dm/shared';
import { beforeAll, beforeEach, expect, test } from '@jest/globals';
import { Ownership } from '../src/auth/ownership.ts';
import { Config } from '../src/settings/config.ts';
import { AUTH_SECRET, Client, query, useServer } from './server.ts';

const server = useServer();
const become = (registration) => (server.app.get(Config).settings.REGISTRATION = registration);
const REFUSALS = { invite: 'invitation-needed', closed: 'registration-closed' };

const knock = async (invitation) =>
  (await new Client(server.origin).call('POST', '/auth/guest', { name: 'Di', invitation })).body.code ?? 'in';
const oauth = async (client, subject) =>
  (
    await client.call('POST', '/auth/oauth', {
      provider: 'github',
      subject,
      name: 'Di',
      serviceKey: await serviceKeyOf(AUTH_SECRET),
    })
  ).body;

let owner;
beforeAll(async () => (owner = await (await server.owner()).begin()));
beforeEach(() => become('open'));

async function codes() {
  const make = async (path) => (await owner.call('POST', path, {})).body.code;
  return {
    table: await make(`/campaigns/${owner.id}/invites`),
    seat: await make(`/campaigns/${owner.id}/seats/${(await owner.view()).table.seatId}/link`),
    server: await make('/auth/invitation'),
    owner: await server.app.get(Ownership).issueCode(),
  };
}

test.each([
  ['invite', ['table', 'seat', 'server', 'owner']],
  ['closed', ['seat', 'owner']],
])('%s admits by the codes of %j alone', async (registration, admitting) => {
  const tried = { ...(await codes()), none: undefined, empty: '', invented: 'abc', odd: '\0' };
  become(registration);
  expect((await new Client(server.origin).call('GET', '/auth/registration')).body).toEqual({ registration });
  for (const [kind, code] of Object.entries(tried))
    expect([kind, await knock(code)]).toEqual([
      kind,
      admitting.includes(kind) ? 'in' : REFUSALS[registration],
    ]);
});

test("under closed the owner moves a guest's seat to a new device, and nobody else makes such a link", async () => {
  const guest = await owner.friend('Bo');
  const link = (maker) => maker.call('POST', `/campaigns/${owner.id}/seats/${guest.seatId}/link`, {});
  become('closed');
  expect((await link(guest)).body.code).toBe('owner-needed');
  const { code } = (await link(owner)).body;
  const { token } = (
    await new Client(server.origin).call('POST', '/auth/guest', { name: 'Bo', invitation: code })
  ).body;
  const moved = await new Client(server.origin, token).call('POST', `/seat-links/${code}/accept`, {});
  expect(moved.body.seatId).toBe(guest.seatId);
  expect(await knock(code)).toBe('registration-closed');
});

test('a code that has ended admits nobody', async () => {
  const old = await codes();
  await owner.call('POST', `/campaigns/${owner.id}/invites/revoke`, {});
  await query(server.databaseUrl, `UPDATE "SeatLink" SET "expiresAt" = now() - interval '1 minute'`);
  await owner.call('POST', '/auth/owner', { code: old.owner });
  const { code: renewed } = (await owner.call('POST', '/auth/invitation')).body;
  expect((await owner.call('GET', '/auth/invitation')).body.code).toBe(renewed);
  become('invite');
  for (const code of Object.values(old)) expect(await knock(code)).toBe('invitation-needed');
  await owner.call('POST', '/auth/invitation/revoke');
  expect(await knock(renewed)).toBe('invitation-needed');
});

test.each(Object.keys(REFUSALS))(
  'under %s members keep their ways in, and make no more users',
  async (registration) => {
    const [ann, bo, nobody] = [await server.guest(), await server.guest(), new Client(server.origin)];
    const account = { email: `${randomUUID()}@example.org`, password: 'long enough' };
    const subject = randomUUID();
    const users = () => query(server.databaseUrl, 'SELECT count(*) FROM "User"');
    const before = await users();
    become(registration);
    expect((await oauth(nobody, subject)).code).toBe(REFUSALS[registration]);
    expect((await ann.call('POST', '/auth/guest', { name: 'Twin' })).body.code).toBe(REFUSALS[registration]);
    expect((await ann.call('POST', '/auth/register', account)).status).toBe(200);
    expect((await nobody.call('POST', '/auth/sign-in', account)).status).toBe(200);
    expect((await oauth(bo, subject)).token).toBeDefined();
    expect((await oauth(nobody, subject)).token).toBeDefined();
    expect((await oauth(bo, randomUUID())).code).toBe(REFUSALS[registration]);
    expect(await users()).toEqual(before);
  },
);
