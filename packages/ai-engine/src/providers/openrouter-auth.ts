import { createHash, randomBytes } from 'node:crypto';
import { apiKeySchema } from '@ai-dm/shared';
import { z } from 'zod';
import { fetchFrom } from './catalog.ts';

const METHOD = { code_challenge_method: 'S256' };

/** The first step of PKCE. The verifier stays on the server, and the browser goes to the address. */
export function beginAuthorization(baseUrl: string, callbackUrl: string): { verifier: string; url: string } {
  const verifier = randomBytes(32).toString('base64url');
  const query = new URLSearchParams({
    callback_url: callbackUrl,
    code_challenge: createHash('sha256').update(verifier).digest('base64url'),
    ...METHOD,
  });
  return { verifier, url: new URL(`/auth?${query.toString()}`, baseUrl).href };
}

export async function exchangeForKey(baseUrl: string, code: string, verifier: string): Promise<string> {
  const body = { code, code_verifier: verifier, ...METHOD };
  return (
    await fetchFrom({ provider: 'openrouter', baseUrl }, '/auth/keys', z.object({ key: apiKeySchema }), body)
  ).key;
}
