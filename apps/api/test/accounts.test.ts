import { serviceKeyOf } from '@ai-dm/shared';
import { expect, test } from '@jest/globals';
import { Ownership } from '../src/auth/ownership.ts';
import { Connections } from '../src/models/connections.ts';
import { AUTH_SECRET, Client, query, useServer } from './server.ts';

const server = useServer();
const campaignsOf = async (token) =>
  (await new Client(server.origin, token).call('GET', '/campaigns')).body.items.map(({ id }) => id).sort();

test('a guest becomes an account and keeps everything, as does another guest who signs in', async () => {
  const [first, second] = [await server.host(), await server.host()];
  const account = { email: ' Ann@Example.org ', password: 'pa\u0308ssword' };
  expect((await first.call('POST', '/auth/register', account)).body).toEqual({
    name: 'Ann',
    email: 'ann@example.org',
    guest: false,
    owner: false,
  });
  expect((await second.call('POST', '/auth/register', account)).body.code).toBe('email-taken');
  expect((await second.call('POST', '/auth/sign-in', { ...account, password: 'wrong' })).status).toBe(401);
  const { token } = (
    await second.call('POST', '/auth/sign-in', { email: 'ann@example.org', password: 'pässword' })
  ).body;
  expect(await campaignsOf(token)).toEqual([first.id, second.id].sort());
  const stored = JSON.stringify(
    await query(server.databaseUrl, 'SELECT * FROM "User" JOIN "Token" ON id = "userId"'),
  );
  expect(stored).toContain('$argon2id$');
  expect(stored).not.toContain(token);
});

test('an OAuth identity needs the service key, and takes over the guest', async () => {
  const guest = await server.host();
  const identity = { provider: 'discord', subject: '42', name: 'Ann' };
  expect((await guest.call('POST', '/auth/oauth', { ...identity, serviceKey: 'guess' })).status).toBe(403);
  const unstorable = { ...identity, subject: 'a\0b', serviceKey: await serviceKeyOf(AUTH_SECRET) };
  expect((await guest.call('POST', '/auth/oauth', unstorable)).body.code).toBe('invalid-input');
  await guest.call('POST', '/auth/oauth', { ...identity, serviceKey: await serviceKeyOf(AUTH_SECRET) });
  const { token } = (
    await new Client(server.origin).call('POST', '/auth/oauth', {
      ...identity,
      serviceKey: await serviceKeyOf(AUTH_SECRET),
    })
  ).body;
  expect(await campaignsOf(token)).toEqual([guest.id]);
});

test('signing out revokes the token', async () => {
  const guest = await server.guest();
  await guest.call('POST', '/auth/sign-out');
  expect((await guest.call('GET', '/me')).status).toBe(401);
});

test('the eleventh password in a minute is refused', async () => {
  const statuses = [];
  for (let guess = 0; guess < 11; guess++)
    statuses.push(
      (
        await new Client(server.origin).call('POST', '/auth/sign-in', {
          email: 'bo@example.org',
          password: `guess ${guess}`,
        })
      ).status,
    );
  expect(statuses).toEqual([...Array(10).fill(401), 429]);
});

test('the first sign-in of an identity, made several times at once, makes one account', async () => {
  const identity = {
    provider: 'github',
    subject: '7',
    name: 'Twin',
    serviceKey: await serviceKeyOf(AUTH_SECRET),
  };
  const answers = await Promise.all(
    Array.from({ length: 8 }, () => new Client(server.origin).call('POST', '/auth/oauth', identity)),
  );
  expect(answers.filter(({ body }) => body.token)).toHaveLength(8);
  expect(await query(server.databaseUrl, `SELECT 1 FROM "User" WHERE name = 'Twin'`)).toHaveLength(1);
});

test.each([
  ['an owner code', () => server.app.get(Ownership).issueCode()],
  ['the sharing of models', () => server.app.get(Connections).share({ shared: false })],
])('servers that write %s at once to an empty database share one row', async (_, write) => {
  for (let round = 0; round < 5; round++) {
    await query(server.databaseUrl, 'DELETE FROM "Server"');
    await Promise.all(Array.from({ length: 8 }, write));
    expect(await query(server.databaseUrl, 'SELECT 1 FROM "Server"')).toHaveLength(1);
  }
});
