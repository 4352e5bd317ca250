import { z } from 'zod';
import { languageSchema, readyHeroSchema } from './campaigns.ts';
import { characterSchema, heroSchema, OCCASIONS } from './character.ts';
import { LIMITS } from './limits.ts';
import type { RouteSpec } from './route-spec.ts';
import { describedSchema, labelShape, sheetSchema } from './sheet.ts';
import { TABLE_PACK_LIMITS } from './table-packs.ts';
import { storable } from './text.ts';
import { ABILITIES } from './vocabulary.ts';

export const BUILDER_STEPS = [
  'species',
  'background',
  'class',
  'scores',
  'skills',
  'equipment',
  'spells',
] as const;
export type BuilderStep = (typeof BUILDER_STEPS)[number];

const optionSchema = describedSchema.extend({
  automation: labelShape.automation.optional(),
  remainder: labelShape.remainder,
  level: z.int().optional().describe("A spell's."),
  most: z.int().optional().describe('How often it may be picked, if more than once.'),
  coins: z.int().optional().describe("A package's, in copper pieces."),
});
export type BuilderOption = z.infer<typeof optionSchema>;

const choiceSchema = z.object({
  key: z.string().describe('Its key in `picks`.'),
  step: z.enum(BUILDER_STEPS),
  kind: z.enum([
    'skill',
    'expertise',
    'tool',
    'language',
    'mastery',
    'ability',
    'trait',
    'value',
    'cantrip',
    'spell',
    'book',
    'form',
    'subclass',
    'kit',
  ]),
  feature: describedSchema,
  count: z.int(),
  picked: z.array(z.string()),
  /** Of a change: the picks from before, and how many of them may go. */
  kept: z.array(z.string()),
  swaps: z.int(),
  options: z.array(optionSchema).describe('Only the legal ones.'),
});
export type BuilderChoice = z.infer<typeof choiceSchema>;

const language = languageSchema.default('en');

const campaignId = z
  .string()
  .max(100)
  .optional()
  .describe("A table of the caller's, whose content packs may be used.");

const draftRequestSchema = z.object({
  language,
  campaignId,
  packs: z
    .array(z.string().max(100))
    .max(TABLE_PACK_LIMITS.atOnce)
    .optional()
    .describe("Packs of the caller's library to pick from, besides those that the character uses."),
  character: characterSchema.optional(),
  description: z
    .string()
    .overwrite(storable)
    .max(LIMITS.promptCharacters)
    .optional()
    .describe(
      `In place of \`character\`: a hero in a sentence. At most ${LIMITS.describedHeroesPerMinute} a minute.`,
    ),
  choose: z
    .array(z.enum(BUILDER_STEPS))
    .max(BUILDER_STEPS.length)
    .default([])
    .describe('The steps whose open choices are to be made.'),
  change: z
    .object({ from: characterSchema, occasion: z.enum(OCCASIONS) })
    .optional()
    .describe('For a level-up or a rest: only what may change is offered.'),
});
export type DraftRequest = z.infer<typeof draftRequestSchema>;

const draftSchema = z.object({
  character: characterSchema.describe('Without the picks that are not legal.'),
  name: z.string().optional().describe('The name that the description gave.'),
  species: z.array(describedSchema),
  backgrounds: z.array(describedSchema),
  classes: z.array(
    describedSchema.extend({
      priorities: z.array(z.enum(ABILITIES)),
      mayAdd: z.boolean().describe('Whether the latest level could be in it.'),
    }),
  ),
  choices: z.array(choiceSchema),
  gains: z.array(describedSchema).describe('Of a change: the new features.'),
  sheet: sheetSchema,
  packs: z
    .array(z.object({ id: z.string(), name: z.string(), version: z.int(), used: z.boolean() }))
    .optional()
    .describe('The content packs that it picks from.'),
  fault: z.string().nullable().describe('The first rule that it still breaks, in the `language` asked for.'),
});
export type CharacterDraft = z.infer<typeof draftSchema>;

const id = z.object({ id: z.string() });
const scores = z.object({
  rolls: z.array(z.array(z.int())).describe('Six times four dice. The lowest of each four does not count.'),
  scores: z.array(z.int()),
});

export const CHARACTER_ROUTES = {
  draftCharacter: {
    method: 'POST',
    path: '/builder/draft',
    summary:
      'Build a character from a `description`, or check an unfinished `character`. Gives its choices, its sheet and its first `fault`, and stores nothing.',
    access: 'public',
    scope: 'characters',
    input: draftRequestSchema,
    output: draftSchema,
  },
  rollScores: {
    method: 'POST',
    path: '/builder/scores',
    summary: 'Rolls ability scores. They stay the same until a character is saved with them.',
    access: 'user',
    scope: 'characters',
    input: z.object({}),
    output: scores,
  },
  listCharacters: {
    method: 'GET',
    path: '/characters',
    summary: "The characters in the caller's library, the newest first.",
    access: 'user',
    scope: 'characters',
    input: z.object({ language }),
    output: z.object({ items: z.array(readyHeroSchema) }),
  },
  createCharacter: {
    method: 'POST',
    path: '/characters',
    summary:
      "Save a draft's `character` to the library. For `portrait`, name a class, as in ai-dm:cleric. An illegal one is refused with the rule that it breaks.",
    access: 'user',
    scope: 'characters',
    input: heroSchema.extend({ campaignId }),
    output: id,
    status: 201,
  },
  character: {
    method: 'GET',
    path: '/characters/:id',
    summary: 'One character of the library, with its sheet.',
    access: 'user',
    scope: 'characters',
    input: z.object({ language }),
    output: heroSchema.extend({ id: z.string(), sheet: sheetSchema }),
  },
  changeCharacter: {
    method: 'POST',
    path: '/characters/:id',
    summary: 'Replace a character of the library, all of it. Campaigns keep their own copies.',
    access: 'user',
    scope: 'characters',
    input: heroSchema.extend({ campaignId }),
    output: id,
  },
  deleteCharacter: {
    method: 'POST',
    path: '/characters/:id/delete',
    summary: 'Removes one from the library.',
    access: 'user',
    input: z.object({}),
    output: z.object({}),
  },
} as const satisfies Record<string, RouteSpec>;
