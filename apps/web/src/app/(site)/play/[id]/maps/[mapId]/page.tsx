import { ROUTES } from '@ai-dm/shared';
import { notFound } from 'next/navigation';
import type { ReactNode } from 'react';
import { Desk } from '../../../../../../map/editor/desk.tsx';
import { apiFor, filled } from '../../../../../../server/api.ts';

export default async function EditMap({
  params,
}: {
  params: Promise<{ id: string; mapId: string }>;
}): Promise<ReactNode> {
  const { id, mapId } = await params;
  const [view, feed] = await Promise.all([apiFor(ROUTES.view, id), apiFor(ROUTES.feed, id, { limit: 1 })]);
  if (!view.maps) notFound();
  return (
    <Desk
      key={mapId}
      campaignId={id}
      view={view}
      feed={feed}
      first={await apiFor(filled(ROUTES.map, id), mapId)}
    />
  );
}
