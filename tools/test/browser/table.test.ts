import { randomUUID } from 'node:crypto';
import { expect, test } from '@jest/globals';
import { Client, until } from '../harness.ts';
import { begin, DESKTOP, expectAccessible, PHONE, press, see, useSite, whenLive } from './site.ts';

const site = useSite();

const tab = (page, name) => page.getByRole('tab', { name }).click();
const chat = (client, text, to) => client.command('send-chat', { messageId: randomUUID(), text, to });

async function join(link, name, button = 'Join the game') {
  const page = await site.open(PHONE);
  await page.goto(link, { waitUntil: 'networkidle' });
  await page.getByLabel('Your name at the table').fill(name);
  await expectAccessible(page);
  await whenLive(page, press(page, button));
  return page;
}

async function seat(link, name, id) {
  const client = Object.assign(await Client.guest(site.origin, name), { id });
  const { body } = await client.call('POST', `/invites/${link.split('/').at(-1)}/accept`, {});
  return Object.assign(client, body);
}

/** The browser logs each refusal as an error. */
const forgive = (status) =>
  site.faults.push(...site.faults.splice(0).filter((fault) => !fault.includes(`status of ${status}`)));

test('a lone player invites a friend, and they talk, trade, wait, split and part', async () => {
  const ann = await site.open(DESKTOP);
  await begin(ann);
  expect(await ann.getByRole('tab').allInnerTexts()).toEqual(['Hero', 'Pack', 'Journal']);
  await press(ann, 'Invite friends');
  await ann.getByLabel('Your name at the table').fill('Ann');
  await press(ann, 'Make an invite link');
  const link = await ann.getByLabel('Invite link').inputValue();
  const bo = await join(link, 'Bo');
  await bo.getByRole('dialog').getByRole('radio').first().waitFor();
  await expectAccessible(bo);
  await press(bo, 'Take this hero');
  await see(ann, 'joins the story');
  const cy = await seat(link, 'Cy', ann.url().split('/').at(-1));
  const { seats, heroes } = (await cy.view()).party;
  const hero = heroes[1].name;

  // A whisper is answered in a whisper, also through a lost connection and a reload.
  await tab(ann, 'Chat');
  await ann.getByLabel('Say to everyone').fill('Half a thought');
  await ann.getByLabel('Who reads it').selectOption({ label: 'Bo, in a whisper' });
  await ann.getByRole('textbox', { name: 'Whisper to Bo' }).fill('Watch Cy');
  await press(ann, 'Whisper');
  await bo.getByRole('img', { name: '1 unread' }).waitFor();
  await press(bo, 'Ann whispers to you');
  await bo.getByRole('textbox', { name: 'Whisper to Ann' }).fill('I will');
  await bo.context().setOffline(true);
  await press(bo, 'Whisper');
  await see(bo, 'sending…');
  await expectAccessible(bo);
  await bo.goto('about:blank');
  await bo.context().setOffline(false);
  await whenLive(bo, bo.goto(ann.url()));
  await see(ann, 'I will');
  expect([await ann.locator('[data-chat]').count(), await cy.cards('chat')]).toEqual([2, []]);
  await bo.getByLabel('What do you do?').fill('I ponder');
  await see(ann, 'Bo is typing…');

  await tab(ann, 'Pack');
  await press(ann, 'Give or put down');
  await ann.getByRole('combobox', { name: 'What' }).selectOption('gold');
  await ann.getByLabel('To whom').selectOption('');
  await press(ann, 'Put down');
  // Ann's press is held up on its way, and Bo's arrives first.
  const taken = see(ann, `${hero}’s pack`);
  await ann.route(/pick-up$/, (route) => taken.then(() => route.continue()));
  await press(ann, /^Pick up/);
  await press(bo, /^Pick up/);
  await see(ann, 'Someone else was quicker.');
  forgive(409);

  await press(bo, 'All actions');
  await bo.locator('[data-action="option:ask-advance"]').click();
  await see(ann, `Waiting for ${hero}`);
  await ann.getByRole('timer').waitFor();
  await bo.getByText('From the next time on').click();
  await bo
    .getByRole('region', { name: 'Your decision' })
    .getByRole('combobox')
    .first()
    .selectOption('always');
  await press(bo, 'Roll');
  await tab(bo, 'Table');
  await see(bo, 'You are not asked about');

  await press(bo, /^Bo you/);
  await bo.getByLabel('Played by').selectOption({ label: 'Ann' });
  await press(bo, 'Hand over');
  await ann.getByRole('group', { name: 'You play' }).getByRole('button', { name: hero }).click();
  await ann.getByRole('button', { name: hero, pressed: true }).waitFor();
  await tab(bo, 'Story');
  await press(bo, 'Take back');
  await press(bo, 'All actions');
  const journey = bo.locator('[data-action="go:chandlery"]');
  await journey.locator('..').getByRole('combobox').selectOption('alone');
  await journey.click();
  await see(ann, `${hero} leaves the others`);

  await tab(bo, 'Table');
  await press(bo, /^Bo you/);
  await press(bo, 'Continue on another device');
  const laptop = await site.open(DESKTOP);
  await laptop.goto(await bo.getByLabel('Link to the seat').inputValue());
  await expectAccessible(laptop);
  await whenLive(laptop, press(laptop, 'Continue as Bo'));
  await see(bo, 'Your seat has moved to another device');

  await tab(ann, 'Table');
  await expectAccessible(ann);
  await press(ann, /^Bo /);
  await press(ann, 'Remove from the table');
  await ann.getByRole('dialog', { name: 'Remove from the table' }).getByRole('button').last().click();
  await see(laptop, 'The host has removed you from this table');
  await laptop.goto(link);
  await see(laptop, 'This invite has ended');

  // A whisper to someone who has gone does not fall back to the table.
  await tab(ann, 'Chat');
  await ann.getByRole('button', { name: 'Whisper', exact: true, disabled: true }).waitFor();
  await chat(cy, 'Just us', [seats[0].id]);
  await press(ann, 'Whisper back');
  await ann.getByRole('textbox', { name: 'Whisper to Cy' }).waitFor();
  // A page whose seat has just gone may ask for its stream once more.
  forgive(404);
}, 180_000);

test("at a person's table a hero is built and approved, and the eleventh watches", async () => {
  const gm = await Client.guest(site.origin, 'Gil');
  await gm.begin({ role: 'gm', settings: { approveHeroes: true } });
  const link = `${site.origin}/join/${(await gm.call('POST', `/campaigns/${gm.id}/invites`, {})).body.code}`;
  const di = await join(link, 'Di');
  await press(di, 'Take this hero');
  await see(di, 'Brakka Holt waits for the GM’s approval.');
  await gm.command('turn-down-hero', { heroId: (await gm.view()).party.heroes[0].id });
  await see(di, 'Brakka Holt has not joined the story.');
  await di.getByRole('link', { name: /^Build/ }).click();
  await di.getByLabel('Describe your hero in a sentence').fill('a dwarf cleric named Hulda');
  await Promise.all([di.waitForResponse(/builder\/draft/), press(di, 'Make')]);
  await press(di, 'Save the hero');
  await di.getByRole('radio', { name: /^Hulda/, checked: true }).waitFor();
  await press(di, 'Take this hero');
  await see(di, 'Hulda waits for the GM’s approval.');
  await see(di, 'Gil is about to begin.');
  expect(await di.getByText(/Scripted|Connect a model|Retell|Undo/).count()).toBe(0);
  await gm.command('admit-hero', { heroId: (await gm.view()).party.heroes[0].id });
  await gm.command('narrate', { text: 'The fog lifts.' });
  await see(di, 'The fog lifts.');

  await gm.command('offer-host', { seatId: (await gm.view()).party.seats[1].id });
  await press(di, 'Become the host');
  await until(async () => !(await gm.view()).table.host);

  await Promise.all(Array.from({ length: 9 }, () => seat(link, 'Ed')));
  // A page of the feed holds 100 items.
  for (let count = 0; count < 100; count++) await chat(gm, `Line ${count}`);
  const eleventh = await join(link, 'Flo', 'Watch');
  await see(eleventh, 'The fog lifts.');
  expect(await eleventh.getByRole('textbox').count()).toBe(0);
  await press(eleventh, 'Play along');
  await see(eleventh, 'A table seats at most 10.');
  forgive(409);
  await tab(eleventh, 'Table');
  await see(eleventh, 'Ed (9)');
  await expectAccessible(eleventh);
}, 180_000);
