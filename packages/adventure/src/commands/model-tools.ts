import type { ToolCall } from '@ai-dm/shared';
import { planEntrySchema, type PlanEntry } from '@ai-dm/table';
import { z } from 'zod';
import { line } from '../scripted/lines.ts';
import { explainAnyRule } from '../scripted/rules-help.ts';
import type { GameState } from '../story/state.ts';
import { grantReward, lookUpRule, recordFact, updateQuest, updateScene } from './inventions.ts';
import { takeAction } from './play.ts';
import { applyHazard, endEncounter, revealSecret, rollCheck, startEncounter } from './rulings.ts';

/** The order is fixed, because the tools are part of the cached prompt. */
export const GM_COMMANDS = [
  rollCheck,
  takeAction,
  applyHazard,
  updateScene,
  startEncounter,
  endEncounter,
  recordFact,
  revealSecret,
  grantReward,
  updateQuest,
  lookUpRule,
];

const MOST_ENTRIES = 8;
// The instructions explain `when` and `messageId` once, for all tools. `round` is for buttons.
const when = z.enum(['success', 'failure']).optional();
const SHARED = { when, messageId: z.string().optional() };
const toolName = (command: string): string => command.replaceAll('-', '_');

export const MODEL_TOOLS = GM_COMMANDS.map(({ name, summary, input }) => ({
  name: toolName(name),
  description: summary,
  input: z.object({
    ...Object.fromEntries(Object.entries(input.shape).filter(([key]) => key !== 'round')),
    ...('messageId' in input.shape ? SHARED : { when }),
  }),
}));

const callInput = z
  .looseObject({ when: planEntrySchema.shape.when.catch('always') })
  .catch({ when: 'always' });

/** A call that names no tool stays in the plan, to be refused there with a reason that the model can read. */
export function planOf(calls: readonly ToolCall[]): PlanEntry[] {
  return calls.slice(0, MOST_ENTRIES).map((call) => {
    const { when, ...input } = callInput.parse(call.input);
    const command =
      GM_COMMANDS.find(({ name }) => toolName(name) === toolName(call.name))?.name ?? 'unknown-tool';
    return {
      command,
      when,
      input: Object.fromEntries(Object.entries(input).filter(([, value]) => value !== null)),
    };
  });
}

/** Leaves out what has run already, so that a repair never pays or rolls twice. */
export function withoutRepeats(entries: PlanEntry[], ran: PlanEntry[]): PlanEntry[] {
  const gist = ({ command, input }: PlanEntry): string =>
    JSON.stringify([
      command,
      ...['actionId', 'tier', 'skill', 'secretId', 'name', 'text', 'title'].map((key) => input[key]),
    ]);
  return entries.filter((entry) => !ran.some((earlier) => gist(earlier) === gist(entry)));
}

/** The rules' text, if the plan does nothing but look them up. */
export function rulesLookedUp({ table }: GameState, entries: PlanEntry[]): string | undefined {
  if (!entries.every(({ command }) => command === lookUpRule.name)) return undefined;
  return entries
    .map(
      ({ input }) =>
        explainAnyRule(table.language, String(input.term)) ?? line(table.language, 'talk.no-rule'),
    )
    .join('\n\n');
}
