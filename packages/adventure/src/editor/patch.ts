import { hasPoint, hasProp, hasSquare, sizeOfMap, TERRAIN, type BattleMap, type Prop } from '@ai-dm/shared';
import type { Edit, Piece } from './events.ts';

const FIELDS = ['name', 'theme', 'light', 'start', 'picture'] as const;
const LISTS = ['walls', 'lights', 'props', 'traps', 'monsters'] as const;

/** A stored event's keys come back in another order. */
const textOf = (value: unknown): string | undefined =>
  typeof value === 'object' && value !== null
    ? Object.entries(value)
        .filter(([, part]) => part !== undefined)
        .map(([key, part]) => `${key}:(${String(textOf(part))})`)
        .sort()
        .join()
    : JSON.stringify(value);

const isSame = (a: unknown, b: unknown): boolean => a === b || textOf(a) === textOf(b);

const keyOf = (part: Prop | { id: string }): string => ('id' in part ? part.id : String(textOf(part)));

export const resized = (grid: readonly string[], width: number, height: number): string[] =>
  Array.from({ length: height }, (_, y) => (grid[y] ?? '').slice(0, width).padEnd(width, TERRAIN.floor));

/** What one map has and the other lacks, or has otherwise. */
function pieceOf(map: BattleMap, other: BattleMap): Piece {
  const piece: Piece = {};
  for (const field of FIELDS)
    if (!isSame(map[field], other[field])) piece.fields = { ...piece.fields, [field]: map[field] };
  for (const list of LISTS) {
    if (map[list] === other[list]) continue;
    const others = new Map(other[list].map((part) => [keyOf(part), part]));
    const parts = map[list].filter((part) => !isSame(part, others.get(keyOf(part))));
    if (parts.length > 0) Reflect.set(piece, list, parts);
  }
  if (map.grid === other.grid) return piece;
  const { width, height } = sizeOfMap(map);
  if (!isSame({ width, height }, sizeOfMap(other))) piece.corner = { x: width - 1, y: height - 1 };
  const base = resized(other.grid, width, height);
  for (const [y, row] of map.grid.entries()) {
    if (row === base[y]) continue;
    const differs = Array.from(row, (mark, x) => mark !== base[y]?.[x]);
    const x = differs.indexOf(true);
    (piece.runs ??= []).push({ x, y, marks: row.slice(x, differs.lastIndexOf(true) + 1) });
  }
  return piece;
}

export const editBetween = (from: BattleMap, to: BattleMap): Edit => ({
  before: pieceOf(from, to),
  after: pieceOf(to, from),
});

/** Only the fields that the edit changed: play may have changed others, as by opening a door. */
function changed<Whole extends object>(now: Whole, before: object, after: object): Whole {
  const next = { ...now };
  for (const key of Object.keys({ ...before, ...after })) {
    const value: unknown = Reflect.get(after, key);
    if (isSame(Reflect.get(before, key), value)) continue;
    if (value === undefined) Reflect.deleteProperty(next, key);
    else Reflect.set(next, key, value);
  }
  return next;
}

/** A change to a part that is gone is lost with it. */
function patched<Part extends Prop | { id: string }>(
  parts: Part[],
  before: Part[] = [],
  after: Part[] = [],
): Part[] {
  if (before.length + after.length === 0) return parts;
  const olds = new Map(before.map((part) => [keyOf(part), part]));
  const news = new Map(after.map((part) => [keyOf(part), part]));
  const next: Part[] = [];
  for (const part of parts) {
    const key = keyOf(part);
    const [old, fresh] = [olds.get(key), news.get(key)];
    if (fresh) next.push(changed(part, old ?? part, fresh));
    else if (!old) next.push(part);
    news.delete(key);
  }
  return next.concat([...news.values()].filter((part) => !olds.has(keyOf(part))));
}

function repainted(map: BattleMap, { corner, runs = [] }: Piece): string[] {
  if (!corner && runs.length === 0) return map.grid;
  const grid = corner ? resized(map.grid, corner.x + 1, corner.y + 1) : [...map.grid];
  for (const { x, y, marks } of runs) {
    const row = grid[y];
    if (row) grid[y] = (row.slice(0, x) + marks + row.slice(x + marks.length)).slice(0, row.length);
  }
  return grid;
}

const those = <Part>(parts: Part[], stays: (part: Part) => boolean): Part[] =>
  parts.every(stays) ? parts : parts.filter(stays);

/** The map without what lies beyond its squares. */
export function trimmed(map: BattleMap): BattleMap {
  const size = sizeOfMap(map);
  return {
    ...map,
    start: { x: Math.min(map.start.x, size.width - 1), y: Math.min(map.start.y, size.height - 1) },
    walls: those(map.walls, ({ from, to }) => hasPoint(size, from) && hasPoint(size, to)),
    lights: those(map.lights, ({ at }) => hasPoint(size, at)),
    props: those(map.props, (prop) => hasProp(size, prop)),
    traps: those(map.traps, ({ at }) => hasSquare(size, at)),
    monsters: those(map.monsters, ({ at }) => hasSquare(size, at)),
  };
}

/** A list that the edit leaves alone stays the same object, so that what is cached by it stands. */
export const edited = (map: BattleMap, { before, after }: Edit): BattleMap =>
  trimmed({
    ...changed(map, before.fields ?? {}, after.fields ?? {}),
    grid: repainted(map, after),
    walls: patched(map.walls, before.walls, after.walls),
    lights: patched(map.lights, before.lights, after.lights),
    props: patched(map.props, before.props, after.props),
    traps: patched(map.traps, before.traps, after.traps),
    monsters: patched(map.monsters, before.monsters, after.monsters),
  });
