import { spawn, spawnSync, type ChildProcess, type IOType } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { SetupError, type Environment } from '@ai-dm/api/settings';
import { API_DIR, BUILT, NEXT, WEB_DIR } from './places.ts';
import { SERVER_ENV, SERVER_FLAGS } from './server-flags.ts';

const END_WITH_PARENT = new URL('end-with-parent.js', import.meta.url).href;
const API = fileURLToPath(new URL('../../../apps/api/src/main.ts', import.meta.url));
const WORKER = fileURLToPath(new URL('../../../apps/api/src/worker.ts', import.meta.url));
const READY_WITHIN_MS = 120_000;
/** The API waits up to 5 seconds for its jobs alone, and then has the rest to let go of. */
const STOP_WITHIN_MS = 20_000;
/** It holds nothing, and would wait for its longest request. */
const WEB_STOP_WITHIN_MS = 5000;

/** A child process that serves until it is stopped. */
export class Service {
  readonly name: string;
  readonly process: ChildProcess;
  readonly ended: Promise<unknown>;
  private readonly stopWithinMs: number;

  constructor(
    name: string,
    args: string[],
    cwd: string,
    env: Environment,
    output: IOType,
    stopWithinMs = STOP_WITHIN_MS,
  ) {
    this.name = name;
    this.stopWithinMs = stopWithinMs;
    this.process = spawn(process.execPath, ['--import', END_WITH_PARENT, ...args], {
      cwd,
      env: { ...process.env, ...env, LAUNCHED_BY: String(process.pid) },
      stdio: ['ignore', output, 'inherit', 'ipc'],
    });
    this.ended = once(this.process, 'exit');
  }

  async ready(url: string): Promise<this> {
    const deadline = Date.now() + READY_WITHIN_MS;
    while (this.process.exitCode === null && this.process.signalCode === null && Date.now() < deadline) {
      if (
        await fetch(url).then(
          ({ ok }) => ok,
          () => false,
        )
      )
        return this;
      await sleep(100);
    }
    throw new SetupError(`The ${this.name} did not start.`);
  }

  residentMegabytes(): number {
    const { stdout } = spawnSync('ps', ['-o', 'rss=', '-p', String(this.process.pid)], { encoding: 'utf8' });
    return Math.round(Number(stdout) / 1024);
  }

  async stop(signal: NodeJS.Signals = 'SIGTERM'): Promise<void> {
    this.process.kill(signal);
    const impatient = setTimeout(() => this.process.kill('SIGKILL'), this.stopWithinMs);
    await this.ended;
    clearTimeout(impatient);
  }
}

export function spawnApi(env: Environment, watch = false, output: IOType = 'inherit'): Service {
  const watching = watch
    ? [
        '--watch-path=src',
        ...['shared', 'table', 'rules', 'adventure', 'ai-engine'].map(
          (name) => `--watch-path=../../packages/${name}/src`,
        ),
        '--watch-preserve-output',
      ]
    : [];
  return new Service('API', [...watching, ...SERVER_FLAGS, API], API_DIR, { ...SERVER_ENV, ...env }, output);
}

export const spawnWorker = (env: Environment, output: IOType = 'inherit'): Service =>
  new Service('worker', [...SERVER_FLAGS, WORKER], API_DIR, { ...SERVER_ENV, ...env }, output);

export function spawnWeb(env: Environment, host: string, port: number, watch = false): Service {
  const own = {
    AUTH_TRUST_HOST: 'true',
    NEXT_TELEMETRY_DISABLED: '1',
    NODE_ENV: watch ? 'development' : 'production',
    // As Next's own standalone server does, since next.config.ts would need a compiler.
    ...(BUILT && {
      __NEXT_PRIVATE_STANDALONE_CONFIG: readFileSync(path.join(WEB_DIR, 'config.json'), 'utf8'),
    }),
  };
  return new Service(
    'web app',
    [NEXT, watch ? 'dev' : 'start', '--hostname', host, '--port', String(port)],
    WEB_DIR,
    { ...env, ...own },
    watch ? 'inherit' : 'ignore',
    WEB_STOP_WITHIN_MS,
  );
}
