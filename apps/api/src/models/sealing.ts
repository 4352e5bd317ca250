import { createCipheriv, createDecipheriv, hkdfSync, randomBytes } from 'node:crypto';

const CIPHER = 'aes-256-gcm';
const VERSION = 'v1';

const keyOf = (secret: string): Buffer => Buffer.from(hkdfSync('sha256', secret, '', 'ai-dm model keys', 32));

/** `place` names the row, so that a sealed key copied into another row does not open. */
export function seal(text: string, secret: string, place: string): string {
  const nonce = randomBytes(12);
  const cipher = createCipheriv(CIPHER, keyOf(secret), nonce).setAAD(Buffer.from(place));
  const body = Buffer.concat([cipher.update(text), cipher.final()]);
  return [VERSION, ...[nonce, cipher.getAuthTag(), body].map((part) => part.toString('base64url'))].join('.');
}

/** Nothing comes back if the secret has changed. */
export function unseal(sealed: string, secret: string, place: string): string | undefined {
  const [, nonce, tag, body] = sealed.split('.').map((part) => Buffer.from(part, 'base64url'));
  if (!nonce || !tag || !body) return undefined;
  try {
    const decipher = createDecipheriv(CIPHER, keyOf(secret), nonce, { authTagLength: 16 });
    decipher.setAAD(Buffer.from(place)).setAuthTag(tag);
    return Buffer.concat([decipher.update(body), decipher.final()]).toString();
  } catch {
    return undefined;
  }
}
