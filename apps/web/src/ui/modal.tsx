'use client';

import { Slot } from '@radix-ui/react-slot';
import { useState, type ReactNode } from 'react';
import { deferredScript } from './deferred.tsx';

const PATIENCE_MS = 300;

export const OpenDialog = deferredScript(async () => (await import('./dialog.tsx')).Frame);

interface Props {
  title: string;
  trigger: ReactNode;
  /** Its width, where the usual one is too narrow. */
  className?: string;
  defaultOpen?: boolean;
  /** Fetches the script of a deferred content. The dialog waits a moment for it, so as to open at its full size. */
  preload?: () => Promise<unknown>;
  children: (close: () => void) => ReactNode;
}

export function Modal({
  title,
  trigger,
  className,
  defaultOpen = false,
  preload,
  children,
}: Props): ReactNode {
  // Each press counts, so that another one tries again where the dialog's script has failed.
  const [presses, setPresses] = useState(Number(defaultOpen));
  const [opener, setOpener] = useState<HTMLElement | null>(null);
  const show = async (): Promise<void> => {
    await Promise.all([
      OpenDialog.preload(),
      preload && Promise.race([preload(), new Promise((late) => setTimeout(late, PATIENCE_MS))]),
    ]);
    setPresses(presses + 1);
  };
  const close = (): void => {
    setPresses(0);
  };
  return (
    <>
      <Slot
        ref={setOpener}
        aria-haspopup="dialog"
        aria-expanded={presses > 0}
        onPointerEnter={() => void OpenDialog.preload()}
        onClick={() => void show()}
      >
        {trigger}
      </Slot>
      {presses > 0 && (
        <OpenDialog key={presses} title={title} className={className} opener={opener} onClose={close}>
          {children(close)}
        </OpenDialog>
      )}
    </>
  );
}
