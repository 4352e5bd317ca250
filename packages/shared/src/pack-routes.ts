import { z } from 'zod';
import { LIMITS } from './limits.ts';
import { languageSchema } from './campaigns.ts';
import type { RouteSpec } from './route-spec.ts';
import { describedSchema, labelShape } from './sheet.ts';
import { problemSchema } from './problem.ts';

export const PACK_LIMITS = {
  /** Of a file as it is sent. */
  fileKilobytes: 2048,
  /** Of its JSON without the spaces and line breaks. Each campaign that has the pack holds this much. */
  kilobytes: 512,
  entries: 1000,
  /** In one language. Actions and options have names too. */
  names: 5000,
  /** Of an entry, with the traits that it brings. */
  entryKilobytes: 32,
  /** Of all of a pack's magic weapons and armors. */
  bases: 5000,
  list: 100,
  depth: 32,
  /** Of an activity, with what it repeats. */
  steps: 500,
  /** For each account. */
  packs: 20,
  filesPerMinute: 30,
  /** Of each pack. The oldest make room, and a campaign keeps its own copy. */
  versions: 10,
  /** A refusal lists no more. */
  flaws: 50,
} as const;

/** The parts of a pack file that hold entries. */
export const PACK_SECTIONS = [
  'monsters',
  'spells',
  'items',
  'traits',
  'backgrounds',
  'species',
  'subclasses',
  'classes',
] as const;

const packFlawSchema = z.object({
  entry: z.string().describe("The entry's id. It is empty for the file as a whole."),
  field: z.string().describe('The path in the entry, such as actions.0.steps.1.amount. It may be empty.'),
  reason: z.string().describe('In English.'),
});
export type PackFlaw = z.infer<typeof packFlawSchema>;

export const packProblemSchema = problemSchema.extend({
  flaws: z.array(packFlawSchema).optional().describe('Why a pack was refused.'),
});

const packCardSchema = z.object({
  id: z.string(),
  version: z.int(),
  name: z.string(),
  description: z.string().optional(),
  author: z.string().optional(),
  license: z.string().optional(),
  language: languageSchema,
  counts: z.record(z.enum(PACK_SECTIONS), z.int()),
  savedAt: z.iso.datetime(),
});
export type PackCard = z.infer<typeof packCardSchema>;

const packEntrySchema = describedSchema.extend({
  section: z.enum(PACK_SECTIONS),
  category: z.string().optional().describe("A trait's, such as origin or general for a feat."),
  automation: labelShape.automation.optional(),
});
export type PackEntry = z.infer<typeof packEntrySchema>;

const version = z.coerce
  .number()
  .int()
  .min(1)
  .max(LIMITS.position)
  .optional()
  .describe('The latest, if not given.');

export const PACK_ROUTES = {
  packFormat: {
    method: 'GET',
    path: '/pack-format.json',
    summary: 'The JSON Schema of a content pack.',
    access: 'public',
    output: z.looseObject({}),
  },
  listPacks: {
    method: 'GET',
    path: '/packs',
    summary: "The latest version of each of the caller's content packs, the last saved first.",
    access: 'user',
    output: z.object({
      items: z.array(packCardSchema),
      firstId: z.string().describe('The pack that takes entries which name none. The first save makes it.'),
    }),
  },
  importPack: {
    method: 'POST',
    path: '/packs',
    summary:
      "Check a pack file and store it in the caller's library. The same file again changes nothing. A refusal lists its `flaws`.",
    access: 'user',
    uploadKilobytes: PACK_LIMITS.fileKilobytes,
    status: 201,
    output: packCardSchema,
  },
  pack: {
    method: 'GET',
    path: '/packs/:packId',
    summary: 'One version of a pack, with its entries and the versions that are kept.',
    access: 'user',
    input: z.object({ version, language: languageSchema.optional().describe("The pack's, if not given.") }),
    output: packCardSchema.extend({
      versions: z.array(z.int()).describe('The latest first.'),
      entries: z.array(packEntrySchema),
    }),
  },
  exportPack: {
    method: 'GET',
    path: '/packs/:packId/export',
    summary: 'One version of a pack, as a file.',
    access: 'user',
    input: z.object({ version }),
    output: z.looseObject({}),
  },
  deletePack: {
    method: 'POST',
    path: '/packs/:packId/delete',
    summary: 'Delete all versions of a pack. Campaigns keep their own copies.',
    access: 'user',
    output: z.object({}),
  },
} as const satisfies Record<string, RouteSpec>;
