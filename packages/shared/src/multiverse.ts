import { z } from 'zod';
import { languageSchema } from './campaigns.ts';
import { copySchema, heroLimitsSchema, RARITIES } from './hero-limits.ts';
import type { RouteSpec } from './route-spec.ts';

export * from './hero-limits.ts';

/** Only a `ready` one can be copied. A `lost` one has left the party after a defeat. */
export const LIFE_STATES = ['ready', 'fighting', 'dead', 'lost'] as const;
export type LifeState = (typeof LIFE_STATES)[number];

const livingSchema = z.object({
  name: z.string(),
  portrait: z.string(),
  title: z.string(),
  level: z.int(),
  state: z.enum(LIFE_STATES),
  campaign: z
    .object({ id: z.string(), title: z.string() })
    .nullable()
    .describe("Null in the library, where the life's id is the character's."),
});
export type Living = z.infer<typeof livingSchema>;

const lifeSchema = z.object({
  id: z.string(),
  parentId: z.string().nullable().describe('The life that it was copied from.'),
  hero: livingSchema.nullable().describe('Null for a deleted life that several others descend from.'),
});
export type Life = z.infer<typeof lifeSchema>;

const customsSchema = z.object({
  limits: heroLimitsSchema,
  brings: heroLimitsSchema.describe('What the hero has, without the items that are left by choice.'),
  broken: z.array(heroLimitsSchema.keyof()).describe('The limits that the hero is over.'),
  magicItems: z.array(
    z.object({
      id: z.string(),
      name: z.string(),
      rarity: z.enum(RARITIES),
      count: z.int(),
      passing: z.int().describe('How many of them would come along.'),
    }),
  ),
  keepsakes: z.object({ names: z.array(z.string()), of: z.int() }),
  barredPacks: z
    .array(z.string())
    .describe('The names of the homebrew that keeps the hero out of this table.'),
  memories: z.object({ count: z.int(), of: z.int() }),
});
export type Customs = z.infer<typeof customsSchema>;

const language = languageSchema.default('en');

export const MULTIVERSE_ROUTES = {
  listLives: {
    method: 'GET',
    path: '/lives',
    summary: "The caller's heroes in the library and at tables, the oldest first, each with its original.",
    access: 'user',
    input: z.object({ language }),
    output: z.object({ items: z.array(lifeSchema) }),
  },
  previewCopy: {
    method: 'POST',
    path: '/lives/preview',
    summary: "What of a hero passes a table's limits, and what does not. It stores nothing.",
    access: 'user',
    input: copySchema.omit({ leaveExcess: true }).extend({
      language,
      campaignId: z.guid().optional().describe('A table where the caller sits. Without it, a new campaign.'),
      adventureId: z.string().max(200).optional().describe('For a new campaign.'),
      heroLimits: heroLimitsSchema.partial().optional().describe('For a new campaign.'),
    }),
    output: customsSchema,
  },
  copyHero: {
    method: 'POST',
    path: '/lives/copy',
    summary: "Copies one of the caller's heroes to a table where the caller sits without one.",
    access: 'user',
    input: copySchema.extend({ campaignId: z.guid() }),
    status: 201,
    output: z.object({ id: z.string().describe('Of the new life.') }),
  },
  heroLimits: {
    method: 'GET',
    path: '/campaigns/:id/hero-limits',
    summary: 'The most that a copied hero may bring. The host changes it with the setting `heroLimits`.',
    access: 'seat',
    output: z.object({ limits: heroLimitsSchema, baseLevel: z.int() }),
  },
} as const satisfies Record<string, RouteSpec>;
