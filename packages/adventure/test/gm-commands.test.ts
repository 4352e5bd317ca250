import { expect, test } from '@jest/globals';
import { planOf, STARTER, withoutRepeats } from '../src/index.ts';
import { inFight, Table, WAY_TO } from './table.ts';

const check = { skill: 'Sleight of Hand', difficulty: 'hard', risk: 'noise' };

test('a failed check is remembered, and trying again costs time', () => {
  const table = new Table({ settings: { autoRoll: true } });
  table.dice(2).asGm('roll-check', check);
  expect(table.asGm('roll-check', check).code).toBe('already-tried');
  expect(table.asGm('roll-check', { ...check, takesTime: true })).toBeUndefined();
  expect(table.view.scene.time).toBe('19:22');
});

test("another approach to an authored obstacle keeps the author's DC and results", () => {
  const table = new Table().play('go:gate');
  table.asGm('roll-check', {
    skill: 'performance',
    difficulty: 'easy',
    risk: 'jeers',
    insteadOf: 'option:persuade-hesk',
  });
  expect(table.view.prompt).toMatchObject({ label: 'Performance', dc: 14 });
  expect(table.dice(14).choose().state.story.sceneId).toBe('lighthouse');
});

const checked = [{ command: 'roll-check', input: check }];
const quest = (input) => ({ command: 'update-quest', input });

test('a reward needs a check that was won in the same turn, and comes from an allowance', () => {
  const table = new Table({ settings: { autoRoll: true } });
  const purse = (before) => table.asGm('grant-reward', { tier: 'large' }, before)?.code;
  expect([purse(), ...[20, 20, 20, 2].map((face) => table.dice(face) && purse(checked))]).toEqual([
    'not-legal',
    undefined,
    undefined,
    'allowance-spent',
    'not-legal',
  ]);
  expect(table.view.hero.coins).toBe(7400);
});

test('a side quest pays when it is done, unless it was opened in the same breath', () => {
  const table = new Table();
  const open = quest({ status: 'open', title: 'Cat', goal: 'Find the cat.' });
  const nextId = `new-quest-${Object.keys(STARTER.en.quests).length}`;
  const done = quest({ status: 'done', questId: nextId });
  expect(new Table().asGm('grant-reward', { tier: 'small' }, [open, done]).code).toBe('not-legal');
  table.asGm(open.command, open.input);
  expect(table.asGm('grant-reward', { tier: 'small' }, [done])).toBeUndefined();
});

test.each(['Vorpal Sword', 'Potion of Healing', 'a dagger'])('"%s" is no trinket', (name) => {
  const table = new Table({ settings: { autoRoll: true } }).dice(20);
  expect(table.asGm('grant-reward', { tier: 'trinket', name }, checked).reason).toContain('no weapon');
});

test('Advantage comes from an allowance', () => {
  const table = new Table({ settings: { autoRoll: true } });
  for (const skill of ['arcana', 'history', 'nature'])
    table.asGm('roll-check', { ...check, skill, edge: 'advantage' });
  expect(table.cards.filter(({ kind }) => kind === 'roll').map(({ dice }) => dice.length)).toEqual([2, 2, 1]);
});

test('a secret comes out only in its scene, and only by a check', () => {
  const table = new Table();
  expect(table.asGm('reveal-secret', { ...check, secretId: 'secret-8' }).code).toBe('not-legal');
  table.asGm('reveal-secret', { ...check, secretId: 'secret-1' });
  expect(table.view.journal.clues).toEqual([]);
  expect(table.dice(20).choose().view.journal.clues).toHaveLength(1);
});

test('play can leave the page, and the scripted GM can take over there', () => {
  const table = new Table();
  table.asGm('update-scene', { name: 'The Herring Inn', description: 'Low beams.' });
  table.asGm('record-fact', {
    text: 'She wipes a mug.',
    person: { name: 'Tova', role: 'Landlady', archetype: 'commoner' },
  });
  expect(table.say('hello Tova').passage).toBe('She wipes a mug.');
  expect(table.say('back to the quay').say('go to the herring inn').view.scene.name).toBe('The Herring Inn');
  table.dice(20, 1).asGm('start-encounter', { foe: 'srd:giant-rat', tier: 'moderate' });
  expect(table.view.fight.order.map(({ name }) => name)).toEqual([
    'Brakka Holt',
    'Giant Rat 1',
    'Giant Rat 2',
    'Giant Rat 3',
  ]);
});

test.each([
  ['end-encounter', { how: 'yielded' }, 'not-legal'],
  ['update-quest', { questId: 'light', status: 'done' }, 'not-legal'],
  ['update-scene', { name: 'Home', description: 'Safe.' }, 'not-legal'],
  ['take-action', { actionId: 'srd:fireball@nettle' }, 'not-legal'],
  ['roll-check', { ...check, difficulty: 0 }, 'invalid-input'],
  ['change-settings', { deadliness: 'gentle' }, 'forbidden'],
  ['undo-turn', {}, 'forbidden'],
])('the AI cannot %s its way out of a fight', (command, input, code) => {
  expect(inFight().asGm(command, input).code).toBe(code);
});

test('only tools become plan entries', () => {
  const plan = planOf([
    { name: 'answer_prompt', input: {} },
    { name: 'grant_reward', input: { tier: 'small', when: 'success', name: null } },
    { name: 'roll_check', input: '{broken' },
  ]);
  expect(plan).toEqual([
    { command: 'unknown-tool', input: {}, when: 'always' },
    { command: 'grant-reward', input: { tier: 'small' }, when: 'success' },
    { command: 'roll-check', input: { risk: '' }, when: 'always' },
  ]);
});

test('a repair leaves out what has run, however it is worded', () => {
  const [go, buy] = ['go:chandlery', 'buy:srd:rope'].map((actionId) => ({
    command: 'take-action',
    input: { actionId },
  }));
  expect(withoutRepeats([{ ...go, input: { ...go.input, keepTurn: true } }, buy], [go])).toEqual([buy]);
});

test('a branch is read as models spell it, and one that is unclear never runs', () => {
  const read = (when) => planOf([{ name: 'apply_hazard', input: { when } }])[0];
  expect(['Failure', 'on_fail', 'if succeeded', null].map((when) => read(when).when)).toEqual([
    'failure',
    'failure',
    'success',
    'always',
  ]);
  expect(['no success', true].map((when) => read(when).command)).toEqual(['unknown-tool', 'unknown-tool']);
});

test("one message plays one turn of a fight, and the next is the player's again", () => {
  const call = (actionId) => ({ name: 'take_action', input: { actionId } });
  const table = new Table({ settings: { autoRoll: true } }).dice(20).play(...WAY_TO.lighthouse, 'go:cove');
  const swing = call('srd:flail@nettle');
  const { refused } = table
    .dice(20, 1, 2, 2, 2, 2)
    .direct('I go for her', [call('option:attack-nettle'), swing, swing]);
  expect([refused, table.view.fight.round]).toEqual([[expect.stringContaining('That turn is over')], 2]);
});
