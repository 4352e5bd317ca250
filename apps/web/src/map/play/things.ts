import {
  UNSEEN,
  type MapPoint,
  type MapSquare,
  type MapToken,
  type MapView,
  type SightView,
} from '@ai-dm/shared';
import { between, keyOf, markAt, middleOf, squareAt } from '../canvas/squares.ts';

export type Door = MapView['walls'][number] & { id: string };

/** What can be picked on a map. */
export type Thing = { key: string; at: MapSquare; span: number } & (
  | { kind: 'token'; token: MapToken }
  | { kind: 'door'; door: Door }
  | { kind: 'trap'; trap: MapView['traps'][number] }
);

export interface Space {
  at: MapSquare;
  span: number;
}

export const DIRECTIONS = ['e', 'se', 's', 'sw', 'w', 'nw', 'n', 'ne'] as const;
const DOOR_GRIP = 0.28;

export const same = (a: MapSquare | null | undefined, b: MapSquare | null | undefined): boolean =>
  Boolean(a && b && a.x === b.x && a.y === b.y);

/** In squares, as the rules count them: a diagonal is one, and a large creature counts from its nearest. */
export function gap(a: Space, b: Space): number {
  const along = (axis: 'x' | 'y'): number =>
    Math.max(0, a.at[axis] - b.at[axis] - b.span + 1, b.at[axis] - a.at[axis] - a.span + 1);
  return Math.max(along('x'), along('y'));
}

export function directionOf(from: Space, to: Space): (typeof DIRECTIONS)[number] {
  const [a, b] = [middleOf(from.at, from.span), middleOf(to.at, to.span)];
  return DIRECTIONS.at(Math.round(Math.atan2(b.y - a.y, b.x - a.x) / (Math.PI / 4))) ?? 'e';
}

export const squaresOf = ({ at, span }: Space): MapSquare[] =>
  Array.from({ length: span * span }, (_, index) => ({
    x: at.x + (index % span),
    y: at.y + Math.floor(index / span),
  }));

/** The squares on both sides of a wall's middle. */
function sidesOf({ from, to }: MapView['walls'][number]): MapSquare[] {
  const middle = between(from, to, 0.5);
  const length = Math.hypot(to.x - from.x, to.y - from.y) || 1;
  return [0.4, -0.4].map((step) =>
    squareAt({
      x: middle.x + (step * (to.y - from.y)) / length,
      y: middle.y - (step * (to.x - from.x)) / length,
    }),
  );
}

/** Nearest to `from` first. A door counts as being on its nearer side. */
export function thingsOf(map: MapView, sight: SightView, from: Space | undefined): Thing[] {
  const far = (space: Space): number => (from ? gap(from, space) : 0);
  const doors = map.walls.flatMap((wall): Thing[] => {
    const { id, kind } = wall;
    if (id === undefined || kind === 'wall' || kind === 'window') return [];
    const [at] = sidesOf(wall)
      .filter((side) => markAt(map.grid, side) !== UNSEEN)
      .sort((a, b) => far({ at: a, span: 1 }) - far({ at: b, span: 1 }));
    return at ? [{ kind: 'door', key: `door ${id}`, at, span: 1, door: { ...wall, id } }] : [];
  });
  return [
    ...sight.tokens.map((token): Thing => ({
      kind: 'token',
      key: `token ${token.id}`,
      at: token.at,
      span: token.span,
      token,
    })),
    ...doors,
    ...map.traps.map((trap): Thing => ({
      kind: 'trap',
      key: `trap ${keyOf(trap.at)}`,
      at: trap.at,
      span: 1,
      trap,
    })),
  ].sort((a, b) => far(a) - far(b));
}

const rankOf = (thing: Thing): number =>
  thing.kind !== 'token' ? 2 : thing.token.health === 'down' || thing.token.health === 'gone' ? 1 : 0;

/** Who stands there comes before who lies there, and both before a trap or a door. */
export const thingsOn = (things: readonly Thing[], square: MapSquare): Thing[] =>
  things
    .filter((thing) =>
      thing.kind === 'door'
        ? sidesOf(thing.door).some((side) => same(side, square))
        : gap(thing, { at: square, span: 1 }) === 0,
    )
    .sort((a, b) => rankOf(a) - rankOf(b));

function distanceTo({ from, to }: Door, point: MapPoint): number {
  const [right, down] = [to.x - from.x, to.y - from.y];
  const share = ((point.x - from.x) * right + (point.y - from.y) * down) / (right * right + down * down || 1);
  const nearest = between(from, to, Math.min(1, Math.max(0, share)));
  return Math.hypot(point.x - nearest.x, point.y - nearest.y);
}

/** What a pointer is on. A door is thin, so it wins over the edge of a token beside it. */
export function thingUnder(things: readonly Thing[], point: MapPoint): Thing | undefined {
  const standing = thingsOn(things, squareAt(point)).find(({ kind }) => kind !== 'door');
  const grip = standing ? DOOR_GRIP / 2 : DOOR_GRIP;
  return things.find((thing) => thing.kind === 'door' && distanceTo(thing.door, point) < grip) ?? standing;
}

const SIDES = [
  ['n', 0, -1],
  ['e', 1, 0],
  ['s', 0, 1],
  ['w', -1, 0],
] as const;

const turn = (a: MapPoint, b: MapPoint, c: MapPoint): number =>
  Math.sign((b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x));

/** The walls and windows between a square's middle and those of its four neighbours. */
export const wallsAround = (
  { walls }: MapView,
  middle: MapPoint,
): { kind: string; side: (typeof SIDES)[number][0] }[] =>
  SIDES.flatMap(([side, right, down]) => {
    const next = { x: middle.x + right, y: middle.y + down };
    const wall = walls.find(
      ({ kind, from, to }) =>
        (kind === 'wall' || kind === 'window') &&
        turn(middle, next, from) !== turn(middle, next, to) &&
        turn(from, to, middle) !== turn(from, to, next),
    );
    return wall ? { kind: wall.kind, side } : [];
  });
