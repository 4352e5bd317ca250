import type { FeedItem } from '@ai-dm/shared';
import { Fragment, memo, useState, type ReactNode } from 'react';
import { Captions } from '../voice/talk/captions.tsx';
import type { Line } from '../voice/talk/lines.ts';
import { FeedCard } from './cards/feed-card.tsx';
import { Passage } from './cards/passage.tsx';
import { leavesOf } from './leaves.ts';
import type { TableState } from './live/table-state.ts';

interface Props {
  items: FeedItem[];
  /** By the id of the item that came after it. */
  talk: Map<string, Line[]> | undefined;
  opening: FeedItem | undefined;
  result: FeedItem | undefined;
  /** A passage that is being told anew. */
  retold: TableState['draft'];
}

/** Lets the browser skip a leaf that is out of sight, but only once it knows the height, so that scrolling never jumps. */
function skipOnceMeasured(leaf: HTMLElement | null): (() => void) | undefined {
  if (!leaf) return undefined;
  const observer = new IntersectionObserver(() => {
    leaf.dataset.measured = '';
    observer.disconnect();
  });
  observer.observe(leaf);
  return () => {
    observer.disconnect();
  };
}

const Leaf = memo(function Leaf({ items, talk, opening, result, retold }: Props): ReactNode {
  return (
    <div ref={skipOnceMeasured} className="story-leaf">
      {items.map((item) => (
        <Fragment key={item.id}>
          {talk?.has(item.id) && <Captions lines={talk.get(item.id)} />}
          {item === result && <div data-result className="-mb-3" />}
          {item.kind === 'passage' ? (
            <Passage
              text={item.id === retold?.id ? retold.text : item.text}
              opening={item === opening}
              narrator={item.narrator}
              sources={item.sources}
              citations={item.citations}
            />
          ) : (
            <FeedCard card={item} />
          )}
        </Fragment>
      ))}
    </div>
  );
});

/** The story so far. All of it stays on the page, for find and for screen readers, and only a leaf that changes renders. */
export const Told = memo(function Told({ items, talk, opening, result, retold }: Props): ReactNode {
  const [cut, setCut] = useState(() => ({ items, leaves: leavesOf(items, []) }));
  if (cut.items !== items) setCut({ items, leaves: leavesOf(items, cut.leaves) });
  return (
    <div data-told className="contents">
      {cut.leaves.map((leaf) => (
        <Leaf
          key={leaf[0]?.id}
          items={leaf}
          talk={talk?.size && leaf.some(({ id }) => talk.has(id)) ? talk : undefined}
          opening={opening && leaf.includes(opening) ? opening : undefined}
          result={result && leaf.includes(result) ? result : undefined}
          retold={retold && leaf.some(({ id }) => id === retold.id) ? retold : null}
        />
      ))}
    </div>
  );
});
