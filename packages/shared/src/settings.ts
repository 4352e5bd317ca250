import { z } from 'zod';
import { heroLimitsSchema } from './hero-limits.ts';
import { LIMITS } from './limits.ts';
import { dollarsSchema } from './models.ts';
import { storable } from './text.ts';
import { TONES, DEADLINESS, ADVANCEMENTS, DEFEATS, AI_ROLES } from './vocabulary.ts';

export const tableSettingsSchema = z.object({
  tone: z.enum(TONES),
  deadliness: z.enum(DEADLINESS),
  onDefeat: z.enum(DEFEATS),
  /** With `milestones` an adventure that is won brings a level, and nothing else brings experience. */
  advancement: z.enum(ADVANCEMENTS),
  offLimits: z.string().overwrite(storable).trim().max(LIMITS.offLimitsCharacters),
  autoRoll: z.boolean(),
  /** Whether players roll their own dice and type the faces. */
  physicalDice: z.boolean(),
  /** Whether an undone roll that is tried again gets a new die. */
  rerolls: z.boolean(),
  /** Whether a second model checks each passage before it is shown. */
  strict: z.boolean(),
  /** In US dollars, for the whole campaign. Past it, no paid model is asked. */
  spendingCap: dollarsSchema,
  /** What the AI does beside a human GM. With none, it runs the table. */
  aiRole: z.enum(AI_ROLES),
  /** How long a shared table waits for a roll or a reaction. With 0 it waits for ever. */
  promptSeconds: z.int().min(0).max(LIMITS.promptSeconds),
  /** Whether a new hero waits for the human GM's approval. */
  approveHeroes: z.boolean(),
  /** Whether a hero may bring homebrew that the table's packs lack. The host's always may. */
  homebrewHeroes: z.boolean().optional(),
  /** For copied heroes. What is not set follows from the adventure's level, or the party's. */
  heroLimits: heroLimitsSchema.partial().optional(),
});
export type TableSettings = z.infer<typeof tableSettingsSchema>;

export const DEFAULT_SETTINGS: TableSettings = {
  tone: 'classic',
  deadliness: 'standard',
  onDefeat: 'captured',
  advancement: 'experience',
  offLimits: '',
  autoRoll: false,
  physicalDice: false,
  rerolls: false,
  strict: false,
  spendingCap: 2,
  aiRole: 'suggests',
  promptSeconds: 60,
  approveHeroes: false,
};
