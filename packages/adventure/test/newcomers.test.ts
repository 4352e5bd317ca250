import { expect, test } from '@jest/globals';
import { heroLimitsOf } from '../src/index.ts';
import { newcomerLevel } from '../src/party/level.ts';
import { GmTable } from './gm-table.ts';

test('a guest gets a hero of the level that the party has earned, and may bring a copy as strong', () => {
  const table = new GmTable();
  const levelOf = (seatId) => table.seat(seatId, 'ai-dm:wizard').viewAt(seatId).hero.level;
  table.must('overrule-experience', { heroIds: [table.heroOf('ann').id], amount: 900 });
  expect([levelOf('dan'), heroLimitsOf(table.state).level]).toEqual([1, 2]);
  table.must('overrule-experience', {
    heroIds: ['ben', 'cat'].map((seat) => table.heroOf(seat).id),
    amount: 2700,
  });
  table.must('overrule-experience', { heroIds: [table.heroOf('ann').id], amount: 1800 });
  expect([levelOf('eve'), heroLimitsOf(table.state).level]).toEqual([4, 4]);
});

test('those who follow a fallen party come at its level', () => {
  const table = new GmTable();
  table.must('overrule-experience', { amount: 2700 });
  const state = structuredClone(table.state);
  for (const id of Object.keys(state.table.figures)) state.rules.creatures[id].life = 'dead';
  expect(newcomerLevel(state)).toBe(4);
});
