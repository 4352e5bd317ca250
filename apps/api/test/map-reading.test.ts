import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { battleMapSchema, MAP_LIMITS, mapFault, mapFromDraft } from '@ai-dm/shared';
import { canPass } from '@ai-dm/table';
import { expect, test } from '@jest/globals';
import sharp from 'sharp';
import { pace } from '../src/jobs/pace.ts';
import { readMapFile } from '../src/maps/file/read.ts';
import { ROOT } from '../src/settings/settings.ts';
import { box, bytesOf, painted, plain, points, portal, uvtt } from './map-files.ts';

const ID = '0b0e0c5e-6d0e-4f55-8a54-3c1f0f6f7a10';

async function read(content, fileName = 'map.dd2vtt') {
  const reading = { id: ID, fileName, megapixels: 5, breathe: pace() };
  const { draft, tiles } = await readMapFile(bytesOf(await content), reading);
  expect(mapFault(battleMapSchema.parse(draft.map))).toBeUndefined();
  const warned = Object.fromEntries(draft.warnings.map(({ code, values }) => [code, values]));
  const size = [draft.map.grid[0].length, draft.map.grid.length];
  return { ...draft.map, draft, tiles, warned, size };
}

const ends = (walls) => walls.map(({ kind, from, to }) => [kind, from.x, from.y, to.x, to.y]);
const light = (x, y, color = 'ffffffff') => ({ position: { x, y }, range: 4, intensity: 1, color });
const lit = (ambient_light, baked_lighting = false) => ({ ambient_light, baked_lighting });

async function colorAt({ data }, x, y) {
  const pixel = await sharp(data).extract({ left: x, top: y, width: 1, height: 1 }).raw().toBuffer();
  return [...pixel].map((value) => Math.round(value / 255)).join('');
}

test('the origin is subtracted from everything, alpha comes first, and pillars are a choice', async () => {
  const map = await read(
    uvtt({
      origin: [10, 5],
      line_of_sight: [points([11, 6], [14, 6])],
      objects_line_of_sight: [points([12, 8], [13, 8], [13, 9])],
      portals: [portal([14, 6], [15, 6])],
      lights: [light(12.5, 7.5, 'ff0000ff'), light(3, 3)],
    }),
    'Old_Crypt.dd2vtt',
  );
  expect(map.name).toBe('Old Crypt');
  expect(ends(map.walls)).toEqual([
    ['wall', 1, 1, 4, 1],
    ['door', 4, 1, 5, 1],
  ]);
  expect(map.lights).toEqual([{ id: 'l1', at: { x: 2.5, y: 2.5 }, bright: 10, dim: 20, color: '#0000ff' }]);
  expect(map.picture).toEqual({
    id: ID,
    width: 192,
    height: 128,
    pixelsPerSquare: 16,
    offset: { x: 0, y: 0 },
  });
  expect(map.warned).toEqual({ 'outlines-offered': { count: 1 }, 'lights-outside': { count: 1 } });
  expect(ends(mapFromDraft(map.draft, { outlines: true }).walls).slice(2)).toEqual([
    ['wall', 2, 3, 3, 3],
    ['wall', 3, 3, 3, 4],
    ['wall', 3, 4, 2, 3],
  ]);
});

test('a portal that is not closed is a window, or by choice an open door', async () => {
  const map = await read(uvtt({ line_of_sight: [], portals: [portal([1, 1], [2, 1], false)] }));
  expect(map.walls).toMatchObject([{ kind: 'window' }]);
  expect(map.warned).toEqual({ 'open-portals': { count: 1 } });
  expect(mapFromDraft(map.draft, { openDoors: true }).walls).toMatchObject([{ kind: 'door', open: true }]);
});

test.each([
  [undefined, 0, 'bright', []],
  [lit('ff000000'), 0, 'dim', ['no-lights']],
  [lit('ff101020'), 1, 'dark', []],
  [lit(' #FF606070 '), 1, 'dim', []],
  [lit('ffffffff', true), 1, 'bright', ['baked-lighting']],
])('the environment %j with %i lights is %s', async (environment, count, level, codes) => {
  const map = await read(uvtt({ environment, lights: Array(count).fill(light(2, 2)) }));
  expect([map.light, Object.keys(map.warned)]).toEqual([level, codes]);
});

test('walls are cut at the edge of the picture, with a warning if they run far past it', async () => {
  const far = [points([20, 2], [58, 2]), points([30, 1], [30, 5]), points([2, 2], [2, 5])];
  const map = await read(uvtt({ size: [24, 8], line_of_sight: far }));
  expect(ends(map.walls)).toEqual([
    ['wall', 20, 2, 24, 2],
    ['wall', 2, 2, 2, 5],
  ]);
  expect(map.warned).toEqual({ 'walls-outside': { count: 2, total: 3, squares: 34 } });
  const corridor = await read(uvtt({ line_of_sight: [points([-2, 1], [6, 5])] }));
  expect([ends(corridor.walls), corridor.warned]).toEqual([[['wall', 0, 2, 6, 5]], {}]);
});

test('a scaled picture is fitted to the grid, and a cropped one keeps its pixels a square', async () => {
  const scaled = await read(uvtt({ pixels: 64, picture: plain(384, 256) }));
  expect([scaled.size, scaled.picture.pixelsPerSquare]).toEqual([[12, 8], 32]);
  expect(scaled.warned).toEqual({ 'picture-scaled': { found: 32, stated: 64 } });
  const cropped = await read(uvtt({ picture: plain(96, 128) }));
  expect(cropped.size).toEqual([6, 8]);
  expect(cropped.warned['picture-mismatch']).toEqual({
    width: 6,
    height: 8,
    statedWidth: 12,
    statedHeight: 8,
  });
});

test('a picture that begins and ends within a square keeps the drawn grid', async () => {
  const map = await read(
    uvtt({ origin: [2.5, -1], size: [7.25, 5.5], line_of_sight: [points([0, 1], [4, 1])] }),
  );
  expect([map.size, map.picture.offset, map.picture.width]).toEqual([[8, 6], { x: -8, y: 0 }, 116]);
  expect(ends(map.walls)).toEqual([['wall', 0.5, 2, 2, 2]]);
});

test.each([undefined, null, ''])('with %j for a picture, the walls stand on a plain floor', async (image) => {
  const map = await read(uvtt({ image }));
  expect([map.picture, map.tiles, map.walls.length, map.warned]).toEqual([
    undefined,
    [],
    4,
    { 'no-picture': {} },
  ]);
});

const NOISY = uvtt({
  picture: painted(192, 128, (x, y) => [(x * y * y) % 251, (x * x * 7 + y) % 241, (x ** 3 + y ** 3) % 239]),
});
const withImage = (file, change) => JSON.stringify({ ...file, image: change(file.image) });

test.each(
  Object.entries({
    'a BOM and Windows line ends': (file) =>
      `\uFEFF${JSON.stringify(file, null, 2).replaceAll('\n', '\r\n')}`,
    'a data URL': (file) => withImage(file, (image) => `data:image/png;base64,${image}`),
    'wrapped Base64': (file) => withImage(file, (image) => image.replaceAll(/.{76}/g, '$&\r\n')),
    'escaped signs': (file) => JSON.stringify(file).replaceAll('/', '\\/').replaceAll('+', '\\u002B'),
    'the picture first': ({ image, ...rest }) => ({
      image,
      note: 'a "quoted\\" {[',
      mod: { image: 'x' },
      ...rest,
    }),
    'format 0.2': (file) => ({ ...file, format: 0.2, objects_line_of_sight: undefined }),
    'nulls for lists': (file) => ({ ...file, portals: null, lights: null }),
  }),
)('a file with %s reads the same', async (_, respell) => {
  const file = await NOISY;
  expect(file.image.length).toBeGreaterThan(2 ** 16);
  const [usual, other] = [await read(file), await read(respell(file))];
  expect(other.draft).toEqual(usual.draft);
  expect(Buffer.compare(other.tiles[0].data, usual.tiles[0].data)).toBe(0);
});

const side = (a, b, c) => Math.sign((b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x));
const blocks = (walls, a, b) =>
  walls.some(
    ({ from, to }) => side(a, b, from) !== side(a, b, to) && side(from, to, a) !== side(from, to, b),
  );

test('no ray leaves a room through the slits beside its door, or at its corners', async () => {
  const line_of_sight = [
    points([2.5, 2], [1, 2], [1, 5.96]),
    points([0.5, 6], [6.5, 6.03]),
    points([6, 5.95], [6, 2], [3.7, 2]),
    points([8, 2], [11, 2], [11, 5], [8, 5], [8, 2.06]),
  ];
  const { walls } = await read(uvtt({ line_of_sight, portals: [portal([2.6, 2.05], [3.5, 1.95])] }));
  const escapes = points([3.3, 4.1], [9.4, 3.3]).flatMap((from) =>
    Array.from({ length: 5000 }, (_, step) => (step / 5000) * 2 * Math.PI).filter(
      (angle) => !blocks(walls, from, { x: from.x + 4 * Math.cos(angle), y: from.y + 4 * Math.sin(angle) }),
    ),
  );
  expect(escapes).toEqual([]);
});

test('a doorway stays open, and a narrow window is not walled up', async () => {
  const line_of_sight = [points([1, 1], [2, 1]), points([2.2, 1], [4, 1]), points([4.5, 1], [6, 1])];
  const { walls } = await read(uvtt({ line_of_sight, portals: [portal([2, 1], [2.2, 1], false)] }));
  expect(walls).toHaveLength(4);
});

test('the heroes start in the largest suite of rooms, and not in the larger outside', async () => {
  const suite = [
    points([6, 3], [6, 1], [1, 1], [1, 6], [6, 6], [6, 4]),
    points([6, 1], [10, 1], [10, 6], [6, 6]),
  ];
  const line_of_sight = [...suite, box(20, 1, 26, 7)];
  const map = await read(uvtt({ size: [30, 20], line_of_sight, portals: [portal([6, 3], [6, 4])] }));
  expect(map.start).toEqual({ x: 3, y: 3 });
  const alongTheEdge = await read(uvtt({ size: [20, 5], line_of_sight: [box(0, 0, 5, 5)] }));
  expect(alongTheEdge.start).toEqual({ x: 2, y: 2 });
  const field = await read(uvtt({ size: [9, 9], line_of_sight: [] }));
  expect([field.start, field.warned]).toEqual([{ x: 4, y: 4 }, { 'no-walls': {} }]);
});

test.each([
  ['cave_30x20.jpg', 'jpeg', 900, 600, [30, 20]],
  ['Höhle [10 x 15] 900x600.webp', 'webp', 900, 600, [15, 10]],
  ['inn-45ppi.png', 'png', 900, 450, [20, 10]],
  ['named-wrongly.dd2vtt', 'png', 980, 700, [14, 10]],
  ['sketch 3x3.png', 'png', 601, 403, [30, 21]],
  ['dot.png', 'png', 1, 1, [1, 1]],
])('the grid of %s is guessed', async (name, format, width, height, size) => {
  const map = await read(plain(width, height).toFormat(format).toBuffer(), name);
  expect([map.size, map.warned]).toEqual([size, { 'grid-guessed': { width: size[0], height: size[1] } }]);
});

test('the squares across can be chosen for a plain picture alone', async () => {
  const { draft } = await read(plain(320, 160).png().toBuffer(), '10x5.png');
  const { grid, picture } = mapFromDraft(draft, { squaresAcross: 4 });
  expect([grid, picture.pixelsPerSquare]).toEqual([['....', '....'], 80]);
  expect(mapFromDraft(draft, { squaresAcross: 200 }).code).toBe('invalid-input');
  expect(mapFromDraft((await read(uvtt())).draft, { squaresAcross: 4 }).code).toBe('invalid-input');
});

test('a photo is turned upright and loses its metadata, and print colours become those of the screen', async () => {
  const halves = () => painted(160, 80, (x) => (x < 80 ? [255, 0, 0] : [0, 0, 0]));
  const exif = { IFD0: { Copyright: 'A secret' } };
  const turned = await read(
    halves().withMetadata({ orientation: 6 }).withExifMerge(exif).jpeg().toBuffer(),
    '5x10.jpg',
  );
  expect([turned.size, await colorAt(turned.tiles[0], 70, 10)]).toEqual([[5, 10], '100']);
  expect(Buffer.from(turned.tiles[0].data).toString('latin1')).not.toMatch(/Exif|secret/);
  const printed = await read(halves().toColourspace('cmyk').jpeg().toBuffer(), '10x5.jpg');
  expect([await colorAt(printed.tiles[0], 10, 10), await colorAt(printed.tiles[0], 150, 10)]).toEqual([
    '100',
    '000',
  ]);
});

const many = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const halfOf = async (content) => {
  const bytes = bytesOf(await content);
  return bytes.subarray(0, bytes.length / 2);
};
const noisy = async (format) =>
  sharp(Buffer.from((await NOISY).image, 'base64'))
    .toFormat(format)
    .toBuffer();
const zigzag = (count) => [
  many(count + 1, (index) => ({ x: 1 + (index % 40) / 4, y: 1 + Math.floor(index / 40) / 200 })),
];
const text = async (file) => JSON.stringify(await file);

test.each([
  ['nothing', 'empty', () => ''],
  ['a PDF', 'foreign', () => '%PDF-1.7'],
  ['an SVG', 'foreign', () => '<svg xmlns="http://www.w3.org/2000/svg"/>'],
  ['other JSON', 'foreign', () => ({ scenes: [] })],
  ['UTF-16', 'encoding', async () => Buffer.from(`\uFEFF${await text(uvtt())}`, 'utf16le')],
  ['half a file', 'cut-off', () => halfOf(NOISY)],
  ['a stray comma', 'malformed', async () => (await text(uvtt())).replace('[]', '[,]')],
  ['a word for a number', 'malformed', () => uvtt({ line_of_sight: [[{ x: 'one', y: 1 }]] })],
  ['no resolution', 'malformed', () => uvtt({ resolution: undefined })],
  ['a GIF inside', 'picture-kind', () => uvtt({ image: btoa('GIF89a......') })],
  ['half a PNG', 'picture-damaged', () => halfOf(noisy('png'))],
  ['half a JPEG', 'picture-damaged', () => halfOf(noisy('jpeg'))],
  ['half a WebP', 'picture-damaged', () => halfOf(noisy('webp'))],
  ['two pixels a square', 'picture-small', () => uvtt({ pixels: 2 })],
  ['six megapixels', 'too-many-pixels', () => plain(3000, 2000).jpeg().toBuffer()],
  [
    'a progressive JPEG',
    'too-many-pixels-at-once',
    () => plain(1100, 1000).jpeg({ progressive: true }).toBuffer(),
  ],
  ['a lossless WebP', 'too-many-pixels-at-once', () => plain(1100, 1000).webp({ lossless: true }).toBuffer()],
  ['a ribbon', 'too-long', () => plain(40_000, 1).png().toBuffer()],
  ['201 squares', 'too-many-squares', () => uvtt({ size: [201, 2] })],
  ['a wall too many', 'too-many-walls', () => uvtt({ line_of_sight: zigzag(MAP_LIMITS.walls + 1) })],
  ['a light too many', 'too-many-lights', () => uvtt({ lights: many(501, () => light(1, 1)) })],
  ['deep lists', 'too-deep', () => `{"portals":${'['.repeat(100_000)}`],
  ['a million lists', 'too-complex', () => `{"portals":[${'[],'.repeat(1e6)}[]]}`],
  ['a huge note', 'too-complex', () => uvtt({ note: 'x'.repeat(9e6) })],
])('%s is refused as %s', async (_, fault, make) => {
  await expect(read(make())).rejects.toMatchObject({ extensions: { fault } });
});

test('of very many faults, the first is named', async () => {
  const line_of_sight = [box(1, 1, 2, 2), [{ x: 1, y: 1 }, ...Array(400_000).fill(1)]];
  await expect(read(uvtt({ line_of_sight }))).rejects.toThrow(/ line_of_sight\.1\.1: [^;]+$/);
});

test('outlines give way to walls at the limit', async () => {
  const objects_line_of_sight = [box(5, 5, 6, 6)];
  const map = await read(uvtt({ line_of_sight: zigzag(MAP_LIMITS.walls), objects_line_of_sight }));
  expect([map.walls.length, map.draft.outlines]).toEqual([MAP_LIMITS.walls, []]);
  expect(Object.keys(map.warned)).toEqual(['outlines-dropped']);
});

/** Whether a straight step leads through each door, while all are open or shut. */
function stepsThrough(map, open) {
  const ground = {
    ...map,
    walls: map.walls.map((wall) => ({ ...wall, open: open && wall.kind === 'door' })),
  };
  return map.walls
    .filter(({ kind }) => kind === 'door')
    .map(({ from, to }) => {
      const [x, y] = [(from.x + to.x) / 2, (from.y + to.y) / 2];
      const [right, down] = Math.abs(from.x - to.x) < 0.5 ? [0.5, 0] : [0, 0.5];
      const side = (way) => ({ x: Math.floor(x + way * right), y: Math.floor(y + way * down) });
      return canPass(ground, side(-1), side(1));
    });
}

test('a door that is centred on a grid line lets a step through, and only while it is open', async () => {
  const map = await read(
    uvtt({
      line_of_sight: [
        points([3, 0], [3, 2.49]),
        points([3, 3.51], [3, 6], [4.5, 6]),
        points([5.5, 6], [8, 6]),
      ],
      portals: [portal([3, 3.51], [3, 2.49]), portal([4.5, 6], [5.5, 6]), portal([8, 6], [9, 6])],
    }),
  );
  expect([stepsThrough(map, true), stepsThrough(map, false)]).toEqual([
    Array(3).fill(true),
    Array(3).fill(false),
  ]);
  expect(ends(map.walls).at(-1)).toEqual(['door', 8, 6, 9, 6]);
});

const REAL = path.join(ROOT, '../shared/data/maps');

(existsSync(REAL) ? test : test.skip).each([
  ['oganm-test', [20, 20], 3, 1, ['outlines-offered', 'baked-lighting']],
  ['red-tower-base', [10, 12], 4, 0, ['walls-outside']],
  ['safe-room', [10, 10], 0, 0, []],
  ['the-litch-and-his-tomb', [48, 27], 5, 2, ['baked-lighting']],
])("Dungeondraft's %s is read (skipped without a copy)", async (name, size, doors, lights, codes) => {
  const reading = { id: ID, fileName: name, megapixels: 120, breathe: pace() };
  const { map, warnings } = (await readMapFile(readFileSync(path.join(REAL, `${name}.dd2vtt`)), reading))
    .draft;
  expect([map.grid[0].length, map.grid.length]).toEqual(size);
  expect(stepsThrough(map, true)).toEqual(Array(doors).fill(true));
  expect([map.lights.length, map.light, warnings.map(({ code }) => code)]).toEqual([lights, 'bright', codes]);
});
