import type { MapSquare, Wall } from '@ai-dm/shared';
import type { Breathe } from '../../jobs/pace.ts';

const [OPEN, DOOR, WALL] = [0, 1, 2];
/** A room may run off the picture through its corridors. With more of its rim there, it is the outside. */
const MOST_OFF_THE_MAP = 0.25;
/** Less is a pillar or a cupboard. */
const LEAST_ROOM = 4;

/** A neighbour of a square, and what stands between. Off the map there is no `to`. */
interface Side {
  to?: number;
  barrier: number;
}
type Sides = (square: number) => Side[];

const isRim = ({ to, barrier }: Side): boolean => to === undefined || barrier !== OPEN;

async function sidesOf(walls: Wall[], width: number, height: number, breathe: Breathe): Promise<Sides> {
  // For each axis and each lane of squares along it: what stands at each grid line.
  const lanes = (count: number, length: number): Uint8Array[] =>
    Array.from({ length: count }, () => new Uint8Array(length + 1));
  const barriers = { x: lanes(height, width), y: lanes(width, height) };
  for (const { from, to, kind } of walls) {
    for (const [along, across] of [
      ['x', 'y'],
      ['y', 'x'],
    ] as const) {
      const [low, high] = [Math.min(from[across], to[across]), Math.max(from[across], to[across])];
      for (let index = Math.ceil(low - 0.5); low < high && index + 0.5 <= high; index++) {
        const share = (index + 0.5 - from[across]) / (to[across] - from[across]);
        const line = Math.round(from[along] + share * (to[along] - from[along]));
        const lane = barriers[along][index];
        if (lane && lane[line] !== WALL) lane[line] = kind === 'door' ? DOOR : WALL;
      }
    }
    await breathe();
  }
  const side = (inside: boolean, to: number, barrier = OPEN): Side =>
    inside ? { to, barrier } : { barrier };
  return (square) => {
    const [x, y] = [square % width, Math.floor(square / width)];
    return [
      side(x > 0, square - 1, barriers.x[y]?.[x]),
      side(x < width - 1, square + 1, barriers.x[y]?.[x + 1]),
      side(y > 0, square - width, barriers.y[x]?.[y]),
      side(y < height - 1, square + width, barriers.y[x]?.[y + 1]),
    ];
  };
}

/** The areas that can be walked, past no stronger barrier than the one that is named. */
async function areasOf(count: number, sides: Sides, past: number, breathe: Breathe): Promise<number[][]> {
  const taken = new Uint8Array(count);
  const areas: number[][] = [];
  for (let first = 0; first < count; first++) {
    if (taken[first]) continue;
    taken[first] = 1;
    const area = [first];
    for (const square of area) {
      for (const { to, barrier } of sides(square))
        if (to !== undefined && barrier <= past && !taken[to]) {
          taken[to] = 1;
          area.push(to);
        }
      if (square % 64 === 0) await breathe();
    }
    areas.push(area);
  }
  return areas;
}

function isEnclosed(room: number[], sides: Sides): boolean {
  const rim = room.flatMap((square) => sides(square).filter(isRim));
  const offTheMap = rim.filter(({ barrier }) => barrier === OPEN).length;
  return room.length >= LEAST_ROOM && offTheMap <= MOST_OFF_THE_MAP * rim.length;
}

/** The middle one of the squares that are farthest from the room's rim. */
function heartOf(room: number[], sides: Sides): number {
  let ring = room.filter((square) => sides(square).some(isRim));
  const reached = new Set(ring);
  for (;;) {
    const inner: number[] = [];
    for (const { to, barrier } of ring.flatMap(sides)) {
      if (to === undefined || barrier !== OPEN || reached.has(to)) continue;
      reached.add(to);
      inner.push(to);
    }
    if (inner.length === 0) return ring.sort((a, b) => a - b)[Math.floor(ring.length / 2)] ?? 0;
    ring = inner;
  }
}

const largest = <Item>(lists: Item[], size: (item: Item) => number): Item | undefined =>
  lists.reduce<Item | undefined>((best, item) => (best && size(best) >= size(item) ? best : item), undefined);

/** In the largest room of the largest suite of rooms that doors connect, or else in the open. */
export async function startOf(
  walls: Wall[],
  width: number,
  height: number,
  breathe: Breathe,
): Promise<MapSquare> {
  const sides = await sidesOf(walls, width, height, breathe);
  const rooms = await areasOf(width * height, sides, OPEN, breathe);
  const enclosed = new Map(rooms.filter((room) => isEnclosed(room, sides)).map((room) => [room[0], room]));
  const suites = (await areasOf(width * height, sides, DOOR, breathe)).map((area) => {
    const members = area.filter((square) => enclosed.has(square)).map((square) => enclosed.get(square) ?? []);
    return { members, size: members.reduce((sum, { length }) => sum + length, 0) };
  });
  const choice = enclosed.size > 0 ? largest(suites, ({ size }) => size)?.members : rooms;
  await breathe();
  const square = heartOf(largest(choice ?? [], ({ length }) => length) ?? [], sides);
  return { x: square % width, y: Math.floor(square / width) };
}
