import { entryCost, routesFrom, squaresBetween, type Question, type Route, type Square } from '@ai-dm/table';
import type { Creature } from '../model/creature.ts';
import type { HasRules } from '../model/state.ts';
import type { RulesStep, StepOf } from '../model/steps.ts';
import { activitiesOf } from '../sheet/activities.ts';
import { canAct, has } from '../sheet/traits.ts';
import { canReact } from './attack.ts';
import {
  creatureOf,
  FEET_PER_SQUARE,
  feetLeft,
  fightOf,
  foesOf,
  isPlayed,
  present,
  squareOf,
  type Play,
} from './play.ts';

export function routesOf(state: HasRules, creature: Creature, feet = feetLeft(state, creature)): Route[] {
  const taken = present(state).map(({ id }) => squareOf(state, id));
  return routesFrom(
    fightOf(state).grid,
    squareOf(state, creature.id),
    Math.floor(feet / FEET_PER_SQUARE),
    taken,
  );
}

/** The state as it would be with the creature on another square, for working out odds. */
export function standingAt<State extends HasRules>(state: State, creatureId: string, square: Square): State {
  const fight = fightOf(state);
  return {
    ...state,
    rules: { ...state.rules, fight: { ...fight, positions: { ...fight.positions, [creatureId]: square } } },
  };
}

function provoked(state: HasRules, mover: Creature, to: Square): Creature | undefined {
  if (has(mover, 'srd:disengage') || has(mover, 'srd:invisible')) return undefined;
  return foesOf(state, mover).find((foe) => {
    const at = squareOf(state, foe.id);
    const leavesReach = squaresBetween(at, squareOf(state, mover.id)) <= 1 && squaresBetween(at, to) > 1;
    return (
      leavesReach &&
      canReact(state, foe) &&
      !has(foe, 'srd:shocking-grasp') &&
      !fightOf(state).marks.includes(`let-go ${foe.id}`)
    );
  });
}

/** Walks a square at a time. An Opportunity Attack comes just before the mover leaves the foe's reach. */
export function move(play: Play, step: StepOf<'move'>): RulesStep[] {
  const [to, ...rest] = step.path;
  const mover = creatureOf(play.state, step.creatureId);
  if (!to || mover.life !== 'alive' || fightOf(play.state).out[mover.id]) return [];
  const feet = entryCost(fightOf(play.state).grid, to) * FEET_PER_SQUARE;
  if (feet > feetLeft(play.state, mover)) return [];
  const foe = provoked(play.state, mover, to);
  if (foe) return [{ step: 'opportunity', creatureId: foe.id, targetId: mover.id }, step];
  play.emit({ type: 'creature-moved', creatureId: mover.id, to, feet });
  return [{ ...step, path: rest }];
}

export function opportunityAttack(
  play: Play,
  { creatureId, targetId }: StepOf<'opportunity'>,
  choice?: string,
): RulesStep[] | Question {
  const attacker = creatureOf(play.state, creatureId);
  const weapon = activitiesOf(attacker).find(
    ({ kind, steps: [first] }) => kind !== 'spell' && first?.do === 'attack' && first.melee,
  );
  if (weapon && choice === undefined && isPlayed(play.state, creatureId))
    return { figureId: creatureId, choices: [weapon.id, 'decline'] };
  if (weapon && choice !== 'decline' && canAct(attacker))
    return [{ step: 'perform', creatureId, activityId: weapon.id, targetId, asReaction: true }];
  play.emit({ type: 'fight-turn-marked', mark: `let-go ${creatureId}` });
  return [];
}
