import { rollKept, squaresBetween, STOPS, type Square } from '@ai-dm/table';
import type { Creature } from '../model/creature.ts';
import type { HasRules } from '../model/state.ts';
import type { RulesStep, Use } from '../model/steps.ts';
import { canAct, has, heldAs } from '../sheet/body.ts';
import { numberOf, situationOf } from '../sheet/judge.ts';
import { paceOf } from '../sheet/numbers.ts';
import { powersOf } from '../sheet/powers.ts';
import { barredFrom } from '../space/barriers.ts';
import {
  byDistance,
  creatureOf,
  FEET_PER_SQUARE,
  foesOf,
  isPresent,
  spaceOf,
  squareOf,
  groundOf,
} from '../space/field.ts';
import { areJoined, groundCost, squaresAround } from '../space/ground.ts';
import { mountOf, riderOf } from '../space/riders.ts';
import { bestRoute, gapFrom, isFreeFor, routesOf, stepCostFor } from '../space/routes.ts';
import { lineBetween } from '../space/sight.ts';
import { walkFrom } from '../space/walks.ts';
import type { OpOf } from '../vocabulary/ops.ts';
import { walk, isStep } from './movement.ts';
import type { Play } from './play.ts';
import { keepSeat } from './posture.ts';
import { relocate } from './zone-effects.ts';

/** Straight away from the actor, or towards it, until something is in the way. */
function shove(play: Play, actor: Creature, target: Creature, squares: number, sign: number): RulesStep[] {
  const { state } = play;
  const [from, to] = [spaceOf(state, actor), spaceOf(state, target)];
  const [dx, dy] = [to.x + to.span / 2 - from.x - from.span / 2, to.y + to.span / 2 - from.y - from.span / 2];
  const length = Math.max(Math.abs(dx), Math.abs(dy));
  const isFree = isFreeFor(state, target);
  const barred = barredFrom(state, target);
  const steps: RulesStep[] = [];
  for (let count = 1; count <= squares && length > 0; count++) {
    const next = {
      x: to.x + Math.round((sign * dx * count) / length),
      y: to.y + Math.round((sign * dy * count) / length),
    };
    if (
      !isStep(state, squareOf(play.state, target.id), next) ||
      !isFree(next) ||
      barred({ ...next, span: to.span }) ||
      groundCost(groundOf(state), { ...next, span: to.span }) === Infinity
    )
      break;
    steps.push(...relocate(play, target.id, next, 0));
  }
  return play.state === state || mountOf(state, target) ? steps : [...keepSeat(state, target), ...steps];
}

/** The free squares that the creature can see within so many, the nearest first. */
function landingsOf(state: HasRules, mover: Creature, squares: number, unseen = false): Square[] {
  const ground = groundOf(state);
  const from = spaceOf(state, mover);
  const isFree = isFreeFor(state, mover);
  const far = ({ x, y }: Square): number => Math.hypot(x - from.x, y - from.y);
  return squaresAround(ground, from, squares)
    .filter(
      (end) =>
        far(end) === 0 ||
        (squaresBetween(from, end) <= squares &&
          isFree(end) &&
          groundCost(ground, { ...end, span: from.span }, true) === 1 &&
          (unseen || lineBetween(state, from, { ...end, span: 1 }, true))),
    )
    .sort((a, b) => far(a) - far(b));
}

/** The first four are those of a d4. */
const COMPASS: Record<string, [number, number]> = {
  north: [0, -1],
  east: [1, 0],
  south: [0, 1],
  west: [-1, 0],
  'north-east': [1, -1],
  'south-east': [1, 1],
  'south-west': [-1, 1],
  'north-west': [-1, -1],
};

const fightsUpClose = (creature: Creature): boolean =>
  powersOf(creature)
    .find(({ tags }) => tags.includes('harms'))
    ?.tags.includes('melee') ?? false;

export function moveByOp(play: Play, use: Use, { how, feet, safe, unseen }: OpOf<'move'>): RulesStep[] {
  const { state } = play;
  const [actor, mover] = [creatureOf(state, use.actorId), creatureOf(state, use.targetId)];
  if (!state.rules.fight || !isPresent(state, mover.id) || heldAs(mover, 'enclosed')) return [];
  const far =
    feet === 'speed'
      ? paceOf(state, mover)
      : feet === 'half-speed'
        ? paceOf(state, mover) / 2
        : numberOf(situationOf(state, use), feet);
  const squares = Math.floor(far / FEET_PER_SQUARE);
  if (how === 'push' || how === 'pull')
    return state.rules.fight.positions[actor.id]
      ? shove(play, actor, mover, squares, how === 'push' ? 1 : -1)
      : [];

  if (how === 'wander') {
    const [dx = 0, dy = 0] = Object.values(COMPASS)[rollKept(play, `${mover.id} wanders`, 4) - 1] ?? [];
    const { x, y } = squareOf(state, mover.id);
    const ahead = routesOf(state, mover, far).filter(
      ({ end }) => Math.sign(end.x - x) === dx && Math.sign(end.y - y) === dy,
    );
    return walk(mover.id, ahead.at(-1)).map((step) => ({ ...step, free: true }));
  }
  const aim =
    use.aimId &&
    use.aimId !== mover.id &&
    use.aimId !== riderOf(state, mover)?.id &&
    isPresent(state, use.aimId)
      ? [creatureOf(state, use.aimId)]
      : byDistance(state, mover.id, foesOf(state, mover));
  const own = mover.id === actor.id || mover.id === mountOf(state, actor)?.id;
  const others = own ? aim : [actor];
  const [nearest] = others;
  if (!nearest && !use.at) return [];
  const closing = how.endsWith('toward') || how === 'leap' || (how === 'reposition' && fightsUpClose(mover));
  const { at } = use;
  const away = gapFrom(state, mover, own ? foesOf(state, mover) : others);
  const near = nearest && walkFrom(state, mover, nearest);
  const heading = how === 'heading' ? COMPASS[use.origin.option ?? ''] : undefined;
  const start = squareOf(state, mover.id);
  const along = ({ x, y }: Square, [dx, dy]: [number, number]): number =>
    (x - start.x) * dx + (y - start.y) * dy - Math.abs((x - start.x) * dy - (y - start.y) * dx) / 10;
  const score = (end: Square): number =>
    heading
      ? along(end, heading)
      : at
        ? -Math.hypot(end.x - at.x, end.y - at.y)
        : closing && near
          ? -near(end)
          : away(end);
  const best = (landings: Square[]): Square =>
    bestRoute(
      landings.map((end) => ({ path: [], end, cost: 0 })),
      score,
    ).end;
  if (how.startsWith('teleport'))
    return relocate(play, mover.id, best(landingsOf(state, mover, squares, unseen)), 0);
  if (how === 'leap') {
    const [from, costOf] = [spaceOf(state, mover), stepCostFor(state, mover)];
    const open = landingsOf(state, mover, squares).filter(
      (end) =>
        costOf(end) < Infinity &&
        areJoined(groundOf(state), from, { ...end, span: 1 }, STOPS.body) &&
        lineBetween(state, from, { ...end, span: 1 }),
    );
    return [{ step: 'move', creatureId: mover.id, path: [best([start, ...open])], free: true, leap: true }];
  }
  if (!canAct(mover) || has(mover, 'srd:immobile')) return [];
  return walk(mover.id, bestRoute(routesOf(state, mover, far), score)).map((step) => ({
    ...step,
    free: true,
    safe,
  }));
}
