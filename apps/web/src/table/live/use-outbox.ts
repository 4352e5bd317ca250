import { useEffect, useEffectEvent, useState } from 'react';
import { v4 as uuid } from 'uuid';
import { standing } from '../../hosting/standing.ts';
import type { Trouble } from '../../ui/wording.ts';
import { isUncertain, pause } from './post.ts';
import { readStored, useStored } from '../../ui/use-stored.ts';

const RESEND_MS = 2000;
/** A host counts every call, and a forgotten page may go on for days. */
const SLOWEST_MS = 60_000;
const LINGER_MS = 600;

export interface Letter {
  messageId: string;
  text: string;
  to?: string;
}

const isLetter = (value: unknown): value is Letter =>
  value instanceof Object &&
  'messageId' in value &&
  typeof value.messageId === 'string' &&
  'text' in value &&
  typeof value.text === 'string' &&
  (!('to' in value) || typeof value.to === 'string');

const lettersOf = (stored: string): Letter[] => [JSON.parse(stored || '[]')].flat().filter(isLetter);

/** Keeps each message, with its id, until the server has answered it. So none is lost and none counts twice. */
export function useOutbox(
  key: string,
  post: (letter: Letter) => Promise<Trouble | undefined>,
  onRefused: (trouble: Trouble, letter: Letter) => void,
): { unsent: Letter[]; send: (letter: Omit<Letter, 'messageId'>) => void } {
  const [stored, store] = useStored(key);
  // A confirmed message stays on the page for a moment, until the stream brings it.
  const [confirmed, setConfirmed] = useState<Letter[]>([]);
  const waiting = lettersOf(stored);
  const { messageId, text, to } = waiting[0] ?? {};

  const attempt = useEffectEvent(post);
  const settle = useEffectEvent((letter: Letter, trouble: Trouble | undefined) => {
    const rest = lettersOf(readStored(key)).filter((other) => other.messageId !== letter.messageId);
    store(rest.length > 0 ? JSON.stringify(rest) : '');
    if (trouble) onRefused(trouble, letter);
    else {
      setConfirmed([letter]);
      setTimeout(() => {
        setConfirmed((letters) => letters.filter((other) => other !== letter));
      }, LINGER_MS);
    }
  });

  useEffect(() => {
    if (messageId === undefined || text === undefined) return;
    const left = new AbortController();
    const deliver = async (ms: number): Promise<void> => {
      const trouble = await attempt({ messageId, text, to });
      if (isUncertain(trouble)) await pause(ms);
      if (left.signal.aborted) return;
      if (isUncertain(trouble))
        return deliver(standing() === 'silent' ? Math.min(2 * ms, SLOWEST_MS) : RESEND_MS);
      settle({ messageId, text, to }, trouble);
    };
    void deliver(RESEND_MS);
    return () => {
      left.abort();
    };
  }, [key, messageId, text, to]);

  return {
    unsent: [...confirmed, ...waiting],
    send: (letter) => {
      store(JSON.stringify([...lettersOf(readStored(key)), { messageId: uuid(), ...letter }]));
    },
  };
}
