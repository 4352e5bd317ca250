import { ROUTES } from '@ai-dm/shared';
import { forward } from '../../../server/proxy.ts';

export const POST = (request: Request): Promise<Response> => forward(request, ROUTES.chat.path);
