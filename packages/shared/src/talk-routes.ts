import { z } from 'zod';
import type { RouteSpec } from './route-spec.ts';
import { SKILLS } from './vocabulary.ts';
import { VOICE_LIMITS } from './limits.ts';

const id = z.string();

const followUpSchema = z.discriminatedUnion('command', [
  z.object({ command: z.literal('take-action'), input: z.object({ actionId: id, heroId: id }) }),
  z.object({
    command: z.literal('call-check'),
    input: z.object({ test: z.enum(SKILLS), dc: z.int(), heroIds: z.array(id) }),
  }),
  z.object({ command: z.literal('bring-in'), input: z.object({ id }) }),
  z.object({ command: z.literal('disclose-secret'), input: z.object({ secretId: id }) }),
]);

const talkSuggestionSchema = z.object({
  id: id.describe('It stays the same for one line and one subject.'),
  kind: z.enum(['move', 'check', 'rule', 'prepared', 'secret']),
  text: z.string().describe("Plain text, in the table's language."),
  itemId: id.describe('The line of talk that it follows from.'),
  seatId: id.describe('Who said that line.'),
  heard: z.string().describe('The words of that line.'),
  followUp: followUpSchema.optional().describe('A command that the GM may send as it is.'),
});
export type TalkSuggestion = z.infer<typeof talkSuggestionSchema>;

export const TALK_ROUTES = {
  addTalk: {
    method: 'POST',
    path: '/campaigns/:id/talk',
    summary:
      'Transcribe a clip of table talk into the feed. It changes no state. It is refused without consent, while muted and during a pause.',
    access: 'seat',
    uploadKilobytes: VOICE_LIMITS.clipKilobytes,
    output: z.object({
      text: z.string().describe('Empty if nothing was said.'),
      addressed: z
        .boolean()
        .describe(
          'A player spoke to the DM. The text then lacks the address and is not in the feed: send it as a message.',
        ),
    }),
  },
  deleteTalk: {
    method: 'POST',
    path: '/campaigns/:id/talk/delete',
    summary: "Delete one of the caller's own lines of table talk, or all of them.",
    access: 'seat',
    input: z.union([z.object({ itemId: z.guid() }), z.object({ all: z.literal(true) })]),
    output: z.object({ deleted: z.int() }),
  },
  talkSuggestions: {
    method: 'GET',
    path: '/campaigns/:id/talk/suggestions',
    summary: "What the players' latest table talk suggests to the GM, newest first. It asks no model.",
    access: 'gm',
    output: z.object({ items: z.array(talkSuggestionSchema) }),
  },
} as const satisfies Record<string, RouteSpec>;
