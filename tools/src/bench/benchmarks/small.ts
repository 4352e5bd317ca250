import { mkdtempDisposableSync, readdirSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseSettings } from '@ai-dm/api/settings';
import { scratchDatabase } from '../../database/scratch.ts';
import { probePort } from '../../launcher/ports.ts';
import type { Service } from '../../launcher/services.ts';
import { ModelServer } from '../../model-server/model-server.ts';
import { play } from '../../stage/load/play.ts';
import { benchSettings } from '../../stage/load/server.ts';
import { LoadTable } from '../../stage/load/table.ts';
import { Player } from '../../stage/player.ts';
import { BLUEPRINT, buildBlueprint, spawnBlueprint } from '../../stage/small/blueprint.ts';
import { errandsFor } from '../../stage/small/errands.ts';
import { Unavailable, type Figure } from '../figure.ts';

const LIMIT_MB = 512;
const TABLES = 6;
const ROUND_SECONDS = 6;
const PROBE_MS = 50;
const DIMENSIONS = 384;

/** A process that has just ended has no entry. */
const procOf = (file: string): Promise<string> => readFile(`/proc/${file}`, 'utf8').catch(() => '');

async function kilobytesOf(pid: string, field: 'VmRSS' | 'RssAnon'): Promise<number> {
  return Number(new RegExp(`${field}:\\s*(\\d+)`).exec(await procOf(`${pid}/status`))?.[1] ?? 0);
}

/** The API and its reader. The files that the reader maps are Node's own code, which is in memory once. */
async function megabytesOf(api: Service): Promise<number> {
  const pid = String(api.process.pid);
  const children = (await readFile(`/proc/${pid}/task/${pid}/children`, 'utf8')).match(/\d+/g) ?? [];
  const parts = await Promise.all([
    kilobytesOf(pid, 'VmRSS'),
    ...children.map((child) => kilobytesOf(child, 'RssAnon')),
  ]);
  return Math.round(parts.reduce((sum, kilobytes) => sum + kilobytes) / 1024);
}

async function peakDuring(api: Service, name: string, work: Promise<unknown>): Promise<Figure> {
  const done = work.then(() => true);
  let peak = 0;
  do peak = Math.max(peak, await megabytesOf(api));
  while (!(await Promise.race([done, sleep(PROBE_MS)])));
  return { name, value: peak, unit: 'MB', target: { under: LIMIT_MB } };
}

/** The tables play for as long as the work takes, and for one round at least. */
async function beside(tables: LoadTable[], work: Promise<unknown>): Promise<void> {
  const done = work.then(() => true);
  done.catch(() => undefined);
  do await play(tables, ROUND_SECONDS);
  while (!(await Promise.race([done, sleep(0)])));
}

/** Builds and starts the API as `render.yaml` says, and plays an evening with all that is heavy in it. */
export async function* measure(): AsyncIterable<Figure> {
  if (process.platform !== 'linux') throw new Unavailable('It needs Linux, as the host has.');
  buildBlueprint();
  await using database = await scratchDatabase();
  await using model = await new ModelServer().start();
  model.background = () => ['The lamp gutters in the draught. ', 'Somebody coughs by the door.'];
  model.embed = (texts) => texts.map(() => Array.from({ length: DIMENSIONS }, Math.random));
  using disk = mkdtempDisposableSync(path.join(tmpdir(), 'ai-dm-disk-'));
  const port = await probePort(0);
  const origin = `http://127.0.0.1:${port}`;
  const env = {
    ...benchSettings(database.url, port),
    LLM_BASE_URL: model.url,
    EMBEDDINGS_BASE_URL: model.url,
    HOME: disk.path,
    TMPDIR: disk.path,
    DATA_DIR: disk.path,
  };
  const errands = Object.entries(await errandsFor(parseSettings(BLUEPRINT.envVars)));
  const guest = (): Promise<Player> => new Player(origin).signIn();
  const api = spawnBlueprint(env);
  const tables: LoadTable[] = [];
  try {
    await api.ready(origin + BLUEPRINT.healthCheckPath);
    yield await peakDuring(api, 'Idle', Promise.resolve());
    for (let seed = 1; seed <= TABLES; seed++) tables.push(await LoadTable.open(origin, seed));
    yield await peakDuring(api, `${TABLES} tables of five with a model`, play(tables, 3 * ROUND_SECONDS));
    for (const [name, errand] of errands)
      yield await peakDuring(api, `Beside them, ${name}`, beside(tables, guest().then(errand)));
    const all = errands.map(([, errand]) => guest().then(errand));
    yield await peakDuring(api, 'Beside them, all of these at once', beside(tables, Promise.all(all)));
  } finally {
    for (const screen of tables.flatMap(({ screens }) => screens)) screen.close();
    await api.stop();
  }
  const written = readdirSync(disk.path, { recursive: true });
  yield { name: 'Files written', value: written.length, target: { atMost: 0 } };
}
