import { ROUTES, type RouteName, type RouteSpec } from '@ai-dm/shared';
import type { Actor } from '@ai-dm/table';
import {
  applyDecorators,
  createParamDecorator,
  Get,
  HttpCode,
  Post,
  type ExecutionContext,
} from '@nestjs/common';
import { Reflector } from '@nestjs/core';
import type { Request } from 'express';
import type { User } from '../generated/client.ts';

export const Spec = Reflector.createDecorator<RouteSpec>();

/** Gives a handler the method, path, status and access of its entry in `ROUTES`. */
export function Route(name: RouteName): MethodDecorator {
  const spec: RouteSpec = ROUTES[name];
  return applyDecorators(
    (spec.method === 'GET' ? Get : Post)(spec.path),
    HttpCode(spec.status ?? 200),
    Spec(spec),
  );
}

export interface Seated {
  campaignId: string;
  seatId: string;
  actor: Actor;
}

/** What the guard has learnt from a request's token. */
export const callers = new WeakMap<Request, { user?: User; seat?: Seated }>();

const callerOf = (context: ExecutionContext): ReturnType<typeof callers.get> =>
  callers.get(context.switchToHttp().getRequest<Request>());

export const CurrentUser = createParamDecorator(
  (_: unknown, context: ExecutionContext) => callerOf(context)?.user,
);
export const CurrentSeat = createParamDecorator(
  (_: unknown, context: ExecutionContext) => callerOf(context)?.seat,
);

export const bearerOf = (request: Request): string | undefined =>
  /^Bearer +(\S+)$/i.exec(request.headers.authorization ?? '')?.[1];
