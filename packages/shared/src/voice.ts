import { z } from 'zod';

/** What a seat does with its microphone. All at the table see it, and it is never stored. */
export const seatVoiceSchema = z.object({
  peerId: z.guid().describe('Chosen by the page. A seat has one at a time.'),
  channel: z.boolean().describe('It is in the voice channel.'),
  muted: z.boolean(),
  transcribed: z.boolean().describe('It consents to have its speech transcribed.'),
});
export type SeatVoice = z.infer<typeof seatVoiceSchema>;

export const voiceServicesSchema = z.object({
  transcription: z
    .object({ provider: z.enum(['custom', 'groq']) })
    .nullable()
    .describe('Who receives the clips of this table.'),
  speech: z.object({ voices: z.int() }).nullable().describe('Set if a speech server reads aloud.'),
  iceServers: z.array(
    z.object({ urls: z.string(), username: z.string().optional(), credential: z.string().optional() }),
  ),
});
export type VoiceServices = z.infer<typeof voiceServicesSchema>;
