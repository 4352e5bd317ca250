import { expect, test } from '@jest/globals';
import { until } from '../harness.ts';
import { expectAccessible, PHONE, press, see, useSite } from './site.ts';

const site = useSite(() => ({ REGISTRATION: 'invite', LOG_LEVEL: 'info' }));

test('by invitation: the owner gets in, invites a friend, and ends the link', async () => {
  const friend = await site.open(PHONE);
  await see(friend, 'by invitation only');
  expect(await friend.getByRole('button', { name: 'Play' }).count()).toBe(0);
  await friend.goto(`${site.origin}/connect`);
  await friend.locator('main form button').click();
  await friend.waitForURL(/\/account$/);
  await see(friend, 'by invitation only');
  await expectAccessible(friend);

  const owner = await site.open();
  await owner.goto(site.origin + /\/owner\?code=\S+/.exec(site.printed())[0]);
  await expectAccessible(owner);
  await press(owner, 'Sign in as the owner');
  await owner.waitForURL(/\/connect$/);
  await owner.goto(`${site.origin}/account`, { waitUntil: 'networkidle' });
  await press(owner, 'Make a link');
  const link = await owner.getByText(/\/welcome\//).textContent();
  await expectAccessible(owner);

  await friend.goto(link);
  await expectAccessible(friend);
  await press(friend, 'Accept the invitation');
  await friend.waitForURL(/\/new$/);
  await press(owner, 'End this link');
  await see(owner, 'Make a link');
  await friend.context().clearCookies();
  await friend.goto(link);
  await press(friend, 'Accept the invitation');
  await see(friend, 'no longer valid');
});

test('the sign-in page says when it is throttled', async () => {
  const account = { email: 'ann@example.org', password: 'a guess' };
  for (let guess = 0; guess < 10; guess++)
    await fetch(`${site.origin}/api/v1/auth/sign-in`, { method: 'POST', body: JSON.stringify(account) });
  const page = await site.open();
  await page.goto(`${site.origin}/account`, { waitUntil: 'networkidle' });
  await page.getByLabel('E-mail').fill(account.email);
  await page.getByLabel('Password').fill(account.password);
  await press(page, 'Sign in');
  await see(page, 'signing in is paused');
});

test('the credits and a page that does not exist are open to all, and accessible', async () => {
  const page = await site.open(PHONE);
  await page.getByRole('link', { name: 'About' }).click();
  await see(page, 'System Reference Document');
  await expectAccessible(page);
  expect((await page.goto(`${site.origin}/no-such-page`)).status()).toBe(404);
  await expectAccessible(page);
  expect(site.faults.splice(0)).toEqual([expect.stringContaining('404')]);
});

test('the web app believes no address that a visitor names', async () => {
  const named = Object.fromEntries(
    ['x-forwarded-for', 'ai-dm-peer', 'ai-dm-address'].map((name) => [name, '192.0.2.1']),
  );
  const id = (await fetch(`${site.origin}/api/v1/me`, { headers: named })).headers.get('x-request-id');
  const line = await until(() =>
    site
      .printed()
      .split('\n')
      .find((each) => each.includes(id)),
  );
  expect(JSON.parse(line).address).toBe('loopback');
});

test('every script has a fresh nonce, and nothing else may run', async () => {
  const nonces = [];
  for (const path of ['/', '/no-such-page']) {
    const response = await fetch(site.origin + path);
    const [, nonce] = /script-src 'nonce-(\S+)' 'strict-dynamic';/.exec(
      response.headers.get('content-security-policy'),
    );
    const scripts = (await response.text()).match(/<script[^>]*>/g);
    expect(scripts.filter((script) => !script.includes(`nonce="${nonce}"`))).toEqual([]);
    expect(response.headers.has('strict-transport-security')).toBe(false);
    nonces.push(nonce);
  }
  expect(nonces[0]).not.toBe(nonces[1]);
});

test('behind HTTPS there is HSTS, and the session cookie is secure', async () => {
  const headers = { 'x-forwarded-proto': 'https' };
  const page = await fetch(`${site.origin}/api/auth/session`, {
    headers: { ...headers, cookie: 'ai-dm.session=stale' },
  });
  expect(page.headers.get('strict-transport-security')).toBe('max-age=31536000');
  expect(page.headers.getSetCookie().find((cookie) => cookie.startsWith('ai-dm.session='))).toMatch(
    /HttpOnly; Secure; SameSite=Lax/,
  );
});
