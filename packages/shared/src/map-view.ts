import { z } from 'zod';
import {
  mapFieldsSchema,
  mapLightSchema,
  mapSquareSchema,
  trapSchema,
  wallSchema,
  type BattleMap,
} from './maps.ts';
import { HEALTH_BANDS } from './vocabulary.ts';

/** Stands in a seat's rows for a square that it has never seen, or does not see now. */
export const UNSEEN = ' ';

/** How a square is seen. `dark` is by a sense, or by the GM. */
export const SEEN = { bright: 'b', dim: 'd', dark: 'k' } as const;

/** The ground as one seat knows it. It changes when something is explored. */
export const mapViewSchema = mapFieldsSchema.pick({ theme: true, props: true, picture: true }).extend({
  /** Another id is another map. */
  id: z.string(),
  grid: z.array(z.string()).describe('As in a map, with a space for each square that was never seen.'),
  walls: z.array(
    wallSchema
      .pick({ kind: true, from: true, to: true, open: true, locked: true })
      .extend({ id: z.string().optional().describe("A door's, for `use-door`.") }),
  ),
  lights: z.array(mapLightSchema.omit({ id: true })),
  traps: z.array(
    trapSchema
      .pick({ name: true, at: true, state: true })
      .extend({ id: z.string().optional().describe('For the GM, for `reveal-on-map`.') }),
  ),
});
export type MapView = z.infer<typeof mapViewSchema>;

/** All of a map's ground, as the GM sees it. */
export function viewOfMap(
  id: string,
  { theme, props, picture, grid, walls, lights, traps }: BattleMap,
): MapView {
  return { id, theme, props, picture, grid, walls, lights, traps };
}

const mapTokenSchema = z.object({
  id: z.string(),
  name: z.string(),
  portrait: z.string(),
  at: mapSquareSchema.describe('Its top left square.'),
  span: z.int().describe('The squares along one side.'),
  hero: z.boolean(),
  health: z.enum(HEALTH_BANDS),
  effects: z.array(z.string()),
  current: z.boolean(),
  /** The viewer may drag it now. */
  movable: z.boolean(),
  /** For the GM: no player sees it. */
  unseen: z.boolean().optional(),
  /** For the GM: it hides, until it is found or `reveal-on-map` shows it. */
  hidden: z.boolean().optional(),
});
export type MapToken = z.infer<typeof mapTokenSchema>;

/** What one seat sees of the map at this moment. */
export const sightViewSchema = z.object({
  rows: z
    .array(z.string())
    .describe('For each square: `b` bright, `d` dim, `k` seen in the dark, or a space.'),
  tokens: z.array(mapTokenSchema),
  /** Lasting areas, such as a web or a cloud. */
  zones: z.array(z.object({ name: z.string(), squares: z.array(mapSquareSchema) })),
});
export type SightView = z.infer<typeof sightViewSchema>;

/** Every square that a token can get to, as a tree of ways. The first is where it stands. */
export const reachSchema = z.object({
  items: z.array(
    z.object({
      to: mapSquareSchema,
      via: z.int().describe('The index of the square before it, or -1.'),
      feet: z.int(),
      stop: z.boolean().describe('Whether a move can end here.'),
      provokes: z.array(z.string()).describe('The tokens that could make an Opportunity Attack on the way.'),
    }),
  ),
});
export type Reach = z.infer<typeof reachSchema>;

export const aimSchema = z.object({
  range: z.array(mapSquareSchema).describe('The squares within its reach or range.'),
  area: z.array(mapSquareSchema),
  catches: z.array(z.object({ id: z.string(), cover: z.enum(['half', 'three-quarters']).optional() })),
  actionId: z.string().nullable().describe('For `take-action`. Null if it cannot be aimed there.'),
});
export type Aim = z.infer<typeof aimSchema>;

/** Relayed to those who may see it, and never logged. A drag to null has ended. */
export const gestureSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('drag'), tokenId: z.string().max(200), to: mapSquareSchema.nullable() }),
  z.object({ kind: z.literal('ping'), at: mapSquareSchema }),
]);
export type Gesture = z.infer<typeof gestureSchema>;
