import { readFileSync } from 'node:fs';
import { flawsOfPack } from '@ai-dm/rules';
import { SERVER } from '@ai-dm/table';
import { expect, jest, test } from '@jest/globals';
import { mireFile } from '../../../packages/adventure/test/homebrew.ts';
import { Database } from '../src/database/database.ts';
import { Commands } from '../src/game/commands.ts';
import { GameLog } from '../src/game/game-log.ts';
import { log } from '../src/log.ts';
import { sealed } from '../src/packs/seal.ts';
import { exported, forged, imported } from './archive.ts';
import { Client, query, upload, useServer } from './server.ts';
import { withHomebrew } from './tiny-adventure.ts';

const server = useServer();

const tough = (hitPoints) => (file) => (file.monsters['mire:bog-hound'].hitPoints = hitPoints);
const save = async (client, version, change) =>
  expect(
    (await client.call('POST', '/packs', upload(JSON.stringify(mireFile(version, change))))).status,
  ).toBe(201);
const add = (client, version) =>
  client.call('POST', `/campaigns/${client.id}/packs`, { packId: 'mire', version });
const homebrew = async (client) => (await client.call('GET', `/campaigns/${client.id}/homebrew`)).body;
const houndOf = async (client) => (await homebrew(client)).monsters.find(({ name }) => name === 'Bog Hound');
const draft = async (client, request) => (await client.call('POST', '/builder/draft', request)).body;

/** Each has a digest of its own, so that no other test has mounted its pack. */
async function author(hitPoints) {
  const ann = await server.guest();
  await save(ann, 1, tough(hitPoints));
  return ann;
}

async function build(client, request) {
  const { character } = await draft(client, { ...request, description: 'a reedling wizard with leech bolt' });
  const hero = { name: 'Sedge', portrait: 'ai-dm:wizard', character, campaignId: request.campaignId };
  return (await client.call('POST', '/characters', hero)).body.id;
}

/** The hero acts first, so the fight is still on. */
async function fight(client) {
  server.faces.push(20, 1);
  await client.command('fight-homebrew', { monsterId: (await houndOf(client)).id });
  return (await client.idle()).fight.order.map(({ name }) => name);
}

const QUICK = { packs: [{ packId: 'mire' }], settings: { autoRoll: true } };

test('a table keeps its version through an edit and a deletion, until the host adds another', async () => {
  const ann = await (await author(41)).begin(QUICK);
  await save(ann, 2, tough(42));
  expect((await houndOf(ann)).hitPoints).toBe(41);
  expect([(await add(ann, 3)).status, (await add(ann)).status]).toEqual([404, 200]);
  await ann.call('POST', '/packs/mire/delete');
  const { id, hitPoints } = await houndOf(ann);
  const block = (client) => client.call('GET', `/campaigns/${client.id}/homebrew/monster?monsterId=${id}`);
  expect([hitPoints, (await ann.view()).packs]).toMatchObject([42, [{ name: 'The Mire', version: 2 }]]);
  expect((await block(ann)).body.facts).toContainEqual({ name: 'Hit Points', value: '42' });
  expect((await block(await server.host())).status).toBe(404);
  expect((await ann.call('POST', '/campaigns', QUICK)).status).toBe(404);
});

test('a library character keeps the version that it was built with, and moves on when asked', async () => {
  const ann = await author(43);
  const id = await build(ann, { packs: ['mire'] });
  await ann.call('POST', '/packs/mire/delete');
  const { character, sheet, ...hero } = (await ann.call('GET', `/characters/${id}`)).body;
  expect(sheet.spells.map(({ name }) => name)).toContain('Leech Bolt');
  expect((await draft(await server.guest(), { character })).code).toBe('hero-pack-missing');
  await save(ann, 2, tough(44));
  expect((await draft(ann, { character })).packs).toMatchObject([{ version: 1, used: true }]);
  const moved = await draft(ann, { character, packs: ['mire'] });
  expect(moved).toMatchObject({ fault: null, packs: [{ version: 2, used: true }] });
  const copies = () =>
    server.app.get(Database).heroPack.count({ where: { user: { characters: { some: { id } } } } });
  await ann.call('POST', `/characters/${id}`, { ...hero, character: moved.character });
  expect(await copies()).toBe(1);
});

test("a guest's character brings its copy of a pack along on signing in", async () => {
  const [ann, guest] = [await server.guest(), await author(48)];
  const id = await build(guest, { packs: ['mire'] });
  await guest.call('POST', '/packs/mire/delete');
  const account = { email: 'ann@example.org', password: 'long enough' };
  await ann.call('POST', '/auth/register', account);
  await guest.call('POST', '/auth/sign-in', account);
  const { character } = (await ann.call('GET', `/characters/${id}`)).body;
  expect(await draft(ann, { character })).toMatchObject({ fault: null, packs: [{ id: 'mire', used: true }] });
});

test("a friend builds with the table's pack, and takes none of its monsters away", async () => {
  const ann = await (await author(45)).begin(QUICK);
  const bo = await ann.friend('Bo');
  const lifeId = await build(bo, { campaignId: ann.id });
  const copy = (campaignId) => bo.call('POST', '/lives/copy', { campaignId, lifeId });
  const life = (await copy(ann.id)).body.id;
  expect((await bo.view()).hero.spells.map(({ name }) => name)).toContain('Leech Bolt');
  expect((await ann.view()).packs).toHaveLength(1);
  for (const hero of [{ characterId: lifeId }, { copy: { lifeId: life } }]) {
    const file = await exported(await bo.at(server.origin).begin(hero));
    expect([/Reedling/.test(file), /hound|witch/i.test(file)]).toEqual([true, false]);
  }
  const cy = await server.host();
  const { code } = (await cy.call('POST', `/campaigns/${cy.id}/invites`, {})).body;
  await bo.call('POST', `/invites/${code}/accept`, {});
  const barred = async () =>
    (await bo.call('POST', '/lives/preview', { campaignId: cy.id, lifeId })).body.barredPacks;
  expect([await barred(), (await copy(cy.id)).body.code]).toEqual([['The Mire'], 'homebrew-barred']);
  await cy.command('change-settings', { homebrewHeroes: true });
  expect(await barred()).toEqual([]);
  expect((await copy(cy.id)).status).toBe(201);
});

test("a personal token builds with a table's packs only if it may read that table", async () => {
  const ann = await (await author(47)).begin(QUICK);
  const codeWith = async (scopes) => {
    const { token } = (await ann.call('POST', '/tokens', { name: 'Desk', scopes })).body;
    return (await draft(new Client(server.origin, token), { campaignId: ann.id })).code;
  };
  expect([await codeWith(['characters']), await codeWith(['characters', 'read'])]).toEqual([
    'forbidden',
    undefined,
  ]);
});

test('an import refuses a pack that is not what its digest says, a flawed one, and the ids of one that it lacks', async () => {
  const ann = await (await author(46)).begin(QUICK);
  await fight(ann);
  const file = await exported(ann);
  const refusal = async (change) => {
    const text = forged(file, ([{ events }]) =>
      change(events, events.find(({ type }) => type === 'pack-added').pack),
    );
    return (await ann.call('POST', '/campaigns/import', upload(text))).body.detail;
  };
  expect(await refusal((_, pack) => tough(1)(pack.file))).toMatch(/not what its digest says/);
  expect(
    await refusal((_, pack) => {
      pack.file.monsters['mire:bog-hound'].traits = ['mire:nothing'];
      pack.digest = sealed(pack.file).digest;
    }),
  ).toMatch(/flawed.*mire:bog-hound traits/);
  expect(
    await refusal((events) =>
      events.splice(
        events.findIndex(({ type }) => type === 'pack-added'),
        2,
      ),
    ),
  ).toMatch(/does not hold/);
  // A replay would run the noted command, and so mount its pack.
  const noted = (pack) => ({
    type: 'rolls-noted',
    take: { command: 'add-pack', input: { pack }, actor: SERVER, dice: {}, rolls: [] },
  });
  expect(await refusal((events, pack) => events.push(noted({ ...pack, digest: 'a'.repeat(12) })))).toMatch(
    /not what its digest says/,
  );
  // No table has this one now, and one may later.
  const unmounted = { type: 'foes-called', monsterId: `mire-${'b'.repeat(12)}:bog-hound` };
  expect(await refusal((events) => events.push(unmounted))).toMatch(/does not hold/);
  expect((await houndOf(ann)).hitPoints).toBe(46);
});

test("a host who is not the GM exports only what the table has met of the GM's pack, and plays on", async () => {
  const ann = await (await server.guest()).begin({ settings: { autoRoll: true } });
  const gm = await ann.friend('Gil');
  await save(gm, 1, tough(49));
  await ann.command('change-role', { seatId: (await gm.view()).table.seatId, role: 'gm' });
  await add(gm);
  for (const monsterId of ['Bog Hound', 'Fen Witch'])
    await gm.command('prepare-encounter', { title: monsterId, monsters: [{ monsterId }] });
  const { id } = (await gm.view()).rulings.encounters.find(({ title }) => title === 'Bog Hound');
  server.faces.push(20, 1);
  await gm.command('begin-fight', { encounterId: id });
  const file = await exported(ann);
  expect([/Reedling/.test(file), /witch/i.test(file)]).toEqual([true, false]);
  const { fight: shown } = await (await imported(ann, file)).view();
  expect(shown.order.map(({ name }) => name)).toContain('Bog Hound');
  expect(await exported(await (await author(49)).begin(QUICK))).toMatch(/Fen Witch/);
});

test('a fault that the checks have missed is logged, and leaves no table that cannot be opened', async () => {
  const ann = await server.host({ settings: { autoRoll: true } });
  const { seatId } = (await ann.view()).table;
  const file = mireFile(1, ({ monsters }) => (monsters['mire:bog-hound'].traits = ['mire:bog-born/odd']));
  const give = (item) => ({ do: 'each', within: 999, who: 'foes', steps: [{ do: 'give', item, count: 1 }] });
  const gift = { activation: 'automatic', trigger: { on: ['initiative'] }, steps: [give('mire:peat-tonic')] };
  file.traits['mire:bog-born/odd'] = { activities: [gift] };
  file.items['mire:peat-tonic'].trait = { activities: [{ id: 'srd:nameless', activation: 'action' }] };
  const input = { pack: sealed(file), seatId };
  await server.app
    .get(Commands)
    .run({ campaignId: ann.id, commandId: 'unchecked', name: 'add-pack', actor: SERVER, input });
  server.faces.push(20, 1);
  const warn = jest.spyOn(log, 'warn').mockImplementation(() => {});
  try {
    const { body } = await ann.call('POST', `/campaigns/${ann.id}/commands/fight-homebrew`, {
      monsterId: (await houndOf(ann)).id,
    });
    expect([body.code, (await ann.view()).fight]).toEqual(['pack-unplayable', null]);
    expect(warn.mock.calls[0][0].err.cause.message).toMatch(/srd:nameless has no name/);
  } finally {
    server.faces.length = 0;
    warn.mockRestore();
  }
});

const shelve = async (client, adventure) =>
  (await client.call('POST', '/adventures/import', upload(JSON.stringify(adventure)))).body;

test("an adventure's packs are checked, cannot be edited, and go into its export as they came", async () => {
  const ann = await server.guest();
  const flawed = withHomebrew(7);
  flawed.packs[0].monsters['mire:bog-hound'].size = 'big';
  expect((await shelve(ann, flawed)).detail).toContain('packs.0.mire:bog-hound.size');
  const { id: lost } = await shelve(ann, withHomebrew(7, 'mire:bog-cat'));
  expect((await ann.settled(lost)).status).toBe('failed');
  const { id } = await shelve(ann, withHomebrew(7));
  expect((await ann.settled(id)).status).toBe('ready');
  const edit = (path) => ann.call('POST', `/adventures/${id}/edit`, { changes: [{ path, value: 'Fen' }] });
  expect((await edit(['packs', '0', 'file', 'name'])).status).toBe(400);
  await edit(['title']);
  await ann.settled(id);
  const { body } = await ann.call('GET', `/adventures/${id}/export`);
  expect(body).toMatchObject({ ...withHomebrew(7), title: 'Fen' });
});

/** Gives a stored pack a digest that this process has never mounted, as after a restart. */
async function unmounted(hitPoints) {
  const { digest } = sealed(flawsOfPack(mireFile(1, tough(hitPoints))).file);
  const columns = {
    LogEntry: 'events',
    Snapshot: 'state',
    Character: 'hero',
    HeroPack: 'sealed',
    Adventure: 'version',
  };
  const swapped = (column) => `replace(${column}::text, '${digest}', '${[...digest].reverse().join('')}')`;
  const updates = Object.entries(columns).map(
    ([table, column]) => `UPDATE "${table}" SET ${column} = ${swapped(column)}::json`,
  );
  await query(
    server.databaseUrl,
    [...updates, `UPDATE "HeroPack" SET prefix = ${swapped('prefix')}`].join(';'),
  );
  return [...digest].reverse().join('');
}

test('a pack that is not mounted is found in a log and in a snapshot', async () => {
  const [logged, stored] = await Promise.all([51, 52].map(async (each) => (await author(each)).begin(QUICK)));
  await logged.act('go:gate');
  await logged.command('undo-turn');
  await logged.idle();
  const order = await fight(stored);
  // As if its log had just reached a seq whose state is kept. The entry that added the pack is then never read.
  const games = server.app.get(GameLog);
  const { seq, state } = await games.load(stored.id);
  await server.app.get(Database).$transaction(async (transaction) => {
    await games.keep(transaction, stored.id, [{ seq: 250, changes: [{ event: { type: 'rested' }, state }] }]);
    await transaction.snapshot.updateMany({ where: { campaignId: stored.id }, data: { seq } });
  });
  const digests = [await unmounted(51), await unmounted(52)];
  for (const { id } of [logged, stored]) games.forget(id);
  const views = [await logged.view(), await stored.view()];
  expect(views.map(({ packs }) => packs[0].digest)).toEqual(digests);
  expect(views[1].fight.order.map(({ name }) => name)).toEqual(order);
  expect(await fight(logged)).toContain('Bog Hound');
});

test("a pack that is not mounted is found in a character's copy", async () => {
  const [ann, bo, cy] = await Promise.all([53, 54, 55].map(author));
  const [characterId] = await Promise.all([ann, bo, cy].map((each) => build(each, { packs: ['mire'] })));
  const [digest] = [await unmounted(53), await unmounted(54), await unmounted(55)];
  const { hero } = await (await ann.begin({ characterId })).view();
  expect(hero.spells).toContainEqual(expect.objectContaining({ id: `mire-${digest}:leech-bolt` }));
  expect((await bo.call('GET', '/lives')).body.items[0].hero.title).toBe('Wizard · Reedling');
  expect((await cy.call('GET', '/characters')).body.items[0].title).toContain('Reedling');
});

test("a pack that is not mounted is found in an adventure, and stays the adventure's secret", async () => {
  const ann = await server.guest();
  const { id: adventureId } = await shelve(ann, withHomebrew(8));
  await ann.settled(adventureId);
  const digest = await unmounted(8);
  await ann.begin({ adventureId, settings: { autoRoll: true } });
  expect([(await ann.view()).packs, await homebrew(ann)]).toEqual([[], { monsters: [], items: [] }]);
  server.faces.push(20, 1);
  const { fight: begun, hero } = await ann.act('option:hunt');
  expect(begun.order.map(({ name }) => name)).toContain('Bog Hound');
  expect(hero.inventory.map(({ id }) => id)).toContain(`mire-${digest}:peat-tonic`);
});

/** Its digest and its checks must hold in every release. The file is never edited. */
test('a campaign with a pack, as version 1 exported it, is imported and plays on', async () => {
  const file = readFileSync(new URL('stored/packs-1.campaign.json', import.meta.url), 'utf8');
  const ann = await imported(await server.guest(), file);
  expect((await ann.view()).hero.spells.map(({ name }) => name)).toContain('Leech Bolt');
  expect(await fight(ann)).toContain('Bog Hound');
});
