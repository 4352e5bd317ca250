import { randomUUID } from 'node:crypto';
import { expect, test } from '@jest/globals';
import { Client, until } from '../harness.ts';
import { DESKTOP, expectAccessible, PHONE, press, see, useSite, whenLive } from './site.ts';

const site = useSite();

test('with no model, a GM opens a table, tells the story, prepares, and looks through the eyes of a player', async () => {
  const page = await site.open(DESKTOP);
  await page.goto(`${site.origin}/new/table`, { waitUntil: 'networkidle' });
  await expectAccessible(page);
  await whenLive(page, press(page, 'Open the table'));
  const id = page.url().split('/').at(-1);
  const { code } = await page.evaluate(
    async (url) =>
      (
        await fetch(url, { method: 'POST', headers: { 'Content-Type': 'application/json' }, body: '{}' })
      ).json(),
    `/api/v1/campaigns/${id}/invites`,
  );
  const bo = Object.assign(await Client.guest(site.origin, 'Bo'), { id });
  await bo.call('POST', `/invites/${code}/accept`, {});
  await bo.command('take-hero', { characterId: 'ai-dm:rogue' });
  const draft = page.getByLabel('Your passage');
  const drafted = (words) => until(async () => (await draft.inputValue()).includes(words));
  const told = (count) => until(async () => (await bo.cards('passage')).length === count);

  expect((await bo.view()).party.seats.map(({ name }) => name)).toEqual(['Game master', 'Bo']);
  await drafted('Odile');
  await draft.fill('It rains on the quay.');
  await press(page, 'Publish');
  await told(1);
  await bo.command('send-message', { messageId: randomUUID(), text: 'I ask Odile about the keeper' });
  await see(page, 'Fits their words');
  await draft.fill('Odile sighs.');
  await press(page, /^Ask Odile about the keeper Fits/);
  await press(page, 'Add');
  await press(page, 'Publish');
  await told(2);
  expect((await bo.cards('passage')).map(({ text }) => text)).toEqual([
    'It rains on the quay.',
    expect.stringMatching(/^Odile sighs\.\n\n.*Ysmay/s),
  ]);

  await press(page, 'Preparation');
  await press(page, 'New secret');
  await page.getByLabel('The hidden fact').fill('The bell is cracked.');
  await press(page, 'Keep it behind the screen');
  await press(page, 'Bring in: The bell is cracked.');
  await press(page, 'Secrets');
  await press(page, 'View as a player');
  await press(page, /^Bo \(/);
  await page.getByRole('dialog').getByText('Odile sighs.').waitFor();
  await press(page, 'Quests and clues');
  expect(await page.getByRole('dialog').innerText()).not.toContain('cracked');
  await press(page, 'Close');
  await press(page, 'Reveal: The bell is cracked.');
  await see(page, 'Known to');
  expect((await bo.view()).journal.clues).toEqual(['The bell is cracked.']);
  await expectAccessible(page);
});

test('on a home network, a GM invites, approves, splits the party, stands in for a friend and passes the seat on', async () => {
  const page = await site.open(DESKTOP);
  const tab = (name) => page.getByRole('tab', { name }).click();
  await page.goto(`${site.atHome}/new/table`, { waitUntil: 'networkidle' });
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  await page.getByLabel('I approve each new hero').check();
  await whenLive(page, press(page, 'Open the table'));
  await press(page, 'Invite friends');
  await press(page, 'Make an invite link');
  await press(page, 'Copy');
  const draft = page.getByLabel('Your passage');
  await until(() => draft.inputValue());
  const opening = await draft.inputValue();
  await draft.press('ControlOrMeta+a');
  await draft.press('ControlOrMeta+v');
  const link = await draft.inputValue();
  expect(link).toBe(await page.getByLabel('Invite link').inputValue());

  const join = async (name, hero) => {
    const friend = Object.assign(await Client.guest(site.origin, name), { id: page.url().split('/').at(-1) });
    await friend.call('POST', `/invites/${link.split('/').at(-1)}/accept`, {});
    await friend.command('take-hero', { characterId: `ai-dm:${hero}` });
    return friend;
  };
  const bo = await join('Bo', 'rogue');
  await press(page, 'Look at the sheet: Tib Marrow');
  await page.getByRole('dialog').getByText('Sneak Attack').first().waitFor();
  await press(page, 'Close');
  await press(page, 'Approve');
  await join('Cy', 'fighter');
  await see(page, 'Cy brings');
  await press(page, 'Approve');

  // The result comes into sight, though the passage above it fills the page.
  await draft.fill(`${opening}\n\n${opening}`);
  await press(page, 'Publish');
  await tab('Screen');
  await press(page, 'Roll in secret');
  await until(async () => {
    const card = await page.locator('[data-card=secret-roll]').boundingBox();
    return card.y + card.height < (await draft.boundingBox()).y;
  });

  await press(page, 'Scenes');
  await page.getByRole('checkbox', { name: 'Brakka Holt' }).uncheck();
  await press(page, 'Move Tib Marrow here: Crake’s Chandlery');
  await see(page, 'Publishes only to Tib Marrow');
  await press(page, 'Move Tib Marrow here: Saltmere Quay');
  await page.getByRole('checkbox', { name: 'Brakka Holt', checked: true }).waitFor();

  // On a phone the screen covers the story, and gives way to a result or a pause.
  await page.setViewportSize(PHONE.viewport);
  for (const button of ['Roll in secret', 'Pause the game']) {
    await tab('Screen');
    await press(page, button);
    await page.getByRole('tab', { name: 'Story', selected: true }).waitFor();
  }
  await press(page, 'Go on');
  const moves = page.getByRole('region', { name: 'What waits for you' }).locator('[data-action]:visible');
  await until(async () => (await moves.count()) === 3);
  await press(page, /^All \d+ moves/);
  await moves.nth(3).waitFor();
  await page.setViewportSize(DESKTOP.viewport);

  // Neither friend has a page open.
  await press(page, /^Start: Nettle/);
  await page.getByRole('region', { name: 'Turn order' }).waitFor();
  if (await page.getByText('Let the tactics play this turn').count())
    await page.locator('[data-action="end-turn"]').click();
  await press(page, 'Play for them');
  await page.locator('[data-action="end-turn"]').waitFor();
  expect((await bo.cards('party')).at(-1).change).toBe('handed');

  await draft.fill('Venn did it.');
  await tab('Table');
  await press(page, /^Bo /);
  await press(page, 'Make the GM');
  await page.getByRole('dialog', { name: 'Make the GM' }).getByRole('button').last().click();
  expect(await page.locator('textarea[aria-label="What do you do?"]').inputValue()).toBe('');
});
