'use client';

import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Notice } from '../ui/notice.tsx';

export default function ErrorPage(): ReactNode {
  const t = useTranslations('trouble');
  return (
    <Notice title={t('title')} text={t('text')}>
      <button
        type="button"
        className="button button-main"
        onClick={() => {
          location.reload();
        }}
      >
        {t('retry')}
      </button>
    </Notice>
  );
}
