import { setImmediate as nextTick } from 'node:timers/promises';

const SLICE_MS = 4;

/** Long work runs in the API's own thread. It awaits this often, and so makes way for the tables. */
export type Breathe = () => Promise<void>;

/** A breath throws the signal's reason. */
export function pace(signal?: AbortSignal): Breathe {
  let breathed = performance.now();
  return async () => {
    if (performance.now() - breathed < SLICE_MS) return;
    await nextTick();
    signal?.throwIfAborted();
    breathed = performance.now();
  };
}
