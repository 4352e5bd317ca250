import { canPass, squaresBetween, STOPS, type Question, type Route, type Square } from '@ai-dm/table';
import type { Creature } from '../model/creature.ts';
import type { HasRules } from '../model/state.ts';
import type { RulesStep, StepOf } from '../model/steps.ts';
import { heldAs } from '../sheet/body.ts';
import { flagged } from '../sheet/modifiers.ts';
import { feetLeft, paceOf } from '../sheet/numbers.ts';
import { powersOf } from '../sheet/powers.ts';
import {
  creatureOf,
  FEET_PER_SQUARE,
  feetBetween,
  foesOf,
  gapBetween,
  isPlayed,
  isPresent,
  spaceOf,
  spanOf,
  squareOf,
  groundOf,
  standingAt,
} from '../space/field.ts';
import { areJoined, isNear } from '../space/ground.ts';
import { walkerFor } from '../space/riders.ts';
import { carriedBy, stepCostFor } from '../space/routes.ts';
import { sees } from '../space/sight.ts';
import { worthOf } from '../tactics/worth.ts';
import { canReact, obstacleTo, situationFor } from './costs.ts';
import { happen, makeRoom, putDown } from './effects.ts';
import type { Play } from './play.ts';
import { isFair, reachOf } from './targets.ts';
import { DECLINE, performStep } from './triggers.ts';
import { useOf, type Intent } from './use.ts';
import { relocate } from './zone-effects.ts';

export const walk = (creatureId: string, route?: Route): StepOf<'move'>[] =>
  route?.path.length ? [{ step: 'move', creatureId, path: route.path }] : [];

const MOST_CHOICES = 3;
/** In feet. No melee attack reaches as far. */
const LONGEST_REACH = 40;

/** The melee attacks with which a foe could answer this step, the best first. None while the mover stays within its reach. */
function answersTo(state: HasRules, actor: Creature, mover: Creature, to: Square): Intent[] {
  const [own, next] = [spaceOf(state, actor), { ...to, span: spanOf(mover) }];
  if (gapBetween(own, next) * FEET_PER_SQUARE > LONGEST_REACH) return [];
  // To step behind a wall is to leave every reach.
  const gap = areJoined(groundOf(state), own, next) ? gapBetween(own, next) * FEET_PER_SQUARE : Infinity;
  if (gap <= feetBetween(state, actor.id, mover.id) || !canReact(state, actor)) return [];
  if (!isNear(state, actor.id, mover.id, LONGEST_REACH)) return [];
  const armed = powersOf(actor).flatMap((power) => {
    const { target, activation, trigger, steps } = power.activity;
    const [way] = power.ways;
    const melee =
      steps?.[0]?.do === 'attack' &&
      !steps[0].ranged &&
      power.kind !== 'spell' &&
      !trigger &&
      (activation === 'action' || activation === 'attack');
    if (!melee || !way || !target) return [];
    const intent: Intent = { actor, power, way, tags: ['reaction', 'opportunity'] };
    const use = useOf(state, intent, mover.id);
    return isFair(state, use, target, mover) && !obstacleTo(situationFor(state, intent, mover), intent)
      ? [{ intent, reach: reachOf(state, use, target) }]
      : [];
  });
  if (armed.length === 0 || armed.some(({ reach }) => reach >= gap) || !sees(state, actor, mover)) return [];
  const ranked = armed
    .map(({ intent }) => ({ intent, worth: worthOf(state, intent, mover.id) }))
    .sort((a, b) => b.worth - a.worth);
  // Bare hands are offered to those who have nothing else.
  return ranked
    .filter(({ intent }, index) => index === 0 || intent.power.kind === 'attack')
    .slice(0, MOST_CHOICES)
    .map(({ intent }) => intent);
}

const provokes = (state: HasRules, mover: Creature): boolean =>
  !flagged({ state, self: mover }, 'no-provoking');

/** Those who could make an Opportunity Attack on a creature that walks this path now. */
export function provokersOf(state: HasRules, creature: Creature, path: Square[]): string[] {
  const mover = walkerFor(state, creature);
  if (!state.rules.fight || !provokes(state, mover)) return [];
  const carried = carriedBy(state, mover);
  const before = (index: number): HasRules =>
    standingAt(state, mover.id, path[index - 1] ?? squareOf(state, mover.id));
  return foesOf(state, mover)
    .filter(
      (foe) =>
        !carried.includes(foe) &&
        path.some((to, index) => answersTo(before(index), foe, mover, to).length > 0),
    )
    .map(({ id }) => id);
}

function opportunity(
  state: HasRules,
  step: StepOf<'move'>,
  to: Square,
  choice?: string,
): RulesStep[] | Question | undefined {
  const { creatureId, done = [] } = step;
  const mover = walkerFor(state, creatureOf(state, creatureId));
  if (step.safe === true || !provokes(state, mover)) return undefined;
  const carried = carriedBy(state, mover);
  for (const foe of foesOf(state, mover)) {
    const intents = done.includes(foe.id) || carried.includes(foe) ? [] : answersTo(state, foe, mover, to);
    if (intents.length === 0) continue;
    if (choice === undefined && isPlayed(state, foe.id))
      return { figureId: foe.id, choices: [...intents.map(({ power }) => power.id), DECLINE] };
    const intent = intents.find(({ power }) => power.id === (choice ?? power.id));
    const attack: RulesStep[] = intent ? [{ ...performStep(intent, [mover.id]), as: 'reaction' }] : [];
    return [...attack, { ...step, by: mover.id, done: [...done, foe.id] }];
  }
  return undefined;
}

/** Nobody is dragged through a window, or a door that has shut. */
const draggedBy = (state: HasRules, mover: Creature): Creature[] =>
  carriedBy(state, mover).filter((other) =>
    areJoined(groundOf(state), spaceOf(state, mover), spaceOf(state, other), STOPS.body),
  );

function bringAlong(play: Play, mover: Creature, carried: Creature[]): void {
  for (const other of carried) {
    if (heldAs(other, 'enclosed'))
      play.emit({
        type: 'creature-moved',
        creatureId: other.id,
        to: squareOf(play.state, mover.id),
        feet: 0,
      });
    else if (
      feetBetween(play.state, mover.id, other.id) === 0 ||
      !isNear(play.state, mover.id, other.id, FEET_PER_SQUARE)
    )
      putDown(play, other, mover.id);
  }
}

export const isStep = (state: HasRules, from: Square, to: Square): boolean =>
  squaresBetween(from, to) <= 1 && canPass(groundOf(state), from, to);

/** Walks a square at a time. An Opportunity Attack comes just before the mover leaves the foe's reach. */
export function move(play: Play, step: StepOf<'move'>, choice?: string): RulesStep[] | Question {
  const { state } = play;
  const [to, ...path] = step.path;
  const guide = creatureOf(state, step.creatureId);
  const mover = walkerFor(state, guide);
  if (!state.rules.fight || !isPresent(state, mover.id)) return [];
  // The rider has fallen off on the way.
  if (step.by !== undefined && step.by !== mover.id) {
    if (isPresent(state, step.by)) makeRoom(play, step.by);
    return [];
  }
  // A Reaction may have moved it off its path, or a door may have been shut.
  const astray = !to || (!step.leap && !isStep(state, squareOf(state, mover.id), to));
  const feet = astray ? 0 : stepCostFor(state, mover)(to) * FEET_PER_SQUARE;
  const stuck =
    astray ||
    mover.life !== 'alive' ||
    heldAs(mover, 'enclosed') !== undefined ||
    (step.free ? paceOf(state, mover) === 0 || feet === Infinity : feet > feetLeft(state, guide));
  if (stuck) {
    makeRoom(play, mover.id);
    return [];
  }
  const answer = opportunity(state, step, to, choice);
  if (answer) return answer;
  const entered = relocate(play, mover.id, to, step.free ? 0 : feet);
  bringAlong(play, mover, draggedBy(state, mover));
  return [
    ...entered,
    ...happen(play, { on: 'moved', subjectId: mover.id, next: path[0] }),
    { ...step, by: mover.id, path },
  ];
}
