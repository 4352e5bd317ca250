import { existsSync } from 'node:fs';
import path from 'node:path';
import { digestOf, QUALITIES, sceneOf, sceneSchema, type Rung } from '@ai-dm/ai-engine';
import { PROVIDERS, TOOL_MODES } from '@ai-dm/shared';
import { z } from 'zod';
import { readData } from '../data.ts';
import { linesOf } from '../report/transcript.ts';
import { MEASURE_IDS } from '../scoring/measures.ts';
import { scoresOf } from '../scoring/score.ts';
import { tallySchema } from '../scoring/tally.ts';
import { PROMPTS_HASH } from './prompts-hash.ts';
import { WORDINGS, type Case } from './scenarios.ts';
import { exchangeSchema } from './tap.ts';
import type { Played } from './theatre.ts';

/** Who played, with which prompts. */
export const subjectSchema = z.strictObject({
  provider: z.enum(PROVIDERS),
  model: z.string(),
  contextTokens: z.int(),
  tools: z.enum(TOOL_MODES),
  prompts: z.string(),
});
export type Subject = z.infer<typeof subjectSchema>;

const turnSchema = z.strictObject({
  score: z.partialRecord(z.enum(MEASURE_IDS), tallySchema.optional()),
  lines: z.array(z.strictObject({ speaker: z.string(), text: z.string() })),
  exchanges: z.array(exchangeSchema),
  /** Missing unless the model's own passage was shown. */
  firstSentenceMs: z.number().optional(),
  exhibit: z.strictObject({ scene: sceneSchema, passage: z.string() }).optional(),
  judged: z
    .strictObject({ by: z.string(), answers: z.partialRecord(z.enum(QUALITIES), z.boolean()) })
    .optional(),
});
export type TurnResult = z.infer<typeof turnSchema>;

const resultSchema = z.strictObject({
  /** Of the case as it was played. An edited scenario is played again. */
  digest: z.string(),
  wording: z.enum(WORDINGS),
  dollars: z.number(),
  turns: z.array(turnSchema),
});
export type Result = z.infer<typeof resultSchema>;

export const runSchema = z.strictObject({
  subject: subjectSchema,
  /** The cases whose command came to its end. They are played anew, where the others are resumed. */
  finished: z.array(z.string()),
  results: z.record(z.string(), resultSchema),
});
export type Run = z.infer<typeof runSchema>;

export const subjectOf = ({ provider, model, contextTokens, tools }: Rung): Subject => ({
  provider,
  model,
  contextTokens,
  tools,
  prompts: PROMPTS_HASH,
});

export const slugOf = ({ provider, model }: Pick<Rung, 'provider' | 'model'>): string =>
  `${provider}-${model}`.toLowerCase().replaceAll(/[^a-z0-9.]+/g, '-');

export const runFile = (out: string, rung: Rung): string =>
  path.join(out, 'runs', `${slugOf(rung)}-${digestOf(subjectOf(rung))}.json`);

export const runIn = (file: string, rung: Rung): Run =>
  existsSync(file) ? readData(file, runSchema) : { subject: subjectOf(rung), finished: [], results: {} };

export function resultOf(played: Played, from: Case): Result {
  const scores = scoresOf(played);
  const turns = played.turns.map((turn, index): TurnResult => {
    const [exhibit] = turn.asked.flatMap(({ turn, verdict: { reply } }) =>
      reply && 'text' in reply ? { scene: sceneOf(turn), passage: reply.text } : [],
    );
    return {
      score: scores[index] ?? {},
      lines: [{ speaker: 'Expected', text: JSON.stringify(turn.expect) }, ...linesOf(turn)],
      exchanges: turn.exchanges,
      firstSentenceMs: exhibit && turn.firstSentenceMs,
      exhibit: turn.expect.aside ? undefined : exhibit,
    };
  });
  return { digest: digestOf(from), wording: from.wording, dollars: played.dollars, turns };
}
