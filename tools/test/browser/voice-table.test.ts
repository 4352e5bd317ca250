import { randomUUID } from 'node:crypto';
import { expect } from '@jest/globals';
import { tone } from '../../src/model-server/wav.ts';
import { Client } from '../harness.ts';
import { call, openTable, seated } from './map-table.ts';
import { fakeMicrophone, voiceTest } from './microphone.ts';
import { watchPeers } from './peers.ts';
import { begin, DESKTOP, expectAccessible, PHONE, press, see, useSite, whenLive } from './site.ts';
import { fakeVoices } from './voices.ts';

const site = useSite();

const caption = (page, text) => page.locator('[data-talk]', { hasText: text });
const listening = (page) => page.locator('[data-talk-state=listening]').waitFor();

async function equip(page, id) {
  const asked = [];
  page.context().on('request', (request) => asked.push(request));
  return Object.assign(seated(page, id), {
    microphone: await fakeMicrophone(page),
    peers: await watchPeers(page),
    uploads: () => asked.filter((request) => request.headers()['content-type']?.startsWith('multipart/')),
    hasDetector: () => asked.some((request) => /\.(onnx|wasm)/.test(request.url())),
    feed: async () => (await call(page, `/campaigns/${id}/feed`)).items,
  });
}

async function choose(page, ...buttons) {
  await press(page, 'Voice');
  // The header has some of the same buttons, and the dialog waits for its script.
  await page.getByRole('dialog').waitFor();
  for (const button of buttons) await press(page, button);
  await press(page, 'Close');
}

/** The service answers with the words that were spoken. */
function speak(page, words) {
  site.model.audio.transcribe = () => words;
  return page.microphone.speak(words);
}

voiceTest('two players hear each other, and only the one who consents is transcribed', async () => {
  const [ann, bo] = await Promise.all([site.open(DESKTOP), site.open(PHONE)]);
  await begin(ann);
  const id = ann.url().split('/').at(-1);
  await equip(ann, id);
  await ann.command('rename-seat', { name: 'Ann' });
  const { code } = await call(ann, `/campaigns/${id}/invites`, {});
  await bo.goto(`${site.origin}/join/${code}`, { waitUntil: 'networkidle' });
  await equip(bo, id);
  await bo.getByLabel('Your name at the table').fill('Bo');
  await whenLive(bo, press(bo, 'Join the game'));
  await press(bo, 'Take this hero');
  await see(ann, 'joins the story');

  await Promise.all([
    choose(ann, 'Join the channel', 'Transcribe my speech'),
    choose(bo, 'Join the channel'),
  ]);
  await Promise.all([ann.peers.connected(1), bo.peers.connected(1), listening(ann)]);
  const transcribed = bo.getByRole('banner').getByText('Transcribed: Ann', { exact: true });
  await transcribed.waitFor();
  const game = async () => [await ann.view(), (await ann.feed()).filter(({ kind }) => kind !== 'talk')];
  const before = await game();

  // Bo speaks first, so a clip of his would have come before the one of Ann's that is awaited.
  expect(await ann.peers.energyDuring(() => speak(bo, 'Keep this quiet'))).toBeGreaterThan(0.001);
  expect(await bo.peers.energyDuring(() => speak(ann, 'I ask Odile about the keeper'))).toBeGreaterThan(
    0.001,
  );
  for (const page of [ann, bo]) await caption(page, 'Ann: I ask Odile about the keeper').waitFor();
  expect([ann.uploads().length, ann.hasDetector()]).toEqual([1, true]);
  expect([bo.uploads().length, bo.hasDetector()]).toEqual([0, false]);
  expect(site.model.audio.clips.map(({ file }) => file.bytes.toString('latin1', 8, 12))).toEqual(['WAVE']);

  expect(await caption(bo, 'Ann:').getByRole('button').count()).toBe(0);
  expect(await game()).toEqual(before);
  await Promise.all([expectAccessible(ann), expectAccessible(bo)]);

  await press(ann, 'Do this: I ask Odile about the keeper');
  await see(bo, 'Ysmay');
  for (const page of [ann, bo]) await caption(page, 'Odile').waitFor({ state: 'detached' });
  await speak(ann, 'DM, I look around');
  await bo.locator('[data-player]', { hasText: 'I look around' }).waitFor();
  const said = (await bo.feed()).filter(({ kind }) => kind === 'message' || kind === 'talk');
  expect(said).toMatchObject([
    { kind: 'message', text: 'I ask Odile about the keeper' },
    { kind: 'message', text: 'I look around' },
  ]);

  await press(ann, 'Stop transcribing me');
  await transcribed.waitFor({ state: 'detached' });
  // The channel keeps its own stream.
  await ann.microphone.opened(1);
  expect([ann.uploads().length, bo.uploads().length, site.model.audio.clips.length]).toEqual([2, 0, 2]);
});

voiceTest('a GM gets suggestions from the talk, and the narrator is not taken for the GM', async () => {
  const { gm } = await openTable(site, DESKTOP);
  const id = gm.url().split('/').at(-1);
  await equip(gm, id);
  const voices = await fakeVoices(gm, { held: true });
  const { code } = await call(gm, `/campaigns/${id}/invites`, {});
  const cy = Object.assign(await Client.guest(site.origin, 'Cy'), { id });
  await cy.call('POST', `/invites/${code}/accept`, {});
  await cy.command('take-hero', { characterId: 'ai-dm:rogue' });
  const peerId = randomUUID();
  async function cySays(words) {
    const voice = { peerId, channel: false, muted: false, transcribed: true };
    await cy.call('POST', `/campaigns/${id}/voice/presence`, voice);
    const form = new FormData();
    form.set('file', new File([tone(1)], 'clip.wav', { type: 'audio/wav' }));
    site.model.audio.transcribe = () => words;
    expect((await cy.call('POST', `/campaigns/${id}/talk`, form)).body.text).toBe(words);
  }
  await press(gm, 'Voice');
  await gm.getByLabel('Read the story aloud').check();
  // The microphone closes even if the detector never arrives.
  await gm.context().route(/\.onnx/, () => {}, { times: 1 });
  await Promise.all([
    gm.context().waitForEvent('request', (request) => request.url().includes('.onnx')),
    press(gm, 'Transcribe my speech'),
  ]);
  await press(gm, 'Stop transcribing me');
  await gm.microphone.opened(0);
  await press(gm, 'Transcribe my speech');
  await press(gm, 'Close');
  await listening(gm);
  await gm.command('narrate', { text: 'It rains on the quay.' });
  await voices.hear('It rains');
  await Promise.all([gm.waitForResponse(/transcriptions$/), speak(gm, 'It rains on the quay')]);
  await speak(gm, 'Pass the dice');
  await caption(gm, 'Pass the dice').waitFor();
  expect(await cy.cards('talk')).toMatchObject([{ text: 'Pass the dice' }]);
  await press(gm, 'Mute my microphone');
  await gm.microphone.opened(0);

  const suggestions = gm.getByRole('group', { name: 'From the table talk' });
  await cySays('I ask Odile about the keeper');
  await suggestions.waitFor();
  await cy.call('POST', `/campaigns/${id}/talk/delete`, { all: true });
  await suggestions.waitFor({ state: 'detached' });
  for (const words of ['Hello there', 'Wait for me', 'I ask Odile about the keeper']) await cySays(words);
  const follow = suggestions.getByRole('button', { name: /^Take this move/ });
  await follow.waitFor();
  await expectAccessible(gm);
  await follow.click();
  await gm.locator('[data-player]', { hasText: 'Odile' }).waitFor();

  await press(gm, '1 earlier line');
  await caption(gm, 'Pass the dice').waitFor();
  const tab = await gm.context().newPage();
  await whenLive(tab, tab.goto(gm.url()));
  await choose(tab, 'Stop transcribing me', 'Delete all my lines', 'Delete all my lines');
  await see(gm, 'Another tab or device has taken over');
  await tab.getByRole('button', { name: 'Stop transcribing me' }).waitFor({ state: 'detached' });
  await caption(gm, 'Pass the dice').waitFor({ state: 'detached' });
  expect(await cy.cards('talk')).toHaveLength(3);
});
