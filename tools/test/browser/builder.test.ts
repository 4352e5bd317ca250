import { fileOf, STARTER } from '@ai-dm/adventure';
import { expect, test } from '@jest/globals';
import { until } from '../harness.ts';
import { DESKTOP, expectAccessible, PHONE, press, say, see, useSite, whenLive } from './site.ts';

const site = useSite();

const pick = async (scope, name, role = 'radio') => {
  await Promise.all([
    (scope.page?.() ?? scope).waitForResponse(/builder\/draft/),
    scope.getByRole(role, { name, exact: true }).click(),
  ]);
};
const choose = (page, button) => Promise.all([page.waitForResponse(/builder\/draft/), press(page, button)]);

/** The starter, with the experience for level 3 at its start. */
const SCHOOLING = fileOf({
  ...STARTER.en,
  opening: { ...STARTER.en.opening, xp: 600 },
});

test('a player builds a wizard, levels it up and casts the new spell in a fight', async () => {
  const page = await site.open(DESKTOP);
  await page.goto(`${site.origin}/characters`, { waitUntil: 'networkidle' });
  await page.getByRole('link', { name: 'Build a hero' }).click();
  await pick(page, 'Gnome');
  await choose(page, 'Choose for me');
  await expectAccessible(page);
  await press(page, /^Next/);
  await pick(page, 'Sage');
  await choose(page, 'Choose for me');
  await press(page, /^Next/);
  await pick(page, 'Wizard');
  await page.getByRole('complementary').getByText('Arcane Recovery').first().waitFor();
  await choose(page, 'Choose all the rest for me');
  await page.getByLabel('Name', { exact: true }).fill('Ysolde');
  await expectAccessible(page);
  await press(page, 'Save the hero');

  await see(page, 'Level 1');
  await expectAccessible(page);
  await press(page, 'Level up');
  await choose(page, 'Choose for me');
  await press(page, 'Take the level');
  await see(page, 'Level 2');

  const file = { name: 'a.adventure.json', mimeType: 'application/json', buffer: Buffer.from(SCHOOLING) };
  const { id } = await (
    await page.request.post(`${site.origin}/api/v1/adventures/import`, { multipart: { file } })
  ).json();
  await until(
    async () =>
      (await (await page.request.get(`${site.origin}/api/v1/adventures/${id}`)).json()).status === 'ready',
  );
  const hero = page.url().split('/').at(-1);
  await page.goto(`${site.origin}/new?${new URLSearchParams({ adventure: id, hero })}`, {
    waitUntil: 'networkidle',
  });
  await whenLive(page, press(page, 'Begin the adventure'));

  await page.getByRole('button', { name: 'Level up' }).first().click();
  const dialog = page.getByRole('dialog');
  await pick(dialog.getByRole('group', { name: /^Spellbook/ }).first(), 'Scorching Ray', 'checkbox');
  await pick(dialog.getByRole('group', { name: /^Prepared spells/ }).first(), 'Scorching Ray', 'checkbox');
  await choose(page, 'Choose for me');
  await expectAccessible(page);
  await press(page, 'Take the level');
  await see(page, 'Level 3');

  await say(page, 'I attack Venn');
  await rollUntil(page, page.locator('[data-action=end-turn]:enabled'));
  await say(page, 'i csat scorchng ray');
  await rollUntil(page, page.locator('[data-card=roll]').filter({ hasText: 'Scorching Ray' }));
  await page.getByRole('listitem').filter({ hasText: 'Level 2 spell slot' }).getByLabel('1 of 2').waitFor();
  await expectAccessible(page);
}, 180_000);

test('a sentence on a phone gives a hero whose sheet explains its numbers', async () => {
  const page = await site.open(PHONE);
  await page.goto(`${site.origin}/characters/new`, { waitUntil: 'networkidle' });
  await page.getByLabel('Describe your hero in a sentence').fill('a grumpy dwarf priest named Hulda');
  await choose(page, 'Make');
  await expectAccessible(page);
  await press(page, 'Save the hero');
  await page.waitForURL(/characters\/[\da-f]{8}/);
  await see(page, 'Hulda');
  await see(page, 'Cleric · Dwarf');
  await page.getByText('Armor Class', { exact: true }).first().click();
  expect(await page.getByRole('dialog').innerText()).toMatch(
    /Chain Shirt\s+13\s+Dexterity\s+\+1\s+Shield\s+\+2/,
  );
  await expectAccessible(page);
  await page.keyboard.press('Escape');

  const sheet = page.url();
  await press(page, 'Level up');
  await page.getByRole('dialog').getByRole('combobox').selectOption('srd:druid');
  await see(page, 'Primal Order');
  await choose(page, 'Choose for me');
  await press(page, 'Take the level');
  await see(page, 'Level 2');
  await page.goto(`${sheet}/edit`, { waitUntil: 'networkidle' });
  await page.getByRole('button', { name: /Scores/ }).click();
  await page.getByRole('combobox', { name: 'Wisdom' }).selectOption('8');
  await see(page, 'To multiclass, a Cleric needs 13 in Wisdom.');
  await page.goto(sheet, { waitUntil: 'networkidle' });
  await press(page, 'Delete');
  await press(page, 'Delete for good');
  await see(page, 'Nobody here yet');
}, 120_000);

/** Rolls, and declines every reaction, until `done` shows. */
async function rollUntil(page, done) {
  const asked = page.getByRole('button', { name: /^(Roll|Let it happen|Not now)$/ });

  while (
    await asked
      .or(done)
      .first()
      .waitFor()
      .then(() => asked.first().isVisible())
  )
    await asked
      .first()
      .click({ timeout: 2000 })
      .catch((error) => {
        // The button of a prompt that was just answered may still show, and then go for good.
        if (error.name !== 'TimeoutError') throw error;
      });
}
