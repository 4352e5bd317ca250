import { creatureOf, HIGHEST_LEVEL, levelAt } from '@ai-dm/rules';
import { adventureOf, type GameState } from '../story/state.ts';

/** The median of what the heroes have earned, taken or not, and never below the adventure's level. The dead count once none lives. */
export function newcomerLevel(state: GameState): number {
  const heroes = Object.entries(state.table.figures).flatMap(([id, { away }]) =>
    away === 'unapproved' ? [] : creatureOf(state, id),
  );
  const living = heroes.filter(({ life }) => life !== 'dead');
  const levels = (living.length > 0 ? living : heroes)
    .map(({ experience }) => Math.min(HIGHEST_LEVEL, levelAt(experience)))
    .sort((a, b) => a - b);
  return Math.max(adventureOf(state).level, levels[Math.floor(levels.length / 2)] ?? 1);
}
