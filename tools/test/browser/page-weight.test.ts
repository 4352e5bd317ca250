import { expect, test } from '@jest/globals';
import { weighScript } from '../../src/stage/page/script-weight.ts';
import { begin, DESKTOP, PHONE, press, see, useSite, whenLive } from './site.ts';

const site = useSite();
const CHUNKS = '**/_next/static/chunks/*.js';

async function kilobytesOf(page) {
  const session = await page.context().newCDPSession(page);
  await session.send('Network.enable');
  await session.send('Network.setCacheDisabled', { cacheDisabled: true });
  const { files, inline } = await weighScript(page, page.url());
  // React alone is more, so files that were not counted would show.
  expect(files).toBeGreaterThan(100);
  return files + inline;
}

test("the heaviest table, a GM's on a desktop, stays under the target", async () => {
  const page = await site.open(DESKTOP);
  await page.goto(`${site.origin}/new/table`, { waitUntil: 'networkidle' });
  await whenLive(page, press(page, 'Open the table'));
  expect(await kilobytesOf(page)).toBeLessThan(250);
});

test("a player's table gains no weight, and a panel or dialog whose script does not come can try again", async () => {
  const page = await site.open(PHONE);
  await begin(page);
  // A little over what `pnpm bench page` gives.
  expect(await kilobytesOf(page)).toBeLessThan(235);

  await page.route(CHUNKS, (route) => route.abort('internetdisconnected'));
  await page.getByRole('tab', { name: 'Hero' }).click();
  await page.getByRole('tabpanel').getByRole('alert').waitFor();
  await page.unroute(CHUNKS);
  await press(page, 'Try again');
  await see(page, 'Strength');

  await page.route(CHUNKS, (route) => route.abort('internetdisconnected'));
  const settings = page.getByRole('button', { name: 'Table settings' });
  await settings.click();
  await page.getByRole('banner').getByRole('alert').waitFor();
  await page.unroute(CHUNKS);
  await settings.click();
  await page.getByRole('dialog').getByRole('button', { name: 'Close' }).click();
  await settings.and(page.locator(':focus')).waitFor();
});
