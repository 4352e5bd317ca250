import { ROUTES } from '@ai-dm/shared';
import type { ReactNode } from 'react';
import { AdventurePage } from '../../../../adventures/adventure-page.tsx';
import { Shell } from '../../../../lobby/shell.tsx';
import { apiFor } from '../../../../server/api.ts';

export default async function Adventure({ params }: { params: Promise<{ id: string }> }): Promise<ReactNode> {
  return (
    <Shell>
      <AdventurePage initial={await apiFor(ROUTES.adventure, (await params).id)} />
    </Shell>
  );
}
