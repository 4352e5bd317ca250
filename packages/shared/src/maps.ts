import { z } from 'zod';
import { storable } from './text.ts';
import { ABILITIES, DAMAGE_TYPES } from './vocabulary.ts';

export const MAP_LIMITS = {
  squaresAcross: 200,
  walls: 25_000,
  /** The length of a map's walls together, in squares. Sight costs by length, and not by count. */
  wallSquares: 100_000,
  wallsInOneEdit: 5000,
  lights: 500,
  lightFeet: 300,
  props: 4000,
  traps: 200,
  monsters: 200,
  nameCharacters: 60,
  /** In one campaign. */
  maps: 50,
  /** The edits that a campaign can take back. */
  undos: 200,
  megabytes: 50,
} as const;

export const MAP_THEMES = ['plain', 'crypt', 'cave', 'tavern', 'street', 'forest', 'ship'] as const;
export type MapTheme = (typeof MAP_THEMES)[number];

/** A hall is painted as a crypt is, a house as a tavern and a shore as plain ground. They are built otherwise. */
export const PLACE_THEMES = [...MAP_THEMES, 'hall', 'house', 'shore'] as const;
export type PlaceTheme = (typeof PLACE_THEMES)[number];

export const LIGHTS = ['sunlight', 'bright', 'dim', 'dark'] as const;
export const SEVERITIES = ['minor', 'setback', 'dangerous'] as const;

export const WALL_KINDS = ['wall', 'door', 'secret-door', 'window'] as const;
export type WallKind = (typeof WALL_KINDS)[number];

export const TERRAINS = ['floor', 'solid', 'difficult', 'low', 'high', 'void'] as const;
export type Terrain = (typeof TERRAINS)[number];

/** The mark of each kind of square in a map's `grid`. */
export const TERRAIN = {
  floor: '.',
  /** Rock or masonry, which stops sight. */
  solid: '#',
  difficult: '~',
  /** Half Cover, and difficult to cross. */
  low: '=',
  /** Three-Quarters Cover. Nobody enters it. */
  high: '%',
  /** A chasm or deep water. Nobody enters it, and it gives no cover. */
  void: '^',
} as const satisfies Record<Terrain, string>;

const id = z.string().regex(/^[\w-]{1,40}$/);
export const mapNameSchema = z.string().overwrite(storable).trim().min(1).max(MAP_LIMITS.nameCharacters);
const along = z.number().min(0).max(MAP_LIMITS.squaresAcross);
const index = z.int().min(0).lt(MAP_LIMITS.squaresAcross);
const feet = z.number().min(0).max(MAP_LIMITS.lightFeet);
const dc = z.int().min(5).max(30);

export const mapSquareSchema = z.object({ x: index, y: index }).describe('A column and a row, from 0.');
export type MapSquare = z.infer<typeof mapSquareSchema>;

/** In squares. */
export interface MapSize {
  width: number;
  height: number;
}

export const mapPointSchema = z
  .object({ x: along, y: along })
  .describe('In squares from the top left corner. The middle of the first square is 0.5, 0.5.');
export type MapPoint = z.infer<typeof mapPointSchema>;

/** A window stops movement and not sight. A secret door that is found becomes a door. */
export const wallSchema = z.object({
  id,
  kind: z.enum(WALL_KINDS),
  from: mapPointSchema,
  to: mapPointSchema,
  open: z.boolean().optional(),
  locked: z.boolean().optional(),
  tried: z.boolean().optional().describe('The heroes have found it locked.'),
  dc: dc.optional().describe('To find a secret door, or to get past a lock.'),
});
export type Wall = z.infer<typeof wallSchema>;

/** In squares. */
export const lengthOf = ({ from, to }: Pick<Wall, 'from' | 'to'>): number =>
  Math.hypot(to.x - from.x, to.y - from.y);

export const lengthOfAll = (walls: Pick<Wall, 'from' | 'to'>[]): number =>
  walls.reduce((sum, wall) => sum + lengthOf(wall), 0);

/** What players know a door by. Its own id may tell what lies behind it, or how many walls come before it. */
export const doorIdOf = ({ from, to }: Pick<Wall, 'from' | 'to'>): string =>
  ['door', ...[from.x, from.y, to.x, to.y].map((along) => Math.round(along * 100))].join('-');

export const mapLightSchema = z.object({
  id,
  at: mapPointSchema,
  bright: feet.describe('How far its Bright Light reaches, in feet.'),
  dim: feet.describe('How far its Dim Light reaches from the source, in feet.'),
  color: z.string().regex(/^#[0-9a-f]{6}$/),
});
export type MapLight = z.infer<typeof mapLightSchema>;

/** Only a picture. The marks of its squares say what it does. */
const propSchema = z.object({
  kind: id,
  at: mapSquareSchema.describe('Its top left square.'),
  width: z.int().min(1).max(10),
  height: z.int().min(1).max(10),
});
export type Prop = z.infer<typeof propSchema>;

export const trapSchema = z.object({
  id,
  name: mapNameSchema,
  at: mapSquareSchema,
  dc: dc.describe('To notice it.'),
  severity: z.enum(SEVERITIES),
  save: z.enum(ABILITIES),
  damage: z.enum(DAMAGE_TYPES),
  state: z.enum(['found', 'sprung']).optional().describe('Without it, the trap is hidden.'),
});
export type Trap = z.infer<typeof trapSchema>;

/** It leaves the map's list when it joins a fight, and becomes a creature. */
export const placedMonsterSchema = z.object({
  id,
  monsterId: z.string().max(200).describe("An SRD monster's id, such as `srd:goblin-warrior`."),
  name: mapNameSchema.optional().describe('What the players see in place of its name and its face.'),
  at: mapSquareSchema,
  hidden: z.boolean().optional(),
});
export type PlacedMonster = z.infer<typeof placedMonsterSchema>;

export const mapPictureSchema = z.object({
  id: z.uuid(),
  /** In pixels, like all that follows. */
  width: z.int().positive(),
  height: z.int().positive(),
  pixelsPerSquare: z.number().min(4).max(2000),
  /** Where the grid's top left corner lies in the picture. */
  offset: z.object({ x: z.number().min(-20_000).max(20_000), y: z.number().min(-20_000).max(20_000) }),
});
export type MapPicture = z.infer<typeof mapPictureSchema>;

/** What makes rows of squares into a place. */
export const scenerySchema = z.object({
  theme: z.enum(MAP_THEMES),
  walls: z.array(wallSchema).max(MAP_LIMITS.walls),
  lights: z.array(mapLightSchema).max(MAP_LIMITS.lights),
  props: z.array(propSchema).max(MAP_LIMITS.props),
});
export type Scenery = z.infer<typeof scenerySchema>;

/** To pick from. A whole map is `battleMapSchema`. */
export const mapFieldsSchema = scenerySchema.extend({
  name: z.string().max(MAP_LIMITS.nameCharacters).describe("For the GM's eyes only."),
  grid: z
    .array(z.string().max(MAP_LIMITS.squaresAcross))
    .max(MAP_LIMITS.squaresAcross)
    .describe('Rows of squares: `.` floor, `#` solid, `~` difficult, `=` low, `%` high and `^` void.'),
  light: z.enum(LIGHTS).describe('Where no light shines.'),
  start: mapSquareSchema.describe('The heroes arrive around it.'),
  traps: z.array(trapSchema).max(MAP_LIMITS.traps),
  monsters: z.array(placedMonsterSchema).max(MAP_LIMITS.monsters),
  picture: mapPictureSchema.optional(),
});
export type BattleMap = z.infer<typeof mapFieldsSchema>;

export const sizeOfMap = ({ grid }: { grid: readonly string[] }): MapSize => ({
  width: grid[0]?.length ?? 0,
  height: grid.length,
});

/** The squares that cover a picture. A sliver at its edge gets none of its own. */
export const gridOver = ({ width, height, pixelsPerSquare, offset }: MapPicture): MapSize => ({
  width: Math.ceil((width - offset.x) / pixelsPerSquare - 0.1),
  height: Math.ceil((height - offset.y) / pixelsPerSquare - 0.1),
});

export const hasPoint = ({ width, height }: MapSize, { x, y }: MapPoint): boolean =>
  x >= 0 && y >= 0 && x <= width && y <= height;

export const hasSquare = ({ width, height }: MapSize, { x, y }: MapSquare): boolean =>
  x >= 0 && y >= 0 && x < width && y < height;

export const hasProp = (size: MapSize, { at, width, height }: Prop): boolean =>
  hasSquare(size, at) && hasSquare(size, { x: at.x + width - 1, y: at.y + height - 1 });

/** The limit that a map is over, if any. Edits that are each in order can add up to that. */
export function excessOf(map: BattleMap): { limit: number; reason: string } | undefined {
  const list = (['walls', 'lights', 'props', 'traps', 'monsters'] as const).find(
    (name) => map[name].length > MAP_LIMITS[name],
  );
  if (list) return { limit: MAP_LIMITS[list], reason: `A map has at most ${MAP_LIMITS[list]} ${list}.` };
  const limit = MAP_LIMITS.wallSquares;
  return lengthOfAll(map.walls) > limit
    ? { limit, reason: `A map's walls are at most ${limit} squares long in all.` }
    : undefined;
}

/** What is wrong with a map whose fields are each in order, in one sentence. */
export function mapFault(map: BattleMap): string | undefined {
  const size = sizeOfMap(map);
  if (size.width === 0) return 'A map needs at least one square.';
  if (map.grid.some((row) => row.length !== size.width)) return "A map's rows must be equally long.";
  if (map.grid.some((row) => /[^.#~=%^]/.test(row)))
    return "A map's rows may hold only the marks . # ~ = % ^.";
  const outside = {
    'The start': !hasSquare(size, map.start),
    'A wall': map.walls.some(({ from, to }) => !hasPoint(size, from) || !hasPoint(size, to)),
    'A light': map.lights.some(({ at }) => !hasPoint(size, at)),
    'A prop': map.props.some((prop) => !hasProp(size, prop)),
    'A trap': map.traps.some(({ at }) => !hasSquare(size, at)),
    'A monster': map.monsters.some(({ at }) => !hasSquare(size, at)),
  };
  const [what] = Object.entries(outside).find(([, isOutside]) => isOutside) ?? [];
  if (what) return `${what} lies outside the map's ${size.width} by ${size.height} squares.`;
  const ids = [map.walls, map.lights, map.traps, map.monsters].flatMap((list) => list.map(({ id }) => id));
  return new Set(ids).size < ids.length ? 'Two things on a map have the same id.' : undefined;
}

export const battleMapSchema = mapFieldsSchema.superRefine((map, context) => {
  const fault = mapFault(map) ?? excessOf(map)?.reason;
  if (fault) context.addIssue(fault);
});

export const BLANK_MAP: BattleMap = {
  name: '',
  theme: 'plain',
  grid: [],
  light: 'bright',
  start: { x: 0, y: 0 },
  walls: [],
  lights: [],
  props: [],
  traps: [],
  monsters: [],
};
