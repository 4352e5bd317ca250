import type { Reply } from '@ai-dm/ai-engine';
import type { Failure, Narrator } from '@ai-dm/shared';
import { AI_GM } from '@ai-dm/table';
import { record, type Job } from './job.ts';

/** The engine speaks by choice, or stands in for the models that have failed. */
export const scriptedNarrator = (failures: Failure[] = []): Narrator =>
  failures.length > 0 ? { kind: 'scripted', standIn: true, failures } : { kind: 'scripted', standIn: false };

export const scripted = (text: string, failures?: Failure[]): Extract<Reply, { text: string }> => ({
  text,
  narrator: scriptedNarrator(failures),
  suggestions: [],
  facts: [],
});

export async function store(
  job: Job,
  { facts, ...passage }: Extract<Reply, { text: string }>,
  frame: object,
): Promise<void> {
  for (const fact of facts) await job.run({ name: 'record-fact', input: { text: fact }, actor: AI_GM });
  await record(job, 'tell-passage', { ...frame, ...passage });
}
