import { SRD, READY_HEROES, spaceOf, squaresOf } from '@ai-dm/rules';
import { fillEncounter, LIMITS, partyBudget, TIERS } from '@ai-dm/shared';
import { AI_GM, isOpen } from '@ai-dm/table';
import { expect, test } from '@jest/globals';
import { seededDice } from '../src/index.ts';
import { GmTable } from './gm-table.ts';

test('an encounter is prepared by the AI, unseen, and outlives an undo', () => {
  const table = new GmTable().must('narrate', { text: 'Rain.' });
  const [seen, cards] = [table.viewAt('ann'), table.cards.length];
  table.must('prepare-encounter', { title: 'Pack', monsters: [{ monsterId: 'Wolf' }] }, AI_GM);
  table.must('prepare-encounter', { title: 'Pack', monsters: [{ monsterId: 'srd:wolf', count: 4 }] }, AI_GM);
  expect([table.viewAt('ann'), table.cards.length]).toEqual([seen, cards]);
  const prepared = () => table.view.rulings.encounters.filter((each) => each.prepared);
  table.must('undo-turn');
  expect(prepared()).toMatchObject([{ title: 'Pack', experience: 200 }]);
  table.must('discard-encounter', { title: 'Pack' });
  expect(prepared()).toEqual([]);
});

test("a filled encounter comes within a fifth of the SRD's budget, and never passes it", () => {
  expect(partyBudget('moderate', [3, 3, 3, 3])).toBe(900);
  const kinds = Object.entries(SRD.monsters).map(([id, monster]) => ({ id, ...monster }));
  const die = seededDice(1);
  const random = () => (die(1000) - 1) / 1000;
  for (const tier of TIERS)
    for (const level of [1, 3, 8, 14, 20])
      for (const size of [1, 4, 10]) {
        const budget = partyBudget(tier, Array(size).fill(level));
        const bands = fillEncounter(kinds, budget, size, random);
        const total = bands.reduce(
          (sum, { monsterId, count }) => sum + count * SRD.monsters[monsterId].experience,
          0,
        );
        expect(total).toBeLessThanOrEqual(budget);
        expect(total).toBeGreaterThanOrEqual(budget * 0.8);
      }
  expect(
    fillEncounter(
      kinds.filter(({ id }) => id === 'srd:tarrasque'),
      900,
      4,
      random,
    ),
  ).toEqual([]);
});

test('its limits are stated', () => {
  const table = new GmTable();
  const prepare = (title, ...monsters) => table.run('prepare-encounter', { title, monsters });
  const wolves = { monsterId: 'wolf', count: 11 };
  expect(prepare('A', wolves, wolves)).toMatchObject({ code: 'too-many-monsters', limit: 20 });
  expect(prepare('A', { monsterId: 'constructor' }).code).toBe('not-found');
  expect(prepare('A', { ...wolves, reserve: true }).code).toBe('invalid-input');
  for (let count = 0; count < LIMITS.preparedEncounters; count++) prepare(`Pack ${count}`, wolves);
  expect(prepare('One more', wolves)).toMatchObject({ code: 'encounters-full', limit: 50 });
  expect(prepare('Pack 3', wolves)).toBeUndefined();
});

test.each(['mimic', 'ghoul', 'doppelganger', 'giant-spider'])(
  "a renamed %s is in none of a player's data",
  (monsterId) => {
    const band = { monsterId, name: 'Stranger' };
    const table = new GmTable({ settings: { aiRole: 'monsters', autoRoll: true } });
    table
      .fight([band, { ...band, name: 'Shadow', reserve: true }])
      .must('send-reinforcements', { ...band, name: 'Shadow' });
    const seen = [];
    for (let move = 0; move < 12 && table.state.rules.fight; move++) {
      seen.push(...['ann', 'ben', 'cat'].map((seat) => table.viewAt(seat)));
      const seat = table.state.table.figures[table.state.rules.fight.current]?.controller;
      if (table.state.table.prompt) table.choose();
      else table.dice(18, 1, 1, 1).act(seat, 'end-turn');
    }
    expect(table.events('attack-resolved').length).toBeGreaterThan(0);
    expect(
      JSON.stringify([seen, table.cards]).match(new RegExp(`.{40}${monsterId.replace('-', '.')}.{20}`, 'i')),
    ).toBeNull();
  },
);

test('a latecomer is numbered among its namesakes, so that it tells nothing of other foes', () => {
  const table = new GmTable().fight([{ monsterId: 'bandit', count: 3 }]);
  for (const band of [{}, {}, { name: 'Shadow' }, { name: 'Shadow', count: 2 }, { monsterId: 'bandit' }])
    table.must('send-reinforcements', { monsterId: 'wolf', ...band });
  const late = table.viewAt('ann').fight.order.slice(-6);
  expect(late.map(({ name }) => name)).toEqual([
    'Wolf',
    'Wolf 2',
    'Shadow',
    'Shadow 2',
    'Shadow 3',
    'Bandit 4',
  ]);
  expect(late.map(({ id }) => id.split('-late-')[1]).join('')).toBe('123456');
});

test('reserves join in mid-fight, surprise hinders, and the experience is paid once', () => {
  const wolves = { monsterId: 'srd:wolf', count: 2 };
  const table = new GmTable().fight([{ monsterId: 'wolf' }, { ...wolves, reserve: true }], [], {
    surprised: 'heroes',
  });
  expect(table.events('d20-rolled').map(({ disadvantage }) => disadvantage.includes('surprise'))).toEqual([
    true,
    true,
    true,
    false,
  ]);
  expect(table.viewAt('ann').fight.order).toHaveLength(4);
  table.must('send-reinforcements', wolves);
  expect(
    table
      .viewAt('ann')
      .fight.order.slice(4)
      .map(({ name }) => name),
  ).toEqual(['Wolf 2', 'Wolf 3']);
  expect(table.view.rulings.reserves).toEqual([]);
  expect(table.must('end-fight', { how: 'foes-flee' }).heroOf('ann').experience).toBe(50);
  table.must('begin-fight', { encounterId: table.view.rulings.encounters[0].id });
  expect(table.must('end-fight', { how: 'foes-yield' }).heroOf('ann').experience).toBe(50);
});

test("the adventure's own encounter starts anywhere, and an escape earns nothing", () => {
  const table = new GmTable();
  table.must('begin-fight', { encounterId: table.view.rulings.encounters[0].id });
  expect(table.must('end-fight', { how: 'heroes-escape' }).card('fight').result).toBe('fled');
  expect(table.heroOf('ann').experience).toBe(0);
});

test.each([
  ['wolf', 8],
  ['wolf', 20],
  ['ogre', 3],
  ['tarrasque', 20],
])('ten heroes and %s times %i each have their own squares', (monsterId, count) => {
  const friends = Object.fromEntries(
    Object.keys(READY_HEROES)
      .slice(0, 10)
      .map((id, index) => [`seat-${index}`, id]),
  );
  const { state } = new GmTable({ friends }).fight([{ monsterId, count }], []);
  const [{ positions }, { grid }] = [state.rules.fight, state.rules.maps.passing];
  const squares = Object.keys(positions).flatMap((id) =>
    squaresOf(spaceOf(state, state.rules.creatures[id])),
  );
  expect(Object.keys(positions)).toHaveLength(10 + count);
  expect(new Set(squares.map(({ x, y }) => `${x} ${y}`)).size).toBe(squares.length);
  expect(squares.filter((square) => !isOpen(grid, square))).toEqual([]);
});
