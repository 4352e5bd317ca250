import { existsSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import {
  BARE_WORKSHOP,
  briefOf,
  draftSchema,
  fileOf,
  generate,
  type Draft,
  type Proven,
  type Workshop,
} from '@ai-dm/adventure';
import { digestOf, Ladder, type Miss, type Penned, type Rung } from '@ai-dm/ai-engine';
import { adventureRequestSchema, type Flaw } from '@ai-dm/shared';
import { readData, writeData } from '../data.ts';
import type { Options } from '../options.ts';
import { isProvidersFault, type Allowance } from '../playing/allowance.ts';
import { slugOf } from '../playing/run.ts';
import type { Order } from './orders.ts';

export type Made = Proven | Flaw[];

export const draftFor = ({ id, prompt }: Order, take = 1): Draft =>
  draftSchema.parse({
    brief: briefOf({ ...adventureRequestSchema.parse({ prompt }), seed: `${id}/${take}` }),
  });

function writerOf(rung: Rung, allowance: Allowance): Workshop['write'] {
  const misses: Miss[] = [];
  const ladder = new Ladder([]).on('miss', (miss) => misses.push(miss));
  return (commission) =>
    allowance.persist<Penned | undefined>(async () => {
      await allowance.next();
      ladder.health.wake(rung);
      const { answer } = await ladder.write(commission, {
        campaignId: 'eval',
        rungs: [rung],
        signal: new AbortController().signal,
        isCapped: () => Promise.resolve(false),
        onUsage: (_, { dollars }) => {
          allowance.made(1);
          allowance.dollars += dollars;
          return Promise.resolve();
        },
      });
      const last = misses.splice(0).at(-1);
      return !answer && last && isProvidersFault(last.cause) ? last : { value: answer };
    });
}

/** The draft is saved after each part, and the adventure as a file that can be imported. */
export async function writtenBy(
  rung: Rung,
  order: Order,
  options: Options,
  allowance: Allowance,
): Promise<Made> {
  const name = path.join(options.out, 'adventures', slugOf(rung), order.id.replaceAll('/', '-'));
  const blank = draftFor(order);
  const saved = `${name}-${digestOf(blank)}.draft.json`;
  const draft = existsSync(saved) && !options.fresh ? readData(saved, draftSchema) : blank;
  const made = await generate(draft, {
    ...BARE_WORKSHOP,
    write: writerOf(rung, allowance),
    report: ({ step, done, total }) => {
      writeData(saved, draft);
      console.error(`${order.id}: ${step} ${done}/${total}`);
      return Promise.resolve();
    },
  });
  if (!Array.isArray(made)) writeFileSync(`${name}.adventure.json`, fileOf(made.adventure));
  return made;
}
