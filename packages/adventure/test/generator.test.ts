import { xpBudget } from '@ai-dm/rules';
import { LANGUAGES, LENGTHS, PROSE_KEYS, proseOf, STRUCTURES } from '@ai-dm/shared';
import { SERVER } from '@ai-dm/table';
import { expect, test } from '@jest/globals';
import { dangerOf } from '../src/bots/danger.ts';
import { xpOf } from '../src/checks/budgets.ts';
import { SETTINGS } from '../src/generator/tables.ts';
import { BARE_WORKSHOP, edited, flawsOf, generate, legacyOf, regenerated, trialOf } from '../src/index.ts';
import { playAtRandom, randomMove } from './bot.ts';
import { draftOf, sketch } from './made.ts';
import { Table } from './table.ts';

const textOf = (adventure) =>
  proseOf(adventure)
    .map(({ value }) => value)
    .join('\n');
/** A map follows the place that is told of. */
const SCENIC = ['theme', 'map', 'scenery'];
const skeletonOf = (adventure) =>
  JSON.stringify(adventure, (key, value) =>
    [...PROSE_KEYS, ...SCENIC, 'origin'].includes(key) ? undefined : value,
  );

test.each(LANGUAGES)(
  'every structure, length and setting in %s passes the checks, with no gap in its text',
  (language) => {
    const settings = Object.values(SETTINGS).map((setting) => setting[language].keywords.split(' ')[0]);
    for (let seed = 0; seed < 72; seed++) {
      const [structure, length] = [STRUCTURES[seed % 6], LENGTHS[Math.floor(seed / 6) % 3]];
      const prompt = seed % 5 ? settings[seed % settings.length] : '';
      const adventure = sketch({ prompt, language, structure, length, seed, partySize: 1 + (seed % 10) });
      expect([seed, flawsOf(adventure)]).toEqual([seed, []]);
      expect(textOf(adventure).replaceAll('{heroes}', 'Wren')).not.toMatch(/[{}|]|undefined| {2}/);
      expect(Object.keys(adventure.secrets).length).toBeGreaterThanOrEqual(8);
      const people = Object.values(adventure.npcs).map(({ name }) => name.split(' ')[0]);
      expect(new Set(people).size).toBe(people.length);
    }
  },
);

test('the same seed gives the same skeleton, whatever a model writes, and another seed does not', async () => {
  const request = { prompt: 'a heist in a library', length: 'short', seed: 7 };
  const write = async ({ fields }) => ({
    model: 'scribe',
    written: Object.fromEntries(
      Object.entries(fields).map(([key, { choices }]) => [
        key,
        choices?.[0] ?? `Zork${key} ${key === 'name' ? 'galleon' : 'quux'}.`,
      ]),
    ),
  });
  const bare = await generate(draftOf(request), BARE_WORKSHOP);
  const told = await generate(draftOf(request), { ...BARE_WORKSHOP, write });
  expect(await generate(draftOf(request), BARE_WORKSHOP)).toEqual(bare);
  expect(told.adventure.encounters.showdown.scenery.theme).toBe('ship');
  expect(told.adventure.title).toBe('Zorktitle quux.');
  expect(skeletonOf(told.adventure)).toBe(skeletonOf(bare.adventure));
  expect(skeletonOf(sketch({ ...request, seed: 8 }))).not.toBe(skeletonOf(sketch(request)));
});

test.each([
  [
    'a heist in a drowned library, spooky, about an hour',
    { structure: 'heist', setting: 'library', aspect: 'drowned', tone: 'grim', length: 'medium' },
  ],
  [
    'Ein Mord im verfluchten Herrenhaus, zwei Stunden',
    { language: 'de', structure: 'mystery', setting: 'manor', aspect: 'haunted', length: 'long' },
  ],
  [
    'Resgatar um refém de goblins na mina, 30 minutos',
    { language: 'pt-BR', structure: 'rescue', setting: 'mine', band: 'goblins', length: 'short' },
  ],
  ['explore an old tomb, no undead', { setting: 'crypt', band: expect.not.stringMatching('dead') }],
  ['cheese', { heard: [], settingIsOpen: true }],
])('the tables are steered by "%s"', (prompt, brief) => {
  expect(draftOf({ prompt }).brief).toMatchObject(brief);
});

test('a field wins over the prompt, and what is off limits wins over both', () => {
  const { brief } = draftOf({
    prompt: 'a funny heist with rats',
    structure: 'siege',
    tone: 'grim',
    offLimits: 'rats',
  });
  expect(brief).toMatchObject({
    structure: 'siege',
    tone: 'grim',
    band: expect.not.stringMatching('vermin'),
  });
  for (let seed = 0; seed < 30; seed++)
    expect(textOf(sketch({ seed, tone: 'grim', offLimits: 'undead, plague' }))).not.toMatch(
      /skeleton|undead|plague|fever/i,
    );
});

test("a hero's backstory gets a secret that can be found", () => {
  const heroes = [{ name: 'Wren', backstory: 'Her brother {site} vanished at sea.' }, { name: 'Oda' }];
  const { secrets, options, partySize } = sketch({ heroes });
  expect(partySize).toBe(2);
  expect(secrets['hook-1'].body).toContain('Wren');
  expect(JSON.stringify([secrets, options])).toContain('Her brother {site} vanished at sea');
  expect(Object.values(options).some(({ outcome }) => outcome.reveal?.includes('hook-1'))).toBe(true);
  expect(secrets).not.toHaveProperty('hook-2');
});

test('a fight that misses the deadliness at its budget is rebalanced', async () => {
  const request = { structure: 'dungeon', prompt: 'rats', length: 'short', partySize: 2, seed: 2 };
  const draft = draftOf(request);
  const before = await dangerOf(sketch(request), 'showdown', trialOf(draft, BARE_WORKSHOP));
  const { adventure, proof } = await generate(draft, BARE_WORKSHOP);
  expect([before.rating, proof.fights.showdown.rating]).toEqual(['deadly', 'standard']);
  expect(xpOf(Object.values(adventure.encounters.showdown.foes))).toBeLessThan(xpBudget('moderate', 1, 2));
});

test.each(STRUCTURES)('a %s comes to an end, whatever is done in it', (structure) => {
  for (const seed of [1, 2, 3]) {
    const adventure = sketch({ structure, seed });
    expect(adventure.endings).toHaveProperty(playAtRandom(seed, { adventure }).state.story.endingId);
  }
});

test('a party that leaves the page keeps what it finds there, and the villain does not wait', () => {
  const adventure = sketch({ structure: 'dungeon' });
  const table = new Table({ adventure });
  table.asGm('update-scene', { name: 'The Mill Pond', description: 'Ducks, and a punt.' });
  const person = { name: 'Pim', role: 'Eel catcher', archetype: 'commoner' };
  table.asGm('record-fact', { text: 'Pim mends his traps.', person });
  const pond = `go:${table.state.story.sceneId}`;
  table.play('go:start', pond);
  expect(JSON.stringify(table.view)).toMatch(/The Mill Pond[^]*Pim/);
  for (let walks = 0; walks < 200 && !table.state.story.endingId; walks++)
    table.play(walks % 2 ? pond : 'go:start');
  expect(table.state.story.endingId).toBe('lost');
  expect(table.passages.join()).toContain(adventure.clock.half.outcome.text);
});

test('a sequel keeps the hero, and nothing of the old story opens or ends the new one', () => {
  for (const seed of [1, 2, 3, 4, 5, 6]) {
    const table = playAtRandom(seed, { adventure: sketch({ seed, length: 'short' }) });
    const { hero } = table.view;
    const { prequel, heroes } = legacyOf(table.state);
    const adventure = sketch({ seed: seed + 50, heroes, length: 'short' }, prequel);
    expect(flawsOf(adventure)).toEqual([]);
    table.must('begin-sequel', { adventure }, SERVER);
    expect(table.view.hero).toMatchObject({
      name: hero.name,
      coins: hero.coins,
      hitPoints: hero.maxHitPoints,
    });
    expect(table.passages.at(-1)).toContain(prequel.title);
    expect(table.state.story.flags.filter((flag) => /^(?:omen|dead|beaten|knows):/.test(flag))).toEqual([]);
    expect(table.state.rules.creatures[hero.id].items).not.toHaveProperty('key');
    expect(table.run('begin-sequel', { adventure }, SERVER).code).toBe('not-legal');
    for (let moves = 0; moves < 1500 && !table.state.story.endingId; moves++)
      randomMove(table, (sides) => 1 + ((moves * 7919 + (moves >> 2) + seed) % sides));
    expect(table.state.story.endingId).not.toBeNull();
  }
});

test('a role that names a place is no title, and loses its capital inside a sentence', () => {
  const patron = { name: 'Odile Brandt', role: 'Capitã do porto de Saltmere' };
  const adventure = sketch({ language: 'pt-BR' }, { title: 'Antes', ending: '', patron });
  expect(textOf(adventure)).toContain('Odile Brandt, capitã do porto de Saltmere, veio');
});

test('a new name follows into every text, and a regenerated part leaves the edits of others', async () => {
  const draft = draftOf({ structure: 'rescue' });
  const first = sketch({ structure: 'rescue' });
  const old = first.npcs.villain.name;
  const second = edited(first, [
    { path: ['npcs', 'villain', 'name'], value: 'Mother $& Gall' },
    { path: ['scenes', 'gate', 'look'], value: 'My own gate.' },
  ]);
  expect([textOf(first).includes(old), textOf(second).includes(old)]).toEqual([true, false]);
  expect(second.blurb).toContain('Mother $& Gall');

  const third = await regenerated(second, draft, 'scenes.room-1', BARE_WORKSHOP);
  expect(third.scenes['room-1'].name).not.toBe(second.scenes['room-1'].name);
  expect([third.scenes.gate.look, third.scenes['room-2'].name]).toEqual([
    'My own gate.',
    second.scenes['room-2'].name,
  ]);
  for (const part of ['scenes.room-1', 'scenes.lair', 'secrets.motive', 'opening'])
    expect(textOf((await regenerated(second, draft, part, BARE_WORKSHOP)) ?? second)).not.toContain(old);
  expect(skeletonOf(third)).toBe(skeletonOf(second));
});

test('a name that would overfill the texts is refused', () => {
  const first = sketch();
  first.npcs.villain.name = 'Ada';
  first.opening.text = 'Ada '.repeat(700);
  const rename = (value) => edited(first, [{ path: ['npcs', 'villain', 'name'], value }]);
  expect(rename('Adeline')).toMatchObject([{ code: 'size', path: 'opening.text' }]);
  expect(rename('A'.repeat(500_000))).toMatchObject([{ code: 'size', path: 'npcs.villain.name' }]);
});

test("a model's words stay when no model answers, and a fight's map when only its result is reworded", async () => {
  const draft = draftOf({ length: 'short' });
  const { adventure } = await generate(draft, BARE_WORKSHOP);
  const result = await regenerated(adventure, draft, 'encounters.showdown.won', BARE_WORKSHOP);
  expect((result ?? adventure).encounters.showdown.map).toEqual(adventure.encounters.showdown.map);
  draft.authors['npcs.patron'] = 'scribe';
  expect(await regenerated(adventure, draft, 'npcs.patron', BARE_WORKSHOP)).toBeUndefined();
});

test.each([
  ['ends the story', { end: 'lost' }],
  ['stops the clock', { stopClock: true }],
])('an omen that %s is told, and keeps later ones from happening', (_, outcome) => {
  const adventure = sketch();
  adventure.clock = {
    second: { after: 2, when: [], outcome: { text: 'Second.', set: ['late'] } },
    first: { after: 1, when: [], outcome: { text: 'First.', ...outcome } },
  };
  const table = new Table({ adventure }).play('go:shop');
  expect([table.passage.includes('First.'), table.state.story.flags.includes('late')]).toEqual([true, false]);
});

test('a price above the purse empties it', () => {
  const adventure = sketch();
  adventure.opening.coins = -9_000_000;
  expect(new Table({ adventure }).view.hero.coins).toBe(0);
});

test('a sequel brings its settings, and no topic leaves the off-limits list', () => {
  const table = playAtRandom(1, { adventure: sketch({ length: 'short' }) });
  table.must('avoid-topic', { topic: 'Spiders' });
  const adventure = sketch({ seed: 2, tone: 'grim', deadliness: 'gentle', offLimits: 'spiders, rats' });
  table.must('begin-sequel', { adventure }, SERVER);
  expect(table.state.table.settings).toMatchObject({
    tone: 'grim',
    deadliness: 'gentle',
    offLimits: 'Spiders, rats',
  });
});
