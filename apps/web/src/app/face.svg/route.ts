import type { NextRequest } from 'next/server';
import { createElement } from 'react';
import { faceOf } from '../../server/faces.ts';

const IVORY = '#f3e7ce';

/** A portrait's face, so that a page fetches only those that it shows. */
export async function GET({ nextUrl }: NextRequest): Promise<Response> {
  // Next refuses a static import of this in a route.
  const { renderToStaticMarkup } = await import('react-dom/server');
  const face = createElement(faceOf(nextUrl.searchParams.getAll('of')), { color: IVORY });
  return new Response(renderToStaticMarkup(face), {
    headers: { 'Content-Type': 'image/svg+xml', 'Cache-Control': 'public, max-age=604800, s-maxage=604800' },
  });
}
