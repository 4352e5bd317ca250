import { z } from 'zod';
import { readyHeroSchema } from './campaigns.ts';
import { characterSchema, OCCASIONS } from './character.ts';
import { listedMapSchema } from './editor.ts';
import { narratorSchema, TEST_KINDS } from './feed.ts';
import { mapViewSchema, sightViewSchema } from './map-view.ts';
import { lootViewSchema, partyViewSchema } from './party.ts';
import { deskViewSchema, preparationSchema, screenViewSchema } from './screen.ts';
import { rulingsViewSchema } from './rulings.ts';
import { tableSettingsSchema } from './settings.ts';
import { sheetSchema } from './sheet.ts';
import { packViewSchema } from './table-packs.ts';
import { AUTOMATIONS, HEALTH_BANDS, LANGUAGES, ROLES, AI_ROLES, HABITS } from './vocabulary.ts';

const ACTION_KINDS = [
  'option',
  'travel',
  'buy',
  'sell',
  'rest',
  'attack',
  'spell',
  'feature',
  'item',
  'manoeuvre',
  'gear',
  'leave',
  'end-turn',
] as const;
export type ActionKind = (typeof ACTION_KINDS)[number];

const variant = z.object({ id: z.string(), label: z.string() });

export const actionViewSchema = z.object({
  /** Give this to the `take-action` command. */
  id: z.string(),
  kind: z.enum(ACTION_KINDS),
  label: z.string(),
  target: z.string().optional(),
  activation: z.enum(['action', 'bonus', 'free']).optional(),
  /** What it spends besides time, such as a spell slot. */
  cost: z.string().optional(),
  /** In copper pieces. */
  price: z.int().optional(),
  /** The chance that it works, from 0 to 1. */
  odds: z.number().optional(),
  dice: z.string().optional(),
  /** The hero walks into range first. */
  moves: z.boolean().optional(),
  /** A spell's. */
  level: z.int().optional(),
  heals: z.boolean().optional(),
  /** Set where the GM rules on a part of it. */
  automation: z.enum(AUTOMATIONS).optional(),
  /** What can be picked, and the ways to pay. The first of each is taken unless the id names another: `power~option^way@target`. */
  options: z
    .array(
      variant.extend({
        ways: z.array(z.string()).optional().describe('Set where only these ways can pay for it.'),
      }),
    )
    .optional(),
  ways: z.array(variant).optional(),
  /** Whom it would affect, where that is more than one. */
  catches: z.array(z.string()).optional(),
  /** An area that is meant for foes would catch a friend. */
  risky: z.boolean().optional(),
});
export type ActionView = z.infer<typeof actionViewSchema>;

const promptViewSchema = z.object({
  id: z.string(),
  kind: z.enum(['roll', 'reaction', 'choice', 'knock-out']),
  label: z.string(),
  test: z.enum(TEST_KINDS).optional(),
  bonus: z.int().optional(),
  dc: z.int().optional(),
  odds: z.number().optional(),
  /** The risk of a roll, or what led to a reaction. */
  detail: z.string().optional(),
  withdrawable: z.boolean(),
  /** With physical dice: the sides of each die, whose faces go to `type-dice`. */
  dice: z.array(z.int()).optional(),
  choices: z.array(
    z.object({
      id: z.string(),
      label: z.string(),
      hint: z.string().optional(),
      /** Give this to `set-habit`, to take the choice always or never. */
      habit: z.string().optional(),
    }),
  ),
});
export type PromptView = z.infer<typeof promptViewSchema>;

export const fightViewSchema = z.object({
  round: z.int(),
  order: z.array(
    z.object({
      id: z.string(),
      name: z.string(),
      portrait: z.string(),
      hero: z.boolean(),
      current: z.boolean(),
      health: z.enum(HEALTH_BANDS),
      effects: z.array(z.string()),
      distance: z.string().optional(),
    }),
  ),
  /** What the viewer's hero has left, on that hero's turn. */
  left: z
    .object({ action: z.boolean(), bonus: z.boolean(), reaction: z.boolean(), movement: z.string() })
    .nullable(),
});
export type FightView = z.infer<typeof fightViewSchema>;

const person = z.object({ id: z.string(), name: z.string(), role: z.string(), portrait: z.string() });

/** Each key is a section. The stream sends a section whole when it changes. */
export const viewSchema = z.object({
  table: z.object({
    title: z.string(),
    cover: z.string(),
    language: z.enum(LANGUAGES),
    seatId: z.string(),
    role: z.enum(ROLES),
    host: z.boolean(),
    /** As it stands: `table` while no person is the GM, whatever the setting. */
    aiRole: z.enum(AI_ROLES),
    settings: tableSettingsSchema,
    ending: z.string().nullable(),
    paused: z.boolean(),
  }),
  gm: z.object({
    busy: z.boolean(),
    /** The first model on this table's ladder. */
    model: z.string().nullable(),
    narrator: narratorSchema.nullable(),
    /** The caller's last message, if no model answered it and nothing came of it. */
    unanswered: z.string().nullable(),
    canRetell: z.boolean(),
    /** What an undo would take back. */
    undo: z.object({ text: z.string(), rolls: z.int() }).nullable(),
  }),
  scene: z.object({ name: z.string(), time: z.string(), day: z.int(), people: z.array(person) }),
  party: partyViewSchema,
  loot: lootViewSchema,
  /** What the viewer is no longer asked about. */
  habits: z.array(z.object({ id: z.string(), label: z.string(), habit: z.enum(HABITS) })),
  hero: sheetSchema.nullable(),
  /** Set when the hero may gain a level, or change picks after a rest: see the command `change-hero`. */
  growth: z.object({ occasion: z.enum(OCCASIONS), character: characterSchema }).nullable(),
  /** Sidekicks and summoned creatures. */
  followers: z.array(
    z.object({
      id: z.string(),
      name: z.string(),
      portrait: z.string(),
      sidekick: z.boolean(),
      hitPoints: z.int(),
      maxHitPoints: z.int(),
    }),
  ),
  /** Heroes on offer to a seat that has none. */
  heroChoices: z.array(readyHeroSchema),
  actions: z.array(actionViewSchema),
  suggestions: z.array(z.string()),
  prompt: promptViewSchema.nullable(),
  fight: fightViewSchema.nullable(),
  /** These two are null while no map is in play. */
  map: mapViewSchema.nullable(),
  sight: sightViewSchema.nullable(),
  /** These three are null for all but the GM's seat. */
  screen: screenViewSchema.nullable(),
  desk: deskViewSchema.nullable(),
  preparation: z.array(preparationSchema).nullable(),
  /** For the GM's seat alone. */
  maps: z.array(listedMapSchema).nullable(),
  /** For the human GM alone. */
  rulings: rulingsViewSchema.nullable(),
  /** The content packs in play. Only the GM is told of an adventure's own. */
  packs: z.array(packViewSchema),
  journal: z.object({
    quests: z.array(
      z.object({
        id: z.string(),
        title: z.string(),
        goal: z.string(),
        status: z.enum(['open', 'done', 'failed']),
      }),
    ),
    clues: z.array(z.string()),
    people: z.array(person),
  }),
});
export type View = z.infer<typeof viewSchema>;
