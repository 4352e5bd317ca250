import { z } from 'zod';
import { lootViewSchema } from './party.ts';

export const QUEST_STATUSES = ['open', 'done', 'failed'] as const;

const id = z.string();
const entry = { id, by: z.enum(['person', 'ai']).describe('Who wrote it last.') };

export const preparationSchema = z.discriminatedUnion('kind', [
  z.object({
    kind: z.literal('npc'),
    ...entry,
    name: z.string(),
    role: z.string(),
    manner: z.string(),
    statBlock: id,
  }),
  z.object({ kind: z.literal('scene'), ...entry, name: z.string(), description: z.string() }),
  z.object({ kind: z.literal('secret'), ...entry, text: z.string(), dc: z.int() }),
  z.object({ kind: z.literal('note'), ...entry, text: z.string() }),
]);
export type Preparation = z.infer<typeof preparationSchema>;

/** The adventure as the GM knows it. It changes with the story, and not with each roll. */
export const screenViewSchema = z.object({
  secrets: z.array(
    z.object({
      id,
      text: z.string(),
      sceneId: id,
      holder: z.string().optional(),
      dc: z.int(),
      /** The part of the party that is being played knows it. */
      known: z.boolean(),
      /** The ids of heroes. */
      knownBy: z.array(id),
    }),
  ),
  scenes: z.array(
    z.object({
      id,
      name: z.string(),
      look: z.string(),
      current: z.boolean(),
      visited: z.boolean(),
      heroIds: z.array(id),
      loot: lootViewSchema,
    }),
  ),
  people: z.array(
    z.object({
      id,
      name: z.string(),
      role: z.string(),
      manner: z.string(),
      portrait: z.string(),
      statBlock: id,
      status: z.enum(['here', 'dead', 'beaten', 'met', 'unmet']),
      /** What fights have made of them. The journal has the rest of their dealings with the party. */
      attitude: z.enum(['hostile', 'spared', 'neutral']),
    }),
  ),
  /** What the clock has still to bring, in minutes after the opening. One that is `held` waits for something else to happen too. */
  omens: z.array(z.object({ id, after: z.int(), text: z.string(), held: z.boolean() })),
  quests: z.array(
    z.object({ id, title: z.string(), goal: z.string(), status: z.enum(QUEST_STATUSES).nullable() }),
  ),
  endings: z.array(z.object({ id, title: z.string(), victory: z.boolean() })),
});
export type ScreenView = z.infer<typeof screenViewSchema>;

/** What the GM must keep up with from moment to moment. */
export const deskViewSchema = z.object({
  waiting: z.array(z.object({ messageId: id, heroId: id.optional(), speaker: z.string(), text: z.string() })),
  /** It changes with the results that wait to be told, and is null while there are none. */
  untold: z.string().nullable(),
  /** An issue of the newspaper waits for `release-issue`. */
  issueWaiting: z.boolean(),
  minutesPlayed: z.int(),
  creatures: z.array(
    z.object({
      id,
      name: z.string(),
      foe: z.boolean(),
      statBlock: id.optional(),
      hitPoints: z.int(),
      maxHitPoints: z.int(),
      temporaryHitPoints: z.int(),
      armorClass: z.int(),
      passivePerception: z.int(),
      effects: z.array(z.string()),
    }),
  ),
});
export type DeskView = z.infer<typeof deskViewSchema>;
