import { z } from 'zod';
import { LIMITS } from './limits.ts';
import type { RouteSpec } from './route-spec.ts';
import { LANGUAGES } from './vocabulary.ts';

export const articleSchema = z.object({
  /** The faction that it is about. */
  faction: z.string().optional(),
  title: z.string(),
  text: z.string(),
});
export type Article = z.infer<typeof articleSchema>;

const hookSchema = z.object({
  id: z.string().describe('Give this to the `take-hook` command.'),
  kind: z.enum(['rumour', 'ad']),
  title: z.string(),
  text: z.string(),
});
export type Hook = z.infer<typeof hookSchema>;

export const issueSchema = z.object({
  number: z.int(),
  closedAt: z.iso.datetime().describe('When its evening ended.'),
  language: z.enum(LANGUAGES),
  masthead: z.string(),
  motto: z.string(),
  weather: z.string(),
  articles: z.array(articleSchema).min(1).describe('The first is the lead.'),
  letter: z.string(),
  hooks: z.array(hookSchema),
  notices: z.array(z.string()),
  models: z.array(z.string()).describe('Those that wrote a part. The rest is from templates.'),
});
export type Issue = z.infer<typeof issueSchema>;

/** A turn of a faction's clock. It is for the table and is never printed, since a reason may be known to the heroes alone. */
export const factionMoveSchema = z.object({
  name: z.string(),
  from: z.int(),
  step: z.int(),
  steps: z.int(),
  stopped: z.boolean(),
  reasons: z.array(
    z.object({ cause: z.enum(['quest', 'deed', 'hook', 'die']), by: z.int(), text: z.string() }),
  ),
});
export type FactionMove = z.infer<typeof factionMoveSchema>;

const HOOK_STATUSES = ['offered', 'open', 'done', 'failed', 'lapsed'] as const;
export type HookStatus = (typeof HOOK_STATUSES)[number];

const newspaperSchema = z.object({
  archive: z
    .array(z.object({ number: z.int(), closedAt: z.iso.datetime(), headline: z.string() }))
    .describe('Latest first.'),
  issue: issueSchema.nullable(),
  moves: z.array(factionMoveSchema).describe('Why the world moved before that issue.'),
  hooks: z.record(z.string(), z.enum(HOOK_STATUSES)),
  printing: z.boolean().describe('An evening has ended, and its issue is being written.'),
  withGm: z.boolean().describe("The next issue waits for the human GM's release."),
  proof: issueSchema.nullable().describe('That issue, for the GM alone.'),
  mayEndEvening: z.boolean().describe('The caller is the host or the GM, and something has been played.'),
});
export type Newspaper = z.infer<typeof newspaperSchema>;

export const NEWSPAPER_ROUTES = {
  newspaper: {
    method: 'GET',
    path: '/campaigns/:id/newspaper',
    summary: 'An issue of the newspaper, by default the latest, and the list of all issues.',
    access: 'seat',
    scope: 'read',
    input: z.object({ issue: z.coerce.number().int().min(1).max(LIMITS.position).optional() }),
    output: newspaperSchema,
  },
  endEvening: {
    method: 'POST',
    path: '/campaigns/:id/end-evening',
    summary:
      'End the evening: the world moves, and an issue is written. If nothing has been played since the last one, nothing happens.',
    access: 'keeper',
    input: z.object({}),
    output: z.object({ evenings: z.int().describe('How many have ended.') }),
  },
} as const satisfies Record<string, RouteSpec>;
