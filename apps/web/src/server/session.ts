import { decode } from 'next-auth/jwt';
import { cookies } from 'next/headers';

export const SESSION_COOKIE = 'ai-dm.session';

/** The API's token lives only in the encrypted session cookie, where no script can read it. */
export async function apiToken(): Promise<string | undefined> {
  const token = (await cookies()).get(SESSION_COOKIE)?.value;
  const session = await decode({ token, secret: process.env.AUTH_SECRET ?? '', salt: SESSION_COOKIE }).catch(
    () => null,
  );
  return typeof session?.apiToken === 'string' ? session.apiToken : undefined;
}
