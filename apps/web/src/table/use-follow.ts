import { useEffect, useLayoutEffect, useRef, useState, type RefObject } from 'react';

const NEAR_END = 48;
const LEAD_IN = 72;
const URGENT = '[data-urgent]';
const PLACES = '[data-passage], [data-player], [data-recap], [data-result]';

interface Follow {
  scroller: RefObject<HTMLDivElement | null>;
  atEnd: boolean;
  onScroll: () => void;
  toEnd: () => void;
}

const isAtEnd = ({ scrollHeight, scrollTop, clientHeight }: HTMLElement): boolean =>
  scrollHeight - scrollTop - clientHeight < NEAR_END;

const topOf = (element: Element): number => element.getBoundingClientRect().top;

/** Searches from the end, so a long story costs no more than a short one. */
function newestPlace(within: Element | null): HTMLElement | undefined {
  for (let part = within?.lastElementChild; part; part = part.previousElementSibling) {
    const place = part instanceof HTMLElement && part.matches(PLACES) ? part : newestPlace(part);
    if (place) return place;
  }
  return undefined;
}

/** What has been told is never urgent, and may be too long to search at every change. */
const isUrgent = (story: Element | null): boolean =>
  Array.from(story?.children ?? []).some(
    (part) => !part.matches('[data-told]') && (part.matches(URGENT) || part.querySelector(URGENT)),
  );

/**
 * Follows new text unless the reader has scrolled up, and never past the start of the newest passage or of a recap.
 * A result that came after them is brought to the middle of the page.
 * In a fight, or when the table waits for this seat, it goes to the end, where the buttons are.
 * A change in `moves` means that the player has acted, and wants to see the answer.
 * A change in `firstId` means that an older page has come, above the place where the reader stays.
 */
export function useFollow(moves: number, firstId: string | undefined): Follow {
  const scroller = useRef<HTMLDivElement>(null);
  const following = useRef(true);
  const lastTop = useRef(0);
  const lastHeight = useRef(0);
  const [atEnd, setAtEnd] = useState(true);
  const toEnd = (): void => {
    scroller.current?.scrollTo({ top: scroller.current.scrollHeight });
  };

  useLayoutEffect(() => {
    const box = scroller.current;
    if (box && !following.current)
      box.scrollTo({ top: lastTop.current + box.scrollHeight - lastHeight.current });
  }, [firstId]);

  useEffect(() => {
    const box = scroller.current;
    if (!box?.firstElementChild) return;
    following.current = true;
    const follow = (): void => {
      const newest = newestPlace(box.firstElementChild);
      const start = newest ? topOf(newest) - topOf(box) + box.scrollTop : 0;
      // An opening that is in sight is read from the top of the page.
      const opening = newest?.dataset.passage === 'opening' && start < box.clientHeight / 2;
      const lead = newest?.dataset.result ? box.clientHeight / 2 : newest?.dataset.passage ? LEAD_IN : 0;
      const reading = opening ? 0 : start - lead;
      const top = isUrgent(box.firstElementChild) ? box.scrollHeight : reading;
      if (following.current && top > box.scrollTop) box.scrollTo({ top });
      lastTop.current = box.scrollTop;
      lastHeight.current = box.scrollHeight;
      setAtEnd(isAtEnd(box));
    };
    const observer = new ResizeObserver(follow);
    observer.observe(box);
    observer.observe(box.firstElementChild);
    return () => {
      observer.disconnect();
    };
  }, [moves]);

  const onScroll = (): void => {
    const box = scroller.current;
    if (!box) return;
    if (isAtEnd(box)) following.current = true;
    else if (box.scrollTop < lastTop.current) following.current = false;
    lastTop.current = box.scrollTop;
    setAtEnd(isAtEnd(box));
  };
  return { scroller, atEnd, onScroll, toEnd };
}
