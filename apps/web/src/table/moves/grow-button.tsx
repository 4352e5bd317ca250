import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Modal } from '../../ui/modal.tsx';
import { useTable } from '../live/use-table.ts';
import { deferred } from '../../ui/deferred.tsx';

const Growth = deferred(async () => (await import('../../builder/growth.tsx')).Growth);

/** Gaining a level, or preparing spells after a rest. */
export function GrowButton(): ReactNode {
  const t = useTranslations('growth');
  const { view, run, campaignId } = useTable();
  if (!view.growth) return null;
  const { occasion, character } = view.growth;
  const title = t(occasion === 'level' ? 'levelUp' : 'prepare');
  return (
    <Modal
      title={title}
      preload={Growth.preload}
      trigger={
        <button type="button" className={`button w-full ${occasion === 'level' ? 'button-main' : ''}`}>
          {title}
        </button>
      }
    >
      {(close) => (
        <Growth
          from={character}
          occasion={occasion}
          campaignId={campaignId}
          language={view.table.language}
          onDone={(grown) => {
            run('change-hero', { character: grown });
            close();
          }}
        />
      )}
    </Modal>
  );
}
