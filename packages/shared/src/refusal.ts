import type { z } from 'zod';
import { LIMITS } from './limits.ts';
import type { Problem } from './problem.ts';

/** Every way in which the server says no, with its HTTP status. */
export const REFUSAL_STATUS = {
  'invalid-input': 400,
  'message-empty': 400,
  'message-too-long': 400,
  'prompt-too-long': 400,
  'notes-too-long': 400,
  'no-adventure': 400,
  'no-such-pages': 400,
  'level-unsupported': 400,
  'illegal-build': 400,
  'scores-not-rolled': 400,
  'hero-pack-missing': 400,
  'too-many-packs': 400,
  'party-too-large': 400,
  'file-unreadable': 400,
  'pack-flawed': 400,
  'no-stat-block': 400,
  'dice-unreadable': 400,
  'dice-too-many': 400,
  'dice-too-large': 400,
  'dice-too-long': 400,
  'dice-exploding': 400,
  unauthenticated: 401,
  'wrong-credentials': 401,
  forbidden: 403,
  'invitation-needed': 403,
  'registration-closed': 403,
  'owner-needed': 403,
  'not-found': 404,
  'email-taken': 409,
  'already-registered': 409,
  'id-reused': 409,
  'not-legal': 409,
  'prompt-open': 409,
  'prompt-closed': 409,
  'nothing-to-undo': 409,
  'nothing-to-retell': 409,
  'nothing-to-stop': 409,
  'already-tried': 409,
  'allowance-spent': 409,
  'adventure-over': 409,
  'table-full': 409,
  'seats-full': 409,
  'already-seated': 409,
  'has-account': 409,
  'table-paused': 409,
  'table-packs-full': 409,
  'hero-packs-full': 409,
  'pack-in-use': 409,
  'homebrew-barred': 409,
  'already-taken': 409,
  'with-the-others': 409,
  'topics-full': 409,
  'maps-full': 409,
  'map-full': 409,
  'table-books-full': 409,
  'map-in-play': 409,
  'map-too-large': 400,
  'edit-too-large': 400,
  'off-the-map': 400,
  'encounters-full': 409,
  'too-many-monsters': 409,
  'no-room': 409,
  'no-tools': 409,
  'no-monsters': 409,
  'out-of-reach': 409,
  'roll-gone': 409,
  immune: 409,
  'adventure-not-ready': 409,
  'adventure-not-approved': 409,
  'adventure-changed': 409,
  'book-not-ready': 409,
  'books-full': 409,
  'tokens-full': 409,
  'packs-full': 409,
  'entry-changed': 409,
  'pack-unplayable': 409,
  'version-taken': 409,
  'shelf-full': 409,
  'library-full': 409,
  'storage-full': 409,
  'preparation-full': 409,
  'name-taken': 409,
  'link-used': 403,
  'clip-unreadable': 400,
  'clip-too-long': 413,
  'no-transcription': 409,
  'no-speech-server': 409,
  'voice-capped': 409,
  'channel-full': 409,
  'not-consented': 409,
  'transcription-busy': 429,
  'transcription-failed': 502,
  'speech-failed': 502,
  'speech-capped': 409,
  'provider-failed': 502,
  'too-large': 413,
  'file-too-large': 413,
  'too-large-for-host': 413,
  'too-many-jobs': 429,
  'too-many-waiting': 429,
  'rate-limited': 429,
  'too-many-newcomers': 429,
  'too-many-streams': 429,
  'sign-in-throttled': 429,
  'too-slow': 408,
  'shutting-down': 503,
  internal: 500,
  unreachable: 502,
  waking: 503,
  'database-away': 503,
} as const;
export type RefusalCode = keyof typeof REFUSAL_STATUS;

export interface Refusal {
  refused: true;
  code: RefusalCode;
  /** One English sentence. The page shows its own translation of the code. */
  reason: string;
  limit?: number;
}

export function refuse(code: RefusalCode, reason: string, limit?: number): Refusal {
  return { refused: true, code, reason, ...(limit === undefined ? {} : { limit }) };
}

export const TOO_LARGE = refuse(
  'too-large',
  `A request is at most ${LIMITS.bodyKilobytes} KB, and a message at most 8,000 characters.`,
  LIMITS.bodyKilobytes,
);

export const fileTooLarge = (kilobytes: number): Refusal =>
  refuse('file-too-large', `The file is over the limit of ${kilobytes.toLocaleString('en')} KB.`, kilobytes);

export const HOST_LIMIT = refuse(
  'too-large-for-host',
  "This site's host does not let so large a request through.",
);

export const UNREACHABLE = refuse('unreachable', 'The game server does not answer.');

export function isRefusal(value: unknown): value is Refusal {
  return typeof value === 'object' && value !== null && 'refused' in value;
}

export function refuseInput(error: z.ZodError): Refusal {
  const faults = error.issues
    .slice(0, 3)
    .map(({ path, message }) => (path.length ? `${path.join('.')}: ${message}` : message));
  return refuse('invalid-input', faults.join('; '));
}

export const PROBLEM_URN = 'urn:ai-dm:problem:';

export function problemOf({ code, reason, limit }: Refusal): Problem {
  return {
    type: PROBLEM_URN + code,
    title: code.replaceAll('-', ' '),
    status: REFUSAL_STATUS[code],
    detail: reason,
    code,
    limit,
  };
}

/** A stranger cannot tell someone else's campaign from none. */
export const NO_SEAT = refuse('not-found', 'You have no seat at such a campaign.');
