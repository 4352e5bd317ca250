import type { Copy, Customs, InputOf } from '@ai-dm/shared';
import { useLocale } from 'next-intl';
import { useEffect, useEffectEvent, useState } from 'react';
import { ask } from '../ui/ask.ts';
import { ROUTES } from '../ui/routes.ts';

type Destination = Pick<InputOf<'previewCopy'>, 'campaignId' | 'adventureId' | 'heroLimits'>;

export interface Copying {
  copy: Copy;
  customs?: Customs;
  error?: unknown;
  /** The table would take the hero as things stand. */
  passes: boolean;
  change: (change: Partial<Copy>) => void;
}

/** Asks what of a hero passes a table's limits, and again whenever the player's choices, the limits or the table's `homebrew` change. */
export function useCopy(
  lifeId: string | undefined,
  destination: Destination,
  homebrew = '',
): Copying | undefined {
  const language = useLocale();
  const [chosen, choose] = useState<Copy>();
  const [answer, setAnswer] = useState<{ lifeId: string; customs?: Customs; error?: unknown }>();
  const copy =
    lifeId && chosen?.lifeId === lifeId ? chosen : { lifeId: lifeId ?? '', leave: [], leaveExcess: false };
  const request = { ...destination, language, lifeId: copy.lifeId, leave: copy.leave };
  const preview = useEffectEvent(() =>
    ask(ROUTES.previewCopy, '', request).then(
      (customs) => ({ customs }),
      (error: unknown) => ({ error }),
    ),
  );
  const question = JSON.stringify(request);
  useEffect(() => {
    if (!lifeId) return undefined;
    let latest = true;
    void preview().then((result) => {
      if (latest) setAnswer({ lifeId, ...result });
    });
    return () => {
      latest = false;
    };
  }, [lifeId, question, homebrew]);
  if (!lifeId) return undefined;
  const { customs, error } = answer?.lifeId === lifeId ? answer : {};
  return {
    copy,
    customs,
    error,
    passes: customs?.barredPacks.length === 0 && (customs.broken.length === 0 || copy.leaveExcess),
    change(change) {
      choose({ ...copy, ...change });
    },
  };
}
