import type { FormFlaw, HomebrewDraft, HomebrewPreview } from '@ai-dm/shared';
import { useLocale } from 'next-intl';
import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { becomeGuest } from '../server/actions.ts';
import { ask } from '../ui/ask.ts';
import type { Place } from './drafts.ts';
import { ROUTES } from '../ui/routes.ts';

const PAUSE_MS = 350;

interface Seen {
  flaws: FormFlaw[];
  /** The last draft that had no flaws. */
  shown?: { draft: HomebrewDraft; preview: HomebrewPreview };
  error?: unknown;
}

/** Asks the server about the draft after each pause in typing. `check` asks at once. */
export function usePreview(
  { pack, id }: Place,
  draft: HomebrewDraft | undefined,
  signedIn: boolean,
): Seen & { check: (draft: HomebrewDraft) => Promise<FormFlaw[]> } {
  const language = useLocale();
  const [seen, setSeen] = useState<Seen>({ flaws: [] });
  const latest = useRef(0);
  const account = useRef<Promise<unknown>>(undefined);

  async function check(asked: HomebrewDraft): Promise<FormFlaw[]> {
    const number = ++latest.current;
    // One guest for all requests, and a new try after a failure.
    if (!signedIn)
      await (account.current ??= becomeGuest().catch((error: unknown) => {
        account.current = undefined;
        throw error;
      }));
    const { flaws, preview } = await ask(ROUTES.previewDraft, '', {
      packId: pack,
      entryId: id,
      draft: asked,
      language,
    });
    if (number === latest.current)
      setSeen(({ shown }) => ({ flaws, shown: preview ? { draft: asked, preview } : shown }));
    return flaws;
  }

  const refresh = useEffectEvent(() => {
    if (draft)
      check(draft).catch((error: unknown) => {
        setSeen((before) => ({ ...before, error }));
      });
  });
  const key = JSON.stringify(draft);
  useEffect(() => {
    const timer = setTimeout(refresh, latest.current === 0 ? 0 : PAUSE_MS);
    return () => {
      clearTimeout(timer);
    };
  }, [key]);
  return { ...seen, check };
}
