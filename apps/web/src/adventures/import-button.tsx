'use client';

import { useTranslations } from 'next-intl';
import { useRouter } from 'next/navigation';
import type { ReactNode } from 'react';
import { becomeGuest } from '../server/actions.ts';
import { ask } from '../ui/ask.ts';
import { FileButton } from '../ui/file-button.tsx';
import { useWork } from '../ui/use-work.tsx';
import { ROUTES } from '../ui/routes.ts';

export function ImportButton(): ReactNode {
  const t = useTranslations('adventures');
  const router = useRouter();
  const { working, alert, work } = useWork();
  return (
    <>
      <FileButton
        accept=".json,application/json"
        disabled={working}
        onFile={(file) => {
          work(async () => {
            await becomeGuest();
            router.push(`/adventures/${(await ask(ROUTES.importAdventure, '', file)).id}`);
          });
        }}
      >
        {t('import')}
      </FileButton>
      {alert && <div className="w-full">{alert}</div>}
    </>
  );
}
