import { expect, test } from '@jest/globals';
import { until } from '../harness.ts';
import { begin, DESKTOP, expectAccessible, PHONE, press, say, see, useSite, whenLive } from './site.ts';

const site = useSite(() => ({ AUTH_GITHUB_ID: 'id', AUTH_GITHUB_SECRET: 'secret' }));

/** Types a line, and rolls whatever it leads to. */
async function play(page, text) {
  const told = await page.locator('[data-passage]').count();
  await say(page, text);
  const roll = page.getByRole('button', { name: /^(Roll|Spend a die)$/ });
  const next = page.locator('[data-suggestion], [data-card=ending]');
  await page.locator('[data-passage]').nth(told).or(roll).first().waitFor();
  while (
    await next
      .or(roll)
      .first()
      .waitFor()
      .then(() => roll.isVisible())
  ) {
    const cards = await page.locator('[data-card]').count();
    await roll.click();
    await page.locator('[data-card]').nth(cards).waitFor();
  }
}

test('a new player on a phone plays the starter adventure to an ending', async () => {
  const page = await site.open(PHONE);
  await see(page, 'A scripted game master');
  await expectAccessible(page);
  await press(page, 'Play');
  await page.getByLabel('Your hero’s name').fill('Wren');
  await page.getByText('Table settings').click();
  await expectAccessible(page);
  await whenLive(page, press(page, 'Begin the adventure'));
  expect(await page.locator('[data-suggestion]').count()).toBe(3);
  await see(page, 'Scripted GM');

  // Each of these leads on, whatever the dice show.
  for (const text of ['head to the shpo', 'ask her about the goblins', 'I buy a dagger', 'go to the gate'])
    await play(page, text);
  await see(page, '−2 gp · +1 Dagger');
  const place = page.locator('header span', { hasText: 'The Causeway Gate' });
  expect(await place.evaluate((line) => line.scrollWidth - line.clientWidth)).toBe(0);
  await say(page, 'I climb the wall with my rope');
  await see(page, 'against DC 10');
  await expectAccessible(page);
  await press(page, 'Back out');
  await see(page, 'No roll was made');
  for (const text of [
    'wade through the water',
    'short rest',
    'down to the cove',
    'offer her the eel',
    'who paid you?',
    'climb to the lamp room',
    'light the lamp',
    'expose Venn',
  ])
    await play(page, text);

  await see(page, 'The Reckoning');
  await expectAccessible(page);
  await page.getByRole('tab', { name: 'Pack' }).click();
  await see(page, '77 gp');
  await page.getByRole('tab', { name: 'Journal' }).click();
  await expectAccessible(page);
  await page.getByRole('link', { name: 'My campaigns' }).click();
  await see(page, 'Ended: The Reckoning');
  await see(page, 'Wren');
}, 180_000);

test('a refused message keeps its draft, through a reload too', async () => {
  const page = await site.open(DESKTOP);
  await begin(page);
  for (const [text, refusal] of [
    ['', '1 to 8,000'],
    ['a'.repeat(8001), 'at most 8,000'],
    ['/r 100000000d20', 'at most 100 dice'],
  ]) {
    await say(page, text);
    await see(page, refusal);
    expect(await page.locator('textarea').inputValue()).toBe(text);
  }
  await whenLive(page, page.reload());
  expect(await page.locator('textarea').inputValue()).toBe('/r 100000000d20');
  await page.locator('textarea').dispatchEvent('keydown', { key: 'Enter', keyCode: 229 });
  expect(await page.locator('#trouble').count()).toBe(0);
  await page.setViewportSize(PHONE.viewport);
  await say(page, '/r 2W6+3');
  await see(page, '2d6+3');
  await until(async () => {
    const card = await page.locator('[data-card=dice]').boundingBox();
    return card.y + card.height < (await page.locator('textarea').boundingBox()).y;
  });
});

test('a message typed offline arrives once in every tab, and Undo takes it from all', async () => {
  const page = await site.open(DESKTOP);
  await begin(page);
  const other = await page.context().newPage();
  await whenLive(other, other.goto(page.url()));
  await page.context().setOffline(true);
  await say(page, 'ask about the ship');
  await see(page, 'ask about the ship');
  await page.context().setOffline(false);
  for (const tab of [page, other]) {
    await see(tab, '19:02');
    await tab.locator('[data-suggestion]').first().waitFor();
    expect([await tab.locator('[data-player]').count(), await tab.locator('[data-passage]').count()]).toEqual(
      [1, 2],
    );
  }
  await press(page, 'Undo');
  await press(page, 'Undo the turn');
  await see(other, 'A turn was undone');
  expect(await other.locator('[data-player]').count()).toBe(0);
});

test('a guest makes an account and finds the campaign on another device', async () => {
  const [laptop, phone] = [await site.open(DESKTOP), await site.open(PHONE)];
  await begin(laptop, /Tib/);
  for (const [page, button] of [
    [laptop, 'Create account'],
    [phone, 'Sign in'],
  ]) {
    await page.goto(`${site.origin}/account`, { waitUntil: 'networkidle' });
    expect(await page.getByRole('button', { name: /^Continue with/ }).allInnerTexts()).toEqual([
      'Continue with GitHub',
    ]);
    await page.getByLabel('E-mail').fill('tib@example.org');
    await page.getByLabel('Password').fill('long enough');
    await press(page, button);
    await see(page, 'Tib Marrow');
    await expectAccessible(page);
  }
});

test.each([
  ['de-AT', 'de', 'Leuchtturm'],
  ['pt', 'pt-BR', 'farol'],
])('a browser set to %s gets the page and the story in %s', async (locale, language, word) => {
  const page = await site.open({ ...PHONE, locale });
  expect(await page.locator('html').getAttribute('lang')).toBe(language);
  await expectAccessible(page);
  await page.locator('main form button').click();
  await page.waitForURL(/new/);
  await whenLive(page, page.locator('main button').last().click());
  await see(page, word);
  expect(await page.locator('h1').evaluate((title) => title.scrollWidth - title.clientWidth)).toBe(0);
  await expectAccessible(page);
});
