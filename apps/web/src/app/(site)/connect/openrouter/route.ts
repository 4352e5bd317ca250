import { ROUTES } from '@ai-dm/shared';
import { redirect } from 'next/navigation';
import { api } from '../../../../server/api.ts';
import { untilAwake } from '../../../../server/reach.ts';

/** OpenRouter sends the browser back here with a code. */
export async function GET(request: Request): Promise<never> {
  const code = new URL(request.url).searchParams.get('code');
  const connected = await untilAwake()
    .then(() => api(ROUTES.finishAuthorization, { code }))
    .catch(() => undefined);
  redirect(connected ? '/connect' : '/connect?failed=1');
}
