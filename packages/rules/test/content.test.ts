import { LANGUAGES } from '@ai-dm/shared';
import { expect, test } from '@jest/globals';
import { BASIC_ACTIONS } from '../src/content/actions.ts';
import { SPELLS } from '../src/content/spells.ts';
import { TRAITS } from '../src/content/traits.ts';
import { distanceIn, ITEMS, MONSTERS, NAMES, readyHeroes } from '../src/index.ts';

test.each(LANGUAGES)('every id has a name in %s', (language) => {
  const attacks = Object.values(MONSTERS).flatMap((monster) => monster.attacks.map(({ id }) => id));
  const ids = [
    ...[BASIC_ACTIONS, SPELLS, TRAITS, ITEMS, MONSTERS, NAMES.en].flatMap(Object.keys),
    ...attacks,
  ];
  expect(ids.filter((id) => !NAMES[language][id]?.name)).toEqual([]);
});

test("the ready heroes' Hit Points and Armor Class follow from their choices", () => {
  expect(readyHeroes('en').map(({ hitPoints, armorClass }) => [hitPoints, armorClass])).toEqual([
    [12, 17],
    [10, 14],
    [10, 16],
    [8, 12],
  ]);
});

test('German and Brazilian tables use metres', () => {
  expect(LANGUAGES.map((language) => distanceIn(25, language))).toEqual(['25 ft', '7,5 m', '7,5 m']);
});
