import { getTranslations } from 'next-intl/server';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { claimOwner } from '../../../server/actions.ts';
import { Notice } from '../../../ui/notice.tsx';

/** The link needs a press, so that a chat program's preview of it does not use it up. */
export default async function Owner({
  searchParams,
}: {
  searchParams: Promise<{ code?: string }>;
}): Promise<ReactNode> {
  const [t, { code }] = await Promise.all([getTranslations(), searchParams]);
  return code ? (
    <Notice title={t('owner.title')} text={t('owner.text')}>
      <form action={claimOwner.bind(null, code)}>
        <button className="button button-main">{t('owner.claim')}</button>
      </form>
    </Notice>
  ) : (
    <Notice title={t('owner.title')} text={t('owner.used')}>
      <Link href="/connect" className="button">
        {t('common.connect')}
      </Link>
    </Notice>
  );
}
