import type { z } from 'zod';
import type { Scope } from './personal-tokens.ts';

export interface RouteSpec {
  method: 'GET' | 'POST';
  path: string;
  summary: string;
  /** Anyone, any holder of a token, only of a personal one, anyone seated at the campaign, its host, its GM, either of those two, the adventure's author, the server's owner, or a holder of METRICS_TOKEN. */
  access: 'public' | 'user' | 'personal' | 'seat' | 'host' | 'gm' | 'keeper' | 'author' | 'owner' | 'monitor';
  /** The body of a POST, or the query of a GET. */
  input?: z.ZodType;
  /** The body is multipart, with one `file` of at most this size. */
  uploadKilobytes?: number;
  /** The text fields beside that file. */
  formFields?: z.ZodType;
  /** Its handler takes the file as it arrives, so it is never whole in memory. */
  readsOwnUpload?: true;
  /** What a personal token needs here. It makes the route an MCP tool. With none, such tokens are refused. */
  scope?: Scope | 'any';
  output: z.ZodType;
  /** Of an answer that is not JSON. */
  mediaType?: string;
  status?: 200 | 201;
  stream?: true;
}

export const API_PREFIX = '/api/v1';
