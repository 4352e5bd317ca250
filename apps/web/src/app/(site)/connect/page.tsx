import { ROUTES } from '@ai-dm/shared';
import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { ConnectionSettings } from '../../../connect/connections.tsx';
import { Shell } from '../../../lobby/shell.tsx';
import { beginConnecting } from '../../../server/actions.ts';
import { api, currentAccount } from '../../../server/api.ts';

export default async function Connect({
  searchParams,
}: {
  searchParams: Promise<{ failed?: string; table?: string }>;
}): Promise<ReactNode> {
  const [t, account, { failed, table }] = await Promise.all([
    getTranslations('connect'),
    currentAccount(),
    searchParams,
  ]);
  return (
    <Shell>
      <div className="mx-auto max-w-2xl space-y-5">
        <h1 className="font-title text-4xl font-bold">{t('title')}</h1>
        <p className="prose-story">{t('lead')}</p>
        {failed && (
          <p role="alert" className="text-bad">
            {t('authorizeFailed')}
          </p>
        )}
        {account ? (
          <ConnectionSettings initial={await api(ROUTES.connections)} table={table} />
        ) : (
          <form action={beginConnecting}>
            <button className="button button-main">{t('begin')}</button>
          </form>
        )}
        <p className="text-soft">{t('privacy')}</p>
      </div>
    </Shell>
  );
}
