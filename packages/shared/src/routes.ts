import { z } from 'zod';
import {
  accountSchema,
  guestSchema,
  oauthSchema,
  registrationSchema,
  REGISTRATIONS,
  signInSchema,
  tokenSchema,
} from './accounts.ts';
import { ADVENTURE_ROUTES } from './adventure-routes.ts';
import { ARCHIVE_ROUTES } from './archive.ts';
import { BOARD_ROUTES } from './board-routes.ts';
import { BOOK_ROUTES } from './book-routes.ts';
import { campaignSummarySchema, languageSchema, lobbySchema, newCampaignSchema } from './campaigns.ts';
import { CHARACTER_ROUTES } from './character-routes.ts';
import { COMPENDIUM_ROUTES } from './compendium.ts';
import { feedPageSchema } from './feed.ts';
import { JOURNAL_ROUTES } from './journal-routes.ts';
import { LIMITS } from './limits.ts';
import { LORE_ROUTES } from './lore-routes.ts';
import { MAP_UPLOAD_ROUTES } from './map-uploads.ts';
import {
  connectionChangeSchema,
  connectionsSchema,
  modelOfferSchema,
  sharingSchema,
  spendingSchema,
  testResultSchema,
} from './models.ts';
import { MULTIVERSE_ROUTES } from './multiverse.ts';
import { NEWSPAPER_ROUTES } from './newspaper.ts';
import { HOMEBREW_ROUTES } from './homebrew-routes.ts';
import { PACK_ROUTES } from './pack-routes.ts';
import { TOKEN_ROUTES } from './personal-tokens.ts';
import type { RouteSpec } from './route-spec.ts';
import { SEAT_ROUTES } from './seat-routes.ts';
import { EDITOR_ROUTES } from './editor-routes.ts';
import { SCREEN_ROUTES } from './screen-routes.ts';
import { streamEventSchema, typingSchema } from './stream.ts';
import { TABLE_PACK_ROUTES } from './table-pack-routes.ts';
import { TICKET_ROUTES } from './tickets.ts';
import { TALK_ROUTES } from './talk-routes.ts';
import { messageTextSchema } from './text.ts';
import { TRANSCRIPTION_ROUTES } from './transcription-routes.ts';
import { SPEECH_ROUTES } from './speech-routes.ts';
import { CHANNEL_ROUTES } from './channel-routes.ts';
import { viewSchema } from './view.ts';

const code = z.object({ code: z.string().trim().min(1).max(2000) });
const invitation = z.object({ code: z.string().nullable() });
const id = z.object({ id: z.string() });

const commandResultSchema = z.object({ commandId: z.string(), repeated: z.boolean() });
export type CommandResult = z.infer<typeof commandResultSchema>;

export const ROUTES = {
  health: {
    method: 'GET',
    path: '/health',
    summary: 'Whether the server is up. Sends no query to the database.',
    access: 'public',
    output: z.object({ status: z.literal('ok') }),
  },
  ready: {
    method: 'GET',
    path: '/ready',
    summary: 'Whether the server can serve: its database answers, and it is not shutting down.',
    access: 'public',
    output: z.object({ status: z.literal('ready') }),
  },
  metrics: {
    method: 'GET',
    path: '/metrics',
    summary: "This process's metrics, for Prometheus. Off without METRICS_TOKEN.",
    access: 'monitor',
    output: z.string(),
    mediaType: 'text/plain',
  },
  openApi: {
    method: 'GET',
    path: '/openapi.json',
    summary: 'This description.',
    access: 'public',
    output: z.looseObject({}),
  },
  lobby: {
    method: 'GET',
    path: '/lobby',
    summary: 'The ready heroes, the adventures and who would narrate.',
    access: 'public',
    input: z.object({
      language: languageSchema.default('en'),
      level: z.coerce.number().int().min(1).max(20).default(1).describe('Of the ready heroes.'),
    }),
    output: lobbySchema,
  },
  registration: {
    method: 'GET',
    path: '/auth/registration',
    summary: 'Who may start to play here.',
    access: 'public',
    output: z.object({ registration: z.enum(REGISTRATIONS) }),
  },
  serverInvitation: {
    method: 'GET',
    path: '/auth/invitation',
    summary: 'The code that admits newcomers to the server, with no table.',
    access: 'owner',
    output: invitation,
  },
  renewServerInvitation: {
    method: 'POST',
    path: '/auth/invitation',
    summary: 'Make a new such code, which ends the one before it.',
    access: 'owner',
    output: invitation,
  },
  revokeServerInvitation: {
    method: 'POST',
    path: '/auth/invitation/revoke',
    summary: 'End that code.',
    access: 'owner',
    output: invitation,
  },
  guest: {
    method: 'POST',
    path: '/auth/guest',
    summary: 'Start as a guest.',
    access: 'public',
    input: guestSchema,
    output: tokenSchema,
    status: 201,
  },
  signIn: {
    method: 'POST',
    path: '/auth/sign-in',
    summary: "Sign in. With a guest's token, the guest's campaigns move to the account.",
    access: 'public',
    input: signInSchema,
    output: tokenSchema,
  },
  oauth: {
    method: 'POST',
    path: '/auth/oauth',
    summary: 'For the web app alone: exchange an identity that it has verified for a token.',
    access: 'public',
    input: oauthSchema,
    output: tokenSchema,
  },
  register: {
    method: 'POST',
    path: '/auth/register',
    summary: 'Turn the guest into an account, keeping everything.',
    access: 'user',
    input: registrationSchema,
    output: accountSchema,
  },
  claimOwner: {
    method: 'POST',
    path: '/auth/owner',
    summary: "Become the server's owner, with the code of the link that it printed at its start.",
    access: 'user',
    input: code,
    output: accountSchema,
  },
  signOut: {
    method: 'POST',
    path: '/auth/sign-out',
    summary: 'Revoke this token.',
    access: 'user',
    output: z.object({}),
  },
  me: { method: 'GET', path: '/me', summary: "The token's account.", access: 'user', output: accountSchema },
  listCampaigns: {
    method: 'GET',
    path: '/campaigns',
    summary: "The caller's campaigns, latest first.",
    access: 'user',
    scope: 'read',
    output: z.object({ items: z.array(campaignSummarySchema) }),
  },
  createCampaign: {
    method: 'POST',
    path: '/campaigns',
    summary: 'Start a campaign. Its opening is in the feed.',
    access: 'user',
    input: newCampaignSchema,
    output: id,
    status: 201,
  },
  view: {
    method: 'GET',
    path: '/campaigns/:id/view',
    summary: "A campaign as the caller's seat sees it now: the scene, the hero, the fight, quests and clues.",
    access: 'seat',
    scope: 'read',
    output: viewSchema,
  },
  feed: {
    method: 'GET',
    path: '/campaigns/:id/feed',
    summary: "The newest page of a campaign's story, in the order of play, or the page before an item.",
    access: 'seat',
    scope: 'read',
    input: z.object({
      limit: z.coerce.number().int().min(1).max(LIMITS.feedPage).default(100),
      before: z.uuid().optional(),
    }),
    output: feedPageSchema,
  },
  events: {
    method: 'GET',
    path: '/campaigns/:id/events',
    summary: 'Follow the table. Resumes from Last-Event-ID.',
    access: 'seat',
    output: streamEventSchema,
    stream: true,
  },
  typing: {
    method: 'POST',
    path: '/campaigns/:id/typing',
    summary: `Show the others that the caller is typing. It lapses after ${LIMITS.typingSeconds} seconds, and is never stored.`,
    access: 'seat',
    input: typingSchema,
    output: z.object({}),
  },
  command: {
    method: 'POST',
    path: '/campaigns/:id/commands/:name',
    summary: 'Run a command of the catalog.',
    access: 'seat',
    scope: 'prepare',
    /** The command's input, and an id of the caller's choice that makes a retry safe. */
    input: z.looseObject({
      commandId: z
        .string()
        .regex(/^[\w.:-]{1,100}$/)
        .optional(),
    }),
    output: commandResultSchema,
  },
  chat: {
    method: 'POST',
    path: '/ai/chat',
    summary: 'Send a message, and follow its turn until it ends or waits for a player.',
    access: 'seat',
    input: z.object({
      campaignId: z.string().max(200),
      messageId: z.guid().toLowerCase(),
      text: messageTextSchema,
    }),
    output: streamEventSchema,
    stream: true,
  },
  spending: {
    method: 'GET',
    path: '/campaigns/:id/spending',
    summary: 'Tokens and money, for the campaign and its latest turns.',
    access: 'seat',
    output: spendingSchema,
  },
  connections: {
    method: 'GET',
    path: '/connections',
    summary: "The caller's model connections, without their keys. The owner's are the server's.",
    access: 'user',
    output: connectionsSchema,
  },
  changeConnection: {
    method: 'POST',
    path: '/connections/:provider',
    summary:
      'Set a key or a model for openrouter or groq. The owner may also set up custom, with a base URL.',
    access: 'user',
    input: connectionChangeSchema,
    output: connectionsSchema,
  },
  removeConnection: {
    method: 'POST',
    path: '/connections/:provider/remove',
    summary: 'Forget all that is stored for a provider.',
    access: 'user',
    output: connectionsSchema,
  },
  listModels: {
    method: 'GET',
    path: '/connections/:provider/models',
    summary: 'The models of a connected provider, with their prices.',
    access: 'user',
    output: z.object({ items: z.array(modelOfferSchema) }),
  },
  testConnection: {
    method: 'POST',
    path: '/connections/:provider/test',
    summary: 'Ask the model for one tool call, and remember how it makes them.',
    access: 'user',
    output: testResultSchema,
  },
  beginAuthorization: {
    method: 'POST',
    path: '/openrouter/authorize',
    summary: 'Begin PKCE. Send the browser to the address; it returns to the callback with a code.',
    access: 'user',
    input: z.object({ callbackUrl: z.url({ protocol: /^https?$/ }).max(2000) }),
    output: z.object({ url: z.string() }),
  },
  finishAuthorization: {
    method: 'POST',
    path: '/openrouter/exchange',
    summary: 'Exchange that code for a key, and store the key.',
    access: 'user',
    input: code,
    output: connectionsSchema,
  },
  changeSharing: {
    method: 'POST',
    path: '/server/sharing',
    summary: "Let others use the server's models or not, and cap what they may cost.",
    access: 'owner',
    input: sharingSchema.partial(),
    output: connectionsSchema,
  },
  ...SEAT_ROUTES,
  ...ADVENTURE_ROUTES,
  ...CHARACTER_ROUTES,
  ...TOKEN_ROUTES,
  ...TICKET_ROUTES,
  ...COMPENDIUM_ROUTES,
  ...MAP_UPLOAD_ROUTES,
  ...BOOK_ROUTES,
  ...JOURNAL_ROUTES,
  ...LORE_ROUTES,
  ...SCREEN_ROUTES,
  ...EDITOR_ROUTES,
  ...BOARD_ROUTES,
  ...NEWSPAPER_ROUTES,
  ...MULTIVERSE_ROUTES,
  ...PACK_ROUTES,
  ...TABLE_PACK_ROUTES,
  ...HOMEBREW_ROUTES,
  ...ARCHIVE_ROUTES,
  ...TRANSCRIPTION_ROUTES,
  ...SPEECH_ROUTES,
  ...CHANNEL_ROUTES,
  ...TALK_ROUTES,
} as const satisfies Record<string, RouteSpec>;

export type RouteName = keyof typeof ROUTES;
export type InputOf<Name extends RouteName> = (typeof ROUTES)[Name] extends { input: infer Schema }
  ? z.output<Schema>
  : never;
export type OutputOf<Name extends RouteName> = z.output<(typeof ROUTES)[Name]['output']>;
