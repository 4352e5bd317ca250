import { isRefusal, LANGUAGES, SCREEN_LIMITS, viewSchema } from '@ai-dm/shared';
import { AI_GM, replay } from '@ai-dm/table';
import { describe, expect, test } from '@jest/globals';
import {
  accountOf,
  blankAdventure,
  briefingOf,
  draftFromNotes,
  GAME,
  gmMovesOf,
  MODEL_TOOLS,
  Rehearsal,
  seededDice,
  STARTER,
  suggestIdeas,
  suggestPassage,
  tracesOf,
} from '../src/index.ts';
import { publicRecordOf } from '../src/world/news.ts';
import { inFight } from './table.ts';

const { secrets, options, scenes } = STARTER.en;
const ASSISTANT = { seatId: 'host', role: 'gm', channel: 'ai' };
const NPC = { name: 'Zyxa', role: 'Zyxian envoy', manner: 'Zyxa hums.', statBlock: 'Guard' };
const PREPARED = [
  ['prepare-npc', NPC],
  ['prepare-scene', { name: 'Zyxhall', description: 'Zyxian banners hang here.' }],
  ['prepare-secret', { text: 'Zyxa is the heir.' }],
  ['prepare-note', { text: 'Zyxa leaves at dawn.' }],
];

const gmTable = (casting = {}) =>
  new Rehearsal({ hero: null, ...casting }).seat('bo', 'ai-dm:fighter').seat('cy', 'ai-dm:rogue');
const prepared = (table = gmTable()) =>
  PREPARED.reduce((at, [name, input]) => at.must(name, input, ASSISTANT), table);
const idOf = (table, kind) => table.view.preparation.find((entry) => entry.kind === kind).id;
const account = (table) => accountOf(table.state, table.untold);

describe('preparation', () => {
  test('reaches no view, card, memory, newspaper or prompt of the players', () => {
    const table = prepared().must('narrate', { text: 'So.' });
    const traces = [...replay(GAME, table.log)].flatMap(({ seq, changes }) =>
      changes.flatMap(({ event, state }, index) => tracesOf(event, state, `${seq}:${index}`)),
    );
    const seen = [
      table.viewAt('bo'),
      table.cards,
      traces,
      publicRecordOf(table.state),
      briefingOf(table.state),
    ];
    expect(JSON.stringify(seen)).not.toContain('Zyx');
    expect(table.viewAt('bo')).toMatchObject({ screen: null, desk: null, preparation: null });
    expect(viewSchema.parse(table.view).preparation.map(({ kind, by }) => `${kind} ${by}`)).toEqual([
      'npc ai',
      'scene ai',
      'secret ai',
      'note ai',
    ]);
    expect(JSON.stringify(MODEL_TOOLS)).not.toContain('prepare');
  });

  test('outlives an undo, and an undo puts back what was brought in', () => {
    const table = prepared(gmTable().must('narrate', { text: 'So.' })).must('undo-turn');
    expect(table.view.preparation).toHaveLength(4);
    table.must('bring-in', { id: idOf(table, 'npc') });
    expect(table.viewAt('bo').scene.people.map(({ name }) => name)).toContain('Zyxa');
    expect(table.view.preparation).toHaveLength(3);
    table.must('undo-turn');
    expect(table.view.preparation).toHaveLength(4);
    expect(JSON.stringify(table.viewAt('bo'))).not.toContain('Zyx');
  });

  test('is brought in and discarded by the person alone, whose edits an AI cannot overwrite', () => {
    const table = prepared();
    const id = idOf(table, 'npc');
    for (const actor of [ASSISTANT, AI_GM, table.at('bo')])
      for (const name of ['bring-in', 'discard-preparation'])
        expect(table.run(name, { id }, actor).code).toBe('forbidden');
    table
      .must('prepare-npc', { ...NPC, role: 'spy', replaces: id }, ASSISTANT)
      .must('prepare-npc', { ...NPC, role: 'cook', replaces: id });
    expect(table.run('prepare-npc', { ...NPC, replaces: id }, ASSISTANT).code).toBe('not-legal');
    expect(table.view.preparation[0]).toMatchObject({
      id,
      role: 'cook',
      by: 'person',
      statBlock: 'srd:guard',
    });
    expect(table.must('discard-preparation', { id }).view.preparation).toHaveLength(3);
  });

  test('a secret that is brought in stays hidden until it is disclosed, from a host who plays too', () => {
    const table = prepared().must('offer-host', { seatId: 'bo' });
    table.must('answer-host-offer', { accept: true }, table.at('bo'));
    const id = idOf(table, 'secret');
    table.must('bring-in', { id });
    expect(table.viewAt('bo').gm.undo).not.toBeNull();
    expect(JSON.stringify([table.viewAt('bo'), table.cards, briefingOf(table.state)])).not.toContain('Zyx');
    expect(table.must('disclose-secret', { secretId: id }).viewAt('cy').journal.clues).toEqual([
      'Zyxa is the heir.',
    ]);
  });

  test('bad input and a full screen are refused', () => {
    const table = prepared().must('prepare-npc', { ...NPC, name: STARTER.en.npcs.odile.name.toUpperCase() });
    const refused = (name, input) => table.run(name, input).code;
    expect(refused('bring-in', { id: table.view.preparation.at(-1).id })).toBe('name-taken');
    expect(refused('bring-in', { id: idOf(table, 'note') })).toBe('not-legal');
    expect(refused('prepare-npc', { ...NPC, statBlock: 'constructor' })).toBe('invalid-input');
    expect(refused('prepare-secret', { text: 'x'.repeat(1001) })).toBe('invalid-input');
    expect(refused('prepare-note', { text: 'So.', replaces: idOf(table, 'npc') })).toBe('not-found');
    while (table.state.story.preparation.length < SCREEN_LIMITS.prepared)
      table.must('prepare-note', { text: 'So.' });
    expect(table.run('prepare-note', { text: 'So.' })).toMatchObject({
      code: 'preparation-full',
      limit: 100,
    });
    expect(table.run('prepare-note', { text: 'No.', replaces: idOf(table, 'note') })).toBeUndefined();
  });
});

describe('running the table', () => {
  test.each(LANGUAGES)('an empty page in %s is played from the opening to an ending', (language) => {
    const adventure = blankAdventure(language, 3);
    const table = prepared(gmTable({ adventure }));
    expect(account(table)).toBe(adventure.opening.text);
    expect(table.viewAt('bo').hero.level).toBe(3);
    const [sceneId, npcId] = [idOf(table, 'scene'), idOf(table, 'npc')];
    table
      .must('mark-told')
      .must('bring-in', { id: sceneId })
      .must('bring-in', { id: npcId })
      .must('move-party', { sceneId });
    expect(account(table)).toContain('Zyxian banners hang here.');
    expect(table.viewAt('bo').scene).toMatchObject({ name: 'Zyxhall', people: [] });
    expect(table.must('move-npc', { npcId }).viewAt('bo').scene.people).toHaveLength(1);
    expect(table.must('end-adventure', { endingId: 'won' }).viewAt('cy').table.ending).toBe(
      adventure.endings.won.title,
    );
    expect(table.passages).toEqual([]);
  });

  test('a deed is not taken for a question on the same thing', () => {
    const meant = (text) => {
      const { state, view } = gmTable().must('narrate', { text: 'So.' }).say(text, 'cy');
      return gmMovesOf(state, view.desk.waiting[0].heroId).flatMap((move) => (move.meant ? move.id : []));
    };
    expect(meant('I steal a boat')).not.toContain('option:ask-ship');
    expect(meant('I ask about the boat')).toContain('option:ask-ship');
  });

  test('the move that a player means comes first, with its DC and both outcomes, and its result waits to be told', () => {
    const table = gmTable().must('narrate', { text: 'So.' }).say('I watch Venn’s face', 'cy');
    const [{ heroId, text }] = table.view.desk.waiting;
    const [first, ...others] = gmMovesOf(table.state, heroId);
    const { outcome, failure } = options['read-venn'];
    expect([text, table.view.desk.untold]).toEqual(['I watch Venn’s face', null]);
    expect(first).toMatchObject({
      id: 'option:read-venn',
      meant: true,
      dc: 12,
      success: { text: outcome.text, brings: [`Clue: ${secrets['venn-afraid'].body}`] },
      failure: { text: failure.text },
    });
    expect(others.find(({ id }) => id === 'go:gate')).toMatchObject({
      meant: false,
      success: { text: scenes.gate.arrival },
    });
    table.must('take-action', { actionId: first.id, heroId }).dice(20, 20).choose();
    expect(account(table)).toContain(outcome.text);
    expect(table.must('mark-told').view.desk).toMatchObject({ waiting: [], untold: null });
    expect(isRefusal(gmMovesOf(table.state, 'constructor'))).toBe(true);
  });

  test('heroes who are moved apart know different things, and know both when they meet', () => {
    const table = gmTable()
      .must('move-party', { sceneId: 'cove', heroIds: ['hero-2'] })
      .must('disclose-secret', { secretId: 'struggle' });
    const knownBy = () => table.view.screen.secrets.find(({ id }) => id === 'struggle').knownBy.sort();
    expect(knownBy()).toEqual(['hero-2']);
    expect(table.viewAt('bo').journal.clues).toEqual([]);
    expect(
      table.view.screen.scenes.flatMap(({ id, heroIds }) => heroIds.map((hero) => `${id} ${hero}`)),
    ).toEqual(['quay hero-1', 'cove hero-2']);
    expect(table.run('move-party', { sceneId: 'gate', heroIds: ['hero-1'] }).code).toBe('not-found');
    table.must('move-party', { sceneId: 'quay' });
    expect(knownBy()).toEqual(['hero-1', 'hero-2']);
  });

  test('time brings the next omen, and a quest is closed and reopened', () => {
    const table = gmTable().must('mark-told');
    const [omen] = table.view.screen.omens;
    table.must('pass-time', { minutes: omen.after });
    expect(account(table)).toContain(omen.text);
    expect(table.view.screen.omens).not.toContainEqual(omen);
    for (const status of ['failed', 'open'])
      expect(
        table.must('set-quest', { questId: 'light', status }).viewAt('bo').journal.quests[0].status,
      ).toBe(status);
  });

  test("the tactics play one monster's turn, and the next is the GM's again", () => {
    const table = gmTable({ settings: { autoRoll: true } }).must('move-party', { sceneId: 'cave' });
    table.must('take-action', { actionId: 'option:attack-wreckers', heroId: 'hero-1' });
    const toAMonster = () => {
      while (table.state.table.prompt ?? table.state.rules.fight.current.startsWith('hero-'))
        if (table.state.table.prompt) table.choose();
        else table.must('take-action', { actionId: 'end-turn', heroId: table.state.rules.fight.current });
      return table.state.rules.fight;
    };
    const { current: creatureId, turn } = toAMonster();
    const figures = table.view.desk.creatures.find(({ id }) => id === creatureId);
    expect(figures).toMatchObject({
      foe: true,
      hitPoints: table.state.rules.creatures[creatureId].hitPoints,
    });
    expect(table.run('play-by-tactics', { creatureId: 'hero-1' }).code).toBe('not-legal');
    expect(table.run('move-party', { sceneId: 'quay' }).code).toBe('not-legal');
    table.must('play-by-tactics', { creatureId });
    expect(table.log.at(-1).events.map(({ type }) => type)).toContain('activity-used');
    expect(table.state.rules.fight.turn).toBe(turn + 1);
    const next = toAMonster().current;
    expect(table.view.party.acting.id).toBe(next);
  });
});

describe('suggestions', () => {
  const nobody = async () => undefined;

  test('with no model, ideas come from the adventure, and a blank page still has three', async () => {
    const { ideas, model } = await suggestIdeas(gmTable().state, nobody);
    expect([ideas.length, model]).toEqual([3, null]);
    expect(ideas[1]).toContain(secrets['venn-afraid'].body);
    expect(ideas[2]).toContain(STARTER.en.clock['first-bell'].outcome.text);
    const blank = await suggestIdeas(gmTable({ adventure: blankAdventure('de') }).state, nobody);
    expect(new Set(blank.ideas).size).toBe(3);
    expect(await draftFromNotes(gmTable().state, 'Notes.', nobody)).toEqual([]);
  });

  test('a model is told the secrets for ideas, and none for a passage', async () => {
    const { state } = prepared().say('I juggle eels', 'bo');
    const asked = [];
    const listen = async ({ facts }) => void asked.push(JSON.stringify(facts));
    await suggestIdeas(state, listen);
    expect(await suggestPassage(state, 'The account.', listen)).toEqual({
      text: 'The account.',
      model: null,
    });
    const holds = (facts) =>
      ['I juggle eels', secrets['venn-afraid'].body, 'Zyxa'].map((text) => facts.includes(text));
    expect(asked.map(holds)).toEqual([
      [true, true, true],
      [true, false, false],
    ]);
  });
});

test.each([1, 2, 3])(
  'whatever a GM presses, the screen stays whole and preparation stays hidden (seed %i)',
  (seed) => {
    const roll = seededDice(seed);
    const pick = (items) => items[roll(items.length || 1) - 1];
    const table = prepared(new Rehearsal({ hero: null, seed, settings: { autoRoll: true } }));
    for (let step = 0; step < 80; step++) {
      if (step === 8) table.seat('bo', 'ai-dm:fighter').seat('cy', 'ai-dm:rogue');
      const { screen, party, prompt, fight } = viewSchema.parse(table.view);
      const heroId = pick(party.heroes)?.id ?? '';
      const moves = gmMovesOf(table.state, heroId);
      const [name, input] = pick([
        ['move-party', { sceneId: pick(screen.scenes).id, heroIds: pick([undefined, [heroId]]) }],
        ['move-npc', { npcId: pick(screen.people).id }],
        ['disclose-secret', { secretId: pick(screen.secrets).id }],
        ['set-quest', { questId: pick(screen.quests).id, status: pick(['open', 'done', 'failed']) }],
        ['pass-time', { minutes: roll(30) }],
        ['turn-to-hero', { heroId }],
        ['take-action', { heroId, actionId: isRefusal(moves) ? '' : pick(moves)?.id }],
        ['take-action', { heroId: table.state.rules.fight?.current ?? undefined, actionId: 'end-turn' }],
        ['play-by-tactics', { creatureId: fight?.order.find(({ current }) => current)?.id }],
        ['answer-prompt', { promptId: prompt?.id, choice: pick(prompt?.choices ?? [])?.id }],
        [pick(['mark-told', 'undo-turn']), {}],
      ]);
      table.run(name, input);
      table.settle();
      const seen = [account(table), ...party.seats.slice(1).map(({ id }) => table.viewAt(id))];
      expect([name, JSON.stringify(seen).includes('Zyx')]).toEqual([name, false]);
    }
    expect(table.log.length).toBeGreaterThan(25);
    expect(table.view.preparation).toHaveLength(4);
  },
);

test('the screen says how a fight has left each person', () => {
  const attitudes = (table) =>
    Object.fromEntries(
      table
        .must('change-role', { seatId: 'host', role: 'gm' })
        .view.screen.people.map(({ id, attitude }) => [id, attitude]),
    );
  expect(attitudes(inFight().play('flee'))).toMatchObject({ nettle: 'hostile', odile: 'neutral' });
  const spared = inFight().dice(15, 6, 6, 1, 1).must('take-action', { actionId: 'srd:greatsword@nettle' });
  expect(attitudes(spared.choose('knock-out')).nettle).toBe('spared');
});
