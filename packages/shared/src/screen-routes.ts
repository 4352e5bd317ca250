import { z } from 'zod';
import { feedPageSchema } from './feed.ts';
import type { RouteSpec } from './route-spec.ts';
import { storable } from './text.ts';
import { actionViewSchema, viewSchema } from './view.ts';
import { SCREEN_LIMITS } from './limits.ts';

export const noteSchema = z.string().overwrite(storable).trim().min(1).max(SCREEN_LIMITS.noteCharacters);

/** `brings` names what the engine does besides telling the text. */
const resultSchema = z.object({ text: z.string(), brings: z.array(z.string()) });

const gmMoveSchema = actionViewSchema.extend({
  /** The player's waiting words point to it. */
  meant: z.boolean(),
  dc: z.int().optional(),
  success: resultSchema.optional(),
  failure: resultSchema.optional(),
});
export type GmMove = z.infer<typeof gmMoveSchema>;

const model = z.string().nullable().describe('Null if no model was asked, or none answered.');

export const SCREEN_ROUTES = {
  untold: {
    method: 'GET',
    path: '/campaigns/:id/screen/untold',
    summary:
      "The engine's account of the results that the table has not been told, as a draft for `narrate`.",
    access: 'gm',
    scope: 'read',
    output: z.object({ text: z.string() }),
  },
  gmMoves: {
    method: 'GET',
    path: '/campaigns/:id/screen/moves',
    summary:
      "A hero's options and journeys, with their DCs and outcomes. Those that the player means come first.",
    access: 'gm',
    scope: 'read',
    input: z.object({ heroId: z.string().max(100) }),
    output: z.object({ items: z.array(gmMoveSchema) }),
  },
  viewAs: {
    method: 'GET',
    path: '/campaigns/:id/screen/view-as',
    summary: "Another seat's view and latest feed, without the whispers that the GM is no party to.",
    access: 'gm',
    scope: 'read',
    input: z.object({ seatId: z.string().max(100) }),
    output: z.object({ view: viewSchema, feed: feedPageSchema }),
  },
  suggestIdeas: {
    method: 'POST',
    path: '/campaigns/:id/screen/ideas',
    summary: 'Up to three short ideas for what happens next. With no model they come from the adventure.',
    access: 'gm',
    input: z.object({}),
    output: z.object({ ideas: z.array(z.string()), model }),
  },
  suggestPassage: {
    method: 'POST',
    path: '/campaigns/:id/screen/passage',
    summary: "A draft passage for what has not been told. With no model it is the engine's account.",
    access: 'gm',
    input: z.object({}),
    output: z.object({ text: z.string(), model }),
  },
  pasteNotes: {
    method: 'POST',
    path: '/campaigns/:id/screen/notes',
    summary:
      "Keep the GM's notes in secret, and let a model draft people, places and clues from them as preparation.",
    access: 'gm',
    input: z.object({ text: noteSchema }),
    output: z.object({ drafted: z.int(), model }),
  },
} as const satisfies Record<string, RouteSpec>;
