import { expect, test } from '@jest/globals';
import { newMonster } from '../src/index.ts';
import { arena } from './arena.ts';

const withMorale = (morale, hitPoints) => ({
  hitPoints,
  build: newMonster({}, 'srd:bandit', morale, 'kills').build,
});

test('leaving reach draws an Opportunity Attack, and difficult ground costs double', () => {
  const fight = arena(['tF.~....'], 'Ft').act('back-away', 15, 3);
  expect(fight.of('F').hitPoints).toBe(7);
  expect(fight.state.rules.fight).toMatchObject({
    positions: { F: { x: 6 } },
    movedFeet: 30,
    reacted: ['t'],
  });
});

test('a hero near the edge disengages and flees unharmed', () => {
  const fight = arena(['tF....'], 'Ft').act('flee');
  expect(fight.state.rules).toMatchObject({
    fight: null,
    lastFight: 'fled',
    creatures: { F: { hitPoints: 12 } },
  });
});

test('a hero who is cut down while fleeing has not fled', () => {
  const fight = arena(
    ['##########', '#tC.......', '##########'],
    'Ct',
    { C: { hitPoints: 1 } },
    { autoRoll: false },
  ).act('flee', 15, 3);
  expect(fight.state.rules.fight.out).toEqual({});
  expect(fight.prompt.stack[0].step).toBe('death-save');
});

test('surrender loses the fight at once', () => {
  expect(arena(['tF'], 'Ft').act('surrender').state.rules.lastFight).toBe('lost');
});

test('Dodge gives Disadvantage, and a shoved foe spends half its Speed to stand', () => {
  expect(arena(['Ft'], 'Ft').act('srd:dodge').act('end-turn', 20, 2).lastRoll.outcome).toBe('miss');
  const fight = arena(['Ft'], 'Ft').act('srd:shove@t', 3).act('end-turn', 2);
  expect(fight.events).toContainEqual(
    expect.objectContaining({ type: 'creature-moved', creatureId: 't', feet: 15 }),
  );
});

test('hiding needs cover, and gives one attack with Advantage', () => {
  expect(arena(['R...t'], 'Rt').can('srd:hide')).toBe(false);
  const fight = arena(['R.#.t', '.....'], 'Rt').act('srd:hide', 10).act('end-turn', 19, 2);
  expect(fight.act('srd:shortsword@t', 2, 3).lastRoll.advantage).toEqual(['srd:invisible']);
  expect(fight.effects('R')).toEqual([]);
});

test('a monster closes in if it can, and shoots if it cannot', () => {
  expect(arena(['F....b'], 'Fb').act('end-turn', 2).lastRoll.nameId).toBe('srd:scimitar');
  expect(arena(['F........b'], 'Fb').act('end-turn', 2).lastRoll.nameId).toBe('srd:light-crossbow');
});

test('a bloodied foe yields or runs, and running offers the hero an Opportunity Attack', () => {
  expect(arena(['Fb'], 'Fb', { b: withMorale('yields', 5) }).act('end-turn').state.rules.lastFight).toBe(
    'spared',
  );
  const fight = arena(['Fb.....'], 'Fb', { b: withMorale('flees', 5) }).act('end-turn');
  expect(fight.prompt.choices).toEqual(['srd:greatsword', 'decline']);
  expect(fight.answer('decline').state.rules.lastFight).toBe('won');
});

test("the table's deadliness shows among a foe's modifiers", () => {
  expect(arena(['Fb'], 'Fb', {}, { deadliness: 'gentle' }).act('end-turn', 15).lastRoll).toMatchObject({
    total: 16,
    outcome: 'miss',
    bonuses: [{ value: 3 }, { source: 'deadliness', value: -2 }],
  });
});
