import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { WelcomeForm } from '../../../../join/welcome-form.tsx';
import { Notice } from '../../../../ui/notice.tsx';

export default async function Welcome({ params }: { params: Promise<{ code: string }> }): Promise<ReactNode> {
  const [t, { code }] = await Promise.all([getTranslations('account'), params]);
  return (
    <Notice title={t('welcomeTitle')} text={t('welcomeText')}>
      <WelcomeForm code={code} />
    </Notice>
  );
}
