import { expect } from '@jest/globals';
import { until } from '../harness.ts';
import { fakeMicrophone, voiceTest } from './microphone.ts';
import { expectAccessible, PHONE, press, see, useSite, whenLive } from './site.ts';
import { fakeVoices } from './voices.ts';

const site = useSite();

voiceTest('a move, rolls and a reaction are made by voice, and the narrator’s echo makes none', async () => {
  const page = await site.open(PHONE);
  const [microphone, voices] = await Promise.all([fakeMicrophone(page), fakeVoices(page, { held: true })]);
  await press(page, 'Play');
  await page.getByRole('radio', { name: /Korra/ }).check();
  await page.getByText('Table settings').click();
  // Real dice let the test choose the faces that lead to a reaction.
  await page.getByLabel('Players roll real dice').check();
  await whenLive(page, press(page, 'Begin the adventure'));
  await page.locator('textarea').fill('go to the gate');
  await page.keyboard.press('Enter');
  await page.locator('[data-passage]').nth(1).waitFor();
  await press(page, 'Table settings');
  await press(page, 'Close');
  // A part that cannot be fetched leaves the table standing.
  await page.route(/_next\/static/, (route) => route.abort('internetdisconnected'));
  await press(page, 'Voice');
  await see(page, 'The server cannot be reached');
  await press(page, 'Close');
  await page.unrouteAll();
  await press(page, 'Voice');
  await press(page, 'Play hands-free');

  const spoken = async () => (await voices.spoken()).map(({ text }) => text);
  const [first] = await until(async () => (await spoken()).length > 0 && spoken());
  site.model.audio.transcribe = () => first;
  await microphone.speak('the tide is in');
  await until(async () => (await spoken())[1] === first);
  expect(await page.locator('[data-player]').count()).toBe(1);
  await voices.hold(false);
  await voices.hear('3: ');

  async function answer(words, reply) {
    const before = (await spoken()).length;
    site.model.audio.transcribe = () => words;
    await microphone.silence(0.3);
    await microphone.speak(words);
    await until(async () => (await spoken()).slice(before).some((line) => line.includes(reply)));
  }
  await answer('I climb the wall with my rope.', 'Tell me the number');
  await answer('One.', 'Tell me the number');
  await answer('Seven.', 'Yes or no?');
  await see(page, 'Heard: “Seven.”');
  await expectAccessible(page);
  await answer('Yes.', 'Tell me the number');
  await answer('Roll.', '3: ');
  expect((await spoken()).join('\n')).toMatch(
    /Athletics check.*Athletics: \d+, Failure.*Dexterity save: \d+, Failure.*Stone.s Endurance\?.*: Stone.s Endurance.*takes \d damage/s,
  );

  await press(page, 'End hands-free play');
  await microphone.opened(0);
});
