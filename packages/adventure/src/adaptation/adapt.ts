import type { SealedPack } from '@ai-dm/rules';
import { adaptationRequestSchema, dangerSchema, DEADLINESS, type Flaw, type Guess } from '@ai-dm/shared';
import { must, own } from '@ai-dm/table';
import { z } from 'zod';
import { dangerOf, severityOf } from '../bots/danger.ts';
import type { Trial } from '../bots/playthrough.ts';
import { xpOf } from '../checks/budgets.ts';
import { adventureSchema, type Adventure } from '../format/adventure.ts';
import { prove, type Proven } from '../generator/prove.ts';
import type { Workshop } from '../generator/workshop.ts';
import { assemble } from './assembly/assemble.ts';
import { commissionsOf } from './commissions.ts';
import { monstersOf, withItsPacks } from './homebrew.ts';
import { planOf, type Plan, type Source } from './plan.ts';
import { languageIn, selectionOf } from './selection.ts';

/** The work so far, from which a job goes on. It holds none of the source's text. */
export const adaptationSchema = adaptationRequestSchema
  .pick({ level: true, partySize: true, language: true })
  .extend({
    written: z.record(z.string(), z.record(z.string(), z.string())).default({}),
    /** Who wrote each finished part. `null` is nobody. */
    authors: z.record(z.string(), z.string().nullable()).default({}),
    budgets: z.record(z.string(), z.number()).default({}),
    raised: z.int().default(0),
    dangers: z.record(z.string(), dangerSchema).default({}),
  });
type Adaptation = z.infer<typeof adaptationSchema>;

interface Adapted extends Proven {
  guesses: Guess[];
}

/** The job stores the adaptation with each report. */
type Bench = Omit<Workshop, 'report'> & {
  report: (progress: Parameters<Workshop['report']>[0]) => Promise<void>;
};

type Deadliness = Adventure['deadliness'];

/** What is left of a fight that was too hard. */
const EASING = 0.75;
/** A lone hero, or a party with more fights than this before it, cannot afford deadly ones before the last. */
const FEW_FIGHTS = 3;

async function commissionAll(plan: Plan, work: Adaptation, { write, report, atOnce }: Bench): Promise<void> {
  for (const [step, parts] of commissionsOf(plan)) {
    const left = parts.filter(([part]) => !Object.hasOwn(work.authors, part));
    const tell = (): Promise<void> =>
      report({
        step,
        done: parts.filter(([part]) => Object.hasOwn(work.authors, part)).length,
        total: parts.length,
      });
    await tell();
    const scribe = async (): Promise<void> => {
      for (let next; (next = left.shift());) {
        const answer = await write(next[1]);
        work.authors[next[0]] = answer?.model ?? null;
        if (answer) work.written[next[0]] = answer.written;
        await tell();
      }
    };
    await Promise.all(Array.from({ length: atOnce }, scribe));
  }
}

/** Drafts and proves the adventure in a text, and fills in `work` on the way. Nothing means that the text holds none. */
export async function adapt(
  source: Source,
  work: Adaptation,
  bench: Bench,
  library: readonly SealedPack[] = [],
): Promise<Adapted | Flaw[] | undefined> {
  await bench.report({ step: 'outline', done: 0, total: 1 });
  const language = work.language ?? languageIn(source.passages);
  const selection = await selectionOf(source, language, bench.breathe, library);
  const plan = selection && planOf(selection.passages, language, monstersOf(library));
  if (!plan) return undefined;
  await bench.report({ step: 'outline', done: 1, total: 1 });
  await commissionAll(plan, work, bench);

  const assembled = async (): Promise<Adventure> =>
    withItsPacks(
      adventureSchema.parse((await assemble(selection, plan, work, bench.breathe)).adventure),
      library,
    );
  const draft = await assembled();
  const trial: Trial = { seed: draft.id, characters: [], breathe: bench.breathe };
  const isLevelOpen = (work.level ?? plan.stated.level ?? work.partySize) === undefined;
  // Where the level is a guess, a higher one is truer to the text than a weaker villain.
  if (isLevelOpen && own(draft.encounters, plan.goal.id) && Object.keys(work.dangers).length === 0) {
    const { rating } = await dangerOf(draft, plan.goal.id, trial, [0, DEADLINESS.indexOf('deadly')]);
    if (rating === 'overwhelming') work.raised = 1;
  }

  const proveWithin = async (hardest: (id: string) => Deadliness): Promise<Proven | Flaw[]> =>
    prove(await assembled(), trial, bench, async (given, id) => {
      const most = DEADLINESS.indexOf(hardest(id));
      const worthIn = ({ encounters }: Adventure): number => xpOf(Object.values(must(encounters, id).foes));
      let adventure = given;
      let danger = own(work.dangers, id) ?? (await dangerOf(adventure, id, trial, [0, most]));
      while (severityOf(danger) > most) {
        const worth = worthIn(adventure);
        work.budgets[id] = Math.floor(worth * EASING);
        adventure = await assembled();
        const isLeast = worthIn(adventure) === worth;
        danger = await dangerOf(adventure, id, trial, isLeast ? undefined : [0, most]);
        if (isLeast) break;
      }
      work.dangers[id] = danger;
      return { adventure, danger };
    });
  const mayBeDeadly = draft.partySize > 1 && Object.keys(draft.encounters).length <= FEW_FIGHTS;
  const first = await proveWithin((id) => (mayBeDeadly || id === plan.goal.id ? 'deadly' : 'standard'));
  const proven =
    Array.isArray(first) && first[0]?.code === 'unwon' ? await proveWithin(() => 'gentle') : first;
  if (Array.isArray(proven)) return proven;
  return { ...proven, guesses: (await assemble(selection, plan, work, bench.breathe)).guesses };
}
