import { MODEL_TOOLS } from '@ai-dm/adventure';
import { Ladder, rungsOf } from '@ai-dm/ai-engine';
import { Injectable } from '@nestjs/common';
import { log } from '../log.ts';
import { Config } from '../settings/config.ts';

@Injectable()
export class Models extends Ladder {
  constructor({ settings }: Config) {
    super({
      rungs: rungsOf(settings),
      tools: MODEL_TOOLS,
      onFailure: ({ provider, model }, reason) => {
        log.warn({ provider, model, reason }, 'A model failed.');
      },
    });
  }

  get connected(): boolean {
    return this.first !== undefined;
  }
}
