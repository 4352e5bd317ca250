import { ROUTES } from '@ai-dm/shared';
import { getLocale } from 'next-intl/server';
import type { ReactNode } from 'react';
import { AdaptForm } from '../../../../adventures/adapt-form.tsx';
import { Shell } from '../../../../lobby/shell.tsx';
import { api, currentAccount } from '../../../../server/api.ts';

export default async function Adapt({
  searchParams,
}: {
  searchParams: Promise<{ book?: string }>;
}): Promise<ReactNode> {
  const [account, { book }, language] = await Promise.all([currentAccount(), searchParams, getLocale()]);
  const [{ model }, { items }] = await Promise.all([
    api(ROUTES.lobby, { language }),
    account ? api(ROUTES.listBooks) : { items: [] },
  ]);
  return (
    <Shell>
      <AdaptForm books={items.filter(({ status }) => status === 'ready')} chosen={book} model={model} />
    </Shell>
  );
}
