import * as Dialog from '@radix-ui/react-dialog';
import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { LuX } from 'react-icons/lu';

interface Props {
  title: string;
  className?: string;
  /** It gets the focus back. Without it, whatever had the focus does. */
  opener?: Element | null;
  onClose: () => void;
  children: ReactNode;
}

/** A sheet from the bottom on a phone, and a dialog on a desktop. Take it from `modal.tsx`, which defers its script. */
export function Frame({ title, className = 'sm:max-w-xl', opener, onClose, children }: Props): ReactNode {
  const t = useTranslations('common');
  const [focused] = useState(() => document.activeElement);
  const origin = opener ?? focused;
  return (
    <Dialog.Root open onOpenChange={onClose}>
      <Dialog.Portal>
        <Dialog.Overlay className="fixed inset-0 z-30 flex items-end justify-center bg-black/60 sm:items-center">
          <Dialog.Content
            aria-describedby={undefined}
            className={`max-h-[88dvh] w-full animate-rise overflow-y-auto rounded-t-2xl border border-rule bg-page p-5 shadow-2xl sm:rounded-2xl sm:p-6 ${className}`}
            onCloseAutoFocus={() => {
              if (origin instanceof HTMLElement) origin.focus({ preventScroll: true });
            }}
          >
            <div className="mb-3 flex items-center justify-between gap-4">
              <Dialog.Title className="font-title text-2xl font-bold">{title}</Dialog.Title>
              <Dialog.Close className="button-quiet" aria-label={t('close')}>
                <LuX aria-hidden className="size-5" />
              </Dialog.Close>
            </div>
            {children}
          </Dialog.Content>
        </Dialog.Overlay>
      </Dialog.Portal>
    </Dialog.Root>
  );
}
