import { ROUTES } from '@ai-dm/shared';
import { redirect } from 'next/navigation';
import type { ReactNode } from 'react';
import { ClosedDoor } from '../../../../../join/doorway.tsx';
import { Tv } from '../../../../../map/tv/tv.tsx';
import { apiFor } from '../../../../../server/api.ts';

export default async function TvPage({ params }: { params: Promise<{ id: string }> }): Promise<ReactNode> {
  const { id } = await params;
  const { end } = await apiFor(ROUTES.seatEnd, id);
  if (end) return <ClosedDoor why={end} />;
  const [view, feed] = await Promise.all([apiFor(ROUTES.view, id), apiFor(ROUTES.feed, id)]);
  if (view.table.role === 'player') redirect(`/play/${id}`);
  return <Tv campaignId={id} view={view} feed={feed} />;
}
