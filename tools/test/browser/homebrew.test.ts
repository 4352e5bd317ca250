import { expect, test } from '@jest/globals';
import { HOUND_2024 } from '../../../packages/rules/test/homebrew/blocks.ts';
import { expectAccessible, PHONE, press, see, useSite, whenLive } from './site.ts';

const site = useSite();

test('a newcomer pastes a stat block, mends a field, keeps the draft over a reload and saves the monster', async () => {
  const page = await site.open(PHONE);
  await page.goto(`${site.origin}/homebrew`, { waitUntil: 'networkidle' });
  await page.getByLabel('Paste a stat block').fill(HOUND_2024);
  await expectAccessible(page);
  await press(page, 'Read the stat block');
  await see(page, /Attack \+5, reach 5 ft\. Hit: 2d6\+3 Piercing \+ 1d6 Poison, Prone \(Medium or smaller\)/);

  const hitDice = page.getByLabel('Hit Dice');
  await hitDice.fill('six dice');
  await see(page, 'Write dice like 2d6+3, or a number.');
  await expectAccessible(page);
  await page.reload();
  await see(page, 'Write dice like 2d6+3, or a number.');
  expect(await hitDice.inputValue()).toBe('six dice');

  await hitDice.fill('6d10+12');
  await press(page, 'Save the monster');
  await see(page, 'Bog Hound is saved');
  await expectAccessible(page);
  await page.getByRole('link', { name: /^Bog Hound/ }).click();
  await see(page, /2 × Bite/);
  expect(await hitDice.inputValue()).toBe('6d10+12');
});

test('a solo player makes a wand with a spell of their own, begins a campaign with it and takes it', async () => {
  const page = await site.open();
  const make = async (kind, name, fill) => {
    await page.goto(`${site.origin}/homebrew/entry?kind=${kind}`, { waitUntil: 'networkidle' });
    await page.getByRole('textbox', { name: 'Name' }).fill(name);
    await fill();
    await press(page, `Save the ${kind}`);
    await see(page, `${name} is saved`);
  };
  await make('spell', 'Ember Lash', () => press(page, 'Add: Attack'));
  await make('item', 'Ember Rod', async () => {
    await page.getByRole('combobox', { name: 'Kind' }).selectOption('carried');
    await press(page, 'Add: Charges');
    await page.getByRole('combobox', { name: 'Spell' }).selectOption({ label: 'Ember Lash' });
  });
  await page.getByRole('link', { name: 'Start a campaign with it' }).click();
  await whenLive(page, press(page, 'Begin the adventure'));
  await press(page, 'Homebrew');
  await press(page, 'Take it');
  await see(page, 'The host calls for an item: Ember Rod');
});
