import { AxeBuilder } from '@axe-core/playwright';
import { afterAll, afterEach, beforeAll, expect } from '@jest/globals';
import { chromium } from 'playwright-core';
import { ModelServer } from '../../src/model-server/model-server.ts';
import { HOME_NAME, sharedServers, startServers, stopServers } from './servers.ts';

const QUIET = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--no-first-run',
  '--disable-quic',
];
const FEATURES_OFF = [
  // Each window would load these pages of the address bar, at a second's work.
  ...['WebUIOmniboxPopup', 'WebUIOmniboxAimPopup'],
  // This flag replaces Playwright's, which keeps these from calling out and from upsetting a test.
  ...['AimEnabled', 'LensOverlay', 'MediaRouter', 'NetworkTimeServiceQuerying', 'OptimizationHints'],
  ...['PreconnectToSearch', 'HttpsUpgrades', 'HttpsFirstBalancedModeAutoEnable', 'PaintHolding'],
  ...['AvoidUnnecessaryBeforeUnloadCheckSync', 'AvoidCorsURLLoaderRestartOnRedirect'],
  ...['DestroyProfileOnBrowserClose', 'ThirdPartyStoragePartitioning'],
];
const NO_REAL_MICROPHONE = ['--use-fake-device-for-media-stream', '--deny-permission-prompts'];
/** WebRTC binds no single interface, so what it sends to 127.0.0.1 also comes from there. */
const ONE_SOCKET = '--webrtc-ip-handling-policy=default_public_and_private_interfaces';
export const PHONE = { viewport: { width: 390, height: 844 }, colorScheme: 'light' };
export const DESKTOP = { viewport: { width: 1440, height: 900 }, colorScheme: 'dark' };

/** Headless Chromium does not say that its WebGL is slow. Once it does, maps use a plain canvas, at a fraction of the cost. */
function admitSlowness() {
  const { getContext } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.getContext = function (kind, options) {
    return options?.failIfMajorPerformanceCaveat ? null : getContext.call(this, kind, options);
  };
}

/** For a file that reads or changes the whole server. */
export const ALONE = () => ({});

/**
 * The built web app, the API and a browser. With `settingsFor`, the file has servers of its own.
 * A console error or a request to another site fails the test.
 */
export function useSite(settingsFor) {
  const site = { model: new ModelServer(), faults: [], otherOrigins: [] };
  let browser;
  beforeAll(async () => {
    Object.assign(
      site,
      await (settingsFor ? startServers(site.model, settingsFor) : sharedServers(site.model)),
    );
    browser = await chromium.launch({
      executablePath: process.env.CHROME_PATH,
      args: [
        ...QUIET,
        `--disable-features=${FEATURES_OFF.join()}`,
        ...NO_REAL_MICROPHONE,
        ONE_SOCKET,
        '--no-proxy-server',
        `--host-resolver-rules=MAP ${HOME_NAME} 127.0.0.1`,
      ],
    });
  }, 120_000);
  afterEach(async () => {
    await Promise.all(browser.contexts().map((context) => context.close()));
    site.model.audio.transcribe = () => '';
    site.model.audio.clips.length = 0;
    expect(site.faults.splice(0).filter((fault) => !site.expected?.test(fault))).toEqual([]);
  });
  afterAll(() => Promise.all([browser?.close(), settingsFor && stopServers(site)]));

  site.open = async ({ slowWebGl, ...options } = {}) => {
    // Reduced motion also keeps the 3D dice away, which are slow in software WebGL.
    const context = await browser.newContext({ reducedMotion: 'reduce', ...options });
    if (!slowWebGl) await context.addInitScript(admitSlowness);
    context.setDefaultTimeout(20_000);
    context.on(
      'console',
      (message) =>
        message.type() === 'error' &&
        !message.text().includes('ERR_INTERNET_DISCONNECTED') &&
        site.faults.push(message.text()),
    );
    context.on('weberror', (error) => site.faults.push(error.error().message));
    context.on(
      'request',
      (request) =>
        [site.origin, site.atHome, ...site.otherOrigins, `${site.model.url}/auth?`].some((own) =>
          request.url().startsWith(own),
        ) || site.faults.push(request.url()),
    );
    const page = await context.newPage();
    await page.goto(site.origin);
    return page;
  };
  return site;
}

export const press = (page, name) =>
  page.getByRole('button', { name, exact: typeof name === 'string' }).click();
export const see = (page, text) => page.getByText(text).locator('visible=true').first().waitFor();

export async function say(page, text) {
  await page.locator('textarea').fill(text);
  await page.keyboard.press('Enter');
}

/** The table is live once it has opened its stream. */
export const whenLive = (page, action) => Promise.all([page.waitForResponse(/\/events$/), action]);

export async function begin(page, hero = /Brakka/) {
  await press(page, 'Play');
  await page.getByRole('radio', { name: hero }).check();
  await whenLive(page, press(page, 'Begin the adventure'));
}

export async function expectAccessible(page) {
  // The pages have no frames, so axe need not open a second page to join their results.
  const { violations } = await new AxeBuilder({ page })
    .setLegacyMode()
    .withTags(['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa', 'best-practice'])
    .analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBe(0);
}
