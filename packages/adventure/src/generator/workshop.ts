import type { Commission, Progress, Written } from '@ai-dm/shared';
import type { Trial } from '../bots/playthrough.ts';
import type { Draft } from './draft.ts';

/** What the generator needs from its surroundings. */
export interface Workshop extends Pick<Trial, 'breathe'> {
  /** No answer leaves the part to the tables. */
  write: (commission: Commission) => Promise<{ model: string; written: Written } | undefined>;
  /** How many commissions may be out together. */
  atOnce: number;
  /** Hears of each finished piece of work, with the draft if that has changed. */
  report: (progress: Progress, draft?: Draft) => Promise<void>;
}

/** No model, and nobody to tell. */
export const BARE_WORKSHOP: Workshop = {
  write: () => Promise.resolve(undefined),
  atOnce: 1,
  report: () => Promise.resolve(),
  breathe: () => Promise.resolve(),
};
