import type { ModelOffer } from '@ai-dm/shared';
import { z } from 'zod';
import { failureOfBody, ModelFailure } from './failures.ts';
import type { Endpoint } from './rungs.ts';
import { listedPrice } from './usage.ts';

const TIMEOUT_MS = 15_000;
const NOT_FOR_CHAT = /whisper|orpheus|embed|guard|tts/i;

/** A GET, or with a body a POST. It throws a `ModelFailure`. */
export async function fetchFrom<Result>(
  { baseUrl, apiKey }: Endpoint,
  path: string,
  schema: z.ZodType<Result>,
  body?: object,
): Promise<Result> {
  const response = await fetch(baseUrl + path, {
    method: body ? 'POST' : 'GET',
    headers: { 'Content-Type': 'application/json', ...(apiKey ? { Authorization: `Bearer ${apiKey}` } : {}) },
    body: body && JSON.stringify(body),
    signal: AbortSignal.timeout(TIMEOUT_MS),
  }).catch(() => {
    throw new ModelFailure('unreachable', 'Nothing answers at the address.');
  });
  if (!response.ok) throw failureOfBody(await response.text(), response.status);
  const parsed = schema.safeParse(await response.json().catch(() => undefined));
  if (!parsed.success) throw failureOfBody('', response.status);
  return parsed.data;
}

/** OpenRouter gives dollars for one token as a string, and -1 for a router whose price varies. */
const perMillion = z.coerce
  .number()
  .min(0)
  .transform((dollars) => Number((dollars * 1_000_000).toPrecision(6)));
const listingSchema = z.object({
  data: z
    .array(
      z.object({
        id: z.string(),
        name: z.string().nullish(),
        context_length: z.int().nullish(),
        context_window: z.int().nullish(),
        pricing: z.object({ prompt: perMillion, completion: perMillion }).optional().catch(undefined),
        supported_parameters: z.array(z.string()).nullish(),
      }),
    )
    .nullable(),
});

export async function modelsAt(endpoint: Endpoint): Promise<ModelOffer[]> {
  const { data } = await fetchFrom(endpoint, '/models', listingSchema);
  return (data ?? [])
    .filter(({ id }) => !NOT_FOR_CHAT.test(id))
    .map(({ id, name, pricing, ...entry }) => ({
      id,
      name: name ?? id,
      price: pricing
        ? { input: pricing.prompt, output: pricing.completion }
        : listedPrice(endpoint.provider, id),
      contextTokens: entry.context_length ?? entry.context_window ?? undefined,
      tools: entry.supported_parameters?.includes('tools'),
    }));
}
