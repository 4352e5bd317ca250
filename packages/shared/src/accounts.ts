import { z } from 'zod';
import { LIMITS } from './limits.ts';
import { nameSchema } from './text.ts';

export const OAUTH_PROVIDERS = ['github', 'google', 'discord'] as const;

const email = z.string().trim().toLowerCase().max(254).pipe(z.email());
const password = z.string().max(LIMITS.passwordMaximum).normalize('NFKC');

export const REGISTRATIONS = ['open', 'invite', 'closed'] as const;

export const guestSchema = z.object({
  name: nameSchema,
  invitation: z
    .string()
    .max(200)
    .optional()
    .describe(
      "Where registration is not open: the code of an invitation to the server or a table, of a seat link, or of the owner's link.",
    ),
});
export const signInSchema = z.object({ email, password });
export const registrationSchema = z.object({
  email,
  password: password.min(LIMITS.passwordMinimum),
  name: nameSchema.optional(),
});
export const oauthSchema = z.object({
  provider: z.enum(OAUTH_PROVIDERS),
  // OpenID Connect allows 255 characters of ASCII.
  subject: z
    .string()
    .max(255)
    .regex(/^[ -~]+$/),
  name: nameSchema,
  serviceKey: z.string().max(200),
});

export const tokenSchema = z.object({ token: z.string() });
export const accountSchema = z.object({
  name: z.string(),
  email: z.string().nullable(),
  guest: z.boolean(),
  owner: z.boolean(),
});
export type Account = z.infer<typeof accountSchema>;

/** What the web app shows the API to vouch for an OAuth identity or an address. The secret itself never travels. */
export async function serviceKeyOf(authSecret: string): Promise<string> {
  const encoder = new TextEncoder();
  const key = await crypto.subtle.importKey(
    'raw',
    encoder.encode(authSecret),
    { name: 'HMAC', hash: 'SHA-256' },
    false,
    ['sign'],
  );
  return btoa(
    String.fromCharCode(
      ...new Uint8Array(await crypto.subtle.sign('HMAC', key, encoder.encode('ai-dm oauth'))),
    ),
  );
}
