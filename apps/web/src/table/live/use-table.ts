import {
  API_PREFIX,
  checkMessage,
  freeRollOf,
  isRefusal,
  parseDice,
  splitLabel,
  type FeedPage,
  type PeerSignal,
  type StreamEvent,
  type View,
} from '@ai-dm/shared';
import { createContext, use, useCallback, useReducer, useState } from 'react';
import { v4 as uuid } from 'uuid';
import { ask } from '../../ui/ask.ts';
import type { Trouble } from '../../ui/wording.ts';
import { useChat, type Chat } from '../chat/use-chat.ts';
import { Gestures } from './gestures.ts';
import { isUncertain, pause, post } from './post.ts';
import { applyChange, type TableState } from './table-state.ts';
import { useOutbox, type Letter } from './use-outbox.ts';
import { readStored, useStored, writeStored } from '../../ui/use-stored.ts';
import { useStream } from './use-stream.ts';
import { ROUTES } from '../../ui/routes.ts';

export interface LiveTable extends TableState {
  campaignId: string;
  online: boolean;
  /** A button's command is on its way. */
  working: boolean;
  /** Counts what this player has done, so that the story can scroll to its end. */
  moves: number;
  unsent: Letter[];
  trouble: Trouble | undefined;
  dismissTrouble: () => void;
  chat: Chat;
  gestures: Gestures;
  /** Each is called with the voice channel's signals to this seat. */
  signalListeners: Set<(signal: PeerSignal) => void>;
  /** The tab that was last asked for. */
  tab: string;
  openTab: (id: string) => void;
  type: (text: string) => void;
  /** Returns whether the message passed the checks. */
  say: (text: string) => boolean;
  run: (command: string, input?: object, onSuccess?: () => void) => void;
  loadOlder: () => void;
}

// A GM's private draft must not turn up in the player's box when the seat is passed on.
export const typedKey = (campaignId: string, { table }: View): string =>
  `ai-dm:${table.role === 'gm' ? 'passage' : 'draft'}:${campaignId}`;

export function useLiveTable(campaignId: string, view: View, feed: FeedPage): LiveTable {
  const base = `${API_PREFIX}/campaigns/${campaignId}`;
  const [state, change] = useReducer(applyChange, {
    view,
    ...feed,
    arrived: [],
    draft: null,
    announcement: '',
    present: [],
  });
  const key = typedKey(campaignId, state.view);
  const [trouble, setTrouble] = useState<Trouble>();
  const [working, setWorking] = useState(false);
  const [moves, setMoves] = useState(0);
  const [tab, openTab] = useState('story');
  const [gestures] = useState(() => new Gestures());
  const [signalListeners] = useState(() => new Set<(signal: PeerSignal) => void>());
  const hear = useCallback(
    (event: StreamEvent) => {
      if (event.type === 'gesture') gestures.add(event.seatId, event.gesture);
      else if (event.type === 'signal') for (const listener of signalListeners) listener(event);
      else change(event);
    },
    [gestures, signalListeners],
  );
  const online = useStream(campaignId, hear);
  const { unsent, send } = useOutbox(
    `ai-dm:outbox:${campaignId}`,
    (letter) => post('/api/chat', { campaignId, ...letter }),
    (refusal, { text }) => {
      setTrouble(refusal);
      writeStored(key, [text, readStored(key)].filter(Boolean).join('\n'));
    },
  );
  const chat = useChat(campaignId, state);

  const say = (text: string): boolean => {
    const notation = freeRollOf(text);
    const fault =
      checkMessage(text) ?? (notation === undefined ? undefined : parseDice(splitLabel(notation)[0]));
    setTrouble(isRefusal(fault) ? fault : undefined);
    if (isRefusal(fault)) return false;
    send({ text });
    setMoves(moves + 1);
    return true;
  };

  const run = async (command: string, input: object = {}, onSuccess?: () => void): Promise<void> => {
    setWorking(true);
    setMoves(moves + 1);
    const commandId = uuid();
    const attempt = (): Promise<Trouble | undefined> =>
      post(`${base}/commands/${command}`, { ...input, commandId });
    const first = await attempt();
    const last = isUncertain(first) ? await pause(1000).then(attempt) : first;
    setTrouble(last);
    setWorking(false);
    if (!last) onSuccess?.();
  };

  const loadOlder = async (): Promise<void> => {
    try {
      change({
        type: 'older',
        feed: await ask(ROUTES.feed, campaignId, { before: state.items[0]?.id ?? '' }),
      });
    } catch {
      setTrouble({ code: 'unreachable' });
    }
  };

  const arrived = (letter: Letter): boolean =>
    state.items.some((item) => item.kind === 'message' && item.messageId === letter.messageId);
  return {
    ...state,
    campaignId,
    online,
    working,
    moves,
    trouble,
    dismissTrouble: () => {
      setTrouble(undefined);
    },
    chat,
    gestures,
    signalListeners,
    tab,
    openTab,
    say,
    unsent: unsent.filter((letter) => !arrived(letter) && freeRollOf(letter.text) === undefined),
    type: (text) => {
      writeStored(key, text);
      setTrouble(undefined);
    },
    run: (...given) => void run(...given),
    loadOlder: () => void loadOlder(),
  };
}

export const TableContext = createContext<LiveTable | null>(null);

export function useTable(): LiveTable {
  const table = use(TableContext);
  if (!table) throw new Error('This component belongs inside a table.');
  return table;
}

/** The text in the story's box. It is no part of the table, so that a key renders only the box. */
export function useTyped(): string {
  const { campaignId, view } = useTable();
  return useStored(typedKey(campaignId, view))[0];
}
