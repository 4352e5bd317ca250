import { randomUUID } from 'node:crypto';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { afterAll, afterEach, beforeAll, expect, test } from '@jest/globals';
import { addTo, uploaded } from '../../../apps/api/test/map-files.ts';
import { probePort } from '../../src/launcher/ports.ts';
import { noisePng } from '../../src/stage/noise-png.ts';
import { Client, itemsOf, until } from '../harness.ts';
import { Render, Vercel } from './hosts.ts';
import { begin, DESKTOP, expectAccessible, PHONE, press, say, see, useSite, whenLive } from './site.ts';

const [vercel, render] = [new Vercel(), new Render()];
beforeAll(async () => {
  await Promise.all([vercel.start(), render.start()]);
  render.port = await probePort(0);
});
const site = useSite((url) => ({
  API_PORT: String(render.port),
  API_URL: render.origin,
  API_PUBLIC_URL: `${render.origin}/`,
  AUTH_URL: vercel.origin,
  LLM_BASE_URL: url,
  LLM_MODEL: 'test-model',
  SHARE_MODELS: 'true',
}));
const { model } = site;
beforeAll(() => {
  vercel.port = new URL(site.origin).port;
  Object.assign(site, { origin: vercel.origin, otherOrigins: [render.origin] });
  model.fallback = () => ['The tide turns.'];
  // The browser reports every request that a host cuts or refuses, and every page that waits for the API.
  site.expected =
    /^Failed to load resource|health' from origin|Minified React error #441|Server Components render/;
});
afterEach(() => render.wake());
afterAll(() => [vercel, render].map((host) => host.stop()));

const WAKING = 'The game server is waking up';
const idOf = (page) => new URL(page.url()).pathname.split('/').at(-1);
const get = (page, route) => page.evaluate(async (url) => (await fetch(url)).json(), `/api/v1${route}`);
/** For two seconds the web app still trusts the API, and a request that it passes on then is held for good. */
const untilAsleep = () =>
  until(() =>
    fetch(`${vercel.origin}/api/v1/health`, { signal: AbortSignal.timeout(4000) }).then(
      async (response) => (await response.json()).code === 'waking',
      () => false,
    ),
  );

const folder = await mkdtemp(path.join(tmpdir(), 'ai-dm-hosting-'));
afterAll(() => rm(folder, { recursive: true }));

/** Playwright is slow to hand a page a large buffer. */
async function saved(name, bytes) {
  await writeFile(path.join(folder, name), bytes);
  return path.join(folder, name);
}

async function atTable(options) {
  const page = await site.open(options);
  await begin(page);
  return page;
}

test('a stream that is cut resumes in mid-passage, and nobody seems to have been away', async () => {
  const page = await atTable(DESKTOP);
  const { code } = await (
    await page.request.post(`${site.origin}/api/v1/campaigns/${idOf(page)}/invites`, { data: {} })
  ).json();
  const bo = await Client.guest(vercel.origin, 'Bo');
  bo.id = (await bo.call('POST', `/invites/${code}/accept`, { role: 'spectator' })).body.campaignId;
  const own = [...vercel.open];
  const bos = await bo.follow();
  await page.getByRole('tab', { name: 'Table' }).click();
  await until(async () => (await page.locator('[data-present=true]').count()) === 2);
  await page.evaluate(() =>
    new MutationObserver(() => {
      window.flashed ||=
        /Reconnecting/.test(document.body.innerText) || !!document.querySelector('[data-present=false]');
    }).observe(document.body, { subtree: true, childList: true, attributes: true }),
  );

  vercel.cut([...vercel.open].filter((stream) => !own.includes(stream)));
  await bos.ended;
  const [second, third] = [Promise.withResolvers(), Promise.withResolvers()];
  model.play(['The mast sways. A', second.promise, ' gull objects. You', third.promise, ' see far.']);
  await bo.follow(bos.cursor);
  await say(page, 'I look about');
  await see(page, 'The mast sways.');
  vercel.cut(own);
  second.resolve();
  await see(page, 'The mast sways. A gull objects.');
  vercel.cut([[...vercel.open].at(-1)]);
  third.resolve();
  await page.locator('[data-passage=told]', { hasText: 'You see far.' }).waitFor();
  expect(await page.locator('main').getByText('I look about').count()).toBe(1);
  expect(await page.locator('[data-passage]', { hasText: 'The mast sways' }).allInnerTexts()).toEqual([
    'The mast sways. A gull objects. You see far.',
  ]);
  expect(await page.evaluate(() => window.flashed)).toBe(false);
});

test('a turn that is cut at /api/chat goes on when its message is sent again', async () => {
  const ann = await (await Client.guest(vercel.origin)).begin();
  await ann.idle();
  const chat = Object.assign(new Client(vercel.origin, ann.token, ann.id), {
    fetch: (method, _, body, options) => ann.fetch(method, '/../chat', body, options),
  });
  const rest = Promise.withResolvers();
  model.play(['The mast sways. A', rest.promise, ' gull objects.']);
  const messageId = randomUUID();
  const first = await chat.send('I look about', messageId);
  await until(() => first.bytes.includes('The mast sways.'));
  vercel.cut();
  await first.ended;
  const again = await chat.send('I look about', messageId);
  rest.resolve();
  const events = await again.ended;
  expect(itemsOf(events).map(({ text }) => text)).toEqual([
    'I look about',
    'The mast sways. A gull objects.',
  ]);
  expect([events.at(-1).type, model.requests.length]).toEqual(['done', 1]);
  expect((await ann.fetch('GET', '/mcp')).status).toBe(405);
});

test('a large campaign comes down as a stream, and goes up past the proxy', async () => {
  const gm = await (await Client.guest(render.origin)).begin({ role: 'gm' });
  await addTo(gm, await uploaded(gm, noisePng(2800, 2800), 'noise.png'));
  const exported = await gm.at(vercel.origin).fetch('GET', `/campaigns/${gm.id}/export`);
  const buffer = Buffer.from(await exported.arrayBuffer());
  expect(buffer.length).toBeGreaterThan(4_500_000);

  const page = await site.open(DESKTOP);
  await page.goto(`${site.origin}/campaigns`, { waitUntil: 'networkidle' });
  await page.locator('[type=file]').setInputFiles(await saved('big.json', buffer));
  await page.waitForURL(/\/play\//);
  expect((await get(page, `/campaigns/${idOf(page)}/view`)).maps).toHaveLength(1);
  expect(vercel.seen).not.toContain('POST /api/v1/campaigns/import');
});

test("a large book can be cancelled on its way, and a host's refusal is put in plain words", async () => {
  const page = await site.open(PHONE);
  await page.getByRole('link', { name: 'Books' }).click();
  const book = await saved('fen.md', Buffer.alloc(5_000_000, 'The fen is wet.\n\n'));
  const choose = () => page.getByLabel('Choose files').setInputFiles(book);
  const network = await page.context().newCDPSession(page);
  const limit = (uploadThroughput) =>
    network.send('Network.emulateNetworkConditions', {
      offline: false,
      latency: 0,
      downloadThroughput: -1,
      uploadThroughput,
    });
  await limit(500_000);
  await choose();
  await until(
    async () =>
      Number(await page.getByRole('progressbar').evaluate((bar) => bar.value ?? bar.ariaValueNow)) > 0,
  );
  const [stopped] = await Promise.all([
    page.waitForEvent(
      'requestfailed',
      (request) =>
        request.url().endsWith('/books') && request.method() === 'POST' && request.resourceType() === 'xhr',
    ),
    press(page, 'Cancel'),
  ]);
  expect(stopped.url()).toBe(`${render.origin}/api/v1/books`);
  await limit(-1);

  // As on a site without API_PUBLIC_URL.
  await page.evaluate(() => delete document.documentElement.dataset.api);
  await choose();
  await see(page, 'The file is larger than this site’s host lets through.');
  expect((await get(page, '/books')).items).toEqual([]);
});

test('every way in waits for a sleeping API, and no move counts twice', async () => {
  const host = await (await Client.guest(render.origin)).begin();
  const { code } = (await host.call('POST', `/campaigns/${host.id}/invites`, {})).body;
  const table = await atTable(PHONE);
  const feedPath = `/campaigns/${idOf(table)}/feed`;
  const [link, invited, newcomer] = [
    await table.context().newPage(),
    await site.open(DESKTOP),
    await site.open(PHONE),
  ];
  model.play();
  render.sleep('hold');
  await untilAsleep();
  render.seen.length = 0;
  const pressAndSay = async () => {
    await press(table, 'All actions');
    await table.getByRole('dialog').locator('[data-action]').first().click();
    await table.keyboard.press('Escape');
    await say(table, 'I wait for the tide');
  };

  await Promise.all([
    link.goto(table.url()),
    invited.goto(`${site.origin}/join/${code}`),
    press(newcomer, 'Play'),
    pressAndSay(),
  ]);
  await Promise.all([table, link, invited, newcomer].map((page) => see(page, WAKING)));
  await see(table, 'I wait for the tide');
  await expectAccessible(invited);

  render.wake();
  await Promise.all([
    see(link, 'I wait for the tide'),
    invited.getByRole('textbox').waitFor(),
    newcomer.getByRole('radio', { name: /Brakka/ }).waitFor(),
    table
      .getByText(/waking up|Reconnecting/)
      .first()
      .waitFor({ state: 'detached' }),
  ]);
  const moves = await until(async () => {
    const kinds = (await get(table, feedPath)).items
      .map(({ kind }) => kind)
      .filter((kind) => ['action', 'message'].includes(kind));
    return kinds.length > 1 && kinds;
  });
  expect(moves.sort()).toEqual(['action', 'message']);
  expect(render.seen.filter((line) => /auth\/guest|commands/.test(line))).toHaveLength(2);
});

test('a table that is left alone rests, and an API that never wakes ends in a plain message', async () => {
  const page = await atTable(DESKTOP);
  const later = (minutes) => page.clock.setSystemTime(Date.now() + minutes * 60_000);
  await later(31);
  vercel.cut();
  await see(page, 'This table is resting.');
  await whenLive(page, page.keyboard.press('Shift'));

  const landing = await page.context().newPage();
  render.sleep('page');
  await Promise.all([say(page, 'Is anybody there?'), landing.goto(site.origin)]);
  await Promise.all([see(page, WAKING), see(landing, WAKING)]);
  await later(36);
  await Promise.all([page, landing].map((each) => see(each, 'The game server is not answering')));
  render.wake();
  await see(page, 'The tide turns.');
  await page.getByText('is not answering').waitFor({ state: 'detached' });
});
