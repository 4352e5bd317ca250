import type { Character, CharacterDraft, DraftRequest } from '@ai-dm/shared';
import { useRef, useState, type ReactNode } from 'react';
import { ask } from '../ui/ask.ts';
import { useWork } from '../ui/use-work.tsx';
import { ROUTES } from '../ui/routes.ts';

export interface Drafting {
  draft?: CharacterDraft;
  working: boolean;
  alert: ReactNode;
  /** Shows a change at once, and asks the server what follows from it. */
  revise: (change: Partial<Character>, more?: Partial<DraftRequest>) => void;
}

export function useDraft(
  base: Pick<DraftRequest, 'language' | 'change' | 'campaignId' | 'packs'>,
  first?: CharacterDraft,
  onDraft?: (draft: CharacterDraft) => void,
): Drafting {
  const [draft, setDraft] = useState(first);
  const { work, working, alert } = useWork();
  const latest = useRef(0);
  return {
    draft,
    working,
    alert,
    revise(change, more = {}) {
      const character = draft && { ...draft.character, ...change };
      const turn = ++latest.current;
      if (draft && character) setDraft({ ...draft, character });
      work(async () => {
        const answer = await ask(ROUTES.draftCharacter, '', { ...base, character, ...more });
        if (turn !== latest.current) return;
        setDraft(answer);
        onDraft?.(answer);
      });
    },
  };
}
