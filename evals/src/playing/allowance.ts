import { setTimeout as sleep } from 'node:timers/promises';
import type { Cause } from '@ai-dm/shared';

/** Ends a live run early. What is done has been saved. */
export class Halt extends Error {}

/** Ends a run that would end the same way again. */
export class Misconfigured extends Error {}

export interface Trouble {
  cause: Cause;
  detail: string;
  waitMs?: number;
}

const PASSING: Cause[] = ['rate-limit', 'unavailable', 'unreachable', 'silent'];
const LASTING: Cause[] = ['key', 'credit', 'cap', 'daily-limit', 'retired', 'rejected'];
const SETTINGS_FAULT: Cause[] = ['key', 'retired'];
const MOST_TRIES = 3;
const WAIT_MS = { limited: 30_000, other: 2000, longest: 120_000 };

/** These say nothing about the model, so they are never scored. */
export const isProvidersFault = (cause: Cause): boolean => [...PASSING, ...LASTING].includes(cause);

/** The money and the pace that all live calls of one command share. */
export class Allowance {
  dollars = 0;
  private freeAt = 0;
  private readonly cap: number;
  private readonly gapMs: number;

  constructor(cap: number, perMinute: number) {
    this.cap = cap;
    this.gapMs = 60_000 / perMinute;
  }

  /** Waits until the calls that were made fit the rate. */
  async next(): Promise<void> {
    if (this.dollars > 0 && this.dollars >= this.cap)
      throw new Halt(
        `The cap of $${this.cap} is reached, with $${this.dollars.toFixed(4)} spent. --cap raises it.`,
      );
    await sleep(Math.max(0, this.freeAt - Date.now()));
    this.freeAt = Date.now();
  }

  made(calls: number): void {
    this.freeAt += calls * this.gapMs;
  }

  /** Tries again after trouble that may pass, and for as long as the provider asks. */
  async persist<Value>(work: () => Promise<{ value: Value } | Trouble>): Promise<Value> {
    for (let tries = 1; ; tries++) {
      const outcome = await work();
      if ('value' in outcome) return outcome.value;
      const { cause, detail, waitMs = WAIT_MS[cause === 'rate-limit' ? 'limited' : 'other'] } = outcome;
      if (SETTINGS_FAULT.includes(cause))
        throw new Misconfigured(`The provider refuses this key or model (${cause}): ${detail}`);
      if (tries === MOST_TRIES || !PASSING.includes(cause) || waitMs > WAIT_MS.longest)
        throw new Halt(`The provider gave no answer (${cause}): ${detail}`);
      console.error(`Waiting ${Math.ceil(waitMs / 1000)} s after a failed call (${cause}).`);
      await sleep(waitMs);
    }
  }
}
