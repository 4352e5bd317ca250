import { z } from 'zod';
import { guessSchema } from './adaptations.ts';
import { languageSchema } from './campaigns.ts';
import { LIMITS } from './limits.ts';
import { failureSchema } from './models.ts';
import { tableSettingsSchema } from './settings.ts';
import { nameSchema, storable } from './text.ts';
import { LANGUAGES, TONES, DEADLINESS } from './vocabulary.ts';

export const STRUCTURES = ['mystery', 'heist', 'dungeon', 'journey', 'siege', 'rescue'] as const;
export type Structure = (typeof STRUCTURES)[number];
export const LENGTHS = ['short', 'medium', 'long'] as const;
export type Length = (typeof LENGTHS)[number];

const typed = z.string().overwrite(storable).trim();
export const seedSchema = z.union([z.int(), typed.min(1).max(100)]);

/** What is left out is read from the prompt, or drawn from the seed. */
export const adventureRequestSchema = z.object({
  prompt: typed.default('').meta({
    maxLength: LIMITS.promptCharacters,
    description: `At most ${LIMITS.promptCharacters} characters. An empty one means "surprise me".`,
  }),
  level: z
    .number()
    .optional()
    .meta({ minimum: 1, maximum: 20, description: "The default is the prompt's, or 1." }),
  partySize: z
    .int()
    .min(1)
    .max(LIMITS.players)
    .optional()
    .describe("The default is the prompt's, the number of heroes, or 1."),
  seed: seedSchema.optional(),
  language: languageSchema.optional().describe("The default is the prompt's."),
  usualLanguage: languageSchema.default('en').describe('For a prompt that does not show its own.'),
  structure: z.enum(STRUCTURES).optional(),
  length: z.enum(LENGTHS).optional(),
  tone: z.enum(TONES).optional(),
  deadliness: z.enum(DEADLINESS).optional(),
  offLimits: tableSettingsSchema.shape.offLimits.default(''),
  heroes: z
    .array(
      z.object({
        name: nameSchema,
        characterId: z.string().max(200).optional(),
        backstory: typed.max(LIMITS.backstoryCharacters).default(''),
      }),
    )
    .max(LIMITS.players)
    .default([]),
  tablesOnly: z.boolean().default(false).describe('Ask no model. It takes seconds and costs nothing.'),
  sequelTo: z
    .string()
    .max(200)
    .optional()
    .describe('A campaign whose adventure has ended. Its heroes play on.'),
});
export type AdventureRequest = z.infer<typeof adventureRequestSchema>;

export const FLAWS = [
  'format',
  'size',
  'id',
  'level',
  'reference',
  'unreachable',
  'no-victory',
  'own-lock',
  'single-roll',
  'few-clues',
  'giveaway',
  'xp-budget',
  'treasure',
  'map',
  'endless',
  'unwon',
] as const;

/** One reason why an adventure cannot be played. */
export const flawSchema = z.object({
  code: z.enum(FLAWS),
  /** Where it is in the file, such as `options.pick-lock.when`. */
  path: z.string(),
  /** What is wrong, in one English sentence. */
  reason: z.string(),
  /** The id, term or figure that the reason names. */
  subject: z.string().optional(),
});
export type Flaw = z.infer<typeof flawSchema>;

export const STEPS = [
  'outline',
  'premise',
  'people',
  'places',
  'secrets',
  'story',
  'checks',
  'balance',
  'playtest',
] as const;
export type Step = (typeof STEPS)[number];

const progressSchema = z.object({ step: z.enum(STEPS), done: z.int(), total: z.int() });
export type Progress = z.infer<typeof progressSchema>;

export const dangerSchema = z.object({
  runs: z.int(),
  /** The runs in which the whole party fell. */
  defeats: z.int(),
  /** The mean share of the party's Hit Points that a run cost. */
  toll: z.number(),
  rating: z.enum([...DEADLINESS, 'overwhelming']),
});
export type Danger = z.infer<typeof dangerSchema>;

const ADVENTURE_STATUSES = ['queued', 'running', 'ready', 'failed'] as const;

/** It gives nothing of the story away. */
export const adventureCardSchema = z.object({
  id: z.string(),
  /** Empty until the first version is ready. */
  title: z.string(),
  status: z.enum(ADVENTURE_STATUSES),
  /** A version has passed its checks, and an adapted one is approved. It stays playable while a change is checked, and if that fails. */
  playable: z.boolean(),
  imported: z.boolean(),
  adapted: z
    .object({ from: z.enum(['book', 'notes']), approved: z.boolean() })
    .nullable()
    .default(null)
    .describe('Set if it was drafted from a text. It is played only once its owner has approved it.'),
  prompt: z.string(),
  language: z.enum(LANGUAGES),
  level: z.int(),
  partySize: z.int(),
  /** Those that it was made for. */
  heroes: z.array(z.object({ name: z.string(), characterId: z.string().optional() })),
  sequelTo: z.string().nullable(),
  /** The steps of the latest job. */
  steps: z.array(progressSchema),
  failure: z
    .object({
      cause: z.enum(['cancelled', 'unsound', 'no-wording', 'no-adventure', 'book-gone', 'internal']),
      reason: z.string(),
    })
    .nullable(),
  /** Why models could not write some of it. */
  modelFailures: z.array(failureSchema),
  /** In US dollars. */
  cost: z.number(),
  summary: z
    .object({
      blurb: z.string(),
      cover: z.string(),
      minutes: z.int(),
      tone: z.enum(TONES),
      deadliness: z.enum(DEADLINESS),
      offLimits: z.string(),
      /** Words of those topics that its text has all the same. */
      offLimitsMet: z.array(z.string()).default([]),
      /** Of the hardest fight. */
      danger: dangerSchema.nullable(),
      models: z.array(z.string()),
      /** How many parts came from the tables, and how many there are. */
      fromTables: z.int(),
      parts: z.int(),
      /** The prompt's words that steered the tables. */
      heard: z.array(z.string()),
    })
    .nullable(),
  updatedAt: z.string(),
});
export type AdventureCard = z.infer<typeof adventureCardSchema>;

export const proofSchema = z.object({
  fights: z.record(z.string(), dangerSchema),
  /** How many playthroughs it took until bots won, and the moves of that one. */
  tries: z.int(),
  moves: z.int(),
  ending: z.string(),
});
export type Proof = z.infer<typeof proofSchema>;

/** A path into the file, and the value to put there. `null` removes what is there. */
export const changeSchema = z.object({
  path: z.array(z.string().max(200)).min(1).max(8),
  value: z.unknown(),
});
export type Change = z.infer<typeof changeSchema>;

export const manuscriptSchema = z.object({
  /** Counts the versions. A change names the one that it was made to. */
  revision: z.int(),
  adventure: z.record(z.string(), z.unknown()).nullable(),
  proof: proofSchema.nullable(),
  /** Why the latest job failed. */
  flaws: z.array(flawSchema),
  guesses: z.array(guessSchema).describe('What was guessed when it was drafted from a text.'),
  canUndo: z.boolean(),
});
export type Manuscript = z.infer<typeof manuscriptSchema>;
