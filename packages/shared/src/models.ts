import { z } from 'zod';
import { storable } from './text.ts';

/** In the order of the ladder. `custom` is any OpenAI-compatible server. */
export const PROVIDERS = ['custom', 'openrouter', 'groq'] as const;
export type Provider = (typeof PROVIDERS)[number];

/** How a model asks the engine for something: by tool calls, or by filling in a JSON schema. */
export const TOOL_MODES = ['native', 'structured'] as const;
export type ToolMode = (typeof TOOL_MODES)[number];

/** Why a model gave no usable reply. The page has a sentence for each. */
const CAUSES = [
  'key',
  'credit',
  'cap',
  'rate-limit',
  'daily-limit',
  'retired',
  'unavailable',
  'filtered',
  'too-long',
  'no-tools',
  'rejected',
  'unreachable',
  'silent',
  'broken',
  'empty',
  'gate',
  'unchecked',
  'unfit',
] as const;
export type Cause = (typeof CAUSES)[number];

export const failureSchema = z.object({ model: z.string(), cause: z.enum(CAUSES) });
export type Failure = z.infer<typeof failureSchema>;

export const apiKeySchema = z
  .string()
  .trim()
  .max(2000)
  .regex(/^[!-~]+$/, 'must be the key alone, with no spaces or curly quotes');

/** People paste the address of the chat route, or one with no path, as often as the base. */
export const baseUrlSchema = z
  .url({ protocol: /^https?$/, error: 'must be an address that starts with http:// or https://' })
  .max(2000)
  .overwrite((url) => storable(url).replace(/(?:\/chat\/completions|\/models)?\/?$/, ''));

const modelId = z.string().overwrite(storable).trim().min(1).max(200);
export const dollarsSchema = z.number().min(0).max(100_000);

/** What is left out stays as it is. */
export const connectionChangeSchema = z
  .object({
    apiKey: apiKeySchema,
    model: modelId,
    fallbackModel: modelId,
    baseUrl: baseUrlSchema,
    contextTokens: z.int().min(2048).max(10_000_000),
    tools: z.enum(TOOL_MODES),
  })
  .partial();
export type ConnectionChange = z.infer<typeof connectionChangeSchema>;

const connectionViewSchema = z.object({
  provider: z.enum(PROVIDERS),
  /** Whether the page has stored anything, as opposed to the environment alone. */
  stored: z.boolean(),
  /** A key is `unreadable` after a change of AUTH_SECRET. */
  key: z.enum(['none', 'set', 'unreadable']),
  model: z.string(),
  fallbackModel: z.string().optional(),
  baseUrl: z.string().optional(),
  contextTokens: z.int(),
  tools: z.enum(TOOL_MODES),
  /** The models that are being skipped just now. */
  resting: z.array(failureSchema),
});
export type ConnectionView = z.infer<typeof connectionViewSchema>;

export const sharingSchema = z.object({
  /** Whether other people's tables may use the server's models. */
  shared: z.boolean(),
  /** For all tables on the server's models together, in US dollars a calendar month. */
  monthlyCap: dollarsSchema,
});
export type Sharing = z.infer<typeof sharingSchema>;

export const connectionsSchema = z.object({
  /** The owner's are the server's. */
  items: z.array(connectionViewSchema),
  /** The first model that the caller's tables would use. */
  model: z.string().nullable(),
  /** For the owner alone. */
  server: sharingSchema.extend({ spentThisMonth: z.number() }).nullable(),
});
export type Connections = z.infer<typeof connectionsSchema>;

export const modelOfferSchema = z.object({
  id: z.string(),
  name: z.string(),
  /** US dollars for a million tokens, where known. */
  price: z.object({ input: z.number(), output: z.number() }).optional(),
  contextTokens: z.int().optional(),
  tools: z.boolean().optional(),
});
export type ModelOffer = z.infer<typeof modelOfferSchema>;

export const testResultSchema = z.object({
  model: z.string(),
  milliseconds: z.int(),
  /** How it made the call, or else why it did not. */
  tools: z.enum(TOOL_MODES).optional(),
  cause: z.enum(CAUSES).optional(),
  /** The provider's own words. */
  detail: z.string().optional(),
});
export type TestResult = z.infer<typeof testResultSchema>;

const spendSchema = z.object({
  calls: z.int(),
  inputTokens: z.int(),
  /** Part of the input. */
  cachedTokens: z.int(),
  outputTokens: z.int(),
  dollars: z.number(),
  /** Some of it was counted here or priced from a list, since the provider did not say. */
  estimated: z.boolean(),
});
export type Spend = z.infer<typeof spendSchema>;

export const spendingSchema = z.object({
  total: spendSchema,
  /** The latest turns, newest first. */
  turns: z.array(spendSchema.extend({ at: z.string() })),
});
export type Spending = z.infer<typeof spendingSchema>;
