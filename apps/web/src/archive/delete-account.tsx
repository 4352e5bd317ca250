'use client';

import { useTranslations } from 'next-intl';
import Link from 'next/link';
import { useRouter } from 'next/navigation';
import type { ReactNode } from 'react';
import { dropSession } from '../server/actions.ts';
import { ask } from '../ui/ask.ts';
import { DeleteButton } from '../ui/delete-button.tsx';
import { dropStored } from './traces.ts';
import { ROUTES } from '../ui/routes.ts';

export function DeleteAccount({ owner }: { owner: boolean }): ReactNode {
  const t = useTranslations('archive');
  const router = useRouter();
  return (
    <section className="mt-10 space-y-2 border-t border-rule pt-6">
      <h2 className="font-title text-2xl font-bold">{t('account.title')}</h2>
      <p className="text-soft">
        {t.rich('account.text', {
          link: (text) => (
            <Link href="/campaigns" className="link">
              {text}
            </Link>
          ),
        })}
      </p>
      <DeleteButton
        label={t('account.delete')}
        title={t('account.deleteTitle')}
        warning={`${t('account.warning')} ${owner ? t('account.ownerWarning') : ''}`}
        confirm={t('deleteConfirm')}
        className="-ml-2 text-bad"
        onDelete={async () => {
          await ask(ROUTES.deleteAccount);
          dropStored();
          await dropSession();
          router.replace('/');
        }}
      />
    </section>
  );
}
