import { lengthOfAll, MAP_LIMITS, type MapPoint, type MapWarning, type Wall } from '@ai-dm/shared';
import type { Breathe } from '../../jobs/pace.ts';
import { refusedMap } from '../faults.ts';
import { withDoorways } from './doorways.ts';
import { patchesFor } from './gaps.ts';
import { beyond, clipped, distance, segmentsOf, settled, type Box, type Segment } from './segments.ts';
import type { Uvtt } from './uvtt-schema.ts';
import { warning } from './warnings.ts';

/** Corridors are often drawn a few squares past the edge, which is no fault. */
const OVERHANG = 3;

/** The picture's place on the grid, and the way there from the file's coordinates. */
export interface Frame extends Box {
  place: (point: MapPoint) => MapPoint;
}

interface Line {
  points: MapPoint[];
  kind: Wall['kind'];
}

async function traced(
  lines: Line[],
  frame: Frame,
  breathe: Breathe,
): Promise<{ drawn: Segment[]; inside: Segment[] }> {
  const drawn: Segment[] = [];
  const inside: Segment[] = [];
  for (const [line, { points, kind }] of lines.entries())
    for (const segment of segmentsOf(points.map(frame.place), kind, line)) {
      inside.push(...clipped(segment, frame));
      if (drawn.push(segment) % 256 === 0) await breathe();
    }
  return { drawn, inside };
}

/** Two rooms often draw the wall between them twice. */
async function numbered(segments: Segment[], prefix: string, box: Box, breathe: Breathe): Promise<Wall[]> {
  const walls = new Map<string, Wall>();
  for (const { kind, ...ends } of segments) {
    const [from, to] = [settled(ends.from, box), settled(ends.to, box)];
    const key = [kind, ...[from, to].map(({ x, y }) => `${x} ${y}`).sort()].join();
    if (distance(from, to) > 0 && !walls.has(key))
      walls.set(key, { id: `${prefix}${walls.size + 1}`, kind, from, to });
    await breathe();
  }
  return [...walls.values()];
}

function outsideWarnings(drawn: Segment[], inside: Segment[], box: Box): MapWarning[] {
  const reaches = drawn.map(({ from, to }) => Math.max(beyond(from, box), beyond(to, box)));
  const squares = reaches.reduce((most, reach) => Math.max(most, reach), 0);
  if (squares <= OVERHANG && 2 * lengthOfAll(inside) >= lengthOfAll(drawn)) return [];
  return [warning('walls-outside', { count: reaches.filter(Boolean).length, total: drawn.length, squares })];
}

function checkLength(walls: Pick<Wall, 'from' | 'to'>[]): void {
  if (lengthOfAll(walls) > MAP_LIMITS.wallSquares)
    throw refusedMap('too-complex', undefined, 'Its walls are too long.');
}

export async function wallsOf(
  uvtt: Uvtt,
  frame: Frame,
  breathe: Breathe,
): Promise<{ walls: Wall[]; outlines: Wall[]; warnings: MapWarning[] }> {
  const plain = (points: MapPoint[]): Line => ({ points, kind: 'wall' });
  // Dungeondraft writes `closed: false` for a portal that lets light through, and Arkenforge for an open door.
  const portals = uvtt.portals.map(({ bounds, closed }): Line => ({
    points: bounds,
    kind: closed === false ? 'window' : 'door',
  }));
  const { drawn, inside } = await traced([...uvtt.line_of_sight.map(plain), ...portals], frame, breathe);
  if (inside.length > MAP_LIMITS.walls) throw refusedMap('too-many-walls', MAP_LIMITS.walls);
  checkLength(inside);
  const patched = [...inside, ...(await patchesFor(inside, breathe))];
  const walls = await numbered(withDoorways(patched), 'w', frame, breathe);
  if (walls.length > MAP_LIMITS.walls)
    throw refusedMap('too-many-walls', MAP_LIMITS.walls, 'Those that close its gaps count too.');
  checkLength(walls);

  // An object's outline does not repeat its first point.
  const rings = uvtt.objects_line_of_sight.map((points) => plain([...points, ...points.slice(0, 1)]));
  const objects = (await traced(rings, frame, breathe)).inside;
  const fits =
    walls.length + objects.length <= MAP_LIMITS.walls &&
    lengthOfAll([...walls, ...objects]) <= MAP_LIMITS.wallSquares;
  const outlines = fits ? await numbered(objects, 'o', frame, breathe) : [];

  const windows = walls.filter(({ kind }) => kind === 'window').length;
  const warnings = outsideWarnings(drawn, inside, frame);
  if (walls.length === 0) warnings.push(warning('no-walls'));
  if (windows > 0) warnings.push(warning('open-portals', { count: windows }));
  if (!fits) warnings.push(warning('outlines-dropped', { limit: MAP_LIMITS.walls }));
  if (outlines.length > 0)
    warnings.push(warning('outlines-offered', { count: new Set(objects.map(({ line }) => line)).size }));
  return { walls, outlines, warnings };
}
