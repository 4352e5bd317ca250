import { parentPort, Worker } from 'node:worker_threads';
import type { Options } from '../options.ts';
import type { Section } from '../report/section.ts';
import { gate } from './gate.ts';

/** The gate needs no database, so it takes a second core while the other suites run. */
export function startGate(options: Options): Promise<Section> {
  return new Promise((resolve) => {
    new Worker(new URL(import.meta.url))
      .on('message', resolve)
      .on('error', (error) => {
        resolve({ title: 'Gate', notes: [], failures: [String(error)] });
      })
      .postMessage(options);
  });
}

parentPort?.once('message', (options: Options) => parentPort?.postMessage(gate(options)));
