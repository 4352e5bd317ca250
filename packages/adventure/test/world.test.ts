import { LANGUAGES, SKILLS, STRUCTURES } from '@ai-dm/shared';
import { fold, replay, SERVER } from '@ai-dm/table';
import { expect, test } from '@jest/globals';
import {
  answerFromRecord,
  briefingOf,
  copyOf,
  editionOf,
  flawsOf,
  GAME,
  legacyOf,
  loggedEventSchema,
  memoriesFor,
  recapOf,
  search,
  sectionOf,
  STARTER,
  writtenEdition,
} from '../src/index.ts';
import { worldTraces } from '../src/world/traces.ts';
import { WORDS } from '../src/world/words.ts';
import { playAtRandom } from './bot.ts';
import { sketch } from './made.ts';
import { remembered } from './remembered.ts';
import { inFight, Table, WAY_TO } from './table.ts';

const COMMITTEE = STARTER.en.factions.vigilance;
const PLAIN = { ...STARTER.en, town: undefined, factions: undefined, news: undefined };

const end = (table) =>
  table.run(
    'end-evening',
    { number: table.state.story.world.evenings + 1, closedAt: '2027-01-01T22:00:00.000Z' },
    SERVER,
  );

/** Ends the evening, and prints its issue from the templates. */
function paper(table) {
  expect(end(table)).toBeUndefined();
  const edition = editionOf(copyOf(table.state));
  table.must('print-issue', edition, SERVER);
  return edition.issue;
}
const idle = (table) => paper(table.say('I look around'));
const titles = ({ articles }) => articles.map(({ title }) => title);
const moves = (table) => table.cards.filter(({ kind }) => kind === 'faction');
const ledger = (table) =>
  [...replay(GAME, table.log)].flatMap(({ changes }) =>
    changes.flatMap(({ event, state }) => worldTraces(event, state)),
  );
const take = (table, { id }) => table.must('take-hook', { hookId: id });

test('an ignored threat moves on each evening, says why, and leaves the mystery and the clock alone', () => {
  const table = new Table();
  const { secrets } = table.state.story.adventure;
  for (const [index, { title }] of COMMITTEE.steps.entries()) {
    expect(titles(idle(table))).toContain(title);
    expect(moves(table).at(-1)).toMatchObject({
      name: COMMITTEE.name,
      step: index + 1,
      reasons: [{ cause: 'quest', by: 1, text: 'The quest “Light the Lamp” was left open.' }],
    });
  }
  for (let evening = 0; evening < 10; evening++) idle(table);
  expect([moves(table).length, table.state.rules.clock]).toEqual([4, 0]);
  expect(table.state.story.adventure.secrets).toEqual(secrets);
  expect(table.play(...WAY_TO.dawn, 'option:accuse-venn').state.story.endingId).toBe('reckoning');
  expect(titles(paper(table))[0]).toBe('Grain Factor Arrested on the Quay');
  expect(moves(table).at(-2)).toMatchObject({
    stopped: true,
    reasons: [{ text: COMMITTEE.causes.truth.text }],
  });
  const stored = table.log.map(({ seq, events }) => ({
    seq,
    events: loggedEventSchema.array().parse(JSON.parse(JSON.stringify(events))),
  }));
  expect(fold(GAME, stored)).toEqual(table.state);
});

test('a deed counts once, and with no other reason a die decides', () => {
  const table = new Table().play(...WAY_TO.cove, 'option:trade-eel', 'go:lamp-room', 'option:light-lamp');
  paper(table.dice(4));
  expect(moves(table)).toMatchObject([
    { step: 0, reasons: [{ cause: 'deed', by: -1 }] },
    { name: 'Carrow Mutual Assurance', step: 1, reasons: [{ cause: 'die', by: 1 }] },
  ]);
  paper(table.say('I look around').dice(6, 3));
  expect(moves(table).slice(2)).toMatchObject([
    { step: 1, reasons: [{ cause: 'die', by: 1 }] },
    { step: 1, reasons: [{ cause: 'die', by: 0, text: expect.stringContaining('rolled a 3') }] },
  ]);
});

test.each([
  ['in a fight', () => inFight()],
  ['with a roll pending', () => new Table().must('take-action', { actionId: 'option:read-venn' })],
  ['at a paused table', () => new Table().play('go:gate').must('pause-table')],
])('an evening that ends %s changes nothing but the undo', (_, tableOf) => {
  const table = tableOf();
  const { view, state } = table;
  paper(table);
  expect(table.view).toEqual({ ...view, gm: { ...view.gm, undo: null } });
  expect(table.state.rules).toBe(state.rules);
});

test('only play makes an evening, and no undo takes back its end or its issue', () => {
  const table = new Table();
  expect(end(table).code).toBe('not-legal');
  expect(end(table.play('go:gate').must('undo-turn')).code).toBe('not-legal');
  end(table.play('go:gate'));
  expect(table.run('undo-turn').code).toBe('nothing-to-undo');
  const edition = editionOf(copyOf(table.state));
  table.play('go:quay').must('print-issue', edition, SERVER).must('undo-turn');
  expect(table.state.story).toMatchObject({ sceneId: 'gate', world: { archive: [{}], unprinted: [] } });
  expect(table.run('print-issue', edition, SERVER).code).toBe('not-legal');
  expect(end(take(table, edition.issue.hooks[0])).code).toBe('not-legal');
  paper(table.must('take-action', { actionId: 'option:persuade-hesk' }));
  expect(end(table.choose())).toBeUndefined();
});

test.each([
  ['the starter', STARTER.en],
  ['an adventure with no world', PLAIN],
])('nothing hidden in %s reaches the paper or its model', async (_, adventure) => {
  const planted = structuredClone(adventure);
  for (const secret of Object.values(planted.secrets)) secret.body = secret.cover = secret.cue = 'PLANTED';
  for (const quest of Object.values(planted.quests)) quest.title = quest.goal = 'PLANTED';
  for (const id of ['cove', 'cave', 'lighthouse']) planted.scenes[id].name = 'PLANTED';
  for (const id of ['nettle', 'dray']) planted.npcs[id].name = 'PLANTED';
  for (const { causes } of Object.values(planted.factions ?? {}))
    for (const cause of Object.values(causes)) cause.text = 'PLANTED';
  const table = new Table({ adventure: planted }).say('I tell Odile that PLANTED is my real name');
  table.must('write-note', { text: 'PLANTED', audience: ['host'] }, SERVER);
  table.asGm('record-fact', { text: 'PLANTED' });
  table.play(...WAY_TO.cave, 'option:listen-wreckers', 'go:cove');
  end(table.dice(20, 1).must('take-action', { actionId: 'option:attack-nettle' }));
  expect(table.view.journal.clues).toContain('PLANTED');

  const sent = [];
  const edition = await writtenEdition(copyOf(table.state), async (commission) => void sent.push(commission));
  expect(sent.length).toBeGreaterThanOrEqual(3);
  expect(JSON.stringify([edition, sent])).toContain('Brakka');
  expect(JSON.stringify([copyOf(table.state), edition, sent])).not.toContain('PLANTED');
  expect(JSON.stringify(edition.issue.articles)).not.toMatch(/fight|brawl|weapons/i);
});

test('an adventure with no world gets a paper, which reports a fight that had witnesses', () => {
  const table = new Table({ adventure: PLAIN }).dice(20, 1).must('take-action', { actionId: 'attack:venn' });
  const { masthead, articles } = paper(table);
  expect(masthead).toBe('The Wayside Courier');
  expect(articles[0].text).toMatch(/^(?=.*Saltmere Quay)(?=.*Brakka)/s);
  expect(articles[0].title).toBe('Fighting as We Go to Press');
});

test('a fight is reported as over once it is', () => {
  const table = new Table({ adventure: PLAIN }).dice(20, 1).must('take-action', { actionId: 'attack:venn' });
  expect(paper(table.play('flee')).articles[0].text).toMatch(/was the scene|quite over|has been swept/);
});

test('what an author wrote of a fight waits for its end', () => {
  const news = { cove: { when: ['fought:cove'], title: 'Cove Cleared', text: 'It is over.' } };
  const table = inFight({ adventure: { ...STARTER.en, news } });
  expect(JSON.stringify(paper(table))).not.toContain('Cove Cleared');
  expect(JSON.stringify(paper(table.play('flee')))).toContain('Cove Cleared');
});

test.each(LANGUAGES)(
  'in %s ten issues repeat nothing, and each hook can be settled by typing',
  (language) => {
    const table = new Table({ language, adventure: { ...STARTER[language], clock: {} } });
    const issues = Array.from({ length: 10 }, () => {
      const issue = idle(table);
      for (const hook of issue.hooks) {
        const { label } = take(table, hook).view.actions.find(({ id }) => id === `option:${hook.id}`);
        table.say(label).dice(19, 19).choose().dice();
        expect(table.state.story.quests[hook.id]).toBe('done');
      }
      return issue;
    });
    const parts = issues.flatMap(({ articles, weather, letter, notices, hooks }) => [
      ...articles.filter(({ faction }) => !faction).map(({ title }) => title),
      weather,
      letter,
      ...notices,
      hooks[0].title,
      hooks[1].title,
    ]);
    expect(new Set(parts).size).toBe(parts.length);
    expect(JSON.stringify([issues, table.passages, ledger(table)])).not.toMatch(/\{\w+\}|undefined/);
    const { rumours, ads, appeals } = WORDS[language];
    expect([...rumours, ...ads, ...appeals].filter(({ skill }) => !SKILLS.includes(skill))).toEqual([]);
  },
);

test('a hook is a quest that the GM sees, waits for a place with people, and can set a faction back', () => {
  const table = new Table().play(...WAY_TO.lighthouse);
  const [rumour, ad, appeal] = paper(table).hooks;
  take(take(take(table, rumour), ad), appeal);
  expect(table.run('take-hook', { hookId: ad.id }).code).toBe('not-legal');
  expect(table.run('take-hook', { hookId: 'constructor' }).code).toBe('not-legal');
  expect(briefingOf(table.state).situation.quests).toContainEqual({
    id: ad.id,
    goal: expect.stringContaining(ad.text),
  });
  expect(table.run('take-action', { actionId: `option:${ad.id}` }).code).toBe('not-legal');
  expect(table.run('take-hook', { hookId: idle(table).hooks[0].id })).toMatchObject({ limit: 3 });

  const { coins } = table.view.hero;
  table
    .play('go:gate', `option:${appeal.id}`)
    .must('take-action', { actionId: `option:${ad.id}` })
    .dice(1)
    .choose();
  table.asGm('update-quest', { status: 'done', questId: rumour.id });
  expect(table.state.story.world.settled).toEqual({
    [appeal.id]: 'done',
    [ad.id]: 'failed',
    [rumour.id]: 'done',
  });
  expect(table.view.actions.filter(({ id }) => id.includes('hook'))).toEqual([]);
  expect(table.view.hero.coins).toBe(coins + 300);
  paper(table);
  expect(moves(table).at(-1)).toMatchObject({
    from: 2,
    step: 2,
    reasons: [
      { cause: 'hook', by: -1 },
      { cause: 'quest', by: 1 },
    ],
  });
});

test('a sequel keeps the factions at work, the open hooks and the news that is not yet printed', () => {
  const table = new Table().play(...WAY_TO.dawn);
  const [hook] = paper(table.dice(6, 6)).hooks;
  take(table, hook).play('option:offer-mercy');
  expect(legacyOf(table.state).thread).toContain(hook.text);
  table.must('begin-sequel', { adventure: sketch() }, SERVER).play(`option:${hook.id}`);
  expect(table.state.story.quests[hook.id]).toBe('done');
  expect(titles(paper(table.dice(6)))).toContain('Venn Tells All, and Sells All');
  expect(Object.values(table.state.story.world.factions)).toMatchObject([
    { name: 'Carrow Mutual Assurance', step: 1 },
    { name: sketch().factions.following.name, step: 1 },
  ]);
});

test("the mastermind's front goes on under a sequel's rules when the mastermind is its villain", () => {
  const first = sketch({ length: 'short' });
  const table = new Table({ adventure: { ...first, clock: { over: { ...first.clock.over, after: 1 } } } });
  const villain = first.npcs.mastermind.name;
  expect(JSON.stringify(paper(table.play('go:shop').dice(1)))).not.toContain(villain);
  const adventure = sketch({ seed: 2, structure: 'dungeon' }, { title: '', ending: '', villain });
  paper(table.must('begin-sequel', { adventure }, SERVER));
  expect(moves(table).at(-1)).toMatchObject({
    name: first.factions.backers.name,
    reasons: [{ cause: 'quest' }],
  });
  expect(moves(table).map(({ name }) => name)).not.toContain(adventure.factions.following.name);
});

test.each(STRUCTURES)('a generated %s makes news from its beginning to its end', (structure) => {
  const adventure = sketch({ structure, length: 'short' });
  const { articles } = paper(playAtRandom(1, { adventure }));
  const { hired, won, lost } = adventure.news;
  expect(titles({ articles })).toContain(hired.title);
  expect(titles({ articles }).filter((title) => [won.title, lost.title].includes(title))).toHaveLength(1);
  expect(JSON.stringify(articles)).not.toContain(adventure.npcs.mastermind.name);
});

test('the ledger gets the factions that have been heard of, their moves, and rumours as rumours', () => {
  const table = new Table().play('go:gate');
  expect(ledger(table)).toEqual([]);
  const { hooks } = paper(table);
  const traces = ledger(table);
  expect(traces.filter(({ kind }) => kind === 'faction')).toMatchObject([
    { name: COMMITTEE.name, aliases: COMMITTEE.keywords },
  ]);
  expect(traces.map(({ text }) => text)).toEqual(
    expect.arrayContaining([
      `${COMMITTEE.name}: gained ground, to step 1 of 4. The quest “Light the Lamp” was left open.`,
      `An unproven rumour, in issue 1 of the newspaper: ${hooks[0].text}`,
    ]),
  );
  expect(new Set(traces.map(({ key }) => key)).size).toBe(traces.length);
});

test('after the evening’s end, the recap tells of the hero and not of a faction’s step', () => {
  const table = new Table().settle().play('go:gate');
  const lately = () =>
    recapOf(remembered(table), table.state, 'host').find(({ topic }) => topic === 'lately');
  const before = lately();
  paper(table);
  expect(JSON.stringify(remembered(table).entries())).toContain('gained ground');
  expect([lately(), before.text]).toEqual([before, expect.stringContaining('Hesk')]);
});

test('the paper can be asked and searched, but its hooks neither fill the journal nor travel', () => {
  const table = new Table().play('go:gate');
  const [{ text }] = paper(table).hooks;
  const memory = remembered(table);
  const [rumour] = search(memory, text, 1);
  const listed = () =>
    [sectionOf(memory, 'facts'), memoriesFor(memory.entries()).memories].map((entries) =>
      entries.some((entry) => entry.text.includes(text)),
    );
  expect([rumour.text.includes(text), ...listed()]).toEqual([true, false, false]);
  memory.put({ ...memory.get(rumour.id), pinned: true });
  expect(listed()).toEqual([true, true]);
  expect(answerFromRecord(memory, 'What did the newspaper say about the goblins?').text).toContain(
    COMMITTEE.steps[0].title,
  );
});

test('the paper keeps off the topics that are off limits', () => {
  const table = new Table({ settings: { offLimits: 'goblins, goat, bees' } });
  const issues = Array.from({ length: 10 }, () => idle(table));
  expect(JSON.stringify(issues)).not.toMatch(/goblin|\bgoat|\bbees/i);
});

test('a faction or a piece of news that points at nothing is a flaw', () => {
  const factions = { vigilance: { ...COMMITTEE, quest: 'gone' } };
  const news = { late: { when: ['did:nothing'], title: 'T', text: 'T' } };
  expect(flawsOf({ ...STARTER.en, factions, news }).map(({ path }) => path)).toEqual([
    'factions.vigilance.quest',
    'news.late.when',
  ]);
});

test('the first evening can be ended after a friend has left', () => {
  const table = new Table().seat('bo', 'ai-dm:rogue').play('go:chandlery');
  expect(end(table.must('leave-seat', { seatId: 'bo' }, SERVER))).toBeUndefined();
});

test('a hook goes to the part of the party that has taken it up', () => {
  const table = new Table().seat('bo', 'ai-dm:rogue');
  const [{ id: hookId }] = idle(table).hooks;
  table.play('go:chandlery~alone').must('take-hook', { hookId }, table.at('bo'));
  const has = (seatId) => table.viewAt(seatId).journal.quests.some(({ id }) => id === hookId);
  expect([has('bo'), has('host')]).toEqual([true, false]);
});
