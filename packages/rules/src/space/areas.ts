import { inSight, type Square } from '@ai-dm/table';
import type { Area, Creature, Point } from '../model/creature.ts';
import type { HasRules } from '../model/state.ts';
import { FEET_PER_SQUARE, groundOf, spaceOf } from './field.ts';
import { filledBy, squareAt, squaresAround } from './ground.ts';

const TOLERANCE = 1e-6;

/** A square is inside if its middle is. */
function covers({ shape, size, width = FEET_PER_SQUARE, at, towards }: Area, square: Point): boolean {
  const [dx, dy] = [square.x - at.x, square.y - at.y];
  const length = size / FEET_PER_SQUARE;
  if (shape === 'sphere') return dx * dx + dy * dy <= length * length + TOLERANCE;
  if (shape === 'ring') return Math.abs(Math.hypot(dx, dy) - length / 2) <= width / FEET_PER_SQUARE / 2 + 0.2;
  if (shape === 'cube') return Math.max(Math.abs(dx), Math.abs(dy)) < length / 2;
  const angle = Math.atan2(towards.y - at.y, towards.x - at.x);
  const along = dx * Math.cos(angle) + dy * Math.sin(angle);
  const across = Math.abs(dy * Math.cos(angle) - dx * Math.sin(angle));
  const half = width / FEET_PER_SQUARE / 2 + TOLERANCE;
  if (shape === 'wall') return Math.abs(along) <= half && across <= length / 2;
  // A diagonal counts as one square, and a cone is as wide as it is long.
  const reached = along > 0 && Math.max(Math.abs(dx), Math.abs(dy)) <= length;
  return reached && across <= (shape === 'cone' ? along / 2 + TOLERANCE : half);
}

/** Walls stop it (SRD, Area of Effect). */
export function reaches(state: HasRules, area: Area, square: Square): boolean {
  if (area.cubes) return area.cubes.some((at) => reaches(state, { ...area, at, cubes: undefined }, square));
  return covers(area, square) && inSight(groundOf(state), squareAt(area.from ?? area.at), square);
}

/** Every square that an area reaches. */
export function squaresOfArea(state: HasRules, area: Area): Square[] {
  const { at, size, width = 0, cubes = [] } = area;
  const far = Math.max(0, ...cubes.map(({ x, y }) => Math.max(Math.abs(x - at.x), Math.abs(y - at.y))));
  return squaresAround(
    groundOf(state),
    { ...at, span: 1 },
    far + (size + width) / FEET_PER_SQUARE + 1,
  ).filter((square) => reaches(state, area, square));
}

export const isInArea = (state: HasRules, area: Area, creature: Creature): boolean =>
  filledBy(groundOf(state), spaceOf(state, creature)).some((square) => reaches(state, area, square));

/** An area with a margin. A wall has it on the side away from its maker, whom it faces. */
export function widened(area: Area, feet: number): Area {
  const { shape, size, width = FEET_PER_SQUARE, at, towards } = area;
  if (shape === 'sphere' || shape === 'cube')
    return { ...area, size: size + feet * (shape === 'cube' ? 2 : 1) };
  if (shape === 'ring') return { ...area, size: size - feet, width: width + feet };
  if (shape !== 'wall') return { ...area, width: width + 2 * feet };
  const shift = feet / FEET_PER_SQUARE / 2 / (Math.hypot(at.x - towards.x, at.y - towards.y) || 1);
  return {
    ...area,
    width: width + feet,
    from: at,
    at: { x: at.x + (at.x - towards.x) * shift, y: at.y + (at.y - towards.y) * shift },
  };
}
