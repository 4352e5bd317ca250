import { LANGUAGES } from '@ai-dm/shared';
import { expect, test } from '@jest/globals';
import { SRD, factsOf, remainderIn } from '../src/index.ts';

test("a monster's actions show their numbers", () => {
  const figures = Object.fromEntries(
    factsOf('srd:adult-red-dragon', 'en').entries.map(({ name, figures }) => [name, figures]),
  );
  expect(figures).toMatchObject({
    Multiattack: '3 ×',
    Rend: '10 ft · Attack +14 · 1d10+8 Slashing · 2d4 Fire',
    'Fire Breath': 'Cone 60 ft · Saving Throw Dexterity 21 · 17d6 Fire · Recharge 5+',
  });
});

test('a spell shows what a higher slot adds', () => {
  expect(
    factsOf('srd:fireball', 'en')
      .facts.slice(-2)
      .map(({ value }) => value),
  ).toEqual(['8d6', '9d6'].map((dice) => `Radius 20 ft · Saving Throw Dexterity · ${dice} Fire`));
});

test.each(LANGUAGES)('every monster and spell has readable facts in %s', (language) => {
  const broken = Object.keys({ ...SRD.monsters, ...SRD.spells }).filter((id) =>
    /undefined|NaN/.test(JSON.stringify(factsOf(id, language))),
  );
  expect(broken).toEqual([]);
});

test("a remainder is in the reader's language, for an entry and for a monster's trait and action", () => {
  const remainders = (id, language) =>
    factsOf(id, language).entries.flatMap(({ remainder }) => remainder ?? []);
  expect(LANGUAGES.map((language) => factsOf('srd:net', language).remainder)).toEqual([
    'Cutting the net, and getting it back.',
    'Wie man das Netz zerschneidet oder zurückbekommt.',
    'Como cortar a rede ou recuperá-la.',
  ]);
  expect(remainders('srd:giant-spider', 'pt-BR')).toEqual([
    'As teias como terreno, e sentir quem as toca.',
    'Os ataques contra a teia, substituídos por um teste de Atletismo CD 10.',
  ]);
});

test.each(['Whether it rains.', 'constructor'])("a pack's own remainder stays as it is: %s", (text) => {
  expect(remainderIn(text, 'de')).toBe(text);
});
