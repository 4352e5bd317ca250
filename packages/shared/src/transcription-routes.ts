import { z } from 'zod';
import type { RouteSpec } from './route-spec.ts';
import { LANGUAGES } from './vocabulary.ts';
import { voiceServicesSchema } from './voice.ts';
import { VOICE_LIMITS } from './limits.ts';

export const TRANSCRIPTION_ROUTES = {
  voiceServices: {
    method: 'GET',
    path: '/campaigns/:id/voice',
    summary: 'The services that this table has for voice.',
    access: 'seat',
    output: voiceServicesSchema,
  },
  transcribe: {
    method: 'POST',
    path: '/transcriptions',
    summary: 'The words of a clip. The text is empty if nothing was said. Nothing is stored.',
    access: 'user',
    uploadKilobytes: VOICE_LIMITS.clipKilobytes,
    formFields: z.object({
      campaignId: z
        .string()
        .max(200)
        .optional()
        .describe("A table of the caller's. It gives the service, the language and a hint of names."),
      language: z
        .enum(LANGUAGES)
        .optional()
        .describe("By default the table's. With neither, the service guesses."),
    }),
    output: z.object({ text: z.string() }),
  },
} as const satisfies Record<string, RouteSpec>;
