import { API_PREFIX, fileTooLarge } from '@ai-dm/shared';
import { directOrigin, patiently } from '../hosting/waking.ts';
import { ApiError } from './api-error.ts';
import { ROUTES, type Route } from './routes.ts';
import { trusted } from './trusted.ts';

/** Vercel takes 4.5 MB, with the form's boundaries and fields. */
const PROXIED_BYTES = 4_400_000;

interface Target {
  url: string;
  headers: Record<string, string>;
}

/** A large file goes straight to the API with a ticket, where the API has a public address. */
export async function uploadTarget(path: string, form: FormData, kilobytes?: number): Promise<Target> {
  const [origin, file] = [directOrigin(), form.get('file')];
  const bytes = file instanceof File ? file.size : 0;
  if (!origin || bytes <= PROXIED_BYTES) return { url: API_PREFIX + path, headers: {} };
  if (kilobytes && bytes > kilobytes * 1024) throw ApiError.of(fileTooLarge(kilobytes));
  const { ticket } = await ask(ROUTES.uploadTicket, '', { path });
  return { url: origin + API_PREFIX + path, headers: { Authorization: `Bearer ${ticket}` } };
}

/** Calls a route from the browser. `parts` fill the path's parameters in order, and a `File` or a form is uploaded. */
export function ask<Output>(
  route: Route<Output>,
  parts: string | readonly string[] = '',
  input: object = {},
): Promise<Output> {
  const uploads = input instanceof File || input instanceof FormData;
  const form = input instanceof FormData ? input : new FormData();
  if (input instanceof File) form.set('file', input);
  const query =
    route.method === 'GET'
      ? new URLSearchParams(Object.entries(input).map(([key, value]) => [key, String(value)])).toString()
      : '';
  const values = [parts].flat();
  const path = route.path.replace(/:\w+/g, () => values.shift() ?? '');
  return patiently(async () => {
    const { url, headers } = uploads
      ? await uploadTarget(path, form, route.uploadKilobytes)
      : { url: API_PREFIX + path + (query && `?${query}`), headers: { 'Content-Type': 'application/json' } };
    const response = await fetch(url, {
      method: route.method,
      headers,
      body: route.method === 'GET' ? undefined : uploads ? form : JSON.stringify(input),
    });
    if (!response.ok) throw await ApiError.from(response);
    return trusted<Output>(await response.json());
  });
}
