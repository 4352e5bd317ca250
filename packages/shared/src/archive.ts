import { z } from 'zod';
import type { RouteSpec } from './route-spec.ts';
import { problemSchema } from './problem.ts';

export const CAMPAIGN_FORMAT = 'ai-dm-campaign';
export const CAMPAIGN_FILE_VERSION = 1;

export const CAMPAIGN_FILE_LIMITS = {
  /** As it is sent, and when it is unpacked. */
  kilobytes: 64 * 1024,
  entries: 100_000,
  /** For one entry, which may hold a whole adventure, and for the folded state. */
  partKilobytes: 4 * 1024,
  depth: 64,
  /** For the replay. */
  seconds: 240,
} as const;

/** Why a campaign file is refused. The page has a sentence for each. */
const FILE_FAULTS = [
  'foreign',
  'adventure',
  'encoding',
  'cut-off',
  'malformed',
  'altered',
  'unplayable',
  'newer',
  'too-large',
  'too-many-entries',
  'too-deep',
  'too-complex',
] as const;
export type FileFault = (typeof FILE_FAULTS)[number];

export const fileProblemSchema = problemSchema.extend({
  fault: z.enum(FILE_FAULTS).optional().describe('Why a campaign file was refused.'),
});

/** Some tools write a date back in another spelling. */
const instant = z
  .string()
  .overwrite((at) => (Number.isNaN(Date.parse(at)) ? at : new Date(at).toISOString()))
  .pipe(z.iso.datetime());

export const filedEntrySchema = z.object({
  seq: z.int(),
  at: instant,
  command: z.string().max(200),
  commandId: z.string().max(400),
  seatId: z.guid().nullable(),
  channel: z.string().max(200),
  version: z.int().positive().describe("Of the events' format."),
  events: z.string().describe('As JSON text, since the order of their keys counts and tools sort keys.'),
});
export type FiledEntry = z.infer<typeof filedEntrySchema>;

export const filedTileSchema = z.object({
  pictureId: z.guid().lowercase(),
  column: z.int().min(0).max(1000),
  row: z.int().min(0).max(1000),
  jpeg: z.string().describe('In Base64.'),
});
export type FiledTile = z.infer<typeof filedTileSchema>;

export const campaignFileSchema = z.object({
  format: z.literal(CAMPAIGN_FORMAT),
  version: z.literal(CAMPAIGN_FILE_VERSION),
  log: z.array(filedEntrySchema),
  tiles: z.array(filedTileSchema).optional().describe("Of its maps' pictures."),
  sha256: z.string(),
});

export const ARCHIVE_ROUTES = {
  exportCampaign: {
    method: 'GET',
    path: '/campaigns/:id/export',
    summary: 'The whole campaign as one file, with its secrets.',
    access: 'host',
    output: campaignFileSchema,
  },
  importCampaign: {
    method: 'POST',
    path: '/campaigns/import',
    summary: "Make a new campaign of such a file, plain or gzipped. The caller takes the host's seat.",
    access: 'user',
    uploadKilobytes: CAMPAIGN_FILE_LIMITS.kilobytes,
    status: 201,
    output: z.object({ id: z.string() }),
  },
  storyAsMarkdown: {
    method: 'GET',
    path: '/campaigns/:id/story.md',
    summary: 'The story that the table has seen, as Markdown.',
    access: 'seat',
    mediaType: 'text/markdown',
    output: z.string(),
  },
  storyAsEpub: {
    method: 'GET',
    path: '/campaigns/:id/story.epub',
    summary: 'The story that the table has seen, as an EPUB 3.',
    access: 'seat',
    mediaType: 'application/epub+zip',
    output: z.file(),
  },
  deleteCampaign: {
    method: 'POST',
    path: '/campaigns/:id/delete',
    summary: 'Delete the campaign, for all its seats and for good.',
    access: 'host',
    output: z.object({}),
  },
  deleteAccount: {
    method: 'POST',
    path: '/me/delete',
    summary:
      'Delete the account for good, with its keys, heroes, adventures and the campaigns that it hosts.',
    access: 'user',
    output: z.object({}),
  },
} as const satisfies Record<string, RouteSpec>;
