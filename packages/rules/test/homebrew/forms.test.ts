import { FORM_CHOICES } from '@ai-dm/shared';
import { expect, test } from '@jest/globals';
import {
  canonical,
  CREATURE_TYPES,
  draftFromSrd,
  entryDraftOf,
  formChoices,
  SCHOOLS,
  SIZES,
  withDraft,
  withPiece,
} from '../../src/index.ts';
import mire from '../packs/mire.json' with { type: 'json' };
import { EMPTY, ITEM, MONSTER, packWith, SPELL } from './brew.ts';

const CLAW = {
  name: 'Claw',
  attack: { bonus: 4, reach: 5, damage: [{ dice: '1W6 + 2', type: 'slashing' }] },
};

test("the forms offer the rules' own words", () => {
  expect(FORM_CHOICES).toMatchObject({ size: SIZES, type: CREATURE_TYPES, school: SCHOOLS });
});

test('what is only text is labelled so', () => {
  const actions = [CLAW, { ...CLAW, name: 'Rot', text: 'It rots.' }, { name: 'Sing', text: 'It sings.' }];
  const { file } = packWith('monster', {
    ...MONSTER,
    actions,
    traits: [{ name: 'Glow', text: 'It glows.' }],
  });
  expect(
    file.monsters['brew:thing'].actions.map(({ automation, remainder }) => [automation, remainder]),
  ).toEqual([
    ['automatic', undefined],
    ['assisted', 'It rots.'],
    ['narrative', undefined],
  ]);
  expect(file.traits).toEqual({ 'brew:thing/glow': { automation: 'narrative' } });
  expect(file.names.en).toMatchObject({
    'brew:thing/sing': { summary: 'It sings.' },
    'brew:thing/glow': { summary: 'It glows.' },
  });
  const labels = [
    ['spell', { ...SPELL, text: 'A door opens.' }],
    ['spell', { ...SPELL, healing: { dice: '5' }, text: 'A door opens.' }],
    ['item', { ...ITEM, boon: {}, text: 'It hums.' }],
    ['item', { ...ITEM, boon: { saves: '1' } }],
  ].map(([kind, form]) => packWith(kind, form).file[`${kind}s`]['brew:thing'].automation);
  expect(labels).toEqual(['narrative', 'assisted', 'narrative', 'automatic']);
});

test.each([
  ['monster', { hitPoints: undefined }, 'hitPoints required'],
  ['monster', { scores: { ...MONSTER.scores, dex: 31 } }, 'scores.dex too-big'],
  ['monster', { actions: [{ ...CLAW, heals: '2d' }] }, 'actions.0.heals dice'],
  ['monster', { actions: [CLAW, CLAW] }, 'actions.1.name twice'],
  ['monster', { actions: [{ ...CLAW, timing: 'reaction' }] }, 'actions.0.trigger required'],
  [
    'monster',
    { actions: [{ name: 'Again', makes: [{ count: 2, of: ['Again'] }] }] },
    'actions.0.makes.0.of unknown',
  ],
  [
    'monster',
    { actions: [{ name: 'Gaze', save: { ability: 'wis', dc: 12 } }] },
    'actions.0.save.range no-distance',
  ],
  ['monster', { sharedTraits: ['constructor'] }, 'sharedTraits unknown'],
  ['spell', { boon: { armorClass: 1 } }, 'duration no-duration'],
  ['item', { kind: 'weapon', base: 'srd:chain-mail' }, 'base required'],
  [
    'item',
    { charges: { max: 1, spells: [{ spell: 'srd:light', cost: 2 }] } },
    'charges.spells.0.cost too-big',
  ],
])('a flawed %s names its field: %j', (kind, changes, flaw) => {
  const form = { ...{ monster: MONSTER, spell: SPELL, item: ITEM }[kind], ...changes };
  expect(withDraft(EMPTY, { kind, form }).flaws.map(({ field, code }) => `${field} ${code}`)).toEqual([flaw]);
});

test('a legendary action that shares the name of an action uses that, and not itself', () => {
  const legendary = { name: 'Claw', timing: 'legendary', makes: [{ count: 1, of: ['Claw'] }] };
  const [first, second] = packWith('monster', { ...MONSTER, actions: [legendary, CLAW] }).file.monsters[
    'brew:thing'
  ].actions;
  expect(first.steps).toEqual([{ do: 'use', only: [`id:${second.id}`] }]);
});

test('a second entry of one name gets its own id, and so does a name with no Latin letter', () => {
  const first = packWith('monster', MONSTER).file;
  expect([packWith('spell', SPELL, first).id, packWith('item', { ...ITEM, name: '竜' }).id]).toEqual([
    'brew:thing-2',
    'brew:item',
  ]);
});

test('each SRD start that saves comes back as its form, and few have a field to mend first', () => {
  const flawed = [];
  for (const { id } of Object.values(formChoices('en').starts).flat()) {
    const { draft } = draftFromSrd(id, 'en');
    const { file, id: key, flaws } = withDraft(EMPTY, draft);
    if (flaws) flawed.push(id.slice(4));
    else expect([id, entryDraftOf(file, key).draft.kind]).toEqual([id, draft.kind]);
  }
  expect(flawed.join(' ')).toBe(
    'air-elemental chain-devil glabrezu invisible-stalker oni succubus swarm-of-ravens water-elemental weretiger',
  );
});

test('a start says which of its parts are simpler than the SRD’s', () => {
  const simplified = (id) => draftFromSrd(id, 'en').notes.map(({ about }) => about);
  const ids = ['adult-red-dragon', 'fireball', 'cure-wounds', 'ghoul', 'magic-missile', 'flame-tongue'];
  expect(ids.map((id) => simplified(`srd:${id}`))).toEqual([
    [],
    [],
    [],
    ['Claw'],
    ['Magic Missile'],
    ['Flame Tongue'],
  ]);
});

test('a start has its remainder in the language that was asked for', () => {
  const form = (id) => draftFromSrd(id, 'de').draft.form;
  expect(form('srd:reincarnate').text).toBe('Die Spezies des neuen Körpers.');
  expect(form('srd:ring-of-warmth').text).toBe('Was bei bitterer Kälte gilt.');
  expect(form('srd:roper').actions.map(({ text }) => text)).toContain('Angriffe auf den Tentakel selbst.');
});

test('opening and saving any entry of a hand-written pack changes nothing', () => {
  const ids = new Set(Object.keys(mire.names.en).map((id) => id.split('/')[0]));
  for (const id of ids)
    expect(canonical(withDraft(mire, entryDraftOf(mire, id).draft, id).file)).toBe(canonical(mire));
});

test('an entry with more than its form holds is edited as JSON, and translations outlive an edit', () => {
  const { file, id } = packWith('monster', { ...MONSTER, actions: [CLAW] });
  const mount = { ...file, monsters: { [id]: { ...file.monsters[id], mount: true } } };
  expect(entryDraftOf(mount, id).draft.kind).toBe('json');

  const de = { [id]: { name: 'Ding' }, [`${id}/claw`]: { name: 'Klaue' } };
  const translated = { ...file, names: { ...file.names, de } };
  const { draft } = entryDraftOf(translated, id);
  const edited = withDraft(translated, { kind: 'monster', form: { ...draft.form, actions: [] } }, id).file;
  expect(edited.names.de).toEqual({ [id]: { name: 'Ding' } });
  expect(canonical(withPiece(translated, id))).toBe(canonical(EMPTY));
});

test("JSON cannot reach another entry's ids", () => {
  const { file, id } = packWith('monster', MONSTER);
  const form = { names: { en: { [id]: { name: 'Taken' } } } };
  expect(withDraft(file, { kind: 'json', form }).flaws).toMatchObject([{ field: id, code: 'twice' }]);
  expect(withDraft(file, { kind: 'json', form }, 'brew:other').flaws).toMatchObject([
    { field: id, code: 'invalid' },
  ]);
});
