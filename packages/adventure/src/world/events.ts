import { articleSchema, factionMoveSchema, issueSchema } from '@ai-dm/shared';
import { eventOf } from '@ai-dm/table';
import { z } from 'zod';
import { optionSchema } from '../format/adventure.ts';
import { factionSchema } from '../format/world.ts';

const id = z.string();

/** What lies behind a hook: a quest, and the option that settles it. */
export const errandSchema = z.object({
  title: z.string(),
  goal: z.string(),
  option: optionSchema,
  /** The faction that it sets back. */
  factionId: id.optional(),
});
export type Errand = z.infer<typeof errandSchema>;

/** The part of a faction that outlives its adventure. Here `leader` is a name. */
export const knownFactionSchema = factionSchema.pick({
  name: true,
  keywords: true,
  goal: true,
  leader: true,
  steps: true,
});

/** All that a newspaper may draw on. */
const publicRecordSchema = z.object({
  town: z.string().optional(),
  heroes: z.string(),
  /** The least important first. */
  news: z.array(articleSchema),
  /** Those that are at work. */
  factions: z.array(z.object({ id, name: z.string(), goal: z.string() })),
});
export type PublicRecord = z.infer<typeof publicRecordSchema>;

export const worldEventSchema = z.discriminatedUnion('type', [
  eventOf('faction-emerged', { factionId: id, faction: knownFactionSchema }),
  eventOf('faction-moved', { factionId: id, move: factionMoveSchema }),
  eventOf('news-spread', { article: articleSchema }),
  /** No undo reaches back past it. */
  eventOf('evening-ended', { closedAt: z.iso.datetime(), record: publicRecordSchema }),
  /** No player learns of it until the human GM releases it. */
  eventOf('issue-held', {
    issue: issueSchema,
    errands: z.record(id, errandSchema),
    lasting: z.literal(true),
  }),
  eventOf('issue-printed', {
    issue: issueSchema,
    moves: z.array(factionMoveSchema),
    errands: z.record(id, errandSchema),
    lasting: z.literal(true),
  }),
  eventOf('hook-taken', { hookId: id, errand: errandSchema }),
]);
export type WorldEvent = z.infer<typeof worldEventSchema>;
