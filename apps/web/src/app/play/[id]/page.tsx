import { ROUTES } from '@ai-dm/shared';
import type { ReactNode } from 'react';
import { ClosedDoor } from '../../../join/doorway.tsx';
import { apiFor } from '../../../server/api.ts';
import { Table } from '../../../table/table.tsx';
import { Texts } from '../../../server/texts.tsx';

export default async function Play({ params }: { params: Promise<{ id: string }> }): Promise<ReactNode> {
  const { id } = await params;
  const { end } = await apiFor(ROUTES.seatEnd, id);
  if (end)
    return (
      <Texts of="table">
        <ClosedDoor why={end} />
      </Texts>
    );
  const [view, feed] = await Promise.all([apiFor(ROUTES.view, id), apiFor(ROUTES.feed, id)]);
  return (
    <Texts of="table">
      <Table campaignId={id} view={view} feed={feed} />
    </Texts>
  );
}
