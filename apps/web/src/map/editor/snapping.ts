import { sizeOfMap, type BattleMap, type MapPoint, type MapSquare, type Wall } from '@ai-dm/shared';
import { clamp, middleOf, squareAt } from '../canvas/squares.ts';

export const SNAPS = ['corners', 'halves', 'off'] as const;
export type Snap = (typeof SNAPS)[number];

export type Segment = Pick<Wall, 'from' | 'to'>;

const PER_SQUARE = { corners: 1, halves: 2, off: 100 };

export const distance = (a: MapPoint, b: MapPoint): number => Math.hypot(a.x - b.x, a.y - b.y);

const along = ({ from, to }: Segment, share: number): MapPoint =>
  share === 0
    ? from
    : share === 1
      ? to
      : {
          x: Math.round((from.x + (to.x - from.x) * share) * 1000) / 1000,
          y: Math.round((from.y + (to.y - from.y) * share) * 1000) / 1000,
        };

function shareOf({ from, to }: Segment, { x, y }: MapPoint): number {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  return clamp(((x - from.x) * dx + (y - from.y) * dy) / (dx * dx + dy * dy || 1), 0, 1);
}

const footOn = (segment: Segment, point: MapPoint): MapPoint => along(segment, shareOf(segment, point));

export function nearest<Thing>(
  things: readonly Thing[],
  away: (thing: Thing) => number,
  reach: number,
): Thing | undefined {
  let [best, least]: [Thing | undefined, number] = [undefined, reach];
  for (const thing of things) {
    const far = away(thing);
    if (far <= least) [best, least] = [thing, far];
  }
  return best;
}

/** A map may have 25,000, and this runs at every move of the pointer. */
const wallsAround = ({ walls }: BattleMap, { x, y }: MapPoint, reach: number): Wall[] =>
  walls.filter(
    ({ from, to }) =>
      Math.min(from.x, to.x) - reach <= x &&
      x <= Math.max(from.x, to.x) + reach &&
      Math.min(from.y, to.y) - reach <= y &&
      y <= Math.max(from.y, to.y) + reach,
  );

export const wallNear = (map: BattleMap, at: MapPoint, reach: number): Wall | undefined =>
  nearest(wallsAround(map, at, reach), (wall) => distance(at, footOn(wall, at)), reach);

export const cornerNear = (map: BattleMap, at: MapPoint, reach: number): MapPoint | undefined =>
  nearest(
    wallsAround(map, at, reach).flatMap(({ from, to }) => [from, to]),
    (end) => distance(at, end),
    reach,
  );

export function onGrid(map: BattleMap, { x, y }: MapPoint, snap: Snap): MapPoint {
  const { width, height } = sizeOfMap(map);
  const stepped = (value: number, most: number): number =>
    clamp(Math.round(value * PER_SQUARE[snap]) / PER_SQUARE[snap], 0, most);
  return { x: stepped(x, width), y: stepped(y, height) };
}

export function squareOn(map: BattleMap, at: MapPoint): MapSquare {
  const [{ width, height }, { x, y }] = [sizeOfMap(map), squareAt(at)];
  return { x: clamp(x, 0, width - 1), y: clamp(y, 0, height - 1) };
}

/** A wall's end draws it first. Then a wall that is off the grid, so that joints leave no crack; and then the grid. */
export function snapped(map: BattleMap, at: MapPoint, snap: Snap, reach: number): MapPoint {
  const point = onGrid(map, at, snap);
  if (snap === 'off') return point;
  const wall = wallNear(map, at, reach);
  const foot = wall && distance(point, footOn(wall, point)) > 0.002 ? footOn(wall, at) : undefined;
  return cornerNear(map, at, reach) ?? foot ?? point;
}

/** One square of a wall, where a door would go. A short wall is all of it. */
export function openingIn(wall: Segment, at: MapPoint): Segment {
  const length = distance(wall.from, wall.to);
  if (length < 1.5) return wall;
  const axis = wall.from.y === wall.to.y ? 'x' : wall.from.x === wall.to.x ? 'y' : undefined;
  const middle = axis ? { ...at, [axis]: Math.floor(at[axis]) + 0.5 } : at;
  const start = clamp(shareOf(wall, middle) * length - 0.5, 0, length - 1);
  return { from: along(wall, start / length), to: along(wall, Math.min(1, (start + 1) / length)) };
}

/** The nearest of a square's four sides. */
export function sideNear(map: BattleMap, at: MapPoint): Segment {
  const { x, y } = squareOn(map, at);
  const middle = middleOf({ x, y });
  const [right, down] = [at.x - middle.x, at.y - middle.y];
  const [column, row] = [x + Number(right > 0), y + Number(down > 0)];
  return Math.abs(right) > Math.abs(down)
    ? { from: { x: column, y }, to: { x: column, y: y + 1 } }
    : { from: { x, y: row }, to: { x: x + 1, y: row } };
}

/** Points along a stroke, no further apart than `step`. */
export const pointsAlong = (points: readonly MapPoint[], step: number): MapPoint[] =>
  points.flatMap((to, index) => {
    const from = points[index - 1] ?? to;
    const count = Math.max(1, Math.ceil(distance(from, to) / step));
    return Array.from({ length: count }, (_, part) => along({ from, to }, (part + 1) / count));
  });
