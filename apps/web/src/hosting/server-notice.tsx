'use client';

import { useTranslations } from 'next-intl';
import { useEffect, type ReactNode } from 'react';
import { GiLantern } from 'react-icons/gi';
import { ask } from '../ui/ask.ts';
import { stir } from './activity.ts';
import { useStanding } from './standing.ts';
import { ROUTES } from '../ui/routes.ts';

/** A screen reader may send only the click. */
const TOUCHES = ['pointerdown', 'keydown', 'click', 'wheel'];
const CHECK_MS = 30_000;

/** Tells how the API stands. A touch checks on it, so it wakes while a message is typed or a server action waits. */
export function ServerNotice(): ReactNode {
  const t = useTranslations('server');
  const standing = useStanding();
  useEffect(() => {
    const left = new AbortController();
    let checkedAt = 0;
    const touched = (): void => {
      stir();
      if (Date.now() - checkedAt < CHECK_MS) return;
      checkedAt = Date.now();
      ask(ROUTES.health).catch(() => undefined);
    };
    for (const type of TOUCHES)
      window.addEventListener(type, touched, { capture: true, passive: true, signal: left.signal });
    return () => {
      left.abort();
    };
  }, []);
  // Dialogs hide all else from a screen reader, except what has `aria-live`.
  return (
    <div
      aria-live="polite"
      className="pointer-events-none fixed inset-x-3 top-14 z-[100] flex justify-center [[data-trouble]~&]:hidden"
    >
      {standing !== 'awake' && (
        <p className="flex max-w-xl items-center gap-3 rounded-xl border border-accent bg-panel px-4 py-2 text-sm shadow-xl shadow-black/25">
          <GiLantern
            aria-hidden
            className={`size-6 shrink-0 text-accent ${standing === 'waking' ? 'motion-safe:animate-pulse' : ''}`}
          />
          {t(standing)}
        </p>
      )}
    </div>
  );
}
