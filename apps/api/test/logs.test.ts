import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { connect } from 'node:net';
import { expect, test } from '@jest/globals';
import { probePort } from '../../../tools/src/launcher/ports.ts';
import { ModelServer } from '../../../tools/src/model-server/model-server.ts';
import { described } from '../src/logged-error.ts';
import { AUTH_SECRET, Client, freshDatabase, query, until } from './server.ts';

const MARK = 'zyxmark';

/** Plays with marked text, and makes a provider, PostgreSQL and zod quote it in their errors. Gives the secrets. */
async function play(origin, model, databaseUrl) {
  const host = await (await Client.guest(origin, MARK)).begin();
  const account = { email: `${MARK}@example.org`, password: `${MARK} password` };
  await host.call('POST', '/auth/register', account);
  await host.call('POST', '/auth/sign-in', { ...account, password: MARK });
  const refusal = { status: 400, body: { error: { message: `Cannot take "${MARK}"` } } };
  model.embed = () => refusal;
  model.play([`The ${MARK} drifts by.`], refusal);
  await host.say(`I call out ${MARK}`);
  await host.say(`I shout ${MARK}`);
  await host.search(MARK);
  await host.call('GET', `/${MARK}`);
  await host.call('POST', '/campaigns', `{"${MARK}`);
  const { code } = (await host.call('POST', `/campaigns/${host.id}/invites`, {})).body;
  await host.call('GET', `/invites/${code}`);
  const { token } = (await host.call('POST', '/tokens', { name: MARK, scopes: ['read'] })).body;
  await new Client(origin, token, host.id).view();

  await query(databaseUrl, `ALTER TABLE "User" ADD CHECK (name::int > 0) NOT VALID`);
  const failed = await new Client(origin).fetch('POST', '/auth/guest', { name: MARK });
  expect(failed.status).toBe(500);
  await query(
    databaseUrl,
    `INSERT INTO "Character" (id, "userId", hero, "updatedAt") SELECT gen_random_uuid(), id, $1, now() FROM "User"`,
    [{ character: { picks: { [MARK]: 1 } } }],
  );
  expect((await host.call('GET', '/characters')).status).toBe(500);
  await query(databaseUrl, 'ALTER TABLE "Character" RENAME TO "Lost"');
  await host.call('GET', '/characters');
  return { secrets: [host.token, token, code], requestId: failed.headers.get('x-request-id') };
}

test('the log has a line for each request and failure, and no key, code, address of mail or story', async () => {
  const model = await new ModelServer().start();
  const [port, databaseUrl] = await Promise.all([probePort(0), freshDatabase()]);
  const api = spawn(process.execPath, ['--import', './src/compile-on-load.js?packages', 'src/main.ts'], {
    cwd: new URL('..', import.meta.url),
    env: {
      ...process.env,
      AUTH_SECRET,
      API_PORT: port,
      DATABASE_URL: databaseUrl,
      LOG_LEVEL: 'debug',
      LLM_BASE_URL: model.url,
      LLM_API_KEY: `key-${MARK}`,
      EMBEDDINGS_BASE_URL: model.url,
    },
  });
  const closed = once(api, 'close');
  let output = '';
  for (const pipe of [api.stdout, api.stderr]) pipe.on('data', (text) => (output += text));
  const { secrets, requestId } = await until(() => output.includes('/owner?code='))
    .then(() => play(`http://127.0.0.1:${port}`, model, databaseUrl))
    .finally(() => Promise.all([api.kill(), closed, model.stop()]));

  for (const secret of [MARK, AUTH_SECRET, ...secrets]) expect(output).not.toContain(secret);
  const lines = output
    .trim()
    .split('\n')
    .filter((line) => !line.includes('/owner?code='))
    .map((line) => JSON.parse(line));
  const has = (fields) => expect(lines).toContainEqual(expect.objectContaining(fields));
  has({
    level: 'info',
    requestId,
    method: 'POST',
    route: '/api/v1/auth/guest',
    status: 500,
    ms: expect.any(Number),
  });
  has({ route: '/api/v1/invites/:code', status: 200 });
  has({ level: 'warn', provider: 'custom', cause: 'rejected', status: 400 });
  has({ err: expect.objectContaining({ type: expect.stringContaining('Zod') }) });
  const { err } = lines.find((line) => line.requestId === requestId && line.err);
  expect(JSON.stringify(err)).toContain('22P02');
  expect(err.frames.join()).toContain('startGuest');
  expect(output).toMatch(/"message":"relation [^ ]+Character[^ ]+ does not exist"/);
});

test('a logged error keeps its message only if that is about the machine', async () => {
  const [port, databaseUrl] = await Promise.all([probePort(0), freshDatabase()]);
  const [refused] = await once(connect(port, '127.0.0.1'), 'error');
  const outer = described(new Error(MARK, { cause: refused }));
  expect([outer.message, outer.cause.message]).toEqual([undefined, `connect ECONNREFUSED 127.0.0.1:${port}`]);
  const failureOf = (sql) => query(databaseUrl, sql).catch(described);
  expect(await failureOf('BEGIN READ ONLY; DELETE FROM "User"')).toMatchObject({
    message: 'cannot execute DELETE in a read-only transaction',
  });
  expect(await failureOf(`SELECT to_tsquery('${MARK} &')`)).toMatchObject({
    code: '42601',
    message: undefined,
  });
});
