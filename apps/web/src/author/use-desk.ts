import {
  changed,
  changeSchema,
  valueAt,
  type AdventureCard,
  type Change,
  type Manuscript,
} from '@ai-dm/shared';
import { createContext, use, useEffect, useMemo, useState, type ReactNode } from 'react';
import { isUnderWay, useJob } from '../adventures/use-job.ts';
import { ask } from '../ui/ask.ts';
import { useStored } from '../ui/use-stored.ts';
import { useWork } from '../ui/use-work.tsx';
import { ROUTES, type Route } from '../ui/routes.ts';

export interface DeskState {
  card: AdventureCard;
  manuscript: Manuscript;
  /** The file with the changes that have not been saved. */
  file: unknown;
  changes: Change[];
  busy: boolean;
  lost: boolean;
  alert: ReactNode;
  change: (path: string[], value: unknown) => void;
  discard: () => void;
  send: (route: Route<AdventureCard>, input?: object) => void;
}

const isUnder = (path: string[], top: string[]): boolean => top.every((key, index) => path[index] === key);

/** Changes gather in the browser, since a new scene is unsound until an exit leads to it. A refusal keeps them. */
export function useDeskState(initial: { card: AdventureCard; manuscript: Manuscript }): DeskState {
  const { card, setCard, lost } = useJob(initial.card);
  const [read, setRead] = useState({ manuscript: initial.manuscript, at: initial.card.updatedAt });
  const { manuscript } = read;
  const { working, alert, work } = useWork();
  const [stored, store] = useStored(`ai-dm:changes:${card.id}:${manuscript.revision}`);
  const changes = useMemo(() => changeSchema.array().parse(JSON.parse(stored || '[]')), [stored]);
  const file = useMemo(() => changed(manuscript.adventure, changes), [manuscript, changes]);

  const stale = !isUnderWay(card) && read.at !== card.updatedAt;
  useEffect(() => {
    if (!stale) return;
    ask(ROUTES.manuscript, card.id).then(
      (next) => {
        if (next.revision !== manuscript.revision) store('');
        setRead({ manuscript: next, at: card.updatedAt });
      },
      () => {
        location.reload();
      },
    );
  }, [stale, card, manuscript.revision, store]);

  return {
    card,
    manuscript,
    file,
    changes,
    alert,
    lost,
    busy: working || stale || isUnderWay(card),
    change(path, value) {
      const others = changes.filter((other) => !isUnder(other.path, path));
      const same =
        JSON.stringify(valueAt(changed(manuscript.adventure, others), path) ?? null) ===
        JSON.stringify(value);
      store(JSON.stringify(same ? others : [...others, { path, value }]));
    },
    discard() {
      store('');
    },
    send(route, input) {
      work(async () => {
        setCard(await ask(route, card.id, { ...input, revision: manuscript.revision }));
      });
    },
  };
}

export const DeskContext = createContext<DeskState | null>(null);

export function useDesk(): DeskState {
  const desk = use(DeskContext);
  if (!desk) throw new Error('There is no desk.');
  return desk;
}
