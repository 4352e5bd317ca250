import { expect, test } from '@jest/globals';
import { atQuay, meaning, toCave } from './typed.ts';

const POTION = 'srd:potion-of-healing';

function changed(table, id, change) {
  const { rules } = table.state;
  const creature = { ...rules.creatures[id], ...change(rules.creatures[id]) };
  table.state = { ...table.state, rules: { ...rules, creatures: { ...rules.creatures, [id]: creature } } };
  return table;
}

/** The hero is hurt and has no potion. The foes outlast anything. */
function inCave(hero, language = 'en', level = 5) {
  const table = toCave(atQuay(hero, level, language));
  for (const id of ['dray', 'cave-b']) changed(table, id, () => ({ hitPoints: 500 }));
  return changed(table, 'hero-1', ({ hitPoints, items }) => ({
    hitPoints: hitPoints - 5,
    items: Object.fromEntries(Object.entries(items).filter(([id]) => id !== POTION)),
  }));
}

/** Says it, and passes up what is offered on the way. */
function told(table, text) {
  table.say(text);
  while (table.view.prompt) {
    const { choices } = table.view.prompt;
    table.choose((choices.find(({ id }) => id === 'decline') ?? choices.at(-1)).id);
  }
  return table.passage;
}

const [DRAY, JORY] = ['srd:greatsword@dray', 'srd:greatsword@cave-b'];

test.each([
  ['en', 'fighter', 'attack then action surge and attack again', [DRAY, 'srd:action-surge', DRAY]],
  ['en', 'fighter', 'attack Dray and then attack Jory', [DRAY, JORY]],
  ['en', 'fighter', 'attack Dray and Jory', [DRAY, JORY]],
  ['de', 'fighter', 'Ich greife Dray und Jory an', [DRAY, JORY]],
  ['pt-BR', 'fighter', 'ataco Dray e Jory', [DRAY, JORY]],
  ['en', 'fighter', 'attack Dray and ignore Jory', [DRAY]],
  ['en', 'fighter', 'attack twice', [DRAY, DRAY]],
  ['en', 'fighter', 'attack and attack again', [DRAY, DRAY]],
  ['en', 'fighter', 'heal myself and attack', ['srd:second-wind', DRAY]],
  ['en', 'fighter', 'move to Jory and dodge', ['close-in@cave-b', 'srd:dodge']],
  ['en', 'fighter', 'disengage and run away', ['srd:disengage', 'flee']],
  ['en', 'wizard', 'run away and cast fire bolt', ['back-away', 'srd:fire-bolt@dray']],
  ['en', 'monk', 'attack and flurry of blows', ['srd:spear@dray', 'srd:flurry-of-blows']],
  ['en', 'fighter', 'I yell a war cry and attack', [DRAY]],
  ['en', 'fighter', 'I attack Dray and kill him', [DRAY]],
  ['en', 'fighter', 'I grab my sword, step forward and attack', [DRAY]],
  ['de', 'fighter', 'Ich greife nach meinem Schwert und schlage zu', [DRAY]],
  ['en', 'wizard', 'I cast fire bolt and hit Dray', ['srd:fire-bolt@dray']],
])('%s: a %s\'s "%s" is %j, and nothing is left over', (language, hero, text, actionIds) => {
  const table = inCave(hero, language);
  expect(meaning(table, text)).toEqual(actionIds);
  expect(told(table, text)).not.toMatch(/Not all of that|Nicht alles davon|Nem tudo isso/);
});

test.each([
  ['en', 'wizard', 'cast fireball and run away', ['srd:fireball@dray'], /Flee: not now. Getting away takes/],
  [
    'de',
    'wizard',
    'Ich wirke Feuerball und laufe weg',
    ['srd:fireball@dray'],
    /Fliehen: jetzt nicht. Zum Entkommen/,
  ],
  ['pt-BR', 'wizard', 'lanço bola de fogo e fujo', ['srd:fireball@dray'], /Fugir: agora não. Para escapar/],
  ['en', 'fighter', 'attack and run away', [DRAY], /Flee: not now/],
  ['en', 'fighter', 'attack and dodge', [DRAY], /Dodge: not now. Your action is spent.*still your turn/],
  ['de', 'fighter', 'Ich greife an und weiche aus', [DRAY], /Ausweichen: jetzt nicht. Deine Aktion/],
  ['en', 'fighter', 'dodge, attack and second wind', ['srd:dodge', 'srd:second-wind'], /Greatsword: not now/],
  [
    'en',
    'wizard',
    'fireball and fire bolt',
    ['srd:fireball@dray'],
    /Fire Bolt: not now. Your action is spent/,
  ],
  ['en', 'wizard', 'fire bolt and counterspell', ['srd:fire-bolt@dray'], /Counterspell is a Reaction/],
  ['en', 'fighter', 'attack Jory and cast fireball', [JORY], /Fireball is not among/],
  ['en', 'fighter', 'drink my potion then attack Dray', [DRAY], /nothing of that kind to drink/],
  ['pt-BR', 'fighter', 'bebo minha poção e depois ataco', [DRAY], /nada assim para beber/],
  ['en', 'fighter', 'attack Dray and climb the wall', [DRAY], /could not make a move of the rest/],
])('%s: of a %s\'s "%s", %j is done and the rest explained', (language, hero, text, actionIds, why) => {
  const table = inCave(hero, language);
  expect(meaning(table, text)).toEqual(actionIds);
  expect(told(table, text)).toMatch(why);
});

test('a potion is drunk before the attack', () => {
  const table = changed(inCave('fighter'), 'hero-1', ({ items }) => ({ items: { ...items, [POTION]: 1 } }));
  expect(meaning(table, 'drink my potion then attack Dray')).toEqual([POTION, DRAY]);
});

test('a hero with one attack is told that the second foe went without', () => {
  expect(told(inCave('fighter', 'en', 1), 'attack Dray and Jory')).toMatch(
    /Greatsword: not now. Your action is spent/,
  );
});

test('what an earlier part makes legal is done', () => {
  const table = inCave('fighter').play('srd:dodge');
  expect(meaning(table, 'action surge and attack Jory')).toEqual(['srd:action-surge', JORY]);
  expect(table.view.fight.left.action).toBe(false);
  expect(table.play('srd:action-surge').view.fight.left.action).toBe(true);
});

test('what the dice make impossible is named, with all that was to follow', () => {
  const table = changed(inCave('fighter'), 'dray', () => ({ hitPoints: 10 })).dice(19, 6, 6);
  expect(told(table, 'attack Dray, attack Dray again, and second wind')).toMatch(
    /Greatsword: not now. That target is out of the fight. Second Wind was to follow/,
  );
});

test('a name with "and" in it is one name', () => {
  const table = changed(inCave('fighter'), 'cave-b', () => ({ name: 'Smash and Grab' }));
  expect(meaning(table, 'attack Smash and Grab')).toEqual([JORY]);
});

test.each(['barbarian', 'paladin', 'cleric', 'sorcerer', 'monk'])(
  'a %s sidekick shows one card for one use',
  (sidekick) => {
    const table = toCave(atQuay('bard', 5).must('set-sidekick', { characterId: `ai-dm:${sidekick}` }));
    changed(table, 'hero-2', () => ({ hitPoints: 15 }));
    for (let round = 0; round < 2 && table.state.rules.fight; round++) told(table, 'end turn');
    const uses = table.cards.flatMap((card) =>
      card.label && card.name ? { ...card, key: card.name + card.label } : [],
    );
    expect(uses.filter(({ kind, change }) => kind === 'effect' || change === 'healing')).not.toEqual([]);
    expect(
      uses.filter(
        ({ kind, key }, index) =>
          kind === 'activity' && uses[index + 1]?.key === key && uses[index + 1].kind !== kind,
      ),
    ).toEqual([]);
  },
);
