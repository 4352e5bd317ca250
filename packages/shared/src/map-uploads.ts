import { z } from 'zod';
import {
  battleMapSchema,
  MAP_LIMITS,
  mapNameSchema,
  mapPictureSchema,
  TERRAIN,
  wallSchema,
  type BattleMap,
  type MapPicture,
} from './maps.ts';
import { isRefusal, refuse, type Refusal } from './refusal.ts';
import type { RouteSpec } from './route-spec.ts';
import { problemSchema } from './problem.ts';

export const MAP_FILE_LIMITS = {
  /** Of a picture's longer side, in pixels. */
  side: 16_384,
  /** Of a Universal VTT file without its picture. */
  dataMegabytes: 8,
  /** Numbers, texts, lists and objects. */
  values: 500_000,
  depth: 16,
  /** For each account. */
  uploads: 200,
  /** A campaign's pictures and walls must fit its exported file. */
  campaignMegabytes: 40,
  campaignWalls: 30_000,
} as const;

/** Why a map is refused. The page has a sentence for each. */
const MAP_FAULTS = [
  'empty',
  'foreign',
  'encoding',
  'cut-off',
  'malformed',
  'picture-kind',
  'picture-damaged',
  'picture-small',
  'too-large',
  'too-many-pixels',
  'too-many-pixels-at-once',
  'too-long',
  'too-many-squares',
  'too-many-walls',
  'too-many-lights',
  'too-deep',
  'too-complex',
  'storage-full',
  'uploads-full',
  'campaign-full',
] as const;
export type MapFault = (typeof MAP_FAULTS)[number];

export const mapProblemSchema = problemSchema.extend({
  fault: z.enum(MAP_FAULTS).optional().describe('Why a map was refused.'),
});

const MAP_WARNINGS = [
  'grid-guessed',
  'no-picture',
  'picture-scaled',
  'picture-mismatch',
  'walls-outside',
  'no-walls',
  'outlines-offered',
  'outlines-dropped',
  'open-portals',
  'lights-outside',
  'no-lights',
  'baked-lighting',
] as const;
export type MapWarningCode = (typeof MAP_WARNINGS)[number];

const mapWarningSchema = z.object({
  code: z.enum(MAP_WARNINGS),
  message: z.string().describe('In English.'),
  values: z.record(z.string(), z.number()).describe("The message's numbers, for a translation."),
});
export type MapWarning = z.infer<typeof mapWarningSchema>;

/** What was read from a file. */
export const mapDraftSchema = z.object({
  map: battleMapSchema,
  outlines: z.array(wallSchema).describe('Of objects such as pillars. They are walls only by choice.'),
  warnings: z.array(mapWarningSchema),
});
export type MapDraft = z.infer<typeof mapDraftSchema>;

export const uploadChoicesSchema = z.object({
  name: mapNameSchema.optional(),
  outlines: z.boolean().default(false).describe('Make walls of the outlines of objects.'),
  openDoors: z.boolean().default(false).describe('Take the portals that let light through for open doors.'),
  squaresAcross: z
    .number()
    .min(1)
    .max(MAP_LIMITS.squaresAcross)
    .optional()
    .describe('For a plain picture, in place of the guess.'),
});
export type UploadChoices = z.infer<typeof uploadChoicesSchema>;

/** A sliver at the edge is no square. */
export const wholeSquares = (squares: number): number => Math.max(1, Math.ceil(squares - 0.1));

export const floorOf = (width: number, height: number): string[] =>
  Array.from({ length: height }, () => TERRAIN.floor.repeat(width));

export const isPlainPicture = ({ warnings }: MapDraft): boolean =>
  warnings.some(({ code }) => code === 'grid-guessed');

function refitted(picture: MapPicture, squaresAcross: number): Partial<BattleMap> | Refusal {
  const pixelsPerSquare = picture.width / squaresAcross;
  const [width, height] = [wholeSquares(squaresAcross), wholeSquares(picture.height / pixelsPerSquare)];
  const fit = mapPictureSchema.safeParse({ ...picture, pixelsPerSquare });
  if (!fit.success || height > MAP_LIMITS.squaresAcross)
    return refuse(
      'invalid-input',
      `squaresAcross: a square has 4 to 2,000 pixels, and a side at most ${MAP_LIMITS.squaresAcross} squares.`,
    );
  const start = { x: Math.floor(width / 2), y: Math.floor(height / 2) };
  return { picture: fit.data, grid: floorOf(width, height), start };
}

/** The preview and the campaign get the same map. */
export function mapFromDraft(draft: MapDraft, choices: UploadChoices): BattleMap | Refusal {
  const { map, outlines } = draft;
  const { name = map.name, squaresAcross, openDoors } = choices;
  if (squaresAcross && !isPlainPicture(draft))
    return refuse('invalid-input', 'squaresAcross: this file has a grid of its own.');
  const fit = squaresAcross && map.picture ? refitted(map.picture, squaresAcross) : {};
  if (isRefusal(fit)) return fit;
  const walls = map.walls.map((wall) =>
    openDoors && wall.kind === 'window' ? { ...wall, kind: 'door' as const, open: true } : wall,
  );
  return { ...map, ...fit, name, walls: choices.outlines ? [...walls, ...outlines] : walls };
}

const JPEG = { mediaType: 'image/jpeg', output: z.file() } as const;

export const MAP_UPLOAD_ROUTES = {
  uploadMap: {
    method: 'POST',
    path: '/maps',
    summary: "Store a Universal VTT file, or a PNG, JPEG or WebP picture, among the caller's uploads.",
    access: 'user',
    uploadKilobytes: MAP_LIMITS.megabytes * 1024,
    status: 201,
    output: z.object({ id: z.string(), warnings: z.array(mapWarningSchema) }),
  },
  listUploads: {
    method: 'GET',
    path: '/maps',
    summary: "The caller's uploaded maps, latest first, and the limits of this server.",
    access: 'user',
    output: z.object({
      items: z.array(z.object({ id: z.string(), name: z.string(), bytes: z.int() })),
      usedBytes: z.int().describe('With the pictures that the caller has added to campaigns.'),
      storageMegabytes: z.int(),
      fileMegabytes: z.int(),
    }),
  },
  uploadedMap: {
    method: 'GET',
    path: '/maps/:uploadId',
    summary: 'What was read from an upload.',
    access: 'user',
    output: mapDraftSchema.extend({ id: z.string() }),
  },
  uploadTile: {
    method: 'GET',
    path: '/maps/:uploadId/tiles/:column/:row',
    summary: "A tile of an upload's picture.",
    access: 'user',
    ...JPEG,
  },
  deleteUpload: {
    method: 'POST',
    path: '/maps/:uploadId/delete',
    summary: 'Delete an upload. Campaigns keep their copies.',
    access: 'user',
    output: z.object({}),
  },
  addUpload: {
    method: 'POST',
    path: '/campaigns/:id/uploads',
    summary: "Add one of the caller's uploads to the campaign's maps.",
    access: 'gm',
    input: uploadChoicesSchema.extend({ uploadId: z.string().max(200) }),
    status: 201,
    output: z.object({ mapId: z.string() }),
  },
  pictureTile: {
    method: 'GET',
    path: '/campaigns/:id/pictures/:pictureId/:column/:row',
    summary: "A tile of a map's picture. Only the GM gets more than the explored squares of the map in play.",
    access: 'seat',
    input: z.object({
      v: z.string().max(200).optional().describe('With the version of the tile, it may be cached.'),
    }),
    ...JPEG,
  },
} as const satisfies Record<string, RouteSpec>;
