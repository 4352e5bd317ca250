import type { ReactNode } from 'react';
import { useAnswer } from '../journal/use-answer.tsx';
import { useTable, useTyped } from '../table/live/use-table.ts';
import { ask } from '../ui/ask.ts';
import { useStored } from '../ui/use-stored.ts';
import { unseenPart } from './unseen.ts';
import { ROUTES } from '../ui/routes.ts';

interface Draft {
  text: string;
  /** The GM has not touched it. */
  fromEngine: boolean;
  /** Results that came after the GM began to edit, or all of them if the GM has emptied the draft. */
  fresh: string;
  notice: ReactNode;
  write: (text: string) => void;
  addFresh: () => void;
  clear: () => void;
}

/** The draft follows the engine's account until the GM edits it. From then on it is the GM's, and outlives a reload. */
export function useDraft(): Draft {
  const { campaignId, view, type } = useTable();
  const typed = useTyped();
  const untold = view.table.aiRole === 'table' ? null : view.desk?.untold;
  const { value, notice } = useAnswer(untold ?? '', async () =>
    untold ? (await ask(ROUTES.untold, campaignId)).text : '',
  );
  const account = (untold && value) ?? '';
  // The account as it stood at the first edit, after a mark, since an empty text is not stored.
  const [basis, setBasis] = useStored(`ai-dm:basis:${campaignId}`);
  const fresh = basis && unseenPart(account, typed ? basis.slice(1) : '');
  return {
    text: basis ? typed : account,
    fromEngine: !basis,
    fresh,
    notice: untold && notice,
    write(text) {
      // With nothing of either left, it follows the engine again.
      if (!text && !account) setBasis('');
      else if (!basis) setBasis(`=${account}`);
      type(text);
    },
    addFresh() {
      type([typed.trimEnd(), fresh].filter(Boolean).join('\n\n'));
      setBasis(`=${account}`);
    },
    clear() {
      type('');
      setBasis('');
    },
  };
}
