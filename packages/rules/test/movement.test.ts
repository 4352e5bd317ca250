import { expect, test } from '@jest/globals';
import { arena, monster, ready } from './arena.ts';
import { skirmish } from './skirmish.ts';

test('leaving reach draws an Opportunity Attack, and difficult ground costs double', () => {
  const fight = skirmish(['tF.~....'], 'Ft').act('back-away', 15, 3);
  expect(fight.of('F').hitPoints).toBe(7);
  expect(fight.state.rules.fight).toMatchObject({
    positions: { F: { x: 6 } },
    movedFeet: 30,
    reacted: ['t'],
  });
});

test('a hero near the edge disengages and flees unharmed', () => {
  const fight = skirmish(['tF....'], 'Ft').act('flee');
  expect(fight.state.rules).toMatchObject({
    fight: null,
    lastFight: 'fled',
    creatures: { F: { hitPoints: 12 } },
  });
});

test('a hero who is cut down while fleeing has not fled', () => {
  const fight = skirmish(
    ['##########', '#tC.......', '##########'],
    'Ct',
    { C: { hitPoints: 1 } },
    { autoRoll: false },
  ).act('flee', 15, 3);
  expect(fight.state.rules.fight.out).toEqual({});
  expect(fight.prompt.stack[0].kind).toBe('death-save');
});

test('surrender loses the fight at once', () => {
  expect(skirmish(['tF'], 'Ft').act('surrender').state.rules.lastFight).toBe('lost');
});

test('Dodge gives Disadvantage, and a shoved foe spends half its Speed to stand', () => {
  expect(skirmish(['Ft'], 'Ft').act('srd:dodge').end(20, 2).lastRoll.outcome).toBe('miss');
  const fight = skirmish(['Ft'], 'Ft').act('srd:shove@t', 3).end(2);
  expect(fight.events).toContainEqual(
    expect.objectContaining({ type: 'creature-moved', creatureId: 't', feet: 15 }),
  );
});

test('hiding needs cover, and gives one attack with Advantage', () => {
  expect(skirmish(['R...t'], 'Rt').can('srd:hide')).toBe(false);
  const fight = skirmish(['R.#.t', '.....'], 'Rt').act('srd:hide', 10).end(2);
  expect(fight.act('srd:shortsword@t', 2, 3).lastRoll.advantage).toEqual(['srd:invisible']);
  expect(fight.effects('R')).toEqual([]);
});

test('a monster closes in for its best attack if it can, and throws if it cannot', () => {
  const attack = (row, ...dice) =>
    arena(
      [row, '.'.repeat(row.length)],
      { F: ready('fighter'), o: monster('srd:ogre') },
      { engine: 'o' },
    ).end(dice).lastRoll.nameId;
  expect(attack('F....o.', 2)).toBe('srd:greatclub');
  expect(attack('F.............o.', 2, 2)).toMatch('srd:javelin');
});

test('a bloodied foe yields or runs, and running offers the hero an Opportunity Attack', () => {
  expect(skirmish(['Fb'], 'Fb', { b: { morale: 'yields', hitPoints: 5 } }).end().state.rules.lastFight).toBe(
    'spared',
  );
  const fight = skirmish(['Fb.....'], 'Fb', { b: { morale: 'flees', hitPoints: 5 } }).end();
  expect(fight.prompt.choices).toEqual(['srd:greatsword', 'srd:flail', 'srd:javelin', 'decline']);
  expect(fight.answer('decline').state.rules.lastFight).toBe('won');
});

test('an attack says how much of the AC is cover', () => {
  const shot = (row) => skirmish([row], 'Rb').act('srd:shortbow@b', 2).lastRoll;
  expect([shot('R....b'), shot('R...=b')].map(({ dc, cover }) => [dc, cover])).toEqual([
    [12, undefined],
    [14, 2],
  ]);
});

test("the table's deadliness shows among a foe's modifiers", () => {
  expect(skirmish(['Fb'], 'Fb', {}, { deadliness: 'gentle' }).end(15).lastRoll).toMatchObject({
    total: 16,
    outcome: 'miss',
    bonuses: [{ value: 3 }, { source: 'deadliness', value: -2 }],
  });
});
