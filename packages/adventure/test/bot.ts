import { seededDice } from '../src/index.ts';
import { Table } from './table.ts';

export const HEROES = ['ai-dm:fighter', 'ai-dm:rogue', 'ai-dm:cleric', 'ai-dm:wizard'];

/** Makes one random legal move, and seldom rests or shops. */
export function randomMove(table, random) {
  const pick = (list) => list[random(list.length) - 1];
  const { prompt, actions, heroChoices } = table.view;
  if (prompt) return table.choose(pick(prompt.choices).id);
  if (heroChoices.length > 0) return table.must('take-hero', { characterId: pick(heroChoices).id });
  const lively = actions.filter(({ kind }) => !['rest', 'buy', 'sell'].includes(kind));
  return table.must('take-action', {
    actionId: pick(lively.length > 0 && random(12) > 1 ? lively : actions).id,
  });
}

export function playAtRandom(seed, options = {}, afterMove = () => {}) {
  const table = new Table({ seed, hero: HEROES[seed % 4], ...options });
  const random = seededDice(seed + 1000);
  for (let moves = 0; !table.state.story.endingId; moves++) {
    if (moves > 1500) throw new Error(`Seed ${seed} reached no ending.`);
    afterMove(randomMove(table, random));
  }
  return table;
}
