import type { Book, OutputOf } from '@ai-dm/shared';
import { useCallback, useEffect, useRef, useState } from 'react';
import { ask } from '../ui/ask.ts';
import { ROUTES } from '../ui/routes.ts';

export type Shelved = OutputOf<'listBooks'>;

const POLL_MS = 700;

export const isUnderWay = ({ status }: Book): boolean => status === 'queued' || status === 'running';

/** Follows the library while a book is being read. `lost` says that the server does not answer. */
export function useLibrary(initial?: Shelved): {
  library?: Shelved;
  lost: boolean;
  reload: () => Promise<void>;
} {
  const [{ library, misses }, setState] = useState({ library: initial, misses: 0 });
  const latest = useRef(0);
  const reload = useCallback(async () => {
    const turn = ++latest.current;
    const next = await ask(ROUTES.listBooks).catch(() => undefined);
    // A slow answer must not bring back a book that has been deleted since.
    if (turn === latest.current)
      setState((last) => (next ? { library: next, misses: 0 } : { ...last, misses: last.misses + 1 }));
  }, []);

  // The browser's Back button brings a page back as it was, so the first list is checked too.
  const due = misses > 0 || (library && (library === initial || library.items.some(isUnderWay)));
  useEffect(() => {
    if (!due) return;
    const timer = setTimeout(() => void reload(), POLL_MS * Math.min(misses + 1, 8));
    return () => {
      clearTimeout(timer);
    };
  }, [due, library, misses, reload]);
  return { library, lost: misses > 0, reload };
}
