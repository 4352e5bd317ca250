import { z } from 'zod';
import type { ModelReply } from '@ai-dm/tools/model-server/reply';
import { ModelServer } from '@ai-dm/tools/model-server/model-server';
import { resultOf, subjectSchema, type Result } from './run.ts';
import type { Case } from './scenarios.ts';
import { exchangeSchema, type Exchange } from './tap.ts';
import { Theatre } from './theatre.ts';

export const recordingSchema = z.strictObject({
  subject: subjectSchema,
  /** Each case's turns: the model's replies, and what code made of them. */
  plays: z.record(
    z.string(),
    z.array(z.strictObject({ found: z.string(), replies: z.array(exchangeSchema) })),
  ),
});
export type Recording = z.infer<typeof recordingSchema>;

/** A reply that the product had stopped reading ends as if at the token cap. */
const replyOf = ({ text, calls = [], finish }: Exchange): ModelReply => ({
  pieces: [text, ...calls.map(({ name, arguments: input }) => ({ tool: name, input }))],
  end:
    finish === 'content_filter' ? finish : finish === undefined || finish === 'length' ? 'length' : undefined,
});

/** Runs a real model's replies through the product as it is today. */
export async function replayed(
  { subject, plays }: Recording,
  cases: Case[],
  databaseUrl: string,
): Promise<Record<string, Result>> {
  await using server = await new ModelServer().start();
  // Where the product asks for more than was recorded, no reply is made up.
  server.fallback = () => ({
    status: 400,
    body: { error: { message: 'The recording has no reply for this call.' } },
  });
  const baseUrl = subject.provider === 'groq' ? `${server.url}/groq` : server.url;
  await using theatre = await Theatre.open(databaseUrl, {
    ...subject,
    baseUrl,
    apiKey: 'none',
    silenceSeconds: 60,
  });
  const results: Record<string, Result> = {};
  for (const played of cases) {
    const turns = plays[played.id];
    if (!turns) continue;
    const play = await theatre.play(played, ({ length }) => {
      server.play(...(turns[length]?.replies.map(replyOf) ?? []));
      return length < turns.length;
    });
    results[played.id] = resultOf(play, played);
  }
  return results;
}
