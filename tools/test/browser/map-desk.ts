import { press, whenLive } from './site.ts';

/** Calls the API as the page's own user. With no body it is a GET. */
export const call = (page, path, body) =>
  page.evaluate(
    async ([path, body]) => {
      const post = {
        method: 'POST',
        headers: { 'Content-Type': 'application/json' },
        body: JSON.stringify(body),
      };
      return (await fetch(`/api/v1${path}`, body && post)).json();
    },
    [path, body],
  );

/** A GM with the leaf of maps open, and a player with a halfling. Gives the campaign's path too. */
export async function mapTable(site, screen) {
  const [gm, player] = await Promise.all([site.open(screen), site.open()]);
  await gm.goto(`${site.origin}/new/table`, { waitUntil: 'networkidle' });
  await whenLive(gm, press(gm, 'Open the table'));
  const campaign = `/campaigns/${gm.url().split('/').at(-1)}`;
  const { code } = await call(gm, `${campaign}/invites`, {});
  await player.goto(`${site.origin}/join/${code}`, { waitUntil: 'networkidle' });
  await player.getByLabel('Your name at the table').fill('Ann');
  await whenLive(player, press(player, 'Join the game'));
  await call(player, `${campaign}/commands/take-hero`, { characterId: 'ai-dm:rogue', name: 'Pip' });
  return { gm, player, campaign };
}

export async function upload(gm, file) {
  await press(gm, 'Upload');
  await gm.getByRole('dialog').locator('input[type=file]').setInputFiles(file);
  await whenLive(gm, press(gm, 'Add to the campaign'));
  await drawn(gm);
}

const drawn = (page) => page.locator('main [data-progress=drawn]').waitFor();
export const saved = (page) => page.locator('[data-state=saved], [data-state=live]').waitFor();
export const take = (page, name) => page.getByRole('radio', { name, exact: true }).check();

/** Where a point of the map is on the page. */
async function pixelOf(page, [x, y]) {
  const square = await page.locator('[data-pieces]').boundingBox();
  return [square.x + x * square.width, square.y + y * square.height];
}

export const tap = async (page, point) => page.mouse.click(...(await pixelOf(page, point)));

export async function drag(page, from, to) {
  await page.mouse.move(...(await pixelOf(page, from)));
  await page.mouse.down();
  await page.mouse.move(...(await pixelOf(page, to)), { steps: 2 });
  await page.mouse.up();
}
