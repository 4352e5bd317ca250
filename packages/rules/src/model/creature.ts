import { ABILITIES, SKILLS } from '@ai-dm/shared';
import { z } from 'zod';

const ids = z.array(z.string());

/** A character is its choices. `sheet/stats.ts` derives the rest. */
export const characterSchema = z.object({
  level: z.int(),
  classId: z.string(),
  speciesId: z.string(),
  backgroundId: z.string(),
  baseScores: z.record(z.enum(ABILITIES), z.int()),
  backgroundBoosts: z.partialRecord(z.enum(ABILITIES), z.int()),
  skills: z.array(z.enum(SKILLS)),
  expertise: z.array(z.enum(SKILLS)),
  /** Features that were picked, such as a Fighting Style. */
  options: ids,
  masteries: ids,
  spells: ids,
  /** Spells with one casting a day that needs no slot, from Magic Initiate. */
  innateSpells: ids,
});
export type Character = z.infer<typeof characterSchema>;

export const moraleSchema = z.enum(['fights', 'yields', 'flees']);
export type Morale = z.infer<typeof moraleSchema>;

/** What 0 Hit Points mean for a monster. With `choice`, a melee attacker may knock it out. */
export const lastBlowSchema = z.enum(['kills', 'choice', 'knocks-out']);
export type LastBlow = z.infer<typeof lastBlowSchema>;

export const effectSchema = z.object({
  key: z.string(),
  traitId: z.string(),
  sourceId: z.string(),
  /** The one creature or skill that it applies to. */
  against: z.string().optional(),
  concentration: z.boolean().optional(),
  dc: z.int().optional(),
  endsAt: z.int().optional(),
  /** The first start or end of that creature's turn with a number above `after`. */
  endsOnTurn: z.object({ edge: z.enum(['start', 'end']), of: z.string(), after: z.int() }).optional(),
});
export type Effect = z.infer<typeof effectSchema>;

export const lifeSchema = z.enum(['alive', 'dying', 'stable', 'dead']);

export const creatureSchema = z.object({
  id: z.string(),
  name: z.string(),
  portrait: z.string(),
  side: z.enum(['heroes', 'foes']),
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
  longRestAt: z.int().optional(),
  effects: z.array(effectSchema),
  spent: z.record(z.string(), z.int()),
  items: z.record(z.string(), z.int()),
  /** In copper pieces. */
  coins: z.int(),
  experience: z.int(),
});
export type Creature = z.infer<typeof creatureSchema>;
