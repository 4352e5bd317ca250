import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { parseEnv } from 'node:util';
import {
  apiKeySchema,
  baseUrlSchema,
  BOOK_LIMITS,
  MAP_LIMITS,
  REGISTRATIONS,
  TOOL_MODES,
} from '@ai-dm/shared';
import { z } from 'zod';

export const ROOT = path.resolve(import.meta.dirname, '../../../..');

export const USUAL_RATE = 240;

/** A fault in the set-up. Its message is the one line that the person sees. */
export class SetupError extends Error {}

const whole = (least: number, most: number, fallback: number): z.ZodDefault<z.ZodCoercedNumber> => {
  const error = `must be a whole number from ${least} to ${most}`;
  return z.coerce
    .number({ error })
    .int({ error })
    .min(least, { error })
    .max(most, { error })
    .default(fallback);
};
const webAddress = z.url({
  protocol: /^https?$/,
  error: 'must be an address that starts with http:// or https://',
});
const apiKey = apiKeySchema.optional();
/** RFC 7064 and 7065. A browser refuses the whole list for one address of another form. */
const ICE_ADDRESS =
  /^(?:stuns?|turns?):(?:[\w.-]+|\[[\da-f:]+\])(?::\d{1,5})?(?:(?<=^turn.*)\?transport=(?:udp|tcp))?$/;
const listOf = (item: z.ZodString): z.ZodType<string[]> =>
  z
    .string()
    .transform((list) =>
      list
        .split(',')
        .map((entry) => entry.trim())
        .filter(Boolean),
    )
    .pipe(item.array().min(1, 'must list at least one entry'));

const settingsSchema = z.object({
  PORT: whole(1, 65_535, 3000),
  API_PORT: whole(1, 65_535, 3001),
  HOST: z
    .union([z.ipv4(), z.ipv6(), z.hostname()], { error: 'must be a host name or an IP address' })
    .default('127.0.0.1'),
  DATA_DIR: z
    .string()
    .default('.data')
    .transform((folder) => path.resolve(ROOT, folder)),
  DATABASE_URL: z
    .string()
    .regex(/^postgres(ql)?:\/\//, 'must be an address that starts with postgresql://')
    .refine(
      (url) => !/^[^.]+-pooler\..+\.neon\.tech$/.test(URL.parse(url)?.hostname ?? ''),
      'is a pooled address, which cannot carry the news of a table. Take "-pooler" out of its host name',
    )
    // To pg 8 both mean the same. It warns of the first, with which pg 9 will no longer check the certificate.
    .overwrite((url) =>
      url.includes('uselibpqcompat=') ? url : url.replace('sslmode=require', 'sslmode=verify-full'),
    )
    .optional(),
  AUTH_SECRET: z.string().min(32, 'must have at least 32 characters').optional(),
  AUTH_URL: webAddress.optional(),
  RATE_LIMIT_PER_MINUTE: whole(1, 1_000_000_000, USUAL_RATE),
  PROXY_HOPS: whole(0, 10, 0),
  REGISTRATION: z.enum(REGISTRATIONS, { error: 'must be open, invite or closed' }).default('open'),
  METRICS_TOKEN: z
    .string()
    .regex(/^\S{16,}$/, 'must have at least 16 characters, and no space')
    .optional(),
  MAP_FILE_MB: whole(1, MAP_LIMITS.megabytes, MAP_LIMITS.megabytes),
  MAP_MEGAPIXELS: whole(1, 1000, 120),
  MAP_STORAGE_MB: whole(1, 1_000_000, 200),
  BOOK_FILE_MB: whole(1, BOOK_LIMITS.megabytes, BOOK_LIMITS.megabytes),
  BOOK_STORAGE_MB: whole(1, 1_000_000, 300),
  BOOK_READER_MB: whole(64, 100_000, 600),
  BOOK_READER_NICE: whole(0, 19, 10),
  BOOK_STEP_SECONDS: whole(1, 3600, 60),
  RUN_JOBS: z.stringbool({ error: 'must be true or false' }).default(true),
  LOW_MEMORY: z.stringbool({ error: 'must be true or false' }).default(false),
  LOG_LEVEL: z
    .enum(['debug', 'info', 'warn', 'error', 'silent'], {
      error: 'must be debug, info, warn, error or silent',
    })
    .default('warn'),
  LLM_BASE_URL: baseUrlSchema.optional(),
  LLM_MODEL: z.string().default('default'),
  LLM_API_KEY: apiKey,
  LLM_CONTEXT_TOKENS: whole(2048, 10_000_000, 16_384),
  LLM_SILENCE_SECONDS: whole(1, 3600, 180),
  LLM_TOOLS: z.enum(TOOL_MODES, { error: 'must be native or structured' }).default('native'),
  HOSTED_SILENCE_SECONDS: whole(1, 3600, 30),
  SHARE_MODELS: z.stringbool({ error: 'must be true or false' }).optional(),
  OPENROUTER_API_KEY: apiKey,
  OPENROUTER_BASE_URL: baseUrlSchema.default('https://openrouter.ai/api/v1'),
  OPENROUTER_MODEL: z.string().default('z-ai/glm-5.3-flash'),
  OPENROUTER_FALLBACK_MODEL: z.string().default('deepseek/deepseek-v4.1-flash'),
  GROQ_API_KEY: apiKey,
  GROQ_BASE_URL: baseUrlSchema.default('https://api.groq.com/openai/v1'),
  GROQ_MODEL: z.string().default('openai/gpt-oss-120b'),
  EMBEDDINGS_BASE_URL: baseUrlSchema.overwrite((url) => url.replace(/\/embeddings$/, '')).optional(),
  EMBEDDINGS_MODEL: z.string().default('default'),
  EMBEDDINGS_API_KEY: apiKey,
  STT_BASE_URL: baseUrlSchema.overwrite((url) => url.replace(/\/audio\/transcriptions$/, '')).optional(),
  STT_MODEL: z.string().default('whisper-1'),
  STT_API_KEY: apiKey,
  STT_DAILY_MINUTES: whole(1, 10_000_000, 1000),
  GROQ_STT_MODEL: z.string().default('whisper-large-v3-turbo'),
  TTS_BASE_URL: baseUrlSchema.overwrite((url) => url.replace(/\/audio\/speech$/, '')).optional(),
  TTS_MODEL: z.string().default('tts-1'),
  TTS_API_KEY: apiKey,
  TTS_VOICES: listOf(z.string()).default(['fable', 'alloy', 'echo', 'nova', 'onyx', 'shimmer']),
  TTS_DAILY_CHARACTERS: whole(1, 1_000_000_000, 100_000),
  ICE_SERVERS: listOf(
    z.string().regex(ICE_ADDRESS, 'must list addresses such as stun:example.org:3478'),
  ).default([]),
  ICE_SECRET: z.string().optional(),
  ICE_USERNAME: z.string().optional(),
  ICE_PASSWORD: z.string().optional(),
});
const coherentSchema = settingsSchema.refine(
  ({ ICE_SERVERS, ICE_SECRET, ICE_USERNAME, ICE_PASSWORD }) =>
    Boolean(ICE_SECRET ?? (ICE_USERNAME && ICE_PASSWORD)) ||
    !ICE_SERVERS.some((address) => address.startsWith('turn')),
  {
    path: ['ICE_SERVERS'],
    error: 'must come with ICE_USERNAME and ICE_PASSWORD, or ICE_SECRET, if it lists a turn: address',
  },
);
export type Settings = z.infer<typeof settingsSchema>;
export const SETTING_NAMES = Object.keys(settingsSchema.shape);

export type Environment = Record<string, string | undefined>;

export const envFile = (): string => process.env.ENV_FILE ?? path.join(ROOT, '.env');

/** The environment over the `.env` file. Setting a variable to nothing switches the file's value off. */
export function readEnvironment(file = envFile(), environment: Environment = process.env): Environment {
  const text = existsSync(file) ? new TextDecoder().decode(readFileSync(file)) : '';
  if (text.includes('\0')) throw new SetupError(`${file} is saved as UTF-16. Save it as UTF-8.`);
  return { ...parseEnv(text.replaceAll(/\r\n?/g, '\n')), ...environment };
}

export function parseSettings(environment: Environment): Settings {
  const given = Object.entries(environment).flatMap(([name, value]) =>
    value?.trim() ? [[name, value.trim()]] : [],
  );
  const parsed = coherentSchema.safeParse(Object.fromEntries(given));
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues;
  throw new SetupError(`The setting ${String(issue?.path[0])} ${issue?.message ?? 'is wrong'}.`);
}
