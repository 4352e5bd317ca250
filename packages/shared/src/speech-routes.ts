import { z } from 'zod';
import type { RouteSpec } from './route-spec.ts';
import { VOICE_LIMITS } from './limits.ts';

export const SPEECH_ROUTES = {
  speak: {
    method: 'POST',
    path: '/campaigns/:id/voice/speech',
    summary: 'A sentence, read by the speech server.',
    access: 'seat',
    input: z.object({
      text: z.string().trim().min(1).max(VOICE_LIMITS.speechCharacters),
      voice: z.int32().min(0).default(0).describe("Counts through the server's voices. 0 is the narrator's."),
      speed: z.number().min(0.5).max(2).default(1),
    }),
    output: z.string(),
    mediaType: 'audio/wav',
  },
} as const satisfies Record<string, RouteSpec>;
