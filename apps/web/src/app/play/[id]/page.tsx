import { ROUTES } from '@ai-dm/shared';
import { notFound } from 'next/navigation';
import type { ReactNode } from 'react';
import { api } from '../../../server/api.ts';
import { Table } from '../../../table/table.tsx';
import { ApiError } from '../../../ui/api-error.ts';

export default async function Play({ params }: { params: Promise<{ id: string }> }): Promise<ReactNode> {
  const id = encodeURIComponent((await params).id);
  const [view, feed] = await Promise.all([
    api({ ...ROUTES.view, path: ROUTES.view.path.replace(':id', id) }),
    api({ ...ROUTES.feed, path: ROUTES.feed.path.replace(':id', id) }),
  ]).catch((error: unknown) => {
    if (error instanceof ApiError && ['not-found', 'unauthenticated'].includes(error.problem.code))
      notFound();
    throw error;
  });
  return <Table campaignId={id} view={view} feed={feed} />;
}
