import { z } from 'zod';
import type { RouteSpec } from './route-spec.ts';
import { seatVoiceSchema } from './voice.ts';
import { VOICE_LIMITS } from './limits.ts';

export const CHANNEL_ROUTES = {
  attendVoice: {
    method: 'POST',
    path: '/campaigns/:id/voice/presence',
    summary: `Say whether the caller is in the voice channel, and transcribed. Repeat it every ${VOICE_LIMITS.beatSeconds} seconds.`,
    access: 'seat',
    input: seatVoiceSchema.extend({
      claim: z
        .int()
        .min(0)
        .optional()
        .describe("From the last answer. Without it, the page takes over from the seat's other pages."),
      revision: z
        .int32()
        .min(0)
        .optional()
        .describe("Counts the page's requests, so that one that was overtaken changes nothing."),
    }),
    output: z.object({ claim: z.int().nullable().describe("Null if another page has the seat's voice.") }),
  },
  signalPeer: {
    method: 'POST',
    path: '/campaigns/:id/voice/signals',
    summary: 'Pass a WebRTC signal to another member of the voice channel. It is never stored.',
    access: 'seat',
    input: z.object({
      peerId: z.guid().describe("The caller's own."),
      to: z.guid().describe("The addressee's seat."),
      signal: z.string().max(VOICE_LIMITS.signalCharacters),
    }),
    output: z.object({ relayed: z.boolean().describe('False unless both are in the channel.') }),
  },
} as const satisfies Record<string, RouteSpec>;
