import { createHmac } from 'node:crypto';
import type { VoiceServices } from '@ai-dm/shared';
import type { Settings } from '../settings/settings.ts';

const DAY_SECONDS = 86_400;

/** As in draft-uberti-behave-turn-rest: the name begins with its own end, and the password signs the name. */
function passFor(seatId: string, secret: string): { username: string; credential: string } {
  // The end of tomorrow outlasts any evening, and a page that asks again today gets the same answer.
  const end = (Math.floor(Date.now() / 1000 / DAY_SECONDS) + 2) * DAY_SECONDS;
  const username = `${end}:${seatId}`;
  return { username, credential: createHmac('sha1', secret).update(username).digest('base64') };
}

export function iceServersFor(
  seatId: string,
  { ICE_SERVERS, ICE_SECRET, ICE_USERNAME, ICE_PASSWORD }: Settings,
): VoiceServices['iceServers'] {
  const pass = ICE_SECRET
    ? passFor(seatId, ICE_SECRET)
    : { username: ICE_USERNAME, credential: ICE_PASSWORD };
  return ICE_SERVERS.map((urls) => (urls.startsWith('turn') ? { urls, ...pass } : { urls }));
}
