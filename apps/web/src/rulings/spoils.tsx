import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { GiTwoCoins } from 'react-icons/gi';
import { Modal } from '../ui/modal.tsx';
import { deferred } from '../ui/deferred.tsx';

const SpoilsControls = deferred(async () => (await import('./spoils-controls.tsx')).SpoilsControls);

export function Spoils(): ReactNode {
  const t = useTranslations('rulings');
  return (
    <Modal
      preload={SpoilsControls.preload}
      title={t('spoils')}
      trigger={
        <button type="button" className="button-quiet -ml-2">
          <GiTwoCoins aria-hidden className="text-accent" />
          {t('spoils')}
        </button>
      }
    >
      {() => <SpoilsControls />}
    </Modal>
  );
}
