import { z } from 'zod';
import { HEALTH_BANDS, FIGHT_ENDINGS, SIDES } from './vocabulary.ts';

export const HIT_POINT_CHANGES = ['harm', 'heal', 'set'] as const;

const names = z.array(z.string());

/** What the whole table is told of an overrule. */
export const rulingSchema = z.discriminatedUnion('what', [
  /** There is no `amount` where a monster's Hit Points were set. */
  z.object({
    what: z.literal('hit-points'),
    name: z.string(),
    change: z.enum(HIT_POINT_CHANGES),
    amount: z.int().optional(),
  }),
  z.object({ what: z.literal('effect'), name: z.string(), label: z.string(), on: z.boolean() }),
  /** With no `name` they lie in the scene, and with no `item` they are copper pieces. */
  z.object({
    what: z.literal('goods'),
    name: z.string().optional(),
    item: z.string().optional(),
    count: z.int(),
  }),
  z.object({ what: z.literal('experience'), names, amount: z.int() }),
  z.object({ what: z.literal('reinforcements'), names }),
  z.object({ what: z.literal('moved'), name: z.string() }),
  z.object({ what: z.literal('fight'), how: z.enum(FIGHT_ENDINGS) }),
]);
export type Ruling = z.infer<typeof rulingSchema>;

/** Some monsters of one kind. */
export const bandSchema = z.object({
  monsterId: z.string(),
  count: z.int(),
  name: z.string().optional(),
  reserve: z.boolean().optional(),
});
export type Band = z.infer<typeof bandSchema>;

const named = z.object({ id: z.string(), name: z.string() });
const bandViews = z.array(bandSchema.extend({ kind: z.string() }));

export const rulingsViewSchema = z.object({
  /** Those whom the GM can overrule: the company, and all who are in the fight. */
  creatures: z.array(
    named.extend({
      /** A player's hero, who has a pack and earns experience. */
      hero: z.boolean(),
      hitPoints: z.int(),
      maxHitPoints: z.int(),
      health: z.enum(HEALTH_BANDS),
      /** By the id that `overrule-condition` takes. */
      effects: z.array(named),
      items: z.array(named.extend({ count: z.int() })),
      coins: z.int(),
    }),
  ),
  conditions: z.array(named),
  skills: z.array(named),
  abilities: z.array(named),
  /** The adventure's own items. */
  items: z.array(named),
  /** The fallen rolls that can be overruled, and the `turn` to give with one. */
  rolls: z.object({ ids: z.array(z.string()), turn: z.int() }),
  /** Whose roll the open prompt is about, if the GM can decide it. */
  decidable: z.string().nullable(),
  /** Those who have yet to roll for a group check or for Initiative. */
  awaited: z.array(z.string()),
  /** What the heroes in the scene amount to, for the XP budget. */
  levels: z.array(z.int()),
  encounters: z.array(
    z.object({
      id: z.string(),
      title: z.string(),
      prepared: z.boolean(),
      monsters: bandViews,
      surprised: z.enum(SIDES).optional(),
      experience: z.int(),
      /** It has paid its experience, and pays no more. */
      overcome: z.boolean(),
    }),
  ),
  /** Those held back from the running fight. */
  reserves: bandViews,
});
export type RulingsView = z.infer<typeof rulingsViewSchema>;
