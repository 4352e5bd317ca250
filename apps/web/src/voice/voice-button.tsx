import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { LuAudioLines } from 'react-icons/lu';
import { Modal } from '../ui/modal.tsx';
import { deferred } from '../ui/deferred.tsx';

const VoiceMenu = deferred(async () => (await import('./voice-menu.tsx')).VoiceMenu);

export function VoiceButton(): ReactNode {
  const title = useTranslations('voice')('title');
  return (
    <Modal
      title={title}
      preload={VoiceMenu.preload}
      trigger={
        <button type="button" className="button-quiet" aria-label={title} title={title}>
          <LuAudioLines aria-hidden className="size-5" />
        </button>
      }
    >
      {() => <VoiceMenu />}
    </Modal>
  );
}
