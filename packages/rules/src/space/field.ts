import { FEET_PER_SQUARE, type BattleMap } from '@ai-dm/shared';
import { gmOf, layoutOf, must, type Grid, type Layout, type Square } from '@ai-dm/table';
import type { Creature } from '../model/creature.ts';
import type { Fight, HasRules } from '../model/state.ts';
import { bodyOf, has, heldAs } from '../sheet/body.ts';
import { byScene } from './scene.ts';

export { FEET_PER_SQUARE };

/** Marks a monster's turn that the GM has left to the tactics. */
export const BY_TACTICS = 'by-tactics';

export const creatureOf = (state: HasRules, id: string): Creature => must(state.rules.creatures, id);

/** The players' heroes who are in the scene. */
export const partyOf = (state: HasRules): Creature[] =>
  Object.entries(state.table.figures).flatMap(([id, { away }]) => (away ? [] : creatureOf(state, id)));

/** The party with its sidekicks and what it has summoned. */
export const companyOf = (state: HasRules): Creature[] => [
  ...partyOf(state),
  ...Object.values(state.rules.creatures).filter(
    ({ side, leaderId }) => leaderId && side === 'heroes' && !state.table.figures[leaderId]?.away,
  ),
];

/** The seat that decides for a creature. With none, its tactics do. */
export function controllerOf({ table, rules }: HasRules, id: string): string | undefined {
  const figure = table.figures[id];
  if (figure) return figure.controller ?? undefined;
  const byHand = table.settings.aiRole === 'off' || table.settings.aiRole === 'suggests';
  if (rules.fight?.current === id && rules.fight.marks.includes(BY_TACTICS)) return undefined;
  return byHand && rules.creatures[id]?.side === 'foes' ? gmOf(table) : undefined;
}

export const isPlayed = (state: HasRules, id: string): boolean => controllerOf(state, id) !== undefined;

export function fightOf(state: HasRules): Fight {
  if (!state.rules.fight) throw new Error('No fight is running.');
  return state.rules.fight;
}

export function mapOf({ rules: { maps, board } }: HasRules): BattleMap {
  if (!board) throw new Error('No map is in play.');
  return must(maps, board.mapId);
}

/** The map's squares and walls, indexed. */
export const groundOf = byScene((state): Layout => layoutOf(mapOf(state)));

const NOBODY: Record<string, Square> = Object.freeze({});

/** Who stands where: in the fight, or else on the map in play. */
export const placesOf = ({ rules: { fight, board } }: HasRules): Record<string, Square> =>
  fight?.positions ?? board?.positions ?? NOBODY;

export const isPlaced = (state: HasRules, id: string): boolean => Object.hasOwn(placesOf(state), id);

export const squareOf = (state: HasRules, id: string): Square => must(placesOf(state), id);

export const spanOf = (creature: Creature): number => bodyOf(creature).span;

export interface Space extends Square {
  span: number;
}

const spacesIn = byScene(() => new Map<Creature, Space>());

export function spaceOf(state: HasRules, creature: Creature): Space {
  const spaces = spacesIn(state);
  const known = spaces.get(creature);
  if (known) return known;
  const { x, y } = squareOf(state, creature.id);
  const space = { x, y, span: spanOf(creature) };
  spaces.set(creature, space);
  return space;
}

export function squaresOf({ x, y, span }: Space): Square[] {
  const squares: Square[] = [];
  for (let row = 0; row < span; row++)
    for (let column = 0; column < span; column++) squares.push({ x: x + column, y: y + row });
  return squares;
}

export const squaresIn = (grid: Grid): Square[] =>
  grid.flatMap((row, y) => Array.from(row, (_, x) => ({ x, y })));

/** In squares, between the nearest of each. 0 where they overlap. */
export const gapBetween = (a: Space, b: Space): number =>
  Math.max(0, a.x - b.x - b.span + 1, b.x - a.x - a.span + 1, a.y - b.y - b.span + 1, b.y - a.y - a.span + 1);

/** The square of a space that is nearest to a point. */
export const nearestSquare = ({ x, y, span }: Space, to: Square): Square => ({
  x: Math.min(x + span - 1, Math.max(x, Math.round(to.x))),
  y: Math.min(y + span - 1, Math.max(y, Math.round(to.y))),
});

/** Outside a fight the party stands together. Someone who is not on the field is out of every range. */
export function feetBetween(state: HasRules, a: string, b: string): number {
  const { fight } = state.rules;
  if (!fight || a === b) return 0;
  if (!fight.positions[a] || !fight.positions[b]) return Infinity;
  return (
    gapBetween(spaceOf(state, creatureOf(state, a)), spaceOf(state, creatureOf(state, b))) * FEET_PER_SQUARE
  );
}

/** Those on the field, awake or not. Outside a fight, the company. */
export const present = byScene((state): Creature[] => {
  const { fight, creatures } = state.rules;
  if (!fight) return companyOf(state).filter(({ life }) => life !== 'dead');
  return Object.keys(fight.positions)
    .filter((id) => !fight.out[id])
    .map((id) => must(creatures, id))
    .filter((creature) => creature.life !== 'dead' && !heldAs(creature, 'absent'));
});

export const isPresent = (state: HasRules, id: string): boolean =>
  present(state).some((creature) => creature.id === id);

function sideOf(state: HasRules, creature: Creature): Creature['side'] {
  const masterId = heldAs(creature, 'dominated')?.sourceId;
  return masterId ? creatureOf(state, masterId).side : creature.side;
}

export const areAllies = (state: HasRules, a: Creature, b: Creature): boolean =>
  sideOf(state, a) === sideOf(state, b);

export const foesOf = (state: HasRules, creature: Creature): Creature[] =>
  present(state).filter((other) => other.life === 'alive' && !areAllies(state, other, creature));

export const alliesOf = (state: HasRules, creature: Creature): Creature[] =>
  present(state).filter((other) => areAllies(state, other, creature));

export const byDistance = (state: HasRules, fromId: string, creatures: Creature[]): Creature[] =>
  creatures.toSorted((a, b) => feetBetween(state, fromId, a.id) - feetBetween(state, fromId, b.id));

/** Those who keep a side in the fight. One who is banished for a while still does. */
export function standingOn(state: HasRules, side: Creature['side']): Creature[] {
  const { positions, out } = fightOf(state);
  return Object.keys(positions)
    .map((id) => creatureOf(state, id))
    .filter(
      (creature) =>
        creature.side === side &&
        creature.life === 'alive' &&
        !out[creature.id] &&
        !has(creature, 'srd:unconscious') &&
        !has(creature, 'srd:petrified'),
    );
}

const STANDS = new WeakMap<Square, { state: HasRules; creatureId: string; moved: HasRules }>();

/** The state as it would be with the creature on another square, for working out odds. */
export function standingAt(state: HasRules, creatureId: string, square: Square): HasRules {
  const fight = fightOf(state);
  if (fight.positions[creatureId] === square) return state;
  const known = STANDS.get(square);
  if (known?.state === state && known.creatureId === creatureId) return known.moved;
  const positions = { ...fight.positions, [creatureId]: square };
  const moved = { table: state.table, rules: { ...state.rules, fight: { ...fight, positions } } };
  STANDS.set(square, { state, creatureId, moved });
  return moved;
}

export const markCount = (state: HasRules, mark: string): number =>
  state.rules.fight?.marks.filter((other) => other === mark).length ?? 0;

export const isMarked = (state: HasRules, mark: string): boolean =>
  state.rules.fight?.marks.includes(mark) ?? false;
