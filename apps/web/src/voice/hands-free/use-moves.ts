import { BUILDER_STEPS, type Character } from '@ai-dm/shared';
import { useTranslations } from 'next-intl';
import { useState } from 'react';
import { useTable } from '../../table/live/use-table.ts';
import { codeOf } from '../../ui/api-error.ts';
import { ask } from '../../ui/ask.ts';
import { useTroubleText } from '../../ui/wording.ts';
import type { Move } from './question.ts';
import { ROUTES } from '../../ui/routes.ts';

/** Makes moves as the buttons and the message box do. `refuse` is told what the table's `trouble` does not show. */
export function useMoves(): {
  working: boolean;
  make: (move: Move, refuse: (reason: string) => void) => void;
} {
  const t = useTranslations('handsFree.spoken');
  const troubleText = useTroubleText();
  const { campaignId, view, working, say, run } = useTable();
  const [drafting, setDrafting] = useState(false);

  /** One more level in the latest class, with the choices that the builder recommends. */
  const grow = async (from: Character, refuse: (reason: string) => void): Promise<void> => {
    setDrafting(true);
    try {
      const { character, fault } = await ask(ROUTES.draftCharacter, '', {
        campaignId,
        character: { ...from, classes: [...from.classes, ...from.classes.slice(-1)] },
        change: { from, occasion: 'level' },
        choose: BUILDER_STEPS,
      });
      if (fault) refuse(t('screen'));
      else run('change-hero', { character });
    } catch (error) {
      refuse(troubleText({ code: codeOf(error) }));
    }
    setDrafting(false);
  };
  return {
    working: working || drafting,
    make(move, refuse) {
      if ('text' in move) say(move.text);
      else if ('command' in move) run(move.command, move.input);
      else if (view.growth) void grow(view.growth.character, refuse);
    },
  };
}
