import {
  BLANK_MAP,
  floorOf,
  MAP_LIMITS,
  mapNameSchema,
  refuseInput,
  wholeSquares,
  type BattleMap,
  type MapDraft,
  type MapPoint,
  type MapWarning,
} from '@ai-dm/shared';
import { z } from 'zod';
import type { Breathe } from '../../jobs/pace.ts';
import { refusedMap } from '../faults.ts';
import { guessPixelsPerSquare } from './grid-guess.ts';
import { lightsOf } from './lights.ts';
import { cut, isPicture, measure, storedPixelsPerSquare, type Size, type Tile } from './picture.ts';
import { splitUvtt } from './split.ts';
import { startOf } from './start.ts';
import { uvttSchema, type Uvtt } from './uvtt-schema.ts';
import { wallsOf, type Frame } from './walls.ts';
import { warning } from './warnings.ts';

const LEAST_PIXELS = 4;
/** In squares. Exporters round a picture's size. */
const TOLERANCE = 0.1;

export interface Reading {
  /** The id that its picture gets. */
  id: string;
  fileName: string;
  megapixels: number;
  breathe: Breathe;
}

export interface ReadMap {
  draft: MapDraft;
  tiles: Tile[];
}

/** How many squares a picture covers, and how finely. */
interface Fit {
  squares: Size;
  pixelsPerSquare: number;
  warnings: MapWarning[];
}

const inSquares = ({ width, height }: Size, pixels: number): Size => ({
  width: width / pixels,
  height: height / pixels,
});

function nameOf(fileName: string): string {
  const words = fileName.replace(/\.\w{1,8}$/, '').replaceAll(/[\s_]+/g, ' ');
  return mapNameSchema.safeParse(words.slice(0, MAP_LIMITS.nameCharacters)).data ?? '';
}

function gridOf(width: number, height: number): Size {
  const grid = { width: wholeSquares(width), height: wholeSquares(height) };
  if (Math.max(grid.width, grid.height) > MAP_LIMITS.squaresAcross)
    throw refusedMap('too-many-squares', MAP_LIMITS.squaresAcross, `It has ${grid.width} by ${grid.height}.`);
  return grid;
}

/** `corner` is where the picture begins on the grid. */
async function stored(
  bytes: Buffer,
  { squares, pixelsPerSquare: given }: Fit,
  corner: MapPoint,
  id: string,
): Promise<Pick<BattleMap, 'picture'> & { tiles: Tile[] }> {
  if (given < LEAST_PIXELS) throw refusedMap('picture-small', LEAST_PIXELS);
  const pixelsPerSquare = storedPixelsPerSquare(squares, given);
  const pixels = (length: number): number => Math.round(length * pixelsPerSquare);
  const size = { width: Math.max(1, pixels(squares.width)), height: Math.max(1, pixels(squares.height)) };
  const offset = { x: 0 - pixels(corner.x), y: 0 - pixels(corner.y) };
  return { picture: { id, ...size, pixelsPerSquare, offset }, tiles: await cut(bytes, size) };
}

async function readPicture(file: Buffer, { id, fileName, megapixels }: Reading): Promise<ReadMap> {
  const size = await measure(file, megapixels);
  const pixelsPerSquare = guessPixelsPerSquare(size, fileName);
  const squares = inSquares(size, pixelsPerSquare);
  const { width, height } = gridOf(squares.width, squares.height);
  const warnings = [warning('grid-guessed', { width, height })];
  const { picture, tiles } = await stored(file, { squares, pixelsPerSquare, warnings }, { x: 0, y: 0 }, id);
  const start = { x: Math.floor(width / 2), y: Math.floor(height / 2) };
  const map = { ...BLANK_MAP, name: nameOf(fileName), grid: floorOf(width, height), start, picture };
  return { draft: { map, outlines: [], warnings }, tiles };
}

/** A picture of the stated shape was scaled. One of another shape was cropped, and keeps the stated pixels. */
function fitOf({ map_size: stated, pixels_per_grid: statedPixels }: Uvtt['resolution'], size?: Size): Fit {
  const squares = { width: stated.x, height: stated.y };
  if (!size) return { squares, pixelsPerSquare: 0, warnings: [warning('no-picture')] };
  const found = size.width / stated.x;
  const pixelsPerSquare = statedPixels ?? found;
  const agrees = (pixels: number): boolean =>
    Math.abs(size.width / pixels - stated.x) <= TOLERANCE &&
    Math.abs(size.height / pixels - stated.y) <= TOLERANCE;
  if (agrees(pixelsPerSquare)) return { squares, pixelsPerSquare, warnings: [] };
  if (agrees(found)) {
    const warnings = [warning('picture-scaled', { found, stated: pixelsPerSquare })];
    return { squares, pixelsPerSquare: found, warnings };
  }
  const covered = inSquares(size, pixelsPerSquare);
  const warnings = [
    warning('picture-mismatch', { ...covered, statedWidth: stated.x, statedHeight: stated.y }),
  ];
  return { squares: covered, pixelsPerSquare, warnings };
}

function parsedUvtt(data: unknown): Uvtt {
  const marks = ['resolution', 'line_of_sight', 'portals'];
  const keys = Object.keys(z.looseObject({}).safeParse(data).data ?? {});
  if (!marks.some((mark) => keys.includes(mark))) throw refusedMap('foreign');
  const parsed = uvttSchema.safeParse(data);
  if (!parsed.success) throw refusedMap('malformed', undefined, refuseInput(parsed.error).reason);
  return parsed.data;
}

async function readUvtt(file: Buffer, { id, fileName, megapixels, breathe }: Reading): Promise<ReadMap> {
  const { data, image } = await splitUvtt(file, breathe);
  const uvtt = parsedUvtt(data);
  await breathe();
  const fit = fitOf(uvtt.resolution, image.length > 0 ? await measure(image, megapixels) : undefined);
  // The drawn grid lies on whole coordinates, so a picture that was cut within a square begins within one.
  const origin = uvtt.resolution.map_origin;
  const shift = { x: Math.floor(origin.x + 0.001), y: Math.floor(origin.y + 0.001) };
  const corner = { x: Math.max(0, origin.x - shift.x), y: Math.max(0, origin.y - shift.y) };
  const [right, bottom] = [corner.x + fit.squares.width, corner.y + fit.squares.height];
  const { width, height } = gridOf(right, bottom);
  const frame: Frame = {
    left: corner.x,
    top: corner.y,
    right: Math.min(width, right),
    bottom: Math.min(height, bottom),
    place: ({ x, y }) => ({ x: x - shift.x, y: y - shift.y }),
  };
  const { warnings: ofLights, ...lighting } = lightsOf(uvtt, frame);
  const { walls, outlines, warnings: ofWalls } = await wallsOf(uvtt, frame, breathe);
  const start = await startOf([...walls, ...outlines], width, height, breathe);
  const { tiles, ...pictured } = image.length > 0 ? await stored(image, fit, corner, id) : { tiles: [] };
  const ground = { name: nameOf(fileName), grid: floorOf(width, height), start, walls };
  const map = { ...BLANK_MAP, ...ground, ...lighting, ...pictured };
  return { draft: { map, outlines, warnings: [...fit.warnings, ...ofWalls, ...ofLights] }, tiles };
}

/** Tells a file's kind by its content. It overwrites the file, and throws the refusal. */
export async function readMapFile(file: Buffer, reading: Reading): Promise<ReadMap> {
  if (file.length === 0) throw refusedMap('empty');
  if (isPicture(file)) return readPicture(file, reading);
  const head = file.subarray(0, 1024);
  if (head.includes('{\0', 0, 'latin1') && head.includes('\0"\0', 0, 'latin1')) throw refusedMap('encoding');
  if (!new TextDecoder().decode(head).trimStart().startsWith('{')) throw refusedMap('foreign');
  return readUvtt(file, reading);
}
