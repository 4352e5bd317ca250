import { ROUTES } from '@ai-dm/shared';
import { notFound } from 'next/navigation';
import type { ReactNode } from 'react';
import { Shell } from '../../../../../lobby/shell.tsx';
import { Newsstand } from '../../../../../newspaper/newsstand.tsx';
import { apiFor } from '../../../../../server/api.ts';

interface Props {
  params: Promise<{ id: string }>;
  searchParams: Promise<Record<string, unknown>>;
}

export default async function NewspaperPage({ params, searchParams }: Props): Promise<ReactNode> {
  const { id } = await params;
  const { data: query } = ROUTES.newspaper.input.safeParse(await searchParams);
  if (!query) notFound();
  return (
    <Shell>
      <Newsstand campaignId={id} paper={await apiFor(ROUTES.newspaper, id, query)} />
    </Shell>
  );
}
