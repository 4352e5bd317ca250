import { API_PREFIX } from '@ai-dm/shared';
import { forward } from '../../../../server/proxy.ts';

function proxy(request: Request): Promise<Response> {
  const { pathname, search } = new URL(request.url);
  return forward(request, pathname.slice(API_PREFIX.length) + search);
}

export { proxy as GET, proxy as POST };
