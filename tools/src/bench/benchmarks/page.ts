import { chromium, type Page } from 'playwright-core';
import { scratchDatabase } from '../../database/scratch.ts';
import { findBrowser } from '../../launcher/browser.ts';
import { ModelServer } from '../../model-server/model-server.ts';
import { LongFeed } from '../../stage/page/long-feed.ts';
import { weighScript } from '../../stage/page/script-weight.ts';
import { Site } from '../../stage/site.ts';
import { Unavailable, type Figure } from '../figure.ts';
import { spread } from '../timing.ts';

const SLOWDOWN = 4;
/** No more than one frame is dropped at a time. */
const SMOOTH = { under: 34 };
const SCREENS = {
  phone: { viewport: { width: 390, height: 844 }, isMobile: true, hasTouch: true },
  desktop: { viewport: { width: 1440, height: 900 } },
};
// The 3D dice stay away under reduced motion.
const VISITOR = { locale: 'en', reducedMotion: 'reduce' } as const;

async function openTable(page: Page, button: string): Promise<string> {
  await page.getByRole('button', { name: button, exact: true }).click();
  await page.waitForURL(/\/play\//);
  return page.url();
}

/** The weight of the table's script, and the frames of a phone with a long feed. */
export async function* measure(entries: string): AsyncIterable<Figure> {
  const executablePath = findBrowser();
  if (!executablePath) throw new Unavailable('It needs Chromium or Chrome.');
  await using database = await scratchDatabase();
  await using model = await new ModelServer().start();
  // A server of one's own is free. At a provider's prices, so many turns would pass the table's cap.
  const settings = { LLM_BASE_URL: model.url, LLM_CONTEXT_TOKENS: '32000', SHARE_MODELS: 'true' };
  await using site = await Site.open(database.url, settings);
  await using browser = await chromium.launch({ executablePath, args: ['--no-proxy-server'] });
  const page = await browser.newPage({ ...VISITOR, ...SCREENS.phone });
  await page.goto(site.origin, { waitUntil: 'networkidle' });
  await page.getByRole('button', { name: 'Play', exact: true }).click();
  const player = await openTable(page, 'Begin the adventure');
  await page.goto(`${site.origin}/new/table`, { waitUntil: 'networkidle' });
  const tables = { player, GM: await openTable(page, 'Open the table') };

  const storageState = await page.context().storageState();
  for (const [seat, url] of Object.entries(tables))
    for (const [device, screen] of Object.entries(SCREENS)) {
      await using fresh = await browser.newPage({ ...VISITOR, ...screen, storageState });
      const { files, gzipped, inline } = await weighScript(fresh, url);
      const name = `Script of a ${seat}'s ${device}`;
      yield { name, value: files + inline, unit: 'kB', target: { under: 250 } };
      yield { name: `${name}, with gzip alone`, value: gzipped + inline, unit: 'kB' };
      yield { name: `${name}, inline alone`, value: inline, unit: 'kB' };
    }

  const feed = new LongFeed(page, model, player);
  await feed.fill(Number(entries));
  await feed.load();
  for (const [name, { frames, longTasks, busyAStep }] of Object.entries(await feed.measure(SLOWDOWN))) {
    yield* spread(`${name}: a frame`, frames, { p95: SMOOTH });
    yield { name: `${name}: the longest frame`, value: Math.max(...frames), unit: 'ms' };
    yield { name: `${name}: long tasks`, value: longTasks };
    yield { name: `${name}: the thread's time for a step`, value: busyAStep, unit: 'ms' };
  }
}
