import { draftOf, READY_HEROES } from '@ai-dm/rules';
import { BUILDER_STEPS } from '@ai-dm/shared';
import { expect, test } from '@jest/globals';
import { briefingOf, STARTER, turnOf } from '../src/index.ts';
import { inFight, Table, WAY_TO } from './table.ts';

const starter = (changes) => ({ ...STARTER.en, ...changes });
const withExperience = (xp) => starter({ opening: { ...STARTER.en.opening, xp } });
const characterAt = (table) => table.state.rules.creatures['hero-1'].build.character;

function levelled(table, classId = characterAt(table).classes[0]) {
  const from = characterAt(table);
  const character = { ...from, classes: [...from.classes, classId] };
  return draftOf({ language: 'en', character, choose: BUILDER_STEPS, change: { from, occasion: 'level' } })
    .character;
}

test('a level is taken once it is earned, adds its Hit Points at once, and takes the sidekick along', () => {
  const green = new Table().play('go:gate');
  expect(green.run('change-hero', { character: levelled(green) }).code).toBe('not-legal');

  const table = new Table({ adventure: withExperience(300) }).must('set-sidekick', {
    characterId: 'ai-dm:cleric',
  });
  const [before, sidekick] = [table.view.hero, table.state.rules.creatures['hero-2']];
  table.must('change-hero', { character: levelled(table) });
  // A fighter with Constitution 15 gains 6 + 2.
  expect(table.view.hero).toMatchObject({ level: 2, hitPoints: before.hitPoints + 8 });
  expect(table.view.hero.features.map(({ name }) => name)).toContain('Action Surge');
  expect(table.state.rules.creatures[sidekick.id].build.character.classes).toHaveLength(2);
  expect(table.run('change-hero', { character: levelled(table) }).reason).toBe('A rest adds no level.');
});

test.each([
  [(next) => ({ ...next, classes: [...next.classes, 'srd:fighter'] }), 'adds one level'],
  [(next) => ({ ...next, baseScores: { ...next.baseScores, int: 15, str: 8 } }), 'stay as they are'],
  [(next) => ({ ...next, classes: ['srd:fighter', 'srd:wizard'] }), 'Wizard needs 13 in Intelligence'],
])('a level-up that breaks a rule is refused with it: %#', (bend, rule) => {
  const table = new Table({ adventure: withExperience(2700) });
  expect(table.run('change-hero', { character: bend(levelled(table)) })).toMatchObject({
    code: 'illegal-build',
    reason: expect.stringContaining(rule),
  });
});

test('a wizard prepares other spells from the book right after a Long Rest, and not later', () => {
  const table = new Table({ hero: 'ai-dm:wizard', adventure: starter({ clock: {} }) }).play('go:chandlery');
  const from = characterAt(table);
  const { choices } = draftOf({
    language: 'en',
    character: from,
    choose: [],
    change: { from, occasion: 'long-rest' },
  });
  const { key, options } = choices.find(({ kind, swaps }) => kind === 'spell' && swaps > 1);
  const fresh = options.find(({ id }) => !from.picks[key].includes(id));
  const character = { ...from, picks: { ...from.picks, [key]: from.picks[key].with(0, fresh.id) } };
  expect(table.run('change-hero', { character }).code).toBe('not-legal');
  table.play('rest:long').must('change-hero', { character });
  expect(characterAt(table).picks[key]).toContain(fresh.id);
  expect(table.play('go:quay').run('change-hero', { character: from }).code).toBe('not-legal');
});

test('a fight ends the chance to prepare, though it takes no time', () => {
  const table = new Table({ hero: 'ai-dm:wizard' })
    .dice(20, 1)
    .must('take-action', { actionId: 'attack:venn' });
  table.dice(4, 4, 4).must('take-action', { actionId: 'srd:magic-missile@venn' });
  expect(table.view.fight).toBeNull();
  expect(table.run('change-hero', { character: characterAt(table) }).code).toBe('not-legal');
});

test('with milestones there is no experience on the way, and a victory brings a level', () => {
  const table = new Table({ settings: { advancement: 'milestones' } }).play(...WAY_TO.dawn);
  expect(table.view.hero.experience).toBe(0);
  while (!table.view.table.ending) table.play(table.view.actions.find(({ kind }) => kind === 'option').id);
  expect(table.view.hero.experience).toBe(300);
});

test('a sidekick helps with the checks that it is proficient in, and with no others', () => {
  const asked = (characterId) =>
    new Table({ hero: 'ai-dm:wizard' })
      .must('set-sidekick', { characterId })
      .must('take-action', { actionId: 'option:ask-advance' }).view.prompt.label;
  expect(['ai-dm:cleric', 'ai-dm:fighter'].map(asked)).toEqual([
    'Persuasion (Advantage: Help)',
    'Persuasion',
  ]);
});

test('a sidekick fights without being told', () => {
  const table = new Table()
    .must('set-sidekick', { characterId: 'ai-dm:rogue' })
    .play(...WAY_TO['cave-fight']);
  table.must('take-action', { actionId: 'end-turn' });
  expect(table.cards).toContainEqual(expect.objectContaining({ test: 'attack', roller: 'Tib Marrow' }));
});

test.each([
  ['en', 'i csat magci misile at teh oger'],
  ['de', 'ich wirke magsiches geschoss auf den oger'],
  ['pt-BR', 'lanço misseis magicos no ogro'],
])('careless words in a fight find the spell and its target: %s', (language, text) => {
  const table = new Table({ hero: 'ai-dm:wizard', language, adventure: { ...STARTER[language], level: 5 } });
  table.dice(20, 1).asGm('start-encounter', { foe: 'ogre', tier: 'low' });
  table.dice(4, 4, 4).say(text);
  const [ogre] = Object.values(table.state.rules.creatures).filter(({ side }) => side === 'foes');
  expect(ogre.hitPoints).toBe(68 - 15);
});

test.each(Object.keys(READY_HEROES))('%s has an attack on offer at level 20', (hero) => {
  const table = inFight({ hero, adventure: starter({ level: 20 }), settings: { autoRoll: true } });
  const { view } = table.view.prompt ? table.choose('decline') : table;
  expect(view.hero.level).toBe(20);
  expect(view.actions.filter(({ target, odds }) => target === 'Nettle' && odds > 0)).not.toEqual([]);
});

test('a model is told what an assisted or narrative spell leaves to it', () => {
  const table = new Table({ hero: 'ai-dm:druid' });
  table.run('take-action', { actionId: 'srd:speak-with-animals' });
  const { happened } = turnOf(table.state, { task: 'tell', messages: [], events: table.untold }, []);
  expect(happened.results[0]).toMatch(/ uses Speak with Animals\. Yours to rule on: \w/);
});

test('a hero who dies of thirst comes round, one level of Exhaustion from death', () => {
  const thirst = {
    label: 'Walk on',
    scene: 'quay',
    verbs: ['use'],
    keywords: '',
    outcome: { text: 'Dry.', hazard: { kind: 'thirst', severity: 'minor', save: 'con', damage: 'fire' } },
  };
  const days = [1, 2, 3, 4, 5, 6].map((day) => `day-${day}`);
  const options = Object.fromEntries(days.map((day) => [day, thirst]));
  const table = new Table({ adventure: starter({ options }) }).play(...days.map((day) => `option:${day}`));
  const { life, effects } = table.state.rules.creatures['hero-1'];
  expect([life, effects.filter(({ traitId }) => traitId === 'srd:exhaustion').length]).toEqual(['alive', 5]);
});

test.each([
  ['', 40, []],
  ['~fast', 30, ['disadvantage']],
  ['~slow', 60, ['advantage']],
])('a journey%s takes its time, and marks what is noticed on arriving', (pace, minutes, edges) => {
  const { quay } = STARTER.en.scenes;
  const look = {
    label: 'Look',
    scene: 'gate',
    verbs: ['use'],
    keywords: '',
    repeatable: true,
    check: { skill: 'perception', dc: 10, risk: 'Nothing.' },
    failure: { text: 'No.' },
    outcome: { text: 'So.' },
  };
  const scenes = { ...STARTER.en.scenes, quay: { ...quay, exits: { gate: { minutes: 40 } } } };
  const table = new Table({ adventure: starter({ scenes, options: { look } }) });
  const { clock } = table.state.rules;
  expect(table.play(`go:gate${pace}`).state.rules.clock - clock).toBe(minutes * 60);
  const rolls = table.play('option:look', 'option:look').cards.filter(({ kind }) => kind === 'roll');
  expect(rolls.map((roll) => ['advantage', 'disadvantage'].filter((edge) => roll[edge].length > 0))).toEqual([
    edges,
    [],
  ]);
});

test("a remainder is in the table's language on the sheet, and in English for the model", () => {
  const { view, state } = new Table({ language: 'de', hero: 'ai-dm:cleric' });
  expect(view.hero.features.map(({ remainder }) => remainder)).toContain('Ob Stein zum Berühren da ist.');
  expect(briefingOf(state).campaign.heroes[0].features).toContain(
    'Steingespür (yours to rule on: Whether there is stone to touch.)',
  );
});
