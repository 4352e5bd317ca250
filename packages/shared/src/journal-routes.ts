import { z } from 'zod';
import { feedItemSchema } from './feed.ts';
import { LIMITS } from './limits.ts';
import { amendmentSchema, memorySchema, memoryTextSchema } from './memory.ts';
import type { RouteSpec } from './route-spec.ts';

/** `threads` are the open quests and promises, and `story` is the summaries. */
const JOURNAL_SECTIONS = [
  'threads',
  'people',
  'places',
  'factions',
  'quests',
  'facts',
  'rulings',
  'pinned',
  'story',
] as const;
export type JournalSection = (typeof JOURNAL_SECTIONS)[number];

const RECAP_TOPICS = ['place', 'lately', 'goal', 'promises', 'talk', 'wounds'] as const;

const limit = z.coerce.number().int().min(1).max(LIMITS.feedPage);

export const JOURNAL_ROUTES = {
  journal: {
    method: 'GET',
    path: '/campaigns/:id/journal',
    summary:
      "A section of the caller's journal of a campaign, such as its people, places or open threads, latest first.",
    access: 'seat',
    scope: 'read',
    input: z.object({
      section: z.enum(JOURNAL_SECTIONS).default('threads'),
      about: z
        .guid()
        .optional()
        .describe('In place of a section: what is known of this person, place or faction.'),
      limit: limit.default(50),
      offset: z.coerce.number().int().min(0).max(LIMITS.position).default(0),
    }),
    output: z.object({ items: z.array(memorySchema), total: z.int() }),
  },
  search: {
    method: 'GET',
    path: '/campaigns/:id/search',
    summary:
      "The best matches in the caller's memory of the campaign. Of a long passage, the part that matches.",
    access: 'seat',
    scope: 'read',
    input: z.object({ q: z.string().max(LIMITS.queryCharacters).default(''), limit: limit.default(20) }),
    output: z.object({ items: z.array(memorySchema) }),
  },
  addNote: {
    method: 'POST',
    path: '/campaigns/:id/journal',
    summary: 'Write a note, a promise or, as the host, a house ruling. It changes no sheet.',
    access: 'seat',
    input: z.object({
      kind: z.enum(['note', 'promise', 'ruling']).default('note'),
      text: memoryTextSchema,
      private: z.boolean().default(false).describe('For a note: no other player sees it.'),
    }),
    status: 201,
    output: memorySchema,
  },
  amendMemory: {
    method: 'POST',
    path: '/campaigns/:id/journal/:entryId',
    summary: 'Correct, pin or strike an entry. It changes no sheet, and an undo leaves it.',
    access: 'seat',
    input: amendmentSchema,
    output: z.object({}),
  },
  moment: {
    method: 'GET',
    path: '/campaigns/:id/journal/:entryId/moment',
    summary: 'The part of the story that a journal entry comes from. `focusId` is the item nearest to it.',
    access: 'seat',
    scope: 'read',
    output: z.object({ items: z.array(feedItemSchema), focusId: z.string().nullable() }),
  },
  recap: {
    method: 'GET',
    path: '/campaigns/:id/recap',
    summary: 'A campaign in at most six lines, for a player who returns, in the language of the table.',
    access: 'seat',
    scope: 'read',
    output: z.object({
      lines: z.array(z.object({ topic: z.enum(RECAP_TOPICS), text: z.string() })),
      playedAt: z.string().describe('When anyone last made a move that the caller saw.'),
    }),
  },
} as const satisfies Record<string, RouteSpec>;
