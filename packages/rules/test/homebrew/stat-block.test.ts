import { monsterFormSchema } from '@ai-dm/shared';
import { expect, test } from '@jest/globals';
import { readStatBlock } from '../../src/index.ts';
import { withSrd } from '../reference/srd.ts';
import { agreement } from './agreement.ts';
import { HOUND_2014, HOUND_2024, HOUND_DE, HOUND_PT } from './blocks.ts';

const plain = (value) => JSON.parse(JSON.stringify(value));
const formOf = (text) => plain(monsterFormSchema.parse(readStatBlock(text).form));

const hound = (name, [multiattack, bite, breath]) => ({
  name,
  size: 'large',
  type: 'monstrosity',
  armorClass: 14,
  hitPoints: 45,
  hitDice: '6d10+12',
  speed: { walk: 40, swim: 30 },
  scores: { str: 17, dex: 14, con: 15, int: 3, wis: 12, cha: 7 },
  saves: { dex: 4 },
  skills: { perception: 3, stealth: 4 },
  resists: ['cold'],
  immune: ['poison'],
  vulnerable: [],
  immuneTo: ['poisoned'],
  senses: { darkvision: 60 },
  challenge: 3,
  sharedTraits: ['srd:pack-tactics'],
  actions: [
    { name: multiattack, timing: 'action', makes: [{ count: 2, of: [bite] }] },
    {
      name: bite,
      timing: 'action',
      makes: [],
      attack: {
        bonus: 5,
        reach: 5,
        damage: [
          { dice: '2d6+3', type: 'piercing' },
          { dice: '1d6', type: 'poison' },
        ],
        conditions: [{ condition: 'prone', until: 'ended', maxSize: 'medium' }],
      },
    },
    {
      name: breath,
      timing: 'action',
      limit: 'recharge-5',
      makes: [],
      save: {
        ability: 'con',
        dc: 12,
        area: { shape: 'cone', size: 15 },
        half: true,
        damage: [{ dice: '4d6', type: 'poison' }],
        conditions: [],
      },
    },
  ],
});
const ENGLISH = hound('Bog Hound', ['Multiattack', 'Bite', 'Bog Breath']);
const table = (text) => HOUND_2024.replace(/MOD SAVE[^]*?(?=\nSkills)/, `${text}\nSaving Throws Dex +4`);

test.each([
  ['2024', HOUND_2024, ENGLISH],
  ['2014, from Homebrewery', HOUND_2014, ENGLISH],
  ['German', HOUND_DE, hound('Moorhund', ['Mehrfachangriff', 'Biss', 'Moorodem'])],
  ['Portuguese', HOUND_PT, hound('Cão do Brejo', ['Ataques Múltiplos', 'Mordida', 'Sopro do Brejo'])],
  [
    'Homebrewery’s third version',
    `{{monster,frame\n${HOUND_2014.replace(/^> ?(?:- )?/gm, '').replace(/(\w\*\*) /g, '$1 :: ')}\n}}`,
    ENGLISH,
  ],
  ['one line', HOUND_2024.replaceAll('\n', ' '), ENGLISH],
  ['a narrow column', HOUND_2024.replace(/(.{22,}?) /g, '$1\n'), ENGLISH],
  [
    'Windows, with hard spaces',
    `\ufeff${HOUND_2024.replaceAll('\n', ' \r\n').replaceAll(' ', '\u00a0')}`,
    ENGLISH,
  ],
  ['a gap after each line', HOUND_2024.replaceAll('\n', '\n\n'), ENGLISH],
  [
    'capitals and colons',
    HOUND_2024.replace(/^(?:Bog Hound|Traits|Actions)$/gm, (word) => word.toUpperCase()).replace(
      /^(AC|HP|CR) /gm,
      '$1: ',
    ),
    ENGLISH,
  ],
  [
    'a column of scores',
    table('STR\n17 (+3)\nDEX\n14 (+2)\nCON\n15 (+2)\nINT\n3 (-4)\nWIS\n12 (+1)\nCHA\n7 (-2)'),
    ENGLISH,
  ],
  [
    'scores above modifiers',
    table('STR\tDEX\tCON\tINT\tWIS\tCHA\n17\t14\t15\t3\t12\t7\n+3\t+2\t+2\t-4\t+1\t-2'),
    ENGLISH,
  ],
  ['two rows of three', table('STR DEX CON\n17(+3) 14(+2) 15(+2)\nINT WIS CHA\n3(-4) 12(+1) 7(-2)'), ENGLISH],
  [
    'scores down the page, in small capitals',
    table('S TR 17 I NT 3\nD EX 14 W IS 12\nC ON 15 C HA 7'),
    ENGLISH,
  ],
  [
    'whole words',
    table('Strength: 17, Dexterity: 14, Constitution: 15, Intelligence: 3, Wisdom: 12, Charisma: 7'),
    ENGLISH,
  ],
])('a stat block is read: %s', (_, text, wanted) => {
  const { form, notes } = readStatBlock(text);
  expect({
    ...plain(monsterFormSchema.parse(form)),
    description: undefined,
    initiative: undefined,
    traits: undefined,
  }).toEqual(wanted);
  expect(notes.map(({ kind }) => kind)).toEqual(['srd-rule', 'for-gm']);
});

const withActions = (text) =>
  `${HOUND_2024.split('Traits')[0]}Actions\nClaw. Melee Attack Roll: +5, reach 5 ft. Hit: 3 Cold damage.\n${text}`;
const lastAction = (text) => formOf(withActions(text)).actions.at(-1);
const HIT = 'Tail. Melee Weapon Attack: +5 to hit, reach 10 ft., one target. Hit: 4 (1d8) cold damage';

test.each([
  [
    `${HIT}, and the target is grappled (escape DC 13). Until this grapple ends, the target is restrained.`,
    { attack: { conditions: [{ condition: 'grappled', with: 'restrained', escape: 13 }] } },
  ],
  [
    `${HIT}, and the target must succeed on a DC 11 Constitution saving throw or be poisoned for 1 minute. The creature can repeat the save at the end of each of its turns, ending the poison on a success.`,
    {
      save: {
        ability: 'con',
        dc: 11,
        conditions: [{ condition: 'poisoned', until: 'minute', repeats: true }],
      },
    },
  ],
  [
    `${HIT} plus 2 (1d4) fire damage if the attack roll had Advantage.`,
    { attack: { damage: [{ dice: '1d8' }, { dice: '1d4', only: 'advantage' }] } },
  ],
  [
    'Spear. Melee or Ranged Attack Roll: +5, reach 5 ft. or range 20/60 ft. Hit: 4 (1d8) Cold damage.',
    { attack: { reach: 5, range: 20, longRange: 60 } },
  ],
  [
    'Jet (2/Day). Strength Saving Throw: DC 14, each creature in a 30-foot-long, 10-foot-wide Line. Failure: The target is pushed up to 15 feet straight away from the hound and has the Prone condition.',
    {
      limit: 'per-day',
      uses: 2,
      save: { area: { shape: 'line', size: 30, width: 10 }, push: 15, conditions: [{ condition: 'prone' }] },
    },
  ],
  [
    'Legendary Actions\nRush (Costs 2 Actions). The hound moves up to half its Speed, and it makes one Claw attack.',
    { timing: 'legendary', cost: 2, moves: true, makes: [{ count: 1, of: ['Claw'] }] },
  ],
  [
    'Reactions\nSnap. Trigger: The hound takes damage. Response: The hound makes one Claw attack.',
    { timing: 'reaction', trigger: 'damaged', makes: [{ count: 1, of: ['Claw'] }] },
  ],
  [
    `${HIT}.\nMultiattack. The hound makes three attacks: one with its tail and two with its claws.`,
    {
      makes: [
        { count: 1, of: ['Tail'] },
        { count: 2, of: ['Claw'] },
      ],
    },
  ],
  [
    `${HIT}.\nMultiattack. The hound makes three Claw attacks. It can replace one attack with a Tail attack.`,
    {
      makes: [
        { count: 2, of: ['Claw'] },
        { count: 1, of: ['Claw', 'Tail'] },
      ],
    },
  ],
])('all of this is understood: %s', (text, wanted) => {
  expect(lastAction(text)).toMatchObject(wanted);
  expect(lastAction(text).text).toBeUndefined();
});

test.each([
  'If the target is an elf, it has the Prone condition.',
  'The target has the Stunned condition unless it is asleep.',
  'The hound takes 5 Fire damage.',
  'The target has the Paralyzed condition. It wakes at dawn.',
  'If the target is Undead, it is subjected to the following effect. Wisdom Saving Throw: DC 12. Failure: 9 (2d8) Fire damage.',
])('a rider that holds only sometimes is the GM’s, and is never applied: %s', (rider) => {
  const { attack, save, text } = lastAction(`${HIT}. ${rider}`);
  expect({ ...attack, save, text }).toEqual({
    bonus: 5,
    reach: 10,
    damage: [{ dice: '1d8', type: 'cold' }],
    conditions: [],
    text: rider,
  });
});

test('spells are found by name, and one that the SRD lacks is kept as text', () => {
  const text =
    'Spellcasting. The hound casts one of the following spells, using Wisdom as the spellcasting ability (spell save DC 13):\nAt Will: Light, Bog Hex\n2/Day Each: Fog Cloud, Thunderwave (level 2 version)';
  expect(formOf(withActions(text)).spellcasting).toEqual({
    ability: 'wis',
    dc: 13,
    lists: [
      { spells: ['srd:light'] },
      { spells: ['srd:fog-cloud'], uses: 2 },
      { spells: ['srd:thunderwave'], uses: 2, level: 2 },
    ],
    text: 'At Will: Bog Hex.',
  });
});

test('a resistance that holds only sometimes is kept as text', () => {
  const weapons = 'bludgeoning, piercing, and slashing from nonmagical attacks';
  const { resists, traits } = formOf(HOUND_2024.replace('Resistances Cold', `Resistances cold; ${weapons}`));
  expect([resists, traits[0]]).toEqual([['cold'], { name: 'Resistances', text: weapons }]);
});

test.each([HOUND_2024, HOUND_2014, HOUND_DE])(
  'a strange word is never dropped, wherever it stands (%#)',
  (text) => {
    const lost = [...text.matchAll(/ (?=\w)|$/gm)].flatMap(({ index }) => {
      const result = readStatBlock(`${text.slice(0, index)} xyzzy ${text.slice(index)}`);
      return JSON.stringify(result).includes('xyzzy') ? [] : text.slice(Math.max(0, index - 20), index);
    });
    expect(lost).toEqual([]);
  },
);

test('of two stat blocks the first is read, and the second is reported', () => {
  const { form, notes } = readStatBlock(`${HOUND_2024}\n\n${HOUND_2024.replaceAll('Bog', 'Fen')}`);
  expect(plain(form.actions)).toEqual(ENGLISH.actions);
  expect(notes.at(-1)).toMatchObject({ kind: 'unread', text: expect.stringMatching(/^Fen Hound Large/) });
});

test('the type of a German damage begins no action, in a long line or after a break', () => {
  const bite = (gap) =>
    `Biss: Nahkampfwaffenangriff: +4 auf Treffer, Reichweite 1,5 m, ein Ziel. Treffer: 7 (2W4+2)${gap}Stichschaden. Wenn das Ziel eine Kreatur ist, muss es einen SG-11-Stärkerettungswurf bestehen, oder es wird umgestoßen.`;
  for (const gap of [' ', '\n'])
    expect(
      readStatBlock(`Wolf\nRüstungsklasse 13\nTrefferpunkte 11\nAktionen\n${bite(gap)}`).form.actions,
    ).toMatchObject([{ attack: { damage: [{ dice: '2d4+2', type: 'piercing' }] }, save: { dc: 11 } }]);
});

test("a page's footer does not swallow the save that follows it", () => {
  const dazzle =
    'Dazzle. Constitution Saving Throw: DC 12, each creature in a 20-foot Cone. Failure: 7 (2d6) Radiant damage.';
  const { actions } = formOf(`${HOUND_2024}\n142 Chapter 3\n${dazzle}`);
  expect(actions.at(-1)).toMatchObject({ name: 'Dazzle', save: { dc: 12 } });
});

test('the wording of another Portuguese translation is known', () => {
  const { form } = readStatBlock(`Lobo
Classe de Armadura 13
Pontos de Vida 11
Táticas de Matilha. O lobo tem vantagem.
Ações
Mordida. Ataque Corpo-a-Corpo com Arma: +4 para atingir, alcance 1,5 m, um alvo. Acerto: 7 (2d4 + 2) de dano perfurante. Se o alvo for uma criatura, ele deve ser bem sucedido num teste de resistência de Força CD 11 para não cair no chão.`);
  expect(form.sharedTraits).toEqual(['srd:pack-tactics']);
  expect(form.actions[0].save.conditions).toMatchObject([{ condition: 'prone' }]);
});

test("a web page's tags below the block are no action", () => {
  const { form, notes } = readStatBlock(`${HOUND_2024}\n\nMonster Tags: beast\nEnvironment: Swamp`);
  expect(plain(form.actions)).toEqual(ENGLISH.actions);
  expect(notes.at(-1)).toMatchObject({ kind: 'unread', text: 'Monster Tags: beast Environment: Swamp' });
});

test('text with no figures is no stat block', () => {
  expect(['', 'A large dog sat in the bog.'].map(readStatBlock)).toEqual([undefined, undefined]);
});

withSrd("the SRD's stat blocks, parsed, agree with the project's own monsters", () => {
  const { monsters, core, strikes } = agreement();
  const agreeing = (list) => [list.filter(({ wanted, found }) => wanted === found).length, list.length];
  // docs/measurements.md gives these.
  expect({ monsters, core: agreeing(core), strikes: agreeing(strikes) }).toEqual({
    monsters: 330,
    core: [4175, 4225],
    strikes: [558, 595],
  });
});
