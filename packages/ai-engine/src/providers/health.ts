import { createHash } from 'node:crypto';
import type { Cause } from '@ai-dm/shared';
import { LRUCache } from 'lru-cache';
import type { ModelFailure } from './failures.ts';
import { isFreeModel, type Rung } from './rungs.ts';

export interface Rest {
  cause: Cause;
  /** A firm rest is kept even when no other model is left. */
  firm: boolean;
  until: number;
}

const MINUTE = 60_000;
/** A key or a balance can be put right at any moment, so those rests are not firm. */
const RESTS: Partial<Record<Cause, { ms: number; firm: boolean }>> = {
  key: { ms: 5 * MINUTE, firm: false },
  credit: { ms: 5 * MINUTE, firm: false },
  'rate-limit': { ms: MINUTE / 2, firm: false },
  unavailable: { ms: MINUTE / 2, firm: false },
  unreachable: { ms: MINUTE / 2, firm: false },
  silent: { ms: MINUTE, firm: true },
  'daily-limit': { ms: 60 * MINUTE, firm: true },
  retired: { ms: 60 * MINUTE, firm: true },
};
const LONGEST_REST = 24 * 60 * MINUTE;
const MOST_REMEMBERED = 10_000;

const idOf = ({ baseUrl, apiKey }: Rung, model: string): string =>
  createHash('sha256')
    .update(JSON.stringify([baseUrl, apiKey, model]))
    .digest('base64');
/** All of an account's free models share one daily quota. */
const quotaOf = (rung: Rung): string => idOf(rung, isFreeModel(rung) ? ':free' : rung.model);

type Lesson = Partial<Pick<Rung, 'contextTokens' | 'tools'>>;

/** What calls have shown about each model. A restart forgets it. */
export class Health {
  private readonly rests = new LRUCache<string, Rest>({ max: MOST_REMEMBERED });
  // A local server may be started again with a larger context.
  private readonly lessons = new LRUCache<string, Lesson>({ max: MOST_REMEMBERED, ttl: 60 * MINUTE });

  restOf(rung: Rung): Rest | undefined {
    return [quotaOf(rung), idOf(rung, rung.model)]
      .map((id) => this.rests.get(id))
      .find((rest) => rest && rest.until > Date.now());
  }

  rest(rung: Rung, { why, particulars: { waitMs } }: ModelFailure): void {
    const usual = RESTS[why];
    if (!usual) return;
    this.rests.set(why === 'daily-limit' ? quotaOf(rung) : idOf(rung, rung.model), {
      cause: why,
      firm: usual.firm || waitMs !== undefined,
      until: Date.now() + Math.min(LONGEST_REST, waitMs ?? usual.ms),
    });
  }

  wake(rung: Rung): void {
    this.rests.delete(quotaOf(rung));
    this.rests.delete(idOf(rung, rung.model));
  }

  learn(rung: Rung, lesson: Lesson): void {
    const id = idOf(rung, rung.model);
    this.lessons.set(id, { ...this.lessons.get(id), ...lesson });
  }

  forget(rung: Rung): void {
    this.wake(rung);
    this.lessons.delete(idOf(rung, rung.model));
  }

  /** The rung as it has turned out to be. */
  corrected(rung: Rung): Rung {
    return { ...rung, ...this.lessons.get(idOf(rung, rung.model)) };
  }
}
