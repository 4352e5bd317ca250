import { Matrix4, Quaternion, Vector3 } from 'three';
import type { DieKind } from './handfuls.ts';

interface Face {
  normal: Vector3;
  middle: Vector3;
  /** Anticlockwise, seen from outside. */
  corners: Vector3[];
}

/** A numeral as it is printed. Like a pose, `turn` takes z out of the die and y to the numeral's head. */
interface Print {
  numeral: string;
  at: Vector3;
  turn: Quaternion;
  size: number;
}

export interface Solid {
  radius: number;
  corners: Vector3[];
  faces: Face[];
  prints: Print[];
  /** For each numeral, the die's own axes that point up (z) and away from the reader (y) when it shows. */
  poses: Map<string, Quaternion>;
  /** In how many ways it can lie on one face and look the same. */
  turns: number;
}

const GOLDEN = (1 + Math.sqrt(5)) / 2;
const NEAR = 1e-6;

const signs = (value: number): number[] => (value === 0 ? [0] : [value, -value]);
const mirrored = (x: number, y: number, z: number): Vector3[] =>
  signs(x).flatMap((a) => signs(y).flatMap((b) => signs(z).map((c) => new Vector3(a, b, c))));
const cycled = (x: number, y: number, z: number): Vector3[] => [
  ...mirrored(x, y, z),
  ...mirrored(y, z, x),
  ...mirrored(z, x, y),
];
const middleOf = (points: Vector3[]): Vector3 =>
  points.reduce((sum, point) => sum.add(point), new Vector3()).divideScalar(points.length);

/** The zigzag of this height, between tips at 1, makes each kite flat. */
const ZIGZAG = Math.tan(Math.PI / 10) ** 2;
const TEN_SIDED = [
  ...mirrored(0, 0, 1),
  ...Array.from({ length: 10 }, (_, index) => {
    const angle = (index * Math.PI) / 5;
    return new Vector3(Math.cos(angle), Math.sin(angle), index % 2 ? ZIGZAG : -ZIGZAG);
  }),
];

interface Design {
  points: Vector3[];
  radius: number;
  /** The side of the square that a numeral is printed in. */
  print: number;
  numeral?: (index: number) => string;
}

const DESIGNS: Record<DieKind, Design> = {
  d4: { points: mirrored(1, 1, 1).filter(({ x, y, z }) => x * y * z > 0), radius: 1.15, print: 0.8 },
  d6: { points: mirrored(1, 1, 1), radius: 1, print: 1.15 },
  d8: { points: cycled(1, 0, 0), radius: 1, print: 0.9 },
  d10: { points: TEN_SIDED, radius: 1, print: 0.78 },
  d12: { points: [...mirrored(1, 1, 1), ...cycled(0, 1 / GOLDEN, GOLDEN)], radius: 0.98, print: 0.85 },
  d20: { points: cycled(0, 1, GOLDEN), radius: 1.1, print: 0.7 },
  tens: { points: TEN_SIDED, radius: 1, print: 0.74, numeral: (index) => `${index}0` },
  units: { points: TEN_SIDED, radius: 1, print: 0.78, numeral: String },
};

function axes(z: Vector3, towards: Vector3): Quaternion {
  const y = towards.clone().projectOnPlane(z).normalize();
  return new Quaternion().setFromRotationMatrix(new Matrix4().makeBasis(y.clone().cross(z), y, z));
}

/** A plane through three corners is a face if no corner lies beyond it. */
function facesOf(points: Vector3[]): Face[] {
  const faces: Face[] = [];
  for (const [first, a] of points.entries())
    for (const [second, b] of points.slice(0, first).entries())
      for (const c of points.slice(0, second)) {
        const normal = b.clone().sub(a).cross(c.clone().sub(a)).normalize();
        if (normal.dot(a) < 0) normal.negate();
        const height = normal.dot(a);
        if (points.some((point) => normal.dot(point) > height + NEAR)) continue;
        if (faces.some((face) => face.normal.dot(normal) > 1 - NEAR)) continue;
        const corners = points.filter((point) => normal.dot(point) > height - NEAR);
        const middle = middleOf(corners);
        const flat = axes(normal, a.clone().sub(middle)).invert();
        const angleOf = (corner: Vector3): number => {
          const { x, y } = corner.clone().sub(middle).applyQuaternion(flat);
          return Math.atan2(y, x);
        };
        faces.push({ normal, middle, corners: corners.sort((p, q) => angleOf(p) - angleOf(q)) });
      }
  return faces;
}

/** Opposite faces add up to the same sum, and high numbers lie among low ones, as on a real die. */
function inOrder(faces: Face[]): Face[] {
  const low: Face[] = [];
  const high: Face[] = [];
  for (const face of faces) {
    const opposite = faces.find(({ normal }) => normal.dot(face.normal) < NEAR - 1);
    if (!opposite || low.includes(face) || high.includes(face)) continue;
    const even = low.length % 2 === 0;
    low.push(even ? face : opposite);
    high.unshift(even ? opposite : face);
  }
  return [...low, ...high];
}

/** A numeral points at its face's sharpest corner, or on a cube at an edge. */
function headOf(kind: DieKind, { corners, middle }: Face): Vector3 {
  const farthest = corners.toSorted((a, b) => b.distanceTo(middle) - a.distanceTo(middle));
  return middleOf(kind === 'd6' ? corners.slice(0, 2) : farthest.slice(0, 1)).sub(middle);
}

function build(kind: DieKind): Solid {
  const { points, radius, print: size, numeral = (index: number) => String(index + 1) } = DESIGNS[kind];
  const scale = radius / Math.max(...points.map((point) => point.length()));
  const corners = points.map((point) => point.clone().multiplyScalar(scale));
  const faces = facesOf(corners);
  if (kind === 'd4') {
    // It has no upper face. The numeral that counts stands on three sides of the upper tip.
    const prints = faces.flatMap(({ normal, middle, corners: tips }) =>
      tips.map((tip) => ({
        numeral: numeral(corners.indexOf(tip)),
        at: middle.clone().lerp(tip, 0.38),
        turn: axes(normal, tip),
        size,
      })),
    );
    const poses = corners.map((tip, index): [string, Quaternion] => [
      numeral(index),
      axes(tip.clone().normalize(), corners.at(index - 1) ?? tip),
    ]);
    return { radius, corners, faces, prints, poses: new Map(poses), turns: 3 };
  }
  const prints = inOrder(faces).map((face, index) => ({
    numeral: numeral(index),
    at: face.middle,
    turn: axes(face.normal, headOf(kind, face)),
    size,
  }));
  const turns = points === TEN_SIDED ? 1 : (faces[0]?.corners.length ?? 1);
  return { radius, corners, faces, prints, poses: new Map(prints.map((p) => [p.numeral, p.turn])), turns };
}

const built = new Map<DieKind, Solid>();

export function solidOf(kind: DieKind): Solid {
  const solid = built.get(kind) ?? build(kind);
  built.set(kind, solid);
  return solid;
}

/** What a person reads off a die that lies this way: the highest numeral. */
export function numeralOnTop(kind: DieKind, turn: Quaternion): string {
  const heightOf = ({ at }: Print): number => at.clone().applyQuaternion(turn).z;
  return solidOf(kind).prints.reduce((top, print) => (heightOf(print) > heightOf(top) ? print : top)).numeral;
}
