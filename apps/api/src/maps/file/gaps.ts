import type { MapPoint } from '@ai-dm/shared';
import type { Breathe } from '../../jobs/pace.ts';
import { between, distance, nearestOn, type Segment } from './segments.ts';

/** A wider gap, in squares, is taken to be meant. */
const WIDEST = { wall: 0.1, portal: 0.25 };
/** A patch reaches this far through the side of a wall, so that rounding cannot open it again. */
const OVERLAP = 0.005;
/** Bounds the work on a file that heaps its walls in one place. */
const ENDS_A_SQUARE = 24;
const PATCHES_AN_END = 3;

interface End {
  at: MapPoint;
  segment: Segment;
  /** The nearest point of each other line within reach. */
  near: Map<number, { point: MapPoint; segment: Segment }>;
}

const reachOf = ({ kind }: Segment): number => (kind === 'wall' ? WIDEST.wall : WIDEST.portal);
const cellOf = (x: number, y: number): number => Math.floor(y) * 1024 + Math.floor(x);

const endsOf = (segments: Segment[]): End[] =>
  segments.flatMap((segment, index) =>
    [
      ...(segments[index - 1]?.line === segment.line ? [] : [segment.from]),
      ...(segments[index + 1]?.line === segment.line ? [] : [segment.to]),
    ].map((at) => ({ at, segment, near: new Map() })),
  );

/** An end is listed in the four squares around it, so a wall finds it by steps of half a square. */
async function bySquare(ends: End[], breathe: Breathe): Promise<Map<number, End[]>> {
  const squares = new Map<number, End[]>();
  for (const end of ends) {
    for (const dx of [-0.5, 0.5])
      for (const dy of [-0.5, 0.5]) {
        const cell = cellOf(end.at.x + dx, end.at.y + dy);
        const listed = squares.get(cell) ?? [];
        if (listed.length < ENDS_A_SQUARE) listed.push(end);
        squares.set(cell, listed);
      }
    await breathe();
  }
  return squares;
}

function notice(end: End, segment: Segment): void {
  if (segment.line === end.segment.line) return;
  const point = nearestOn(segment, end.at);
  const known = end.near.get(segment.line);
  if (!known && end.near.size >= PATCHES_AN_END) return;
  if (distance(point, end.at) <= (known ? distance(known.point, end.at) : reachOf(end.segment)))
    end.near.set(segment.line, { point, segment });
}

function patchesAt({ at, segment: own, near }: End): Segment[] {
  return [...near.values()].flatMap(({ point, segment }) => {
    const gap = distance(at, point);
    // A narrow window would otherwise be walled up from its far end.
    const isAcross = own.kind !== 'wall' && gap > distance(point, at === own.from ? own.to : own.from);
    if (gap === 0 || isAcross) return [];
    const onCorner = distance(point, segment.from) === 0 || distance(point, segment.to) === 0;
    const to = onCorner ? point : between(at, point, 1 + OVERLAP / gap);
    return [{ kind: 'wall' as const, from: at, to, line: -1 }];
  });
}

/** A line that was drawn around a room, and stops just short of its beginning. */
function closings(ends: End[]): Segment[] {
  return ends.flatMap(({ at: from, segment }, index) => {
    const last = ends[index + 1];
    const isLoop = last?.segment.line === segment.line && last.segment !== segment;
    return isLoop && distance(from, last.at) <= WIDEST.wall ? [{ ...segment, from, to: last.at }] : [];
  });
}

/** Short walls that close the slits which drawing by hand leaves at doors and at the ends of walls. */
export async function patchesFor(segments: Segment[], breathe: Breathe): Promise<Segment[]> {
  const ends = endsOf(segments);
  const squares = await bySquare(ends, breathe);
  for (const segment of segments) {
    const steps = Math.ceil(2 * distance(segment.from, segment.to));
    for (let step = 0, last = -1; step <= steps; step++) {
      const { x, y } = between(segment.from, segment.to, step / steps);
      if (cellOf(x, y) === last) continue;
      last = cellOf(x, y);
      for (const end of squares.get(last) ?? []) notice(end, segment);
    }
    await breathe();
  }
  return [...ends.flatMap(patchesAt), ...closings(ends)];
}
