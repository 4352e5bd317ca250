import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, globSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { ROOT, SetupError } from '@ai-dm/api/settings';
import { API_DIR, BUILT, NEXT, WEB_DIR } from './places.ts';

interface Build {
  title: string;
  sources: string[];
  stamp: string;
  cwd: string;
  args: string[];
  env: Record<string, string>;
}

/** Runs a build only when its sources have changed, and shows its output only when it fails. */
function buildOnce({ title, sources, stamp, cwd, args, env }: Build): void {
  if (BUILT) return;
  const hash = createHash('sha256');
  const files = globSync([...sources, 'pnpm-lock.yaml'], { cwd: ROOT, withFileTypes: true }).filter((file) =>
    file.isFile(),
  );
  for (const file of files.map(({ parentPath, name }) => path.resolve(ROOT, parentPath, name)).sort())
    hash.update(file).update(readFileSync(file));
  const digest = hash.digest('hex');
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === digest) return;

  console.log(`${title}…`);
  const { status, stdout, stderr } = spawnSync(process.execPath, args, {
    cwd,
    env: { ...process.env, ...env },
    encoding: 'utf8',
  });
  if (status !== 0) throw new SetupError(`${stdout}${stderr}\n${title} failed.`);
  writeFileSync(stamp, digest);
}

export function generateClient(): void {
  buildOnce({
    title: 'Generating the database client',
    sources: ['apps/api/prisma/schema.prisma'],
    stamp: path.join(API_DIR, 'src/generated/.sources'),
    cwd: API_DIR,
    args: [path.join(API_DIR, 'node_modules/prisma/build/index.js'), 'generate'],
    // Prisma downloads its schema engine unless it is given a file, though `generate` never runs it.
    env: { PRISMA_SCHEMA_ENGINE_BINARY: process.execPath, CHECKPOINT_DISABLE: '1' },
  });
}

export function buildWeb(): void {
  buildOnce({
    title: 'Building the web app',
    sources: [
      'apps/web/{src,messages,bundling}/**',
      'apps/web/{next.config,postcss.config}.*',
      'packages/shared/src/**',
    ],
    stamp: path.join(WEB_DIR, '.next/sources.sha256'),
    cwd: WEB_DIR,
    args: [NEXT, 'build'],
    env: { NEXT_TELEMETRY_DISABLED: '1', NODE_ENV: 'production' },
  });
}
