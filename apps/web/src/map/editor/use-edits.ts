import { API_PREFIX, type BattleMap, type OutputOf } from '@ai-dm/shared';
import { useEffect, useMemo, useState, useSyncExternalStore } from 'react';
import { v4 as uuid } from 'uuid';
import { pause, post } from '../../table/live/post.ts';
import { useTable } from '../../table/live/use-table.ts';
import { codeOf } from '../../ui/api-error.ts';
import { ask } from '../../ui/ask.ts';
import { EditQueue, type Queued } from './edit-queue.ts';
import { foreseen, inputOf, type Edit } from './edits.ts';
import { ROUTES } from '../../ui/routes.ts';

export type WholeMap = OutputOf<'map'>;

export interface Edits extends Queued<WholeMap, Edit> {
  /** With the edits that are on their way. */
  map: BattleMap;
  edit: (edit: Edit) => void;
}

export function useEdits(first: WholeMap): Edits {
  const { campaignId, view } = useTable();
  const mapId = first.id;
  const [queue] = useState(
    () =>
      new EditQueue<WholeMap, Edit>(first, {
        send: (edit, commandId) =>
          post(`${API_PREFIX}/campaigns/${campaignId}/commands/${edit.name}`, {
            ...inputOf(edit),
            mapId,
            commandId,
          }),
        read: () =>
          ask(ROUTES.map, [campaignId, mapId]).then(
            (read) => ({ read }),
            (error: unknown) => ({ code: codeOf(error) }),
          ),
        newId: uuid,
        pause,
      }),
  );
  const stateNow = (): Queued<WholeMap, Edit> => queue.state;
  const state = useSyncExternalStore(queue.watch, stateNow, stateNow);
  const { read, pending } = state;

  const listed = view.maps?.find(({ id }) => id === mapId);
  const [revision, shown, idle] = [listed?.revision, listed?.shown, pending.length === 0];
  useEffect(() => {
    const held = queue.state.read;
    if (idle && revision !== undefined && (revision !== held.revision || shown !== held.shown))
      queue.refresh();
  }, [queue, revision, shown, idle]);

  useEffect(() => {
    if (idle) return;
    const warn = (event: BeforeUnloadEvent): void => {
      event.preventDefault();
    };
    window.addEventListener('beforeunload', warn);
    return () => {
      window.removeEventListener('beforeunload', warn);
    };
  }, [idle]);

  const map = useMemo(() => pending.reduce(foreseen, read.map), [read, pending]);
  return { ...state, map, edit: queue.add };
}
