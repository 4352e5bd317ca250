'use client';

import { ROUTES } from '@ai-dm/shared';
import { useTranslations } from 'next-intl';
import { useRouter } from 'next/navigation';
import type { ReactNode } from 'react';
import { becomeGuest } from '../server/actions.ts';
import { ask } from '../ui/ask.ts';
import { useWork } from '../ui/use-work.tsx';

export function ImportButton(): ReactNode {
  const t = useTranslations('adventures');
  const router = useRouter();
  const { working, alert, work } = useWork();
  return (
    <>
      <label className="button cursor-pointer has-focus-visible:outline-2 has-focus-visible:outline-accent">
        {t('import')}
        <input
          type="file"
          accept=".json,application/json"
          className="sr-only"
          disabled={working}
          onChange={({ target }) => {
            const [file] = target.files ?? [];
            // The same file may be chosen again once it is mended.
            target.value = '';
            if (!file) return;
            work(async () => {
              await becomeGuest();
              router.push(`/adventures/${(await ask(ROUTES.importAdventure, '', file)).id}`);
            });
          }}
        />
      </label>
      {alert && <div className="w-full">{alert}</div>}
    </>
  );
}
