import { DAMAGE_TYPES, LANGUAGES } from '@ai-dm/shared';
import { expect, test } from '@jest/globals';
import { SRD_FILES } from '../src/content/srd-files.ts';
import { SRD, distanceIn, entryOf } from '../src/index.ts';
import de from '../src/names/de/remainders.json' with { type: 'json' };
import { FILES } from '../src/names/en/files.ts';
import ptBR from '../src/names/pt-BR/remainders.json' with { type: 'json' };

/** Every value in a file, with the key that it stands under and the object that it stands in. */
function* valuesIn(node, key = '', parent = {}) {
  if (Array.isArray(node)) for (const each of node) yield* valuesIn(each, key, parent);
  else if (typeof node !== 'object') yield { key, value: node, parent };
  else for (const [name, each] of Object.entries(node)) yield* valuesIn(each, name, node);
}

const SHELVES = {
  trait: SRD.traits,
  traits: SRD.traits,
  with: SRD.traits,
  implies: SRD.traits,
  grants: SRD.traits,
  immuneTo: SRD.traits,
  feat: SRD.traits,
  ids: SRD.spells,
  spell: SRD.spells,
  monster: SRD.statBlocks,
  item: SRD.items,
  ammunition: SRD.items,
  classes: SRD.classes,
  lists: SRD.classes,
  classId: SRD.classes,
};
const everything = Object.values(SRD_FILES).flatMap((file) => [...valuesIn(file)]);
const defined = new Set([
  ...[SRD.traits, SRD.items, SRD.itemEntries, SRD.statBlocks, SRD.names.en].flatMap(Object.keys),
  ...everything.flatMap(({ key, value }) =>
    key === 'id' || key === 'options' ? [value, value.split('/')[0]] : [],
  ),
]);

test.each(Object.entries(SRD_FILES))('%s refers only to what exists', (_, file) => {
  const dangling = [...valuesIn(file)].flatMap(({ key, value }) => {
    if (typeof value !== 'string' || key === 'remainder') return [];
    const shelf = /^\d+$/.test(key) ? SRD.traits : SHELVES[key];
    const ids = value.match(/srd:[a-z0-9/-]+/g) ?? [];
    return ids.filter((id) => (shelf ? !(id in shelf) : !defined.has(id)));
  });
  const owned = [...Object.values(file.classes ?? {}), ...Object.values(file.backgrounds ?? {})].flatMap(
    ({ kits }) => Object.values(kits),
  );
  const goods = [
    ...owned.map(({ items }) => items),
    ...Object.values(file.items ?? {}).map(({ contents }) => contents),
  ].flatMap((items) => Object.keys(items ?? {}));
  expect([...new Set([...dangling, ...goods.filter((id) => !(id in SRD.items))])]).toEqual([]);
});

test.each(Object.entries(SRD_FILES))('all in %s has a name in every language', (_, file) => {
  const inner = [...valuesIn(file)].flatMap(({ key, value, parent }) =>
    (key === 'id' && !parent.kind) || key === 'options' || (key === 'from' && parent.kind === 'value')
      ? [value]
      : [],
  );
  const ids = [...Object.values(file).flatMap(Object.keys), ...inner].filter(
    (id) =>
      !['picked', 'weapons', 'melee-weapons', 'attacks', 'spells', 'readied'].includes(id) &&
      !DAMAGE_TYPES.includes(id),
  );
  expect([...new Set(ids)].filter((id) => LANGUAGES.some((language) => !entryOf(id, language)))).toEqual([]);
});

test.each(Object.entries(SRD_FILES))(
  'each assisted entry in %s names its remainder, and no other does',
  (_, file) => {
    const labelled = [...valuesIn(file)]
      .filter(({ key }) => key === 'automation')
      .map(({ parent }) => parent);
    expect(
      labelled.filter(({ automation, remainder }) => (automation === 'assisted') !== Boolean(remainder)),
    ).toEqual([]);
  },
);

test.each([
  ['German', de],
  ['Portuguese', ptBR],
])('each remainder has a %s text in metres, and none is left over', (_, texts) => {
  const remainders = everything.filter(({ key }) => key === 'remainder').map(({ value }) => value);
  expect(Object.keys(texts).sort()).toEqual([...new Set(remainders)].sort());
  const figures = (text) => text.match(/\d+(?:,\d)?(?: m\b)?/g) ?? [];
  for (const [english, text] of Object.entries(texts)) {
    const metric = english.replace(/(\d+) feet/g, (_, feet) => distanceIn(Number(feet), 'de'));
    expect([english, text]).not.toEqual([english, expect.stringMatching(/^$|\bthe\b|\bfeet\b/i)]);
    if (metric !== english) expect(figures(text)).toEqual(figures(metric));
  }
});

test('whatever a character or a monster lists has a label', () => {
  const listed = everything.filter(
    ({ key, parent }) =>
      /^\d+$/.test(key) || (key === 'traits' && parent.scores) || (key === 'from' && parent.kind === 'trait'),
  );
  const ids = [
    ...listed.map(({ value }) => value),
    ...Object.values(SRD.backgrounds).map(({ feat }) => feat),
  ].filter((id) => id in SRD.traits && !(id in SRD.species));
  expect([...new Set(ids)].filter((id) => !SRD.traits[id].automation)).toEqual([]);
});

test('the languages have the same ids, each in one file', () => {
  for (const language of LANGUAGES)
    expect(Object.keys(SRD.names[language]).sort()).toEqual(FILES.flatMap(Object.keys).sort());
});

test('German and Brazilian tables use metres', () => {
  expect(LANGUAGES.map((language) => distanceIn(25, language))).toEqual(['25 ft', '7,5 m', '7,5 m']);
});
