import { isRefusal, parseDice } from '@ai-dm/shared';
import { must, rollFormula, rollKept, squaresBetween, type Draft, type Square } from '@ai-dm/table';
import type { Rolled } from '../model/activity.ts';
import type { Creature } from '../model/creature.ts';
import type { RulesEvent } from '../model/events.ts';
import type { Fight, HasRules } from '../model/state.ts';
import { canAct, has, speedOf, sumOf } from '../sheet/traits.ts';

export type Play = Draft<HasRules, RulesEvent>;

export const FEET_PER_SQUARE = 5;

export const creatureOf = (state: HasRules, id: string): Creature => must(state.rules.creatures, id);

/** The heroes that someone plays. */
export const partyOf = (state: HasRules): Creature[] =>
  Object.keys(state.table.figures).map((id) => creatureOf(state, id));

export const isPlayed = (state: HasRules, id: string): boolean => id in state.table.figures;

export function fightOf(state: HasRules): Fight {
  if (!state.rules.fight) throw new Error('No fight is running.');
  return state.rules.fight;
}

export const squareOf = (state: HasRules, id: string): Square => must(fightOf(state).positions, id);

/** Outside a fight the party stands together. */
export function feetBetween(state: HasRules, a: string, b: string): number {
  return state.rules.fight ? squaresBetween(squareOf(state, a), squareOf(state, b)) * FEET_PER_SQUARE : 0;
}

/** Those still on the field, awake or not. Outside a fight, the party. */
export function present(state: HasRules): Creature[] {
  const { fight } = state.rules;
  const all = fight
    ? Object.keys(fight.positions)
        .filter((id) => !fight.out[id])
        .map((id) => creatureOf(state, id))
    : partyOf(state);
  return all.filter(({ life }) => life !== 'dead');
}

export const foesOf = (state: HasRules, { side }: Creature): Creature[] =>
  present(state).filter((other) => other.side !== side && other.life === 'alive');

export const alliesOf = (state: HasRules, { side }: Creature): Creature[] =>
  present(state).filter((other) => other.side === side);

export const standingOn = (state: HasRules, side: Creature['side']): Creature[] =>
  present(state).filter((creature) => creature.side === side && !has(creature, 'srd:unconscious'));

export function hasAllyBeside(state: HasRules, attacker: Creature, targetId: string): boolean {
  return alliesOf(state, attacker).some(
    (ally) =>
      ally.id !== attacker.id && canAct(ally) && feetBetween(state, ally.id, targetId) <= FEET_PER_SQUARE,
  );
}

export const isMarked = (state: HasRules, mark: string): boolean =>
  state.rules.fight?.marks.includes(mark) ?? false;

export function mark(play: Play, name: string): void {
  if (play.state.rules.fight) play.emit({ type: 'fight-turn-marked', mark: name });
}

export function feetLeft(state: HasRules, creature: Creature): number {
  const { marks, movedFeet } = fightOf(state);
  return Math.max(0, speedOf(creature) * (1 + marks.filter((name) => name === 'dash').length) - movedFeet);
}

export function spend(play: Play, creatureId: string, resource: string, uses = 1): void {
  const spent = Math.max(0, (creatureOf(play.state, creatureId).spent[resource] ?? 0) + uses);
  play.emit({ type: 'resource-changed', creatureId, resource, spent });
}

/** Rolls content's dice. `times` is 2 for a Critical Hit, which doubles the dice and no modifier. */
export function rollDice(play: Play, notation: string, source: string, times = 1): Rolled {
  const formula = parseDice(notation);
  if (isRefusal(formula)) throw new Error(`Bad dice in content: ${notation}`);
  const terms = formula.terms.map((term) => ({ ...term, count: term.count * times }));
  return {
    dice: rollFormula((sides) => rollKept(play, `${source} d${sides}`, sides), { terms, modifier: 0 }).dice,
    bonuses: formula.modifier ? [{ source, value: formula.modifier }] : [],
  };
}

export const totalOf = ({ dice, bonuses }: Rolled): number =>
  dice.reduce((sum, die) => sum + (die.dropped ? 0 : die.face), 0) + sumOf(bonuses);
