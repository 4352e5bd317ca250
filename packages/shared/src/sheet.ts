import { z } from 'zod';
import { ABILITIES } from './vocabulary.ts';

const described = z.object({ id: z.string(), name: z.string(), summary: z.string() });

export const sheetSchema = z.object({
  id: z.string(),
  name: z.string(),
  portrait: z.string(),
  title: z.string(),
  level: z.int(),
  experience: z.int(),
  hitPoints: z.int(),
  maxHitPoints: z.int(),
  temporaryHitPoints: z.int(),
  armorClass: z.int(),
  /** In the table's unit, such as "30 ft" or "9 m". */
  speed: z.string(),
  deathSaves: z.object({ successes: z.int(), failures: z.int() }).nullable(),
  abilities: z.array(
    z.object({ id: z.enum(ABILITIES), name: z.string(), score: z.int(), modifier: z.int(), save: z.int() }),
  ),
  skills: z.array(z.object({ name: z.string(), bonus: z.int(), proficient: z.boolean() })),
  resources: z.array(z.object({ name: z.string(), left: z.int(), max: z.int() })),
  effects: z.array(described),
  /** `narrated`: the engine does not apply it, and the DM rules on it. */
  features: z.array(described.extend({ narrated: z.boolean() })),
  spells: z.array(described.extend({ level: z.int(), narrated: z.boolean() })),
  /** In copper pieces. */
  coins: z.int(),
  inventory: z.array(described.extend({ count: z.int() })),
});
export type Sheet = z.infer<typeof sheetSchema>;
