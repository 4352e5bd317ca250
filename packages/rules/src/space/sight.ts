import { canPass, centreOf, inSight, isClear, squaresOnLine, STOPS, type Square } from '@ai-dm/table';
import type { Creature, Point } from '../model/creature.ts';
import type { HasRules } from '../model/state.ts';
import { bodyOf, has, heldAs } from '../sheet/body.ts';
import type { Sense } from '../vocabulary/words.ts';
import {
  areAllies,
  FEET_PER_SQUARE,
  feetBetween,
  foesOf,
  gapBetween,
  nearestSquare,
  present,
  spaceOf,
  groundOf,
  type Space,
  mapOf,
} from './field.ts';
import { eyesOf, veilBetween, veilsOf } from './eyes.ts';
import { areJoined, filledBy, squareAt } from './ground.ts';
import { lightAt } from './light.ts';
import { byPair, byScene } from './scene.ts';
import { traitsHere, zoneCovers, zonesOf } from './zones.ts';

export const HALF_COVER = 2;
export const THREE_QUARTERS_COVER = 5;

const solidsOf = byScene((state) => zonesOf(state).filter(({ zone }) => zone.solid));

function endsOf(from: Space, to: Space): [Square, Square] {
  const start = nearestSquare(from, to);
  return [start, nearestSquare(to, start)];
}

/** The squares between two spaces on a line that no wall blocks, if there is one. */
export function lineBetween(state: HasRules, from: Space, to: Space, looking = false): Square[] | undefined {
  const ground = groundOf(state);
  const solids = looking ? solidsOf(state).filter(({ zone }) => !zone.clear) : solidsOf(state);
  const clear = (a: Square, b: Square): Square[] | undefined => {
    const line = inSight(ground, a, b) ? squaresOnLine(a, b) : undefined;
    return solids.some((live) => line?.some((square) => zoneCovers(state, live, square))) ? undefined : line;
  };
  if (from.span + to.span === 2) return clear(from, to);
  const [start, end] = endsOf(from, to);
  const direct = canPass(ground, from, start) && canPass(ground, to, end) ? clear(start, end) : undefined;
  if (direct) return direct;
  const ends = filledBy(ground, to);
  for (const a of filledBy(ground, from))
    for (const b of ends) {
      const line = clear(a, b);
      if (line) return line;
    }
  return undefined;
}

/** What is swallowed can reach its swallower and nobody else, and the other way round. */
export function areParted(a: Creature, b: Creature): boolean {
  const [aIn, bIn] = [heldAs(a, 'enclosed')?.sourceId, heldAs(b, 'enclosed')?.sourceId];
  return a.id !== b.id && aIn !== bIn && aIn !== b.id && bIn !== a.id;
}

function lineOf(state: HasRules, a: Creature, b: Creature, looking = false): Square[] | undefined {
  if (!state.rules.fight || a.id === b.id) return [];
  if (areParted(a, b) || feetBetween(state, a.id, b.id) === Infinity) return undefined;
  return lineBetween(state, spaceOf(state, a), spaceOf(state, b), looking);
}

/** Those who stand on a line between two others. */
function standingBetween(
  state: HasRules,
  a: Creature,
  b: Creature,
  line = lineOf(state, a, b) ?? [],
): Creature[] {
  if (line.length === 0) return [];
  return present(state).filter((other) => {
    if (other.id === a.id || other.id === b.id || other.life !== 'alive' || bodyOf(other).size === 0)
      return false;
    const space = spaceOf(state, other);
    return line.some(({ x, y }) => gapBetween(space, { x, y, span: 1 }) === 0);
  });
}

/** For two spaces with a line between them: whether every such line goes through a window. */
export function isWindowBetween(state: HasRules, from: Space, to: Space): boolean {
  const ground = groundOf(state);
  return ground.walls.length > 0 && !areJoined(ground, from, to, STOPS.body) && areJoined(ground, from, to);
}

/** In squares: how far a creature's body stands out on each side of its square's middle. */
const FLANK = 0.3;

/** Whether a wall hides one side of a creature that fills a single square, from farther off than the next square. */
function isBehindCorner(state: HasRules, from: Space, to: Space): boolean {
  if (to.span > 1 || gapBetween(from, to) <= 1) return false;
  const ground = groundOf(state);
  const middle = centreOf(to);
  return filledBy(ground, from).every((square) => {
    const eye = centreOf(square);
    const scale = FLANK / Math.hypot(middle.x - eye.x, middle.y - eye.y);
    const [dx, dy] = [(eye.y - middle.y) * scale, (middle.x - eye.x) * scale];
    return [1, -1].some(
      (side) => !isClear(ground, eye, { x: middle.x + side * dx, y: middle.y + side * dy }),
    );
  });
}

const isSheltered = (state: HasRules, from: Space, to: Space): boolean =>
  isBehindCorner(state, from, to) || isWindowBetween(state, from, to);

/** The bonus that the target has from cover, or Infinity for Total Cover. An obstacle beside the attacker hinders nothing. */
export const coverBetween = byPair((state, attacker, target): number => {
  const line = lineOf(state, attacker, target);
  if (!line) return Infinity;
  const marks = line.slice(line.length > 1 ? 1 : 0).map(({ x, y }) => mapOf(state).grid[y]?.[x]);
  const walls = zonesOf(state).flatMap((live) =>
    live.zone.cover && line.some((square) => zoneCovers(state, live, square)) ? [live.zone.cover] : [],
  );
  const half =
    marks.includes('=') ||
    standingBetween(state, attacker, target, line).length > 0 ||
    (line.length > 0 && isSheltered(state, spaceOf(state, attacker), spaceOf(state, target)));
  return Math.max(...walls, marks.includes('%') ? THREE_QUARTERS_COVER : half ? HALF_COVER : 0);
});

/** The cover that obstacles give against what spreads from a point. It flows around creatures. */
export function coverFrom(state: HasRules, point: Point, target: Creature): number {
  const { fight } = state.rules;
  if (!fight?.positions[target.id]) return 0;
  const from = { ...squareAt(point), span: 1 };
  const line = squaresOnLine(from, nearestSquare(spaceOf(state, target), from));
  const marks = line.slice(line.length > 1 ? 1 : 0).map(({ x, y }) => mapOf(state).grid[y]?.[x]);
  const half = marks.includes('=') || isSheltered(state, from, spaceOf(state, target));
  return marks.includes('%') ? THREE_QUARTERS_COVER : half ? HALF_COVER : 0;
}

export function sensesBy(state: HasRules, viewer: Creature, target: Creature, sense: string): boolean {
  const senses: Partial<Record<string, number>> = bodyOf(viewer).senses;
  const feet = senses[sense] ?? 0;
  return feet >= FEET_PER_SQUARE && feet >= feetBetween(state, viewer.id, target.id);
}

/** What hides every square of the target from every square of the viewer: a veil, or the dark. */
function gloomBetween(state: HasRules, viewer: Creature, target: Creature): string | undefined {
  const ground = groundOf(state);
  const [eyes, own] = [eyesOf(state, viewer), spaceOf(state, viewer)];
  let cause: string | undefined;
  for (const to of filledBy(ground, spaceOf(state, target))) {
    const gap = gapBetween(own, { x: to.x, y: to.y, span: 1 });
    const dark = gap > eyes.dark && gap > eyes.blindsight && lightAt(state, to) === 'dark';
    for (const from of filledBy(ground, own)) {
      if (!inSight(ground, from, to)) continue;
      const veil = veilBetween(state, eyes, [from, to], gap) ?? (dark ? 'darkness' : undefined);
      if (!veil) return undefined;
      if (cause === undefined || cause === 'cover') cause = veil;
    }
  }
  return cause;
}

/** Why the viewer cannot see the target, as the id of the cause. */
export const blindness = byPair((state, viewer, target): string | undefined => {
  if (viewer.id === target.id) return undefined;
  if (!lineOf(state, viewer, target, true)) return 'cover';
  if (has(viewer, 'srd:unconscious')) return 'srd:unconscious';
  const by = (sense: Sense): boolean => sensesBy(state, viewer, target, sense);
  const blinded = traitsHere(state, viewer).ids.has('srd:blinded');
  if (blinded && !by('blindsight')) return 'srd:blinded';
  const exposed = (): boolean =>
    bodyOf(target).held.some(({ trait, sourceId }) => trait.exposes && sourceId === viewer.id);
  if (
    traitsHere(state, target).ids.has('srd:invisible') &&
    !by('blindsight') &&
    !exposed() &&
    (has(target, HIDDEN) || !(by('truesight') || by('see-invisible')))
  )
    return 'srd:invisible';
  if (!state.rules.fight) return undefined;
  const plain = !blinded && mapOf(state).light !== 'dark' && veilsOf(state).length === 0;
  return plain ? undefined : gloomBetween(state, viewer, target);
});

export const sees = (state: HasRules, viewer: Creature, target: Creature): boolean =>
  !blindness(state, viewer, target);

export const HIDDEN = 'srd:hide/hidden';

/** Whether the seeker does not even know where the other is. Tremorsense tells that of all that touch the ground. */
export function isLost(state: HasRules, seeker: Creature, other: Creature): boolean {
  if (!has(other, HIDDEN) || areAllies(state, seeker, other) || sees(state, seeker, other)) return false;
  return !sensesBy(state, seeker, other, 'tremorsense') || Boolean(bodyOf(other).stats.speed.hover);
}

export const seesInDark = (creature: Creature): boolean => {
  const { senses, held } = bodyOf(creature);
  return (
    held.some(({ trait }) => trait.sheds) ||
    Object.keys(senses).some((sense) => sense !== 'tremorsense' && sense !== 'see-invisible')
  );
};

/** SRD, Hide: behind Three-Quarters or Total Cover, or where the foe cannot see. */
export function isScreened(state: HasRules, self: Creature): boolean {
  const { modifiers, size } = bodyOf(self);
  return foesOf(state, self).every(
    (foe) =>
      coverBetween(state, foe, self) >= THREE_QUARTERS_COVER ||
      blindness(state, foe, self) !== undefined ||
      (modifiers.has('hides-behind-creatures') &&
        standingBetween(state, foe, self).some((other) => bodyOf(other).size > size)),
  );
}
