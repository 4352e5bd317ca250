import { LIMITS } from './limits.ts';
import { refuse, type Refusal } from './refusal.ts';

/** The page and the server refuse the same messages. */
export function checkMessage(text: string): Refusal | undefined {
  const limit = LIMITS.messageCharacters;
  if (!/[^\s\p{Cf}\p{Cc}]/u.test(text)) {
    return refuse('message-empty', 'The message is empty. It needs 1 to 8,000 characters.', limit);
  }
  // An emoji is two UTF-16 units and one character.
  if (text.length > limit && Array.from(text).length > limit) {
    return refuse('message-too-long', 'The message is over the limit of 8,000 characters.', limit);
  }
  return undefined;
}

/** The dice of a message such as `/r 2d6+3`, or nothing if it is an ordinary message. */
export function freeRollOf(text: string): string | undefined {
  return /^\/(?:roll|rolar|r)(?=$|\s|\d|[dw][\d%])(.*)$/isu.exec(text.trim())?.[1]?.trim();
}
