import { createGroq } from '@ai-sdk/groq';
import { createOpenAICompatible } from '@ai-sdk/openai-compatible';
import { createOpenRouter } from '@openrouter/ai-sdk-provider';
import type { JSONValue, LanguageModel } from 'ai';

export interface ModelSettings {
  LLM_BASE_URL?: string;
  LLM_MODEL: string;
  LLM_API_KEY?: string;
  LLM_CONTEXT_TOKENS: number;
  LLM_SILENCE_SECONDS: number;
  OPENROUTER_API_KEY?: string;
  OPENROUTER_BASE_URL: string;
  OPENROUTER_MODEL: string;
  OPENROUTER_FALLBACK_MODEL: string;
  GROQ_API_KEY?: string;
  GROQ_BASE_URL: string;
  GROQ_MODEL: string;
}

export interface Rung {
  provider: string;
  model: string;
  /** For the prompt and the reply together. */
  contextTokens: number;
  /** How long it may stay silent, before its first token or between two. */
  silenceSeconds: number;
  client: LanguageModel;
  options: (campaignId: string) => Record<string, Record<string, JSONValue>>;
}

// Groq's free plan refuses a request whose prompt and reply cap pass its 8,000 tokens a minute.
const GROQ_TOKENS = 8000;
const OPENROUTER_TOKENS = 32_000;
const HOSTED_SILENCE_SECONDS = 30;

/** The models to try, in order. The scripted GM stands below them all. */
export function rungsOf(settings: ModelSettings): Rung[] {
  const rungs: Rung[] = [];
  if (settings.LLM_BASE_URL) {
    const server = createOpenAICompatible({
      name: 'custom',
      baseURL: settings.LLM_BASE_URL,
      apiKey: settings.LLM_API_KEY,
    });
    rungs.push({
      provider: 'OpenAI-compatible server',
      model: settings.LLM_MODEL,
      contextTokens: settings.LLM_CONTEXT_TOKENS,
      silenceSeconds: settings.LLM_SILENCE_SECONDS,
      client: server(settings.LLM_MODEL),
      options: () => ({}),
    });
  }
  if (settings.OPENROUTER_API_KEY) {
    const openRouter = createOpenRouter({
      baseURL: settings.OPENROUTER_BASE_URL,
      apiKey: settings.OPENROUTER_API_KEY,
    });
    for (const model of [settings.OPENROUTER_MODEL, settings.OPENROUTER_FALLBACK_MODEL]) {
      rungs.push({
        provider: 'OpenRouter',
        model,
        contextTokens: OPENROUTER_TOKENS,
        silenceSeconds: HOSTED_SILENCE_SECONDS,
        client: openRouter.chat(model),
        // The session id keeps a campaign on the host that holds its cached prefix.
        options: (campaignId) => ({
          openrouter: {
            session_id: campaignId,
            reasoning: { effort: 'low' },
            cacheControl: { type: 'ephemeral' },
          },
        }),
      });
    }
  }
  if (settings.GROQ_API_KEY) {
    const client = createGroq({ baseURL: settings.GROQ_BASE_URL, apiKey: settings.GROQ_API_KEY });
    const groq: Record<string, string> = settings.GROQ_MODEL.includes('gpt-oss')
      ? { reasoningEffort: 'low' }
      : {};
    rungs.push({
      provider: 'Groq',
      model: settings.GROQ_MODEL,
      contextTokens: GROQ_TOKENS,
      silenceSeconds: HOSTED_SILENCE_SECONDS,
      client: client(settings.GROQ_MODEL),
      options: () => ({ groq }),
    });
  }
  return rungs;
}
