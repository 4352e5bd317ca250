import { expect, test } from '@jest/globals';
import { drawn, openTable, pixelOf } from './map-table.ts';
import { DESKTOP, expectAccessible, PHONE, press, useSite, whenLive } from './site.ts';

const site = useSite();
const at = (x, y) => ({ x, y });
const tap = async (page, x, y) => page.touchscreen.tap(...(await pixelOf(page, x + 0.5, y + 0.5)));
const standsAt = (page, x, y) => page.locator(`[data-token][data-at="${x},${y}"]`).waitFor();

async function tableWith(hero, edits) {
  const { gm, join } = await openTable(site, DESKTOP);
  const bo = await join('Bo', hero, 'Pip', { ...PHONE, hasTouch: true, isMobile: true });
  await gm.command('create-map', { mapId: 'hall', name: 'Hall', width: 7, height: 7 });
  for (const [name, input] of [...edits, ['show-map']]) await gm.command(name, { mapId: 'hall', ...input });
  await bo.getByRole('tab', { name: 'Map' }).click();
  await drawn(bo);
  return { gm, bo };
}

test('a hero gropes through the dark, makes light, and learns why a save is asked for', async () => {
  const { gm, bo } = await tableWith('rogue', [
    ['change-map', { light: 'dark', start: at(1, 3) }],
    ['add-trap', { name: 'Pit', at: at(4, 3), dc: 30, severity: 'minor' }],
  ]);
  await tap(bo, 1, 3);
  await tap(bo, 2, 3);
  await standsAt(bo, 2, 3);

  await press(bo, 'Spells and items');
  await press(bo, /^Hooded Lantern/);
  await bo.getByRole('log').getByText('Oil').waitFor();
  await tap(bo, 2, 3);
  await tap(bo, 4, 3);
  expect(await bo.locator('[data-cause]').innerText()).toBe('A trap springs: Pit');
  await press(bo, 'Roll');
  await gm
    .locator('main [aria-live]', { hasText: /Pit.*Pip, Dexterity save: \d+, \w+.*Pip takes/ })
    .waitFor();
});

test('a tap on a foe takes none of the actions that it opens under the finger', async () => {
  const { gm, bo } = await tableWith('fighter', [
    ['change-map', { start: at(2, 1) }],
    ['place-monster', { monsterId: 'srd:zombie', at: at(1, 1) }],
  ]);
  await gm.command('begin-map-fight');
  if (!(await bo.view()).fight.left) await gm.command('take-action', { actionId: 'end-turn' });
  await bo.getByRole('button', { name: 'Aim: Greatsword' }).waitFor();
  await tap(bo, 1, 1);
  await bo.getByRole('region', { name: 'Zombie' }).getByRole('button', { name: 'Close' }).tap();
  expect((await bo.view()).fight.left.action).toBe(true);

  await press(bo, 'End turn');
  await bo.getByRole('tabpanel').getByText('Zombie’s turn').waitFor();
});

test("a TV on the GM's seat shows the players' rolls, and no secret one", async () => {
  const { gm: tv, bo } = await tableWith('fighter', []);
  await tv.emulateMedia({ reducedMotion: 'no-preference' });
  await whenLive(tv, tv.goto(`${tv.url()}/tv`));
  await drawn(tv);
  await expectAccessible(tv);
  await tv.evaluate(() => {
    // No throw is then too late.
    const now = Date.now();
    Date.now = () => now;
    window.shown = [];
    new MutationObserver((changes) => {
      for (const { target } of changes) if (target.dataset.showing) window.shown.push(target.dataset.showing);
    }).observe(document, { subtree: true, attributeFilter: ['data-showing'] });
  });
  await tv.command('roll-in-secret', { notation: '1d12' });
  await bo.command('roll-dice', { notation: '1d8' });
  await tv.waitForFunction(() => window.shown.length > 0, null, { timeout: 90_000 });
  const [, face] = /^d8:(\d)$/.exec(await tv.evaluate(() => window.shown[0]));
  expect(await tv.getByRole('log').innerText()).toMatch(new RegExp(`laid out\\s+\\w+, 1d8: ${face}$`));
});
