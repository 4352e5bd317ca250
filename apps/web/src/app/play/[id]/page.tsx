import { ROUTES } from '@ai-dm/shared';
import { getLocale } from 'next-intl/server';
import { notFound } from 'next/navigation';
import type { ReactNode } from 'react';
import { api, ApiError } from '../../../server/api.ts';
import { Table } from '../../../table/table.tsx';

export default async function Play({ params }: { params: Promise<{ id: string }> }): Promise<ReactNode> {
  const id = encodeURIComponent((await params).id);
  const [view, feed, { model }] = await Promise.all([
    api({ ...ROUTES.view, path: ROUTES.view.path.replace(':id', id) }),
    api({ ...ROUTES.feed, path: ROUTES.feed.path.replace(':id', id) }),
    api(ROUTES.lobby, { language: await getLocale() }),
  ]).catch((error: unknown) => {
    if (error instanceof ApiError && ['not-found', 'unauthenticated'].includes(error.problem.code))
      notFound();
    throw error;
  });
  return <Table campaignId={id} view={view} feed={feed} model={model} />;
}
