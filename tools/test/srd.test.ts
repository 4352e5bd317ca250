import { execFile } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from '@jest/globals';
import { readSrd } from '../src/srd/ingest.ts';
import pinned from '../src/srd/pinned.json' with { type: 'json' };
import { idsOf, plainOf } from '../src/srd/sections.ts';
import { downloaded, inFolder, SRD_FILES } from '../src/srd/sources.ts';
import { freshDatabase, query } from './harness.ts';
import { LITTLE_SRD, sourceOf } from './little-srd.ts';

const ROOT = path.resolve(import.meta.dirname, '../..');
const REFERENCE = path.join(ROOT, '../shared/data/srd/markdown');
const read = (source) => readSrd(source, () => {});
const digestOf = (bytes) => createHash('sha256').update(bytes).digest('hex');
const each = (change) =>
  Object.fromEntries(Object.entries(LITTLE_SRD).map(([file, text]) => [file, change(text)]));

test('each entry becomes one section, with its stat block and its place', async () => {
  const sections = await read(sourceOf(LITTLE_SRD));
  const byId = Object.fromEntries([...idsOf(sections)].map(([section, id]) => [id, section]));
  expect(byId).toMatchObject({
    'rule:prone': { name: 'Prone', context: 'Condition' },
    'rule:moving-prone': { context: 'Playing › Moving' },
    'feature:tinker-knack': { name: 'Knack', context: 'Tinker, Level 2' },
    'feature:tailor-knack': { context: 'Tailor, Level 3' },
    'equipment:rope': { context: '1 GP' },
    'spell:summon-teapot': { context: 'Level 2 Conjuration (Tinker)' },
  });
  expect(plainOf(byId['spell:summon-teapot'])).toContain('Pour. It pours.');
  expect(plainOf(byId['monster:goblin-warrior']).split(/\n+/)).toEqual([
    'Small Fey',
    'AC 15',
    'HP 10',
    'Slots',
    'First | 2',
    'Actions',
    'Poke. Ouch.',
  ]);
});

test.each([
  ['Windows line ends', (text) => text.replaceAll('\n', '\r\n')],
  ['a byte order mark', (text) => `\uFEFF${text}`],
  ['decomposed accents', (text) => text.normalize('NFD')],
  ['spaces at line ends', (text) => text.replaceAll('\n', ' \n')],
  ['no-break spaces', (text) => text.replaceAll(' ', '\u00A0')],
])('files with %s read the same', async (_, change) => {
  expect(await read(sourceOf(each(change)))).toEqual(await read(sourceOf(LITTLE_SRD)));
});

test.each([
  [Buffer.from('\uFEFF# Feats', 'utf16le'), 'feats.md is not text in UTF-8'],
  ['<html>Not found</html>', 'feats.md has none of the entries'],
])('a wrong file is refused by name', async (content, message) => {
  await expect(read(sourceOf({ ...LITTLE_SRD, 'feats.md': content }))).rejects.toThrow(message);
});

test('a download must be the pinned copy', async () => {
  const served = { ...LITTLE_SRD };
  await using server = createServer(({ url }, response) => {
    const text = served[url.slice(1)];
    response.writeHead(text ? 200 : 404, { Connection: 'close' }).end(text);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const source = downloaded({ url: `http://127.0.0.1:${server.address().port}`, sha256: each(digestOf) });
  expect(await read(source)).toEqual(await read(sourceOf(LITTLE_SRD)));
  served['feats.md'] += 'More.';
  await expect(read(source)).rejects.toThrow('feats.md is not the pinned copy');
  delete served['feats.md'];
  await expect(read(source)).rejects.toThrow('feats.md could not be downloaded (status 404)');
});

test('the command shows its progress, is safe to repeat, and keeps the text when it fails', async () => {
  const folder = mkdtempSync(path.join(tmpdir(), 'srd-'));
  for (const [file, text] of Object.entries(LITTLE_SRD)) writeFileSync(path.join(folder, file), text);
  const env = { ...process.env, ENV_FILE: '/dev/null', DATABASE_URL: await freshDatabase() };
  const run = () =>
    promisify(execFile)(process.execPath, [path.join(ROOT, 'tools/src/main.ts'), 'srd-ingest', folder], {
      env,
    });
  const rows = () => query(env.DATABASE_URL, 'SELECT * FROM "SrdSection" ORDER BY position');
  expect((await run()).stdout).toContain('[8/13] spells.md: 2 entries');
  const first = await rows();
  await Promise.all([run(), run()]);
  rmSync(folder, { recursive: true });
  await expect(run()).rejects.toMatchObject({ code: 1, stderr: expect.stringContaining('is missing') });
  expect([first.length, await rows()]).toEqual([18, first]);
});

(existsSync(REFERENCE) ? test : test.skip)(
  'the SRD itself gives all of its entries (skipped without a copy)',
  async () => {
    const source = inFolder(REFERENCE);
    for (const file of SRD_FILES) expect(digestOf(await source(file))).toBe(pinned.sha256[file]);
    const sections = await read(source);
    const counts = Object.entries(Object.groupBy(sections, ({ kind }) => kind)).map(([kind, { length }]) => [
      kind,
      length,
    ]);
    // The features are 232 of classes and subclasses, 10 of Metamagic and 28 invocations.
    expect(Object.fromEntries(counts)).toMatchObject({
      spell: 339,
      monster: 330,
      'magic-item': 258,
      class: 24,
      feature: 270,
      feat: 17,
      origin: 13,
      equipment: 81,
    });
    expect([...idsOf(sections).values()].filter((id) => /-\d{3,}$/.test(id))).toEqual([]);
  },
);
