import { z } from 'zod';

/** From the commonest to the rarest. */
export const RARITIES = ['common', 'uncommon', 'rare', 'very-rare', 'legendary', 'artifact'] as const;
export type Rarity = (typeof RARITIES)[number];

export const COPY_LIMITS = {
  /** In copper pieces. */
  coins: 1_000_000_000,
  /** Of each rarity. */
  magicItems: 999,
  keepsakes: 30,
  memories: 300,
} as const;

const places = z
  .int()
  .min(0)
  .max(COPY_LIMITS.magicItems)
  .describe('Magic items. One may take the free place of a rarer one.');

/** The most that a copied hero may bring to a table. */
export const heroLimitsSchema = z.object({
  level: z.int().min(1).max(20),
  coins: z.int().min(0).max(COPY_LIMITS.coins).describe('In copper pieces.'),
  common: places,
  uncommon: places,
  rare: places,
  'very-rare': places,
  legendary: places,
  artifact: places,
});
export type HeroLimits = z.infer<typeof heroLimitsSchema>;

/** A class's and a background's gold, where both are taken in place of equipment. */
const STARTING_GOLD = 205;

/** SRD, Starting Equipment at Higher Levels, with the die at its highest. */
const HIGHER_LEVELS = [
  { from: 17, gold: 22_500, items: [2, 4, 3, 1] },
  { from: 11, gold: 7500, items: [2, 3, 1] },
  { from: 5, gold: 750, items: [1, 1] },
  { from: 2, gold: 0, items: [1] },
];

/** What the host has not set follows from the level, which is one above the adventure's unless it is set too. */
export function heroLimitsAt(baseLevel: number, set: Partial<HeroLimits> = {}): HeroLimits {
  const level = set.level ?? Math.min(20, baseLevel + 1);
  const { gold = 0, items = [] } = HIGHER_LEVELS.find(({ from }) => level >= from) ?? {};
  const places = RARITIES.map((rarity, index) => [rarity, set[rarity] ?? items[index] ?? 0] as const);
  return heroLimitsSchema.parse({
    level,
    coins: set.coins ?? (STARTING_GOLD + gold) * 100,
    ...Object.fromEntries(places),
  });
}

export const lifeIdSchema = z.string().regex(/^[\w:-]{1,120}$/, 'must be the id of one of your lives');

/** What of a hero stays behind. */
export const leavingSchema = z.object({
  leave: z
    .array(z.string().max(200))
    .max(500)
    .default([])
    .describe('The ids of magic items that stay behind.'),
  leaveExcess: z
    .boolean()
    .default(false)
    .describe('Whatever breaks a limit stays behind, levels too. Without it the copy is refused.'),
});
export type Leaving = z.infer<typeof leavingSchema>;

export const copySchema = leavingSchema.extend({ lifeId: lifeIdSchema });
export type Copy = z.infer<typeof copySchema>;
