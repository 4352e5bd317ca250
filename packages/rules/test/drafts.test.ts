import { describe, expect, test } from '@jest/globals';
import { BUILDER_STEPS, LANGUAGES } from '@ai-dm/shared';
import { describedHero } from '../src/character/described.ts';
import { draftOf, faultOf, readyHero } from '../src/index.ts';
import de from '../src/names/de/faults.json' with { type: 'json' };
import en from '../src/names/en/faults.json' with { type: 'json' };
import ptBR from '../src/names/pt-BR/faults.json' with { type: 'json' };

const draft = (request) => draftOf({ language: 'en', choose: [], ...request });
const wizard = (level) => readyHero('ai-dm:wizard', level).character;
const choice = ({ choices }, key) => choices.find((each) => each.key === key);

describe('a sentence', () => {
  test.each([
    ['A grumpy dwarf cleric named Borin Ashbeard', 'dwarf', 'cleric', 1, 'Borin Ashbeard'],
    ['level 5 halfling rogue, once a criminal', 'halfling', 'rogue', 5, undefined],
    ['a 12th-level tiefling warlock called Vex', 'tiefling', 'warlock', 12, 'Vex'],
    ['an elven ranger', 'elf', 'ranger', 1, undefined],
    ['a dwarven paladin', 'dwarf', 'paladin', 1, undefined],
    ['a half-orc barbarian', 'orc', 'barbarian', 1, undefined],
    ['a gnome who studies magic from books', 'gnome', 'wizard', 1, undefined],
    ['a sneaky thief', 'human', 'rogue', 1, undefined],
    ['A monk named Wizard', 'human', 'monk', 1, 'Wizard'],
    ['Eine Zwergin, Klerikerin der 3. Stufe, namens Hilde', 'dwarf', 'cleric', 3, 'Hilde'],
    ['eine mürrische Zwergenpriesterin namens Hulda', 'dwarf', 'cleric', 1, 'Hulda'],
    ['ein Halblingsschurke', 'halfling', 'rogue', 1, undefined],
    ['Orkbarbarin, Stufe 2', 'orc', 'barbarian', 2, undefined],
    ['ein Mönch, schnell wie ein Orkan', 'human', 'monk', 1, undefined],
    ['uma anã sacerdotisa rabugenta chamada Hulda', 'dwarf', 'cleric', 1, 'Hulda'],
    ['ein elfischer Magier', 'elf', 'wizard', 1, undefined],
    ['uma elfa druida de nível 7 chamada Íris', 'elf', 'druid', 7, 'Íris'],
    ['um anão guerreiro', 'dwarf', 'fighter', 1, undefined],
    ['level 99 bard', 'human', 'bard', 20, undefined],
    ['level 0 sorcerer', 'human', 'sorcerer', 1, undefined],
    ['', 'human', 'fighter', 1, undefined],
    ['🐉 ??? 1234', 'human', 'fighter', 1, undefined],
  ])('gives a legal hero: %s', (sentence, species, className, level, name) => {
    const { character, name: named } = describedHero(sentence);
    const { speciesId, classes } = character;
    expect([speciesId, classes[0], classes.length, named]).toEqual([
      `srd:${species}`,
      `srd:${className}`,
      level,
      name,
    ]);
    expect(faultOf(character)).toBeUndefined();
  });

  test('has its background, skills and spells taken where they are legal', () => {
    const { character } = describedHero(
      'a soldier turned wizard, good at medicine, with grease, cure wounds and fireball',
    );
    const picks = Object.values(character.picks).flat();
    expect(character.backgroundId).toBe('srd:soldier');
    expect(['medicine', 'srd:grease', 'srd:fireball'].map((id) => picks.includes(id))).toEqual([
      true,
      true,
      false,
    ]);
    expect(faultOf(character)).toBeUndefined();
  });

  test('reaches the builder with its name', () => {
    expect(draft({ description: 'an orc bard named Grum' })).toMatchObject({ name: 'Grum', fault: null });
  });
});

describe('a draft', () => {
  test('names what is missing, until each step has been chosen for it', () => {
    expect(draft({}).fault).toMatch(/takes \d, and has 0/);
    expect(draft({ choose: [...BUILDER_STEPS] }).fault).toBeNull();
  });

  test('fills the step that was asked for, and no other', () => {
    const { choices } = draft({ character: { ...wizard(), picks: {} }, choose: ['skills'] });
    const filled = choices.filter(({ picked }) => picked.length > 0).map(({ step }) => step);
    expect([...new Set(filled)]).toEqual(['skills']);
  });

  test('keeps what the player has picked', () => {
    const character = { ...wizard(), picks: { 'wizard.skill': ['nature'] } };
    const { picked } = choice(draft({ character, choose: [...BUILDER_STEPS] }), 'wizard.skill');
    expect([picked[0], picked.length]).toEqual(['nature', 2]);
  });

  test('drops the picks that a change of class has made illegal', () => {
    const { character, fault } = draft({
      character: { ...wizard(), classes: ['srd:cleric'] },
      choose: [...BUILDER_STEPS],
    });
    expect([Object.keys(character.picks).filter((key) => key.startsWith('wizard')), fault]).toEqual([
      [],
      null,
    ]);
  });

  test('offers legal options alone, each with its label', () => {
    const { options, count } = choice(draft({ character: wizard() }), 'wizard.1.spellcasting.spellbook');
    expect([count, [...new Set(options.map(({ level }) => level))]]).toEqual([6, [1]]);
    expect(options.map(({ id }) => id)).not.toContain('srd:cure-wounds');
    expect(options.find(({ id }) => id === 'srd:shield')).toMatchObject({
      name: 'Shield',
      automation: 'automatic',
    });
  });

  test('speaks the player’s language', () => {
    const names = ['en', 'de', 'pt-BR'].map(
      (language) => draft({ language }).species.find(({ id }) => id === 'srd:dwarf').name,
    );
    expect(names).toEqual(['Dwarf', 'Zwerg', 'Anão']);
    const remainders = (language) =>
      JSON.stringify(draft({ language, character: wizard(3) })).match(/"remainder":"[^"]+"/g);
    const english = remainders('en');
    expect(remainders('de').filter((text) => !english.includes(text))).toHaveLength(english.length);
  });

  test('explains a broken rule in the player’s language', () => {
    const character = { ...wizard(), classes: ['srd:wizard', 'srd:paladin'] };
    expect(LANGUAGES.map((language) => draft({ language, character }).fault)).toEqual([
      'To multiclass, a Paladin needs 13 in Strength and Charisma.',
      'Wer Paladin mit einer anderen Klasse kombiniert, braucht 13 in Stärke und Charisma.',
      'Para combinar Paladino com outra classe, é preciso ter 13 em Força e Carisma.',
    ]);
    const change = { from: wizard(), occasion: 'long-rest' };
    expect(draft({ language: 'de', character: wizard(2), change }).fault).toBe(
      'Eine Rast bringt keine Stufe.',
    );
  });

  test('has the same blanks in each language’s wording of a rule', () => {
    const blanks = (texts) =>
      Object.entries(texts).map(([rule, text]) => [rule, text.match(/\{\w+\}/g)?.sort()]);
    expect([de, ptBR].map(blanks)).toEqual([blanks(en), blanks(en)]);
  });

  test('refuses what is not in the rules', () => {
    expect(draft({ character: { ...wizard(), speciesId: 'srd:cat' } })).toMatchObject({
      code: 'illegal-build',
    });
  });
});

describe('a level-up', () => {
  const next = (choose) =>
    draft({
      character: { ...wizard(2), classes: wizard(3).classes },
      change: { from: wizard(2), occasion: 'level' },
      choose,
    });

  test('asks only for what is new', () => {
    const keys = next([]).choices.map(({ key }) => key);
    expect(keys).toEqual(
      expect.arrayContaining(['wizard.3.subclass.subclass', 'wizard.1.spellcasting.spellbook']),
    );
    expect(keys).not.toContain('wizard.skill');
    expect(choice(next([]), 'wizard.1.spellcasting.spellbook')).toMatchObject({ count: 10, swaps: 0 });
  });

  test('lists its gains, and can be left to the builder', () => {
    const { gains, fault } = next([...BUILDER_STEPS]);
    expect([gains.map(({ id }) => id), fault]).toEqual([
      expect.arrayContaining(['srd:potent-cantrip']),
      null,
    ]);
  });

  test('opens the classes whose scores the hero has', () => {
    const open = next([]).classes.filter(({ mayAdd }) => mayAdd);
    expect(open.map(({ id }) => id)).toEqual(['srd:fighter', 'srd:rogue', 'srd:wizard']);
  });
});

test('a spellbook offers no spell that it would drop', () => {
  const character = wizard(3);
  const book = ({ choices }) => choices.find(({ kind }) => kind === 'book');
  const { key, options } = book(draft({ character }));
  const highest = options.filter(({ level }) => level === 2).map(({ id }) => id);
  const offered = (count) =>
    book(
      draft({ character: { ...character, picks: { ...character.picks, [key]: highest.slice(0, count) } } }),
    )
      .options.filter(({ level }) => level === 2)
      .map(({ id }) => id);
  expect(offered(1)).toEqual(highest);
  expect(offered(2)).toEqual(highest.slice(0, 2));
});
