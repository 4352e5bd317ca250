import { Injectable } from '@nestjs/common';
import { Line } from './line.ts';
import { Config } from '../settings/config.ts';

/** With `LOW_MEMORY`, the kinds of work that need a hundred megabytes or more take turns. */
@Injectable()
export class HeavyWork {
  private readonly line = new Line();
  private readonly background = new Set<AbortController>();

  constructor(private readonly config: Config) {}

  /** For work that somebody waits for. Background work makes way. */
  now<Result>(work: () => Promise<Result>): Promise<Result> {
    if (!this.config.settings.LOW_MEMORY) return work();
    for (const displaced of this.background) displaced.abort();
    return this.line.join(work);
  }

  /** If the work throws its signal's reason, it is run again once the others are done. */
  async inBackground(work: (displaced: AbortSignal) => Promise<void>): Promise<void> {
    const displaced = new AbortController();
    const { signal } = displaced;
    this.background.add(displaced);
    try {
      await this.line.join(() => {
        signal.throwIfAborted();
        return work(signal);
      });
      return;
    } catch (error) {
      if (!signal.aborted || error !== signal.reason) throw error;
    } finally {
      this.background.delete(displaced);
    }
    return this.inBackground(work);
  }
}
