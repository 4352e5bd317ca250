import { useCallback, useSyncExternalStore } from 'react';

export function useWidth(rems: number): boolean {
  const query = `(min-width: ${rems}rem)`;
  const watch = useCallback(
    (listener: () => void) => {
      const list = matchMedia(query);
      list.addEventListener('change', listener);
      return () => {
        list.removeEventListener('change', listener);
      };
    },
    [query],
  );
  return useSyncExternalStore(
    watch,
    () => matchMedia(query).matches,
    () => false,
  );
}

/** The table's story has a column of its own. */
export const useWide = (): boolean => useWidth(64);
