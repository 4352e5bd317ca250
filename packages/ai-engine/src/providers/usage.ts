import type { ModelOffer, Provider, Spend } from '@ai-dm/shared';
import { z } from 'zod';
import prices from './prices.json' with { type: 'json' };
import { isFreeModel, type Rung } from './rungs.ts';

type Price = NonNullable<ModelOffer['price']>;
export type Usage = Omit<Spend, 'calls'>;

const LISTED: Partial<Record<Provider, Record<string, Price>>> = prices;
/** High on purpose, so that a cap errs on the safe side. */
const UNLISTED: Price = { input: 2, output: 10 };
const CACHED_SHARE_OF_PRICE = 0.5;

const count = z.int().min(0).max(100_000_000);
export const reportedUsageSchema = z.object({
  prompt_tokens: count,
  completion_tokens: count,
  prompt_tokens_details: z.object({ cached_tokens: count.nullish() }).nullish(),
  cost: z.number().min(0).nullish(),
});
export type ReportedUsage = z.infer<typeof reportedUsageSchema>;

export const listedPrice = (provider: Provider, model: string): Price | undefined =>
  Object.entries(LISTED[provider] ?? {}).find(([id]) => id === model)?.[1];

/** The provider's own figures where it gave them, and else our count at the list price. */
export function usageOf(rung: Rung, reported: ReportedUsage | undefined, counted: Price): Usage {
  const inputTokens = reported?.prompt_tokens ?? counted.input;
  const outputTokens = reported?.completion_tokens ?? counted.output;
  const cachedTokens = Math.min(inputTokens, reported?.prompt_tokens_details?.cached_tokens ?? 0);
  const tokens = { inputTokens, cachedTokens, outputTokens };
  const cost = reported?.cost ?? (rung.provider === 'custom' || isFreeModel(rung) ? 0 : undefined);
  if (cost !== undefined) return { ...tokens, dollars: cost, estimated: !reported };
  const { input, output } = listedPrice(rung.provider, rung.model) ?? UNLISTED;
  const billedInput = inputTokens - cachedTokens * (1 - CACHED_SHARE_OF_PRICE);
  return { ...tokens, dollars: (billedInput * input + outputTokens * output) / 1_000_000, estimated: true };
}
