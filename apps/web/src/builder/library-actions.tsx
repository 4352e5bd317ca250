'use client';

import type { Hero } from '@ai-dm/shared';
import { useLocale, useTranslations } from 'next-intl';
import Link from 'next/link';
import { useRouter } from 'next/navigation';
import type { ReactNode } from 'react';
import { ask } from '../ui/ask.ts';
import { DeleteButton } from '../ui/delete-button.tsx';
import { Modal } from '../ui/modal.tsx';
import { useWork } from '../ui/use-work.tsx';
import { Growth } from './growth.tsx';
import { ROUTES } from '../ui/routes.ts';

export function LibraryActions({
  id,
  hero,
  mayLevel,
}: {
  id: string;
  hero: Hero;
  mayLevel: boolean;
}): ReactNode {
  const t = useTranslations('characters');
  const levelUp = useTranslations('growth')('levelUp');
  const language = useLocale();
  const router = useRouter();
  const { work, working, alert } = useWork();
  return (
    <div className="space-y-2 print:hidden">
      <div className="flex flex-wrap gap-2">
        <Link href={`/new?hero=${id}`} className="button button-main">
          {t('play')}
        </Link>
        {mayLevel && (
          <Modal
            title={levelUp}
            trigger={
              <button type="button" className="button" disabled={working}>
                {levelUp}
              </button>
            }
          >
            {(close) => (
              <Growth
                from={hero.character}
                occasion="level"
                language={language}
                onDone={(character) => {
                  close();
                  work(async () => {
                    await ask(ROUTES.changeCharacter, id, { ...hero, character });
                    router.refresh();
                  });
                }}
              />
            )}
          </Modal>
        )}
        <Link href={`/characters/${id}/edit`} className="button">
          {t('edit')}
        </Link>
        <button
          type="button"
          className="button"
          onClick={() => {
            print();
          }}
        >
          {t('print')}
        </button>
        <DeleteButton
          label={t('delete')}
          warning={t('deleteHint', { name: hero.name })}
          confirm={t('reallyDelete')}
          onDelete={async () => {
            await ask(ROUTES.deleteCharacter, id);
            router.push('/characters');
          }}
        />
      </div>
      {alert}
    </div>
  );
}
