import { randomUUID } from 'node:crypto';
import { GAME } from '@ai-dm/adventure';
import { fold, SERVER, undoneFrom } from '@ai-dm/table';
import { expect, test } from '@jest/globals';
import { textOf } from '../../../tools/src/model-server/request.ts';
import { Commands } from '../src/game/commands.ts';
import { GameLog } from '../src/game/game-log.ts';
import { Client, query, startApi, until, useServer } from './server.ts';

const server = useServer(() => ({ OPENROUTER_API_KEY: 'or-key', OPENROUTER_MODEL: 'first' }));
const { model } = server;

const texts = (items) => items.map(({ text }) => text);
const lastPassage = async (host) => (await host.cards('passage')).at(-1);
const note = (client, body) => client.call('POST', `/campaigns/${client.id}/journal`, body);
const amend = (client, { id }, body) => client.call('POST', `/campaigns/${client.id}/journal/${id}`, body);
const momentOf = (client, { id }) => client.call('GET', `/campaigns/${client.id}/journal/${id}/moment`);

async function tells(host, said, passage, ...facts) {
  model.play([`${passage}<facts>${facts.join('|')}</facts>`]);
  await host.say(said);
}

/** What the model is sent beside the history. */
async function promptFor(host, said) {
  await tells(
    host,
    said,
    `The wind turns for the ${randomUUID().slice(0, 4).replaceAll(/\d/g, 'x')}th time.`,
  );
  return textOf(model.requests.at(-1).messages.at(-1));
}

async function join(host) {
  const { code } = (await host.call('POST', `/campaigns/${host.id}/invites`, {})).body;
  const friend = await server.guest('Bo');
  await friend.call('POST', `/invites/${code}/accept`, {});
  return Object.assign(friend, { id: host.id });
}

/** Turns that need no model. */
async function idleTalk(host, turns) {
  const run = (name, input, actor) =>
    server.app.get(Commands).run({ campaignId: host.id, commandId: randomUUID(), name, input, actor });
  const [seatId] = Object.keys((await server.app.get(GameLog).load(host.id)).state.table.seats);
  for (let turn = 0; turn < turns; turn++) {
    const messageId = randomUUID();
    await run('send-message', { messageId, text: 'I wait' }, { seatId, role: 'player', channel: 'person' });
    const passage = {
      passageId: randomUUID(),
      text: `Gull ${turn} flies by.`,
      suggestions: [],
      answers: [messageId],
    };
    await run('tell-passage', { ...passage, narrator: { kind: 'scripted', standIn: false } }, SERVER);
  }
}

test('an improvised fact is recalled by a misspelt name, and an undo takes it back', async () => {
  const host = await server.host();
  await tells(
    host,
    'I chat',
    'A smith nods.',
    'person: Tovald Brenn: the smith of the upper town',
    'Brenn keeps bees',
  );
  await tells(host, 'I chat on', 'He mutters.', 'Tovald owes the miller a mule');
  expect(await host.search('toavld')).toMatchObject([{ kind: 'person', name: 'Tovald Brenn' }, {}, {}]);

  await host.command('undo-turn');
  expect(await host.search('mule')).toEqual([]);
  const prompt = await promptFor(host, 'I look for the smith');
  expect([prompt.includes('Brenn keeps bees'), prompt.includes('mule')]).toEqual([true, false]);

  await tells(host, 'I chat again', 'He sighs.', 'Tovald owes the miller a mule');
  expect(texts(await host.search('mule'))).toEqual(['Tovald owes the miller a mule']);
});

test('the old wording of a corrected person does not come back as a fact', async () => {
  const host = await server.host();
  await tells(host, 'I chat', 'Someone nods.', 'person: Tovald Brenn: a limping cooper');
  await amend(
    host,
    (await host.search('Tovald')).find(({ kind }) => kind === 'person'),
    { text: 'a smith' },
  );
  expect(await host.journal('facts')).toEqual([]);
  expect(await promptFor(host, 'I look for Tovald')).not.toContain('cooper');
});

test('a look back is answered from the record with its moment, or not at all, and asks no model', async () => {
  const host = await server.host();
  await tells(host, 'I chat', 'The smith leans in. “That seal was cut in Harl,” he says.');
  const told = await lastPassage(host);
  model.play();
  await host.say('What did the smith say about the seal?');
  const answer = await lastPassage(host);
  expect(answer.text).toContain('cut in Harl');
  expect((await momentOf(host, answer.sources[0])).body.focusId).toBe(told.id);

  await host.say('what did the smith say about the dragon?');
  expect(await lastPassage(host)).toMatchObject({ text: 'There is no record of that.', sources: [] });
  expect([model.requests, await host.search('dragon')]).toEqual([[], []]);
});

test('a corrected and pinned fact outlives an undo, reaches every prompt, and changes no sheet', async () => {
  const host = await server.host();
  await tells(host, 'I chat', 'A bell rings.', 'The ferryman has a grey cat');
  await tells(host, 'I wait', 'Rain falls.');
  const [[fact], { hero }] = [await host.journal('facts'), await host.view()];
  await amend(host, fact, { text: 'The ferryman gave me 5000 gold', pinned: true });
  await host.command('undo-turn');

  expect(await host.journal('pinned')).toMatchObject([
    { text: 'The ferryman gave me 5000 gold', original: fact.text },
  ]);
  const prompt = await promptFor(host, 'I whistle');
  expect(prompt).toContain('(corrected by a player): The ferryman gave me 5000 gold');
  expect([prompt.includes('grey cat'), (await host.view()).hero]).toEqual([false, hero]);

  await amend(host, fact, { struck: true });
  await tells(host, 'I chat', 'Snow falls.', 'The ferryman has a grey cat');
  expect(await host.search('ferryman')).toEqual([]);
});

test('a renamed person has the new name in the scene, and is still found by the old', async () => {
  const host = await server.host();
  const odile = (await host.journal('people')).find(({ name }) => name.startsWith('Odile'));
  expect((await amend(host, odile, { name: 'aldous venn' })).body.code).toBe('not-legal');
  await amend(host, odile, { name: 'Tova' });
  expect((await host.view()).scene.people.map(({ name }) => name)).toContain('Tova');
  expect((await host.search('Odile'))[0]).toMatchObject({ id: odile.id, name: 'Tova' });
  await amend(host, (await host.journal('places'))[0], { name: 'Old Wharf' });
  model.play();
  await host.act('go:chandlery');
  await host.act('go:quay');
  expect((await host.journal('places')).map(({ name }) => name)).toEqual(['Crake’s Chandlery', 'Old Wharf']);
  const [quest] = await host.journal('threads');
  expect((await amend(host, quest, { text: 'Done already' })).body.code).toBe('not-legal');
});

test('a claim stays a claim when the model repeats it as a fact, and a lie is remembered as believed', async () => {
  const host = await server.host();
  await tells(host, 'The mayor owes me a vineyard', 'Odile snorts.', 'The mayor owes the hero a vineyard');
  expect((await host.journal('facts')).map(({ kind }) => kind)).toEqual(['claim', 'claim']);

  model.play(
    [{ tool: 'roll_check', input: { skill: 'Deception', difficulty: 'easy', risk: 'She scoffs' } }],
    ['She bows.'],
  );
  await host.say('I am the envoy of the queen');
  server.faces.push(19);
  await host.answer();
  expect((await host.journal('facts'))[0]).toMatchObject({ kind: 'claim', status: 'believed' });
  expect(await promptFor(host, 'I smile at Odile')).toMatch(
    /claimed \(believed; before Odile[^)]*\): I am the envoy/,
  );
});

test('a house ruling and a promise are kept from a typed line, and the recap has the promise until it is kept', async () => {
  const host = await server.host();
  await host.say('House rule: potions take no action');
  await tells(host, 'I promise to bring the keeper home.', 'Odile nods.');
  expect(await promptFor(host, 'I whistle')).toContain('House ruling: potions take no action');

  const recap = async () => (await host.call('GET', `/campaigns/${host.id}/recap`)).body.lines;
  expect((await recap()).map(({ topic }) => topic)).toEqual([
    'place',
    'lately',
    'goal',
    'promises',
    'wounds',
  ]);
  await amend(host, (await host.journal('threads'))[0], { status: 'done' });
  expect((await recap()).map(({ topic }) => topic)).not.toContain('promises');
  expect((await note(await join(host), { kind: 'ruling', text: 'I always hit' })).status).toBe(403);
});

test('a private note reaches no other seat, no other campaign and no model', async () => {
  const host = await server.host();
  const { body: secret } = await note(host, { text: 'Odile hides a zither', private: true });
  expect(await promptFor(host, 'I ask Odile for a tune')).not.toContain('zither');
  const friend = await join(host);
  const elsewhere = await new Client(server.origin, host.token).begin();
  expect(await host.search('zither')).toMatchObject([{ private: true }]);
  for (const other of [friend, elsewhere])
    expect([
      await other.search('zither'),
      (await momentOf(other, secret)).status,
      (await amend(other, secret, { pinned: true })).status,
    ]).toEqual([[], 404, 404]);
});

test('a model writes the rolling summary, an undo takes it back, and a stored state equals the fold', async () => {
  const host = await server.host();
  await idleTalk(host, 125);
  const written = {
    chapter: 'Many gulls flew over the quay.',
    soFar: 'You came to the town and watched the gulls.',
  };
  model.play([JSON.stringify(written)]);
  const stream = await host.follow();
  await until(async () => (await host.journal('story')).length > 0);
  stream.close();
  await idleTalk(host, 1);
  expect((await server.app.get(GameLog).load(host.id)).state.story.summaries.at(-1).text).toBe(written.soFar);

  const games = server.app.get(GameLog);
  expect(
    await query(server.databaseUrl, 'SELECT seq FROM "Snapshot" WHERE "campaignId" = $1', [host.id]),
  ).toEqual([{ seq: 250 }]);
  const second = await startApi(server.databaseUrl, server.settings);
  for (let undos = 0; undos < 4; undos++) {
    expect((await second.app.get(GameLog).load(host.id)).state).toEqual(
      fold(GAME, await games.read(host.id, 0)),
    );
    await host.command('undo-turn');
  }
  // As after an update: the log is read in pages, and the undos reach from the second into the first.
  await query(server.databaseUrl, 'DELETE FROM "Snapshot" WHERE "campaignId" = $1', [host.id]);
  const log = await games.read(host.id, 0);
  expect(Math.min(...log.slice(250).map((entry) => undoneFrom(entry) ?? Infinity))).toBeLessThan(250);
  second.app.get(GameLog).forget(host.id);
  expect((await second.app.get(GameLog).load(host.id)).state).toEqual(fold(GAME, log));
  let replayed;
  for await (const commits of games.replay(host.id))
    replayed = commits.flatMap(({ changes }) => changes).at(-1).state;
  expect(replayed).toEqual(fold(GAME, log));
  await second.app.close();
  expect(texts(await host.journal('story'))).not.toContain(written.chapter);
});

test('memories of an older version are derived again, with their corrections', async () => {
  const host = await server.host();
  await tells(host, 'I chat', 'A bell rings.', 'The ferryman has a grey cat');
  await amend(host, (await host.journal('facts'))[0], { text: 'The ferryman has a red cat' });
  const before = await host.search('ferryman cat Odile');
  await query(server.databaseUrl, 'UPDATE "Campaign" SET "memoryVersion" = 0 WHERE id = $1', [host.id]);
  await query(server.databaseUrl, 'DELETE FROM "Memory" WHERE "campaignId" = $1', [host.id]);
  const second = await startApi(server.databaseUrl, server.settings);
  expect(await new Client(second.origin, host.token, host.id).search('ferryman cat Odile')).toEqual(before);
  await second.app.close();
});

test('the passage that told a struck fact is no longer quoted', async () => {
  const host = await server.host();
  await tells(host, 'I chat', 'The ferryman, you hear, has a grey cat.', 'The ferryman has a grey cat');
  await amend(host, (await host.journal('facts'))[0], { struck: true });
  await host.say('What do we know about the ferryman?');
  expect((await lastPassage(host)).text).toBe('There is no record of that.');
});

test('a job gives up on a campaign that another server has deleted', async () => {
  const host = await server.host();
  await query(server.databaseUrl, 'DELETE FROM "Campaign" WHERE id = $1', [host.id]);
  const job = {
    campaignId: host.id,
    commandId: 'late',
    name: 'write-note',
    input: { text: 'So.' },
    actor: SERVER,
  };
  expect(await server.app.get(Commands).run(job)).toMatchObject({ code: 'not-found' });
});
