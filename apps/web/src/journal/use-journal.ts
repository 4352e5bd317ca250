import type { Amendment, FeedItem, InputOf, Memory } from '@ai-dm/shared';
import { createContext, use, useState } from 'react';
import { useTable } from '../table/live/use-table.ts';
import { ask } from '../ui/ask.ts';
import { ROUTES } from '../ui/routes.ts';

export type Note = InputOf<'addNote'>;

interface OpenJournal {
  /** Changes when the journal may have: after a turn, an undo or an edit. */
  revision: string;
  mayWrite: boolean;
  amend: (id: string, amendment: Amendment) => Promise<void>;
  write: (note: Note) => Promise<void>;
  /** Shows what is known of a person, a place or a faction. */
  turnTo: (subject: Memory) => void;
}

/** The blows of a fight are not among them, so that they cost no requests. */
const EVENTFUL = new Set<FeedItem['kind']>([
  'passage',
  'notice',
  'clue',
  'quest',
  'scene',
  'fight',
  'ending',
]);

export function useOpenJournal(
  turnTo: (subject: Memory) => void,
  onStruck: (id: string) => void,
): OpenJournal {
  const { campaignId, view, items } = useTable();
  const [edits, setEdits] = useState(0);
  const last = items.findLast(({ kind }) => EVENTFUL.has(kind));
  // A retold passage keeps its id.
  const newest = `${last?.id ?? ''} ${last?.kind === 'passage' ? last.text : ''}`;
  const [settled, settle] = useState(newest);
  if (!view.gm.busy && settled !== newest) settle(newest);

  const edited = (): void => {
    setEdits((count) => count + 1);
  };
  return {
    revision: `${edits} ${settled}`,
    mayWrite: view.table.role !== 'spectator',
    async amend(id, amendment) {
      await ask(ROUTES.amendMemory, [campaignId, id], amendment);
      if (amendment.struck) onStruck(id);
      edited();
    },
    write: (note) => ask(ROUTES.addNote, campaignId, note).then(edited),
    turnTo,
  };
}

export const JournalContext = createContext<OpenJournal | null>(null);

export function useJournal(): OpenJournal {
  const journal = use(JournalContext);
  if (!journal) throw new Error('This component belongs inside the journal.');
  return journal;
}
