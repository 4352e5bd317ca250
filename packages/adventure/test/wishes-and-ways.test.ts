import { adventureRequestSchema, proseOf } from '@ai-dm/shared';
import { expect, test } from '@jest/globals';
import { checkRequest, edited, flawsOf, offLimitsMet } from '../src/index.ts';
import { draftOf, sketch } from './made.ts';
import { Table } from './table.ts';

test.each([
  ['A dungeon for four level 1 heroes', { partySize: 4, level: 1 }],
  ['a heist for 3 brave players, 2 hours', { partySize: 3, length: 'long' }],
  ['Ein Raub für zwei Helden der 1. Stufe', { partySize: 2, level: 1 }],
  ['three towers and a hero', { partySize: 1 }],
  ["Rescue the mayor's daughter", { wardGender: 'female' }],
  ['no spiders in the mine, and no way out', { setting: 'mine', offLimits: 'spiders' }],
  ['Dorf gegen Goblins, düster', { band: 'goblins' }],
  ['a funny murder mystery', { bloodless: false }],
])('"%s" asks for %j', (prompt, wishes) => {
  expect(draftOf({ prompt }).brief).toMatchObject(wishes);
});

test.each([
  [{ prompt: 'A dungeon crawl for four level 25 heroes' }, 'level-unsupported'],
  [{ prompt: 'uma masmorra para 3 heróis de 21º nível' }, 'level-unsupported'],
  [{ prompt: 'a siege for twelve heroes' }, 'party-too-large'],
  [{ prompt: 'down to level 99 of the mine', level: 1 }, undefined],
])('%j is refused with %s', (request, code) => {
  expect(checkRequest(adventureRequestSchema.parse(request))?.code).toBe(code);
});

test.each([
  'A mystery for my six-year-old. Nobody dies.',
  'Ein Krimi ohne Mord',
  'Um mistério num navio, sem morte, sem violência',
])('"%s" gives a sound mystery with no murder', (prompt) => {
  const adventure = sketch({ prompt });
  const told = proseOf(adventure).flatMap(({ path, value }) => (path.at(-1) === 'keywords' ? [] : value));
  expect([draftOf({ prompt }).brief.structure, flawsOf(adventure)]).toEqual(['mystery', []]);
  expect(told.join(' ')).not.toMatch(/murder|killer|mord|tötete|assassin|matou|mataram/i);
});

test('an off-limits word that stays in the text is reported', () => {
  const adventure = sketch({ offLimits: 'spiders' });
  expect(offLimitsMet(adventure)).toEqual([]);
  adventure.opening.text += ' A spider drops.';
  expect(offLimitsMet(adventure)).toEqual(['spider']);
});

test.each([
  ['a mystery in a monastery', 'I go to the monastery', 'been:gate'],
  ['Die Belagerung einer Burg', 'Ich gehe zur Burg', 'been:gate'],
  ['a murder mystery', 'I examine the body', 'did:examine-clerk'],
])('in "%s", "%s" is understood', (prompt, text, flag) => {
  const table = new Table({ adventure: sketch({ prompt }) });
  table.say(text);
  expect(table.state.story.flags).toContain(flag);
});

test('a suspect is questioned by first name alone', () => {
  const adventure = sketch({ structure: 'mystery' });
  const { name, scenes } = adventure.npcs['suspect-1'];
  adventure.opening.go = scenes[0];
  const table = new Table({ adventure });
  table.say(`I question ${name.split(' ')[0]}`);
  expect(table.state.story.flags).toContain('did:question-suspect-1');
});

test("a siege's passage says what it waits for, and opens during the assault", () => {
  const adventure = sketch({ structure: 'siege', length: 'short', seed: 2 });
  const { scene, when } = adventure.options['open-door'];
  const cleared = when.filter((term) => term.startsWith('past-'));
  const offered = (...set) => {
    const opening = { ...adventure.opening, go: scene, reveal: ['way-1'], set: [...cleared, ...set] };
    return new Table({ adventure: { ...adventure, opening } }).view.actions
      .map(({ id }) => id)
      .filter((id) => id.endsWith('-door'));
  };
  expect([offered(), offered('assault')]).toEqual([['option:try-door'], ['option:open-door']]);
});

test("a place's new name follows into its button and its clues", () => {
  const adventure = sketch({ structure: 'heist' });
  const scene = adventure.scenes['room-1'];
  Object.assign(scene, { name: 'The Sand Cloister', goLabel: 'Go to the sand cloister' });
  adventure.secrets['way-1'].body = 'It is in the sand cloister.';
  const next = edited(adventure, [{ path: ['scenes', 'room-1', 'name'], value: 'The Goose Yard' }]);
  expect([next.scenes['room-1'].goLabel, next.secrets['way-1'].body]).toEqual([
    'Go to the goose yard',
    'It is in the goose yard.',
  ]);
});
