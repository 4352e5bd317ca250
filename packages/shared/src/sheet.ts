import { z } from 'zod';
import { bonusSchema } from './feed.ts';
import { ABILITIES, AUTOMATIONS } from './vocabulary.ts';

export const describedSchema = z.object({ id: z.string(), name: z.string(), summary: z.string() });

export const labelShape = {
  automation: z.enum(AUTOMATIONS),
  remainder: z.string().optional().describe('What an assisted entry leaves to the GM.'),
};
const labelled = describedSchema.extend(labelShape);

/** What a number is made of, each part by name. */
const parts = z.array(bonusSchema);

export const sheetSchema = z.object({
  id: z.string(),
  name: z.string(),
  portrait: z.string(),
  title: z.string(),
  background: z.string(),
  level: z.int(),
  experience: z.int(),
  /** What the next level needs. */
  nextLevelAt: z.int().nullable(),
  proficiency: z.int(),
  hitPoints: z.int(),
  maxHitPoints: z.int(),
  temporaryHitPoints: z.int(),
  armorClass: z.int(),
  initiative: z.int(),
  passivePerception: z.int(),
  /** In the table's unit, such as "30 ft" or "9 m". */
  speed: z.string(),
  parts: z.object({
    maxHitPoints: parts,
    armorClass: parts,
    initiative: parts,
    speed: z.array(z.object({ source: z.string(), value: z.string() })),
  }),
  deathSaves: z.object({ successes: z.int(), failures: z.int() }).nullable(),
  abilities: z.array(
    z.object({
      id: z.enum(ABILITIES),
      name: z.string(),
      score: z.int(),
      modifier: z.int(),
      save: z.int(),
      scoreParts: parts,
      saveParts: parts,
    }),
  ),
  skills: z.array(z.object({ name: z.string(), bonus: z.int(), proficient: z.boolean(), parts })),
  attacks: z.array(
    z.object({
      id: z.string(),
      name: z.string(),
      bonus: z.int(),
      parts,
      damage: z.string(),
      range: z.string(),
    }),
  ),
  casting: z.array(z.object({ name: z.string(), dc: z.int(), attack: z.int(), parts })),
  notes: z.array(
    z.object({
      kind: z.enum([
        'subclasses',
        'spellbook',
        'senses',
        'speeds',
        'resistances',
        'immunities',
        'languages',
        'tools',
      ]),
      names: z.array(z.string()),
    }),
  ),
  resources: z.array(z.object({ id: z.string(), name: z.string(), left: z.int(), max: z.int() })),
  effects: z.array(
    describedSchema.extend({
      minutesLeft: z.int().optional().describe('Rounded up, if it ends by the clock.'),
    }),
  ),
  concentration: z.string().optional().describe('The spell that the hero keeps up.'),
  features: z.array(
    labelled.extend({ picks: z.array(z.string()).describe('The weapons or spells that it was taken for.') }),
  ),
  spells: z.array(
    labelled.extend({
      level: z.int(),
      from: z.array(z.string()).describe('The classes, feats, traits or items that give it.'),
    }),
  ),
  /** In copper pieces. */
  coins: z.int(),
  load: z.object({ carried: z.string(), capacity: z.string(), over: z.boolean() }),
  inventory: z.array(labelled.extend({ count: z.int(), worn: z.boolean(), attuned: z.boolean() })),
});
export type Sheet = z.infer<typeof sheetSchema>;
