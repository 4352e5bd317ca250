import type { AdventureCard } from '@ai-dm/shared';
import { useEffect, useState } from 'react';
import { ask } from '../ui/ask.ts';
import { ROUTES } from '../ui/routes.ts';

const POLL_MS = 700;

export const isUnderWay = ({ status }: AdventureCard): boolean => status === 'queued' || status === 'running';

/** Follows an adventure's card while a job is at work on it. `lost` says that the server does not answer. */
export function useJob(initial: AdventureCard): {
  card: AdventureCard;
  setCard: (card: AdventureCard) => void;
  lost: boolean;
} {
  const [card, setCard] = useState(initial);
  const [misses, setMisses] = useState(0);
  useEffect(() => {
    // The browser's Back button brings a page back as it was, so the first card is checked too.
    if (!isUnderWay(card) && card !== initial) return;
    let current = true;
    const timer = setTimeout(
      () => {
        ask(ROUTES.adventure, card.id).then(
          (next) => {
            if (current) setCard(next);
            setMisses(0);
          },
          () => {
            setMisses(misses + 1);
          },
        );
      },
      POLL_MS * Math.min(misses + 1, 8),
    );
    return () => {
      current = false;
      clearTimeout(timer);
    };
  }, [card, initial, misses]);
  return { card, setCard, lost: misses > 0 };
}
