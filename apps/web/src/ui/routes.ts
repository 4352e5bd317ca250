import { ROUTES as SPECS, type OutputOf, type RouteName, type RouteSpec } from '@ai-dm/shared';
import type { z } from 'zod';

export interface Route<Output> extends Pick<
  RouteSpec,
  'method' | 'path' | 'access' | 'status' | 'uploadKilobytes'
> {
  /** It gives an answer its type, and never reaches the browser. */
  output?: z.ZodType<Output>;
}

/** The routes for the browser. In a build, bundling/routes-loader.js puts their addresses alone in place of this file. */
export const ROUTES: { [Name in RouteName]: Route<OutputOf<Name>> } = SPECS;
