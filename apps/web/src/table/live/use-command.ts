import type { ReactNode } from 'react';
import { ask } from '../../ui/ask.ts';
import { useWork } from '../../ui/use-work.tsx';
import { useTable } from './use-table.ts';
import { ROUTES } from '../../ui/routes.ts';

export interface Commanding {
  working: boolean;
  alert: ReactNode;
  command: (name: string, input?: object, onSuccess?: () => void) => void;
}

/** For a panel or a dialog, which covers the place where the story shows a refusal. */
export function useCommand(): Commanding {
  const { campaignId } = useTable();
  const { work, ...state } = useWork();
  return {
    ...state,
    command(name, input, onSuccess) {
      work(async () => {
        await ask(ROUTES.command, [campaignId, name], input);
        onSuccess?.();
      });
    },
  };
}
