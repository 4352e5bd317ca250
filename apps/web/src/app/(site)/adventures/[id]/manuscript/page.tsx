import { ROUTES } from '@ai-dm/shared';
import { redirect } from 'next/navigation';
import type { ReactNode } from 'react';
import { Desk } from '../../../../../author/desk.tsx';
import { Shell } from '../../../../../lobby/shell.tsx';
import { apiFor } from '../../../../../server/api.ts';

export default async function Manuscript({
  params,
}: {
  params: Promise<{ id: string }>;
}): Promise<ReactNode> {
  const { id } = await params;
  const [card, manuscript] = await Promise.all([apiFor(ROUTES.adventure, id), apiFor(ROUTES.manuscript, id)]);
  if (!card.summary) redirect(`/adventures/${card.id}`);
  return (
    <Shell>
      <Desk initial={{ card, manuscript }} />
    </Shell>
  );
}
