import type { OutputOf } from '@ai-dm/shared';
import type { ReactNode } from 'react';
import { useAnswer } from '../journal/use-answer.tsx';
import { useTable } from '../table/live/use-table.ts';
import { ask } from '../ui/ask.ts';
import { ROUTES } from '../ui/routes.ts';

type Homebrew = OutputOf<'tableHomebrew'>;

const NONE: Homebrew = { monsters: [], items: [] };

/** The monsters and items of the table's packs that this seat may read. It follows a change of version. */
export function useHomebrew(): Homebrew & { notice: ReactNode } {
  const { view, campaignId } = useTable();
  const digests = view.packs.flatMap(({ digest, open }) => (open ? digest : [])).join();
  const { value, notice } = useAnswer(digests, async () =>
    digests ? ask(ROUTES.tableHomebrew, campaignId) : NONE,
  );
  return { ...(value ?? NONE), notice: digests && notice };
}
