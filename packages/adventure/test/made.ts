import { adventureRequestSchema } from '@ai-dm/shared';
import { assemble } from '../src/generator/assembly/assemble.ts';
import { briefOf, draftSchema } from '../src/index.ts';

export const draftOf = (request = {}, prequel?) =>
  draftSchema.parse({ brief: briefOf({ seed: 1, ...adventureRequestSchema.parse(request) }, prequel) });

/** An adventure from the tables, with its fights at their budgets and no bot run. */
export function sketch(request?, prequel?) {
  const draft = draftOf(request, prequel);
  return assemble(draft.brief, draft);
}
