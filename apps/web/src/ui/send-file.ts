import { patiently } from '../hosting/waking.ts';
import { ApiError } from './api-error.ts';
import { uploadTarget } from './ask.ts';
import type { Route } from './routes.ts';
import { trusted } from './trusted.ts';

/** `fetch` cannot tell how much of a request has gone out. */
export function sendFile<Output>(
  route: Route<Output>,
  file: File,
  onProgress: (share: number) => void,
  signal: AbortSignal,
): Promise<Output> {
  const form = new FormData();
  form.set('file', file);
  return patiently(async () => {
    const { url, headers } = await uploadTarget(route.path, form, route.uploadKilobytes);
    signal.throwIfAborted();
    const request = new XMLHttpRequest();
    await new Promise((resolve) => {
      request.open(route.method, url);
      for (const [name, value] of Object.entries(headers)) request.setRequestHeader(name, value);
      request.responseType = 'json';
      request.upload.addEventListener('progress', ({ loaded, total }) => {
        onProgress(loaded / total);
      });
      request.addEventListener('loadend', resolve);
      signal.addEventListener('abort', () => {
        request.abort();
      });
      request.send(form);
    });
    if (request.status !== route.status) throw ApiError.answered(request.status, request.response);
    return trusted<Output>(request.response);
  });
}
