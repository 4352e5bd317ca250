import { z } from 'zod';
import { copySchema } from './hero-limits.ts';
import { tableSettingsSchema } from './settings.ts';
import { packChoiceSchema, TABLE_PACK_LIMITS } from './table-packs.ts';
import { nameSchema } from './text.ts';
import { LANGUAGES } from './vocabulary.ts';

/** A language tag as clients write it: `de-AT`, `pt` and `pt_br` all name a table language. */
export const languageSchema = z
  .string()
  .max(100)
  .transform(
    (tag) => LANGUAGES.find((language) => language.slice(0, 2) === tag.toLowerCase().split(/[-_]/)[0]) ?? tag,
  )
  .pipe(z.enum(LANGUAGES));

export const BLANK_ADVENTURE = 'blank';

export const newCampaignSchema = z.object({
  adventureId: z.string().max(200).optional().describe('`blank` gives a GM an empty page.'),
  title: nameSchema.optional().describe('The title of an empty page.'),
  level: z.int().min(1).max(20).optional().describe("The heroes' level on an empty page."),
  role: z.enum(['player', 'gm']).optional().describe('A player, unless it says otherwise. A GM has no hero.'),
  characterId: z
    .string()
    .max(200)
    .optional()
    .describe("A ready hero, who comes at the adventure's level, or one of the caller's library."),
  copy: copySchema
    .optional()
    .describe("In place of `characterId`: a copy of one of the caller's heroes, within the table's limits."),
  sidekickId: z.string().max(200).optional().describe('A ready hero whom the engine plays.'),
  heroName: nameSchema.optional(),
  hostName: nameSchema.optional().describe("The caller's name at this table, in place of the account's."),
  packs: z
    .array(packChoiceSchema)
    .max(TABLE_PACK_LIMITS.atOnce)
    .optional()
    .describe('Content packs for the table.'),
  language: languageSchema.default('en'),
  settings: tableSettingsSchema.partial().default({}),
});
export type NewCampaign = z.infer<typeof newCampaignSchema>;

export const campaignSummarySchema = z.object({
  id: z.string(),
  title: z.string(),
  cover: z.string(),
  language: z.enum(LANGUAGES),
  heroes: z.array(z.object({ name: z.string(), portrait: z.string() })),
  place: z.string(),
  ending: z.string().nullable(),
  updatedAt: z.string(),
});
export type CampaignSummary = z.infer<typeof campaignSummarySchema>;

export const readyHeroSchema = z.object({
  id: z.string(),
  name: z.string(),
  portrait: z.string(),
  title: z.string(),
  pitch: z.string(),
  level: z.int(),
  hitPoints: z.int(),
  armorClass: z.int(),
});
export type ReadyHero = z.infer<typeof readyHeroSchema>;

export const lobbySchema = z.object({
  heroes: z.array(readyHeroSchema),
  adventures: z.array(
    z.object({
      id: z.string(),
      title: z.string(),
      blurb: z.string(),
      cover: z.string(),
      minutes: z.int(),
      level: z.int(),
    }),
  ),
  highestLevel: z.int(),
  /** The first model that the caller's tables would use, or null for the scripted GM. */
  model: z.string().nullable(),
});
export type Lobby = z.infer<typeof lobbySchema>;
