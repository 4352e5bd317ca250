import { z } from 'zod';
import { citationsSchema } from './citations.ts';
import { sourceSchema } from './memory.ts';
import { failureSchema } from './models.ts';
import { factionMoveSchema } from './newspaper.ts';
import { rulingSchema } from './rulings.ts';
import { FIGHT_RESULTS, ROLES } from './vocabulary.ts';

/** The models above the narrator on the ladder, and why each gave way. */
const failures = z.array(failureSchema).optional();

export const narratorSchema = z.discriminatedUnion('kind', [
  /** `standIn`: a model is connected and did not answer. */
  z.object({ kind: z.literal('scripted'), standIn: z.boolean(), failures }),
  z.object({ kind: z.literal('model'), model: z.string(), provider: z.string(), failures }),
  z.object({ kind: z.literal('person'), failures }),
]);
export type Narrator = z.infer<typeof narratorSchema>;

export const dieSchema = z.object({
  sides: z.int(),
  face: z.int(),
  dropped: z.boolean().optional(),
  /** A person rolled a real die and typed its face. */
  byHand: z.boolean().optional(),
});
export type Die = z.infer<typeof dieSchema>;

/** `sides` is set where the value came from a die, as with Bless. */
export const bonusSchema = z.object({ source: z.string(), value: z.int(), sides: z.int().optional() });
export type Bonus = z.infer<typeof bonusSchema>;

export const TEST_KINDS = ['check', 'save', 'attack', 'initiative', 'death-save'] as const;
const ROLL_OUTCOMES = ['success', 'failure', 'hit', 'miss', 'critical'] as const;

export const d20ResultSchema = z.object({
  dice: z.array(dieSchema),
  bonuses: z.array(bonusSchema),
  advantage: z.array(z.string()),
  disadvantage: z.array(z.string()),
  total: z.int(),
  dc: z.int().optional(),
  /** What cover has added to the AC that an attack had to reach. */
  cover: z.int().optional(),
  outcome: z.enum(ROLL_OUTCOMES).optional(),
  /** The human GM has decided its outcome. */
  ruled: z.boolean().optional(),
});

export const MAP_NOTICES = [
  'map-shown',
  'door-opened',
  'door-shut',
  'door-locked',
  'door-found',
  'trap-found',
  'trap-sprung',
  'monster-found',
  'monster-joined',
  'nothing-found',
  'way-barred',
] as const;
export type MapNotice = (typeof MAP_NOTICES)[number];

const card = <K extends string, S extends z.ZodRawShape>(
  kind: K,
  shape: S,
): z.ZodObject<{ kind: z.ZodLiteral<K> } & S> => z.object({ kind: z.literal(kind), ...shape });

/** What the story column shows. Names are in the table's language. */
export const cardSchema = z.discriminatedUnion('kind', [
  card('message', { messageId: z.string(), speaker: z.string(), text: z.string() }),
  /** Said beside the game. With `to` it is a whisper. In place of a seat, null is the AI in the GM's seat. */
  card('chat', {
    messageId: z.string(),
    seatId: z.string().nullable(),
    text: z.string(),
    to: z.array(z.string().nullable()).optional(),
    citations: citationsSchema,
  }),
  /** Said aloud beside the game, and transcribed with consent. `at` is in milliseconds since 1970. */
  card('talk', { seatId: z.string(), text: z.string(), at: z.number() }),
  /** It holds no name, which would outlive a deleted account. `recovered`: it moved by the host's link. */
  card('seat', { change: z.enum([...ROLES, 'host', 'left', 'moved', 'recovered']), seatId: z.string() }),
  /** `seatId`: who plays a hero that was handed over. Without it the engine does. */
  card('party', {
    change: z.enum(['handed', 'parked', 'returned', 'timed-out', 'parted', 'reunited']),
    names: z.array(z.string()),
    seatId: z.string().optional(),
  }),
  card('action', { speaker: z.string(), text: z.string() }),
  card('passage', {
    text: z.string(),
    narrator: narratorSchema,
    sources: z.array(sourceSchema).optional(),
    citations: citationsSchema,
  }),
  card('roll', {
    test: z.enum(TEST_KINDS),
    roller: z.string(),
    hero: z.boolean(),
    label: z.string(),
    target: z.string().optional(),
    /** At a human GM's table: give this to `overrule-roll`. */
    rollId: z.string().optional(),
    ...d20ResultSchema.shape,
  }),
  /** The human GM has overruled the engine. */
  card('ruling', { ruling: rulingSchema }),
  /** Without a DC, nobody passes or fails. */
  card('group-check', {
    test: z.enum(TEST_KINDS),
    label: z.string(),
    rolled: z.int(),
    passed: z.int(),
    success: z.boolean(),
  }),
  /** For the GM alone. `seatId` is whom a whisper about a roll would go to. */
  card('secret-roll', {
    label: z.string(),
    test: z.enum(TEST_KINDS).optional(),
    rolls: z.array(d20ResultSchema.extend({ roller: z.string().optional(), seatId: z.string().optional() })),
  }),
  card('dice', { roller: z.string(), notation: z.string(), dice: z.array(dieSchema), total: z.int() }),
  card('hit-points', {
    change: z.enum(['damage', 'healing', 'temporary']),
    name: z.string(),
    hero: z.boolean(),
    amount: z.int(),
    label: z.string(),
    dice: z.array(dieSchema),
    bonuses: z.array(bonusSchema),
  }),
  card('effect', { name: z.string(), label: z.string() }),
  /** A spell, feature or Reaction that nobody has typed or pressed. `stopped`: it was countered. */
  card('activity', { name: z.string(), label: z.string(), stopped: z.boolean().optional() }),
  card('level', { name: z.string(), level: z.int() }),
  card('receipt', {
    name: z.string(),
    coins: z.int(),
    items: z.array(z.object({ name: z.string(), count: z.int() })),
  }),
  card('experience', { amount: z.int() }),
  card('clue', { text: z.string() }),
  card('quest', { title: z.string(), status: z.enum(['open', 'done', 'failed']) }),
  card('scene', { name: z.string() }),
  card('fight', { result: z.enum(['started', ...FIGHT_RESULTS]) }),
  card('notice', {
    notice: z.enum([
      'undone',
      'stopped',
      'withdrawn',
      'joined',
      'died',
      'short-rest',
      'long-rest',
      'pack-added',
      'foes-called',
      'item-called',
      ...MAP_NOTICES,
    ]),
    name: z.string().optional(),
  }),
  card('ending', { title: z.string(), victory: z.boolean().optional() }),
  card('faction', factionMoveSchema.shape),
  card('issue', { number: z.int(), masthead: z.string(), headline: z.string() }),
]);
export type Card = z.infer<typeof cardSchema>;

export const feedItemSchema = z.intersection(z.object({ id: z.string() }), cardSchema);
export type FeedItem = z.infer<typeof feedItemSchema>;

/** Oldest first. `more` says that older items exist. */
export const feedPageSchema = z.object({ items: z.array(feedItemSchema), more: z.boolean() });
export type FeedPage = z.infer<typeof feedPageSchema>;
