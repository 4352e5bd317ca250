import { expect, test } from '@jest/globals';
import { begin, DESKTOP, expectAccessible, PHONE, press, say, see, useSite, whenLive } from './site.ts';

const site = useSite((url) => ({ LLM_BASE_URL: url, LLM_MODEL: 'test-model', SHARE_MODELS: 'true' }));
const { model } = site;

test('a check and a fight run through the proxy, with text arriving piece by piece', async () => {
  const page = await site.open(DESKTOP);
  await begin(page);
  await see(page, 'test-model tells what follows');
  const [second, third] = [Promise.withResolvers(), Promise.withResolvers()];
  model.play(
    [{ tool: 'roll_check', input: { skill: 'athletics', difficulty: 'medium', risk: 'A wet landing' } }],
    [
      'The mast sways. A',
      second.promise,
      ' gull objects. You',
      third.promise,
      ' see far.<next>Look north | Climb down | Wave</next>',
    ],
    [{ tool: 'start_encounter', input: { foe: 'srd:goblin-warrior', tier: 'low' } }],
  );
  model.fallback = () => ['Steel rings on the quay.'];

  await say(page, 'I climb the nearest mast');
  await see(page, 'If you fail: A wet landing');
  await press(page, 'Roll');
  const draft = page.locator('[data-passage=draft]');
  expect(await draft.innerText()).toBe('The mast sways.');
  const roll = await page.locator('[data-card=roll]').innerText();
  expect(roll).toContain('+3 Strength · +2 Proficiency');

  await whenLive(page, page.reload());
  expect(await draft.innerText()).toBe('The mast sways.');
  second.resolve();
  await see(page, 'The mast sways. A gull objects.');
  third.resolve();
  await see(page, 'Look north');
  await see(page, 'Narrator: test-model');
  expect(await page.locator('[data-passage=told]').allInnerTexts()).toEqual([
    'The mast sways. A gull objects. You see far.',
  ]);
  expect(await page.locator('[data-card=roll]').allInnerTexts()).toEqual([roll]);

  await say(page, 'I shout for any goblin who dares');
  await see(page, 'A fight begins');
  // Relentless Endurance is unspent, so the fighter gets a turn whatever the dice show.
  await page.locator('[data-action^="srd:greatsword@"]').waitFor();
  await see(page, 'Steel rings on the quay.');
  await expectAccessible(page);
  await page.locator('[data-action^="srd:greatsword@"]').click();
  await page.locator('[data-card=roll]').filter({ hasText: 'Greatsword' }).waitFor();
  await see(page, /Goblin Warrior takes \d+ damage/);
}, 120_000);

test('text from a player or a model stays text, and Stop and Retell work', async () => {
  const page = await site.open(DESKTOP);
  await begin(page);
  const image = `${model.url}/pixel.png`;
  model.play(
    [`<img src="${image}"> Markup is stopped at the gate.`],
    [`![map](${image}) [link](${image}) and *soft* words.`],
    ['Other words.'],
    ['Endless. And', new Promise(() => {})],
  );
  await say(page, `<img src="${image}"><b>hi</b>`);
  await page.locator('[data-passage=told] em').waitFor();
  await page.locator('[aria-live]', { hasText: 'and soft words.' }).waitFor({ state: 'attached' });
  expect(await page.locator('[data-player]').first().innerText()).toContain('<b>hi</b>');
  expect(await page.locator('[data-passage], [data-player]').locator('img, a, b').count()).toBe(0);

  await press(page, 'Retell');
  await see(page, 'Other words.');
  expect(await page.locator('[data-passage=told]').count()).toBe(1);
  await say(page, 'go on');
  await see(page, 'Endless.');
  await press(page, 'Stop');
  await see(page, 'Stopped');
  expect(await page.locator('[data-passage=draft]').count()).toBe(0);
});

test('a reader who has scrolled up stays there while text arrives', async () => {
  const page = await site.open({ viewport: { width: 390, height: 600 } });
  await begin(page);
  const more = Promise.withResolvers();
  model.play([
    'First words. The',
    more.promise,
    ' tide turns, and a rope creaks somewhere along the quay.\n\nThe last word.',
  ]);
  await say(page, 'I wait');
  await see(page, 'First words.');
  const story = page.getByRole('region', { name: 'Story' });
  await story.evaluate(
    (box) =>
      new Promise((done) => {
        box.addEventListener('scrollend', done);
        box.scrollTo(0, 20);
      }),
  );
  more.resolve();
  await page.locator('[data-suggestion]').first().waitFor();
  expect(await story.evaluate((box) => box.scrollTop)).toBe(20);
});

test('the pause stops a passage, takes a topic, and the turn goes on after it', async () => {
  const page = await site.open(PHONE);
  await begin(page);
  model.play(
    ['A spider drops from the net. It', new Promise(() => {})],
    ['The spiders come closer.'],
    ['A crab backs away.'],
  );
  await say(page, 'I look at the nets');
  await see(page, 'A spider drops');
  await press(page, 'Pause the game');
  await page.getByLabel('A topic to leave out from now on').fill('rats');
  await press(page, 'Add');
  await see(page, 'Off limits: rats');
  await page.getByLabel('A topic to leave out from now on').fill('spiders');
  await expectAccessible(page);
  await press(page, 'Go on');
  await see(page, 'A crab backs away.');
  expect(await page.getByRole('region', { name: 'Story' }).innerText()).not.toMatch(/spider/);
});
