import {
  ABSENCES,
  citationsSchema,
  dieSchema,
  HABITS,
  LANGUAGES,
  narratorSchema,
  ROLES,
  sourceSchema,
  tableSettingsSchema,
} from '@ai-dm/shared';
import { z } from 'zod';

/** The schema of one kind of event. */
export function eventOf<Type extends string, Shape extends z.ZodRawShape>(
  type: Type,
  shape: Shape,
): z.ZodObject<{ type: z.ZodLiteral<Type> } & Shape> {
  return z.object({ type: z.literal(type), ...shape });
}

/** Tells by its type alone whether an event belongs to a union. */
export function guardOf<Event extends { type: string }>(
  union: z.ZodType<Event> & { options: readonly { shape: { type: { value: string } } }[] },
): (event: { type: string }) => event is Event {
  const types = new Set(union.options.map(({ shape }) => shape.type.value));
  return (event): event is Event => types.has(event.type);
}

const messageSchema = z.object({
  messageId: z.string(),
  seatId: z.string(),
  speaker: z.string(),
  text: z.string(),
});
export type Message = z.infer<typeof messageSchema>;

export const planEntrySchema = z.object({
  command: z.string(),
  input: z.record(z.string(), z.unknown()),
  /** An entry can wait on the latest check of its plan. */
  when: z.enum(['always', 'success', 'failure']),
});
export type PlanEntry = z.infer<typeof planEntrySchema>;

const planKindSchema = z.enum(['new', 'repair', 'answer']);

const promptSchema = z.object({
  id: z.string(),
  figureId: z.string(),
  choices: z.array(z.string()),
  withdrawable: z.boolean(),
  /** In milliseconds since 1970. */
  deadline: z.number().optional(),
  /** What is left to do, as the game's own plain data. The first step asked the question. */
  stack: z.array(z.unknown()),
});
export type OpenPrompt = z.infer<typeof promptSchema>;

/** An old log lacks the settings that were added since, and they keep their defaults. */
const storedSettings = tableSettingsSchema.partial();

const facesByKey = z.record(z.string(), z.array(z.int()));

export const tableEventSchema = z.discriminatedUnion('type', [
  eventOf('table-opened', { language: z.enum(LANGUAGES), settings: storedSettings }),
  eventOf('settings-changed', { settings: storedSettings }),
  eventOf('table-paused', {}),
  eventOf('table-resumed', {}),
  /** The first seat is the host's, who plays until the role is changed. */
  eventOf('seat-taken', { seatId: z.string(), name: z.string(), role: z.enum([...ROLES, 'host']) }),
  eventOf('role-changed', { seatId: z.string(), role: z.enum(ROLES) }),
  eventOf('host-offered', { seatId: z.string().nullable() }),
  eventOf('host-passed', { seatId: z.string() }),
  eventOf('habit-set', { seatId: z.string(), key: z.string(), habit: z.enum(HABITS) }),
  eventOf('focus-set', { seatId: z.string(), figureId: z.string() }),
  /** A null in place of a seat is the AI in the GM's seat, and `answers` is the whisper that it replies to. */
  eventOf('chat-sent', {
    messageId: z.string(),
    seatId: z.string().nullable(),
    text: z.string(),
    to: z.array(z.string().nullable()).optional(),
    answers: z.string().optional(),
    citations: citationsSchema,
  }),
  eventOf('seat-renamed', { seatId: z.string(), name: z.string() }),
  eventOf('seat-moved', { seatId: z.string(), byHost: z.boolean() }),
  eventOf('seat-closed', { seatId: z.string() }),
  eventOf('figure-claimed', { figureId: z.string(), seatId: z.string(), away: z.enum(ABSENCES).optional() }),
  eventOf('figure-handed', { figureId: z.string(), seatId: z.string().nullable() }),
  eventOf('figure-parked', { figureId: z.string() }),
  /** `first`: the GM has approved it. */
  eventOf('figure-admitted', { figureId: z.string(), first: z.boolean() }),
  eventOf('figure-released', { figureId: z.string() }),
  eventOf('turn-began', { text: z.string() }),
  eventOf('turn-undone', { fromSeq: z.int().positive(), keptDice: facesByKey }),
  eventOf('turn-stopped', {}),
  eventOf('dice-seen', { key: z.string(), faces: z.array(z.int()) }),
  eventOf('dice-rolled-freely', {
    roller: z.string(),
    notation: z.string(),
    dice: z.array(dieSchema),
    total: z.int(),
  }),
  eventOf('prompt-opened', { prompt: promptSchema }),
  eventOf('prompt-answered', { choice: z.string() }),
  eventOf('prompt-withdrawn', {}),
  eventOf('prompt-extended', { deadline: z.number().optional() }),
  eventOf('prompt-expired', { figureId: z.string() }),
  eventOf('message-sent', { message: messageSchema }),
  eventOf('plan-made', {
    planId: z.string(),
    messageIds: z.array(z.string()),
    entries: z.array(planEntrySchema),
    /** A repair replaces the rest of the plan before it, and an answer resumes that plan. */
    kind: planKindSchema,
  }),
  eventOf('plan-advanced', {}),
  eventOf('plan-entry-skipped', {
    refusal: z.string().optional(),
    /** The messages whose entries the refusal ends, where it is not all of them. */
    only: z.array(z.string()).optional(),
  }),
  eventOf('plan-branched', { success: z.boolean() }),
  eventOf('retelling-asked', {}),
  eventOf('passage-told', {
    passageId: z.string(),
    text: z.string(),
    narrator: narratorSchema,
    suggestions: z.array(z.string()),
    answers: z.array(z.string()),
    /** The last seq whose results it tells. A passage that only talks has none. */
    through: z.int().optional(),
    /** The plan that it brings to an end. */
    planId: z.string().optional(),
    /** It answers from the record, with these memories or with none. */
    sources: z.array(sourceSchema).optional(),
    citations: citationsSchema,
  }),
  eventOf('passage-retold', {
    passageId: z.string(),
    text: z.string(),
    narrator: narratorSchema,
    citations: citationsSchema,
  }),
]);
export type TableEvent = z.infer<typeof tableEventSchema>;
