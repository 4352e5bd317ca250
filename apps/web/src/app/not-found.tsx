import { useTranslations } from 'next-intl';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { Notice } from '../ui/notice.tsx';

export default function NotFound(): ReactNode {
  const t = useTranslations('trouble');
  return (
    <Notice title={t('missingTitle')} text={t('missingText')}>
      <Link href="/campaigns" className="button button-main">
        {t('toCampaigns')}
      </Link>
    </Notice>
  );
}
