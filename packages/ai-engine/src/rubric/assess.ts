import type { Turn } from '@ai-dm/shared';
import { z } from 'zod';
import { withoutThinking } from '../gate/gate.ts';
import { digestOf } from '../prompt/fingerprint.ts';
import { profileFor } from '../prompt/profile.ts';
import { closed } from '../prompt/tools.ts';
import { jsonIn } from '../providers/call-deltas.ts';
import { callModel, type Caller } from '../providers/call.ts';
import type { Rung } from '../providers/rungs.ts';
import rubric from './rubric.json' with { type: 'json' };

export type Quality = keyof typeof rubric.questions;
export const QUALITIES = Object.keys(rubric.questions).filter(
  (key): key is Quality => key in rubric.questions,
);
export const RUBRIC_HASH = digestOf(rubric);

/** What a judge is told besides the passage. */
export const sceneSchema = z.strictObject({
  language: z.string(),
  people: z.array(z.string()),
  before: z.string(),
  player: z.string(),
  happened: z.string(),
});
export type JudgedScene = z.infer<typeof sceneSchema>;
export type Answers = Partial<Record<Quality, boolean>>;

export function sceneOf({ briefing, history, said, happened }: Turn): JudgedScene {
  return {
    language: briefing.campaign.language,
    people: briefing.situation.people.map(({ name, manner }) => `${name}: ${manner}`),
    before: history.lines.findLast(({ speaker }) => speaker === 'gm')?.text ?? '',
    player: said.map(({ text }) => text).join('\n'),
    happened: happened ? [happened.account, ...happened.results].join('\n') : 'Nothing has changed.',
  };
}

/** A model's answers to the rubric, for each passage. A reply that cannot be read gives none. */
export async function assess(
  judge: Rung,
  { scene, passages, qualities }: { scene: JudgedScene; passages: string[]; qualities: Quality[] },
  caller: Caller,
): Promise<Answers[]> {
  const labelled = Object.fromEntries(passages.map((text, index) => [`passage${index + 1}`, text]));
  const labels = Object.keys(labelled);
  const form = closed(Object.fromEntries(qualities.map((quality) => [quality, { type: 'boolean' }])));
  const parts = [
    ...Object.entries({ scene, ...labelled }).map(([name, value]) => `${name}: ${JSON.stringify(value)}`),
    qualities.map((quality) => `- ${quality}: ${rubric.questions[quality]}`).join('\n'),
  ];
  const { text } = await callModel(
    judge,
    {
      instructions: rubric.instructions,
      lines: [{ speaker: 'player', text: parts.join('\n\n') }],
      tools: [],
      mayCall: false,
      schema: closed(Object.fromEntries(labels.map((label) => [label, form]))),
      replyTokens: profileFor(judge.contextTokens).replyTokens,
    },
    caller,
  );
  const replySchema = z.record(z.enum(labels), z.record(z.enum(qualities), z.boolean()));
  const answers = replySchema.safeParse(jsonIn(withoutThinking(text))).data;
  return answers ? labels.map((label) => answers[label] ?? {}) : [];
}
