import { characterSchema, SKILLS, ABILITIES } from '@ai-dm/shared';
import { squareSchema } from '@ai-dm/table';
import { z } from 'zod';
import { SIZES } from '../vocabulary/words.ts';

const ids = z.array(z.string());

export const moraleSchema = z.enum(['fights', 'yields', 'flees']);
export type Morale = z.infer<typeof moraleSchema>;

/** What 0 Hit Points mean for a monster. With `choice`, a melee attacker may knock it out. */
const lastBlowSchema = z.enum(['kills', 'choice', 'knocks-out']);
export type LastBlow = z.infer<typeof lastBlowSchema>;

/** In squares. A whole number is a square's middle, and a half lies between two. */
const pointSchema = z.object({ x: z.number(), y: z.number() });
export type Point = z.infer<typeof pointSchema>;

export const areaSchema = z.object({
  shape: z.enum(['sphere', 'cube', 'cone', 'line', 'wall', 'ring']),
  /** In feet. */
  size: z.number(),
  width: z.number().optional(),
  at: pointSchema,
  towards: pointSchema,
  /** Where it spreads from, if not from `at`. Walls stop it as seen from there. */
  from: pointSchema.optional(),
  /** The middles, if it is made of several cubes. */
  cubes: z.array(pointSchema).optional(),
});
export type Area = z.infer<typeof areaSchema>;

/** The figures of one use of an activity, which its effects keep. */
export const originSchema = z.object({
  id: z.string(),
  nameId: z.string(),
  casterId: z.string(),
  classId: z.string().optional(),
  tags: ids,
  ability: z.enum(ABILITIES).optional(),
  mod: z.int(),
  dc: z.int(),
  attack: z.int(),
  slot: z.int(),
  up: z.int(),
  range: z.number(),
  option: z.string().optional(),
  concentration: z.boolean().optional(),
  /** When its effects end: a moment on the clock, or a word of TURN_DURATIONS. */
  until: z.union([z.number(), z.string()]).optional(),
});
export type Origin = z.infer<typeof originSchema>;

/** What the Ready action holds: a spell or an attack if one was named, and the slot that paid for it. */
export const readiedSchema = z.object({ nameId: z.string().optional(), slot: z.string().optional() });

export const effectSchema = z.object({
  key: z.string(),
  traitId: z.string(),
  sourceId: z.string(),
  origin: originSchema.optional(),
  with: ids.optional(),
  /** The one creature that it is about. */
  against: z.string().optional(),
  concentration: z.boolean().optional(),
  stored: z.number().optional(),
  area: areaSchema.optional(),
  form: z
    .object({ monsterId: z.string(), keeps: z.enum(['mind', 'spells', 'features']).optional() })
    .optional(),
  /** A weapon on the ground: an item that was `carried`, or else a stat block's attack. */
  dropped: z.object({ id: z.string(), at: squareSchema, carried: z.boolean() }).optional(),
  /** A rider takes up the space of a mount of this size. */
  mountSize: z.enum(SIZES).optional(),
  readied: readiedSchema.optional(),
  /** Its holder was summoned, and goes when it ends. */
  binds: z.boolean().optional(),
  dc: z.int().optional(),
  repeat: z.object({ save: z.enum(ABILITIES), on: ids.optional() }).optional(),
  escape: z.array(z.enum(SKILLS)).optional(),
  helped: z.boolean().optional(),
  while: ids.optional(),
  endsOn: ids.optional(),
  endsAt: z.number().optional(),
  /** The first start or end of that creature's turn with a number above `after`. */
  endsOnTurn: z.object({ edge: z.enum(['start', 'end']), of: z.string(), after: z.int() }).optional(),
});
export type Effect = z.infer<typeof effectSchema>;

export const lifeSchema = z.enum(['alive', 'dying', 'stable', 'dead']);

export const creatureSchema = z.object({
  id: z.string(),
  name: z.string(),
  portrait: z.string(),
  personality: z.string().optional(),
  side: z.enum(['heroes', 'foes']),
  /** A sidekick or a summoned creature goes where this one goes, and the engine plays it. */
  leaderId: z.string().optional(),
  /** The ready hero that a sidekick grows like. */
  readyId: z.string().optional(),
  build: z.discriminatedUnion('kind', [
    z.object({ kind: z.literal('character'), character: characterSchema }),
    z.object({
      kind: z.literal('monster'),
      monsterId: z.string(),
      morale: moraleSchema,
      lastBlow: lastBlowSchema,
    }),
  ]),
  hitPoints: z.int(),
  temporaryHitPoints: z.int(),
  life: lifeSchema,
  deathSaves: z.object({ successes: z.int(), failures: z.int() }),
  wakesAt: z.int().optional(),
  diedAt: z.int().optional(),
  preservedUntil: z.int().optional(),
  /** All the seconds between `diedAt` and `preservedUntil` in which its corpse is preserved. */
  preservedFor: z.int().optional(),
  longRestAt: z.int().optional(),
  /** The rest or level that it has just had, and so the picks that it may change. */
  mayChange: z.enum(['short-rest', 'long-rest']).optional(),
  effects: z.array(effectSchema),
  /** Below 0 where a feature has made a spell slot. */
  spent: z.record(z.string(), z.int()),
  items: z.record(z.string(), z.int()),
  worn: ids,
  attuned: ids,
  /** In copper pieces. */
  coins: z.int(),
  experience: z.int(),
});
export type Creature = z.infer<typeof creatureSchema>;
