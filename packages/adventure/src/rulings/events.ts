import { bandSchema, d20ResultSchema, ROLES, rulingSchema, SIDES, TEST_KINDS } from '@ai-dm/shared';
import { eventOf } from '@ai-dm/table';
import { z } from 'zod';

export const verdictSchema = z.enum(['success', 'failure']);
const lasting = z.literal(true);

/** A command as it was given, with the d20s that it showed and could show again. */
const takeSchema = z.object({
  command: z.string(),
  input: z.unknown(),
  actor: z.object({
    seatId: z.string().nullable(),
    role: z.enum(ROLES),
    host: z.boolean().optional(),
    channel: z.enum(['person', 'ai', 'server']),
  }),
  /** The engine's faces, by the key under which an undo keeps them. */
  dice: z.record(z.string(), z.array(z.int())),
  /** In order. One with no outcome, such as Initiative, has no id. */
  rolls: z.array(
    z.object({
      id: z.string().optional(),
      creatureId: z.string(),
      test: z.enum(TEST_KINDS),
      ruled: verdictSchema.optional(),
    }),
  ),
});
export type Take = z.infer<typeof takeSchema>;

const preparedSchema = z.object({
  title: z.string(),
  monsters: z.array(bandSchema),
  surprised: z.enum(SIDES).optional(),
});
export type Prepared = z.infer<typeof preparedSchema>;

export const rulingsEventSchema = z.discriminatedUnion('type', [
  /** What the table is told. The events after it carry the ruling out. */
  eventOf('engine-overruled', { ruling: rulingSchema, targetId: z.string().optional() }),
  /** With null, the latest rolls came with something that no undo takes back. */
  eventOf('rolls-noted', { take: takeSchema.nullable() }),
  /** It follows an undo. The command is to run again, with its rolls as they are ruled. */
  eventOf('roll-overruled', { take: takeSchema }),
  /** It is lasting, or an undo of the replay would bring the replay about again. */
  eventOf('replay-ended', { lasting }),
  eventOf('group-checked', {
    test: z.enum(TEST_KINDS),
    nameId: z.string(),
    rolled: z.int(),
    passed: z.int(),
    success: z.boolean(),
  }),
  /** `label` is a test's id, or with no `test` the dice's notation. */
  eventOf('secretly-rolled', {
    lasting,
    audience: z.array(z.string()),
    label: z.string(),
    test: z.enum(TEST_KINDS).optional(),
    rolls: z.array(d20ResultSchema.extend({ heroId: z.string().optional() })),
  }),
  eventOf('encounter-prepared', { lasting, id: z.string(), encounter: preparedSchema }),
  eventOf('encounter-discarded', { lasting, id: z.string() }),
  eventOf('reserves-changed', { reserves: z.array(bandSchema) }),
  eventOf('reinforcements-came', { encounterId: z.string(), statBlocks: z.array(z.string()) }),
]);
export type RulingsEvent = z.infer<typeof rulingsEventSchema>;
