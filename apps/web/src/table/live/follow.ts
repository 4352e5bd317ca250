import { API_PREFIX, type StreamEvent } from '@ai-dm/shared';
import { leaveIfGone } from '../../archive/traces.ts';
import { onStir } from '../../hosting/activity.ts';
import { setStanding, standing } from '../../hosting/standing.ts';
import { trusted } from '../../ui/trusted.ts';
import { lingering } from './lingering.ts';
import type { Heard } from './table-state.ts';
import { isAttended } from './use-attention.ts';

const REOPEN_MS = 2000;
/** A host cuts a stream every few minutes. One that is back within this time was never away. */
const GRACE_MS = 4000;
/** A table that is left alone for so long does not renew a stream that ends, which would keep the servers awake for ever. */
const IDLE_MS = 30 * 60_000;

/** Keeps a table's stream open until the returned function is called. */
export function follow(
  campaignId: string,
  onEvent: (event: Heard) => void,
  onOnline: (online: boolean) => void,
): () => void {
  let source: EventSource | undefined;
  let reopening: number | undefined;
  let grace: number | undefined;
  let caughtUp = false;
  let talking = false;
  let activeAt = Date.now();
  const showPresence = lingering(GRACE_MS, onEvent);

  const endGrace = (): void => {
    clearTimeout(grace);
    grace = undefined;
  };
  const close = (): void => {
    source?.close();
    source = undefined;
    clearTimeout(reopening);
    endGrace();
    if (standing() === 'resting') setStanding('awake');
  };
  const hear = ({ data }: MessageEvent<string>): void => {
    const event = trusted<StreamEvent>(JSON.parse(data));
    if (event.type === 'presence') {
      talking = event.seats.some(({ voice }) => voice);
      showPresence(event);
      return;
    }
    // Every stream begins with an update, though nothing may have happened.
    if (event.type === 'update' && event.items.length > 0) activeAt = Date.now();
    if (event.type === 'gesture') activeAt = Date.now();
    onEvent({ ...event, missed: !caughtUp });
    caughtUp ||= event.type === 'snapshot' || event.type === 'update';
  };
  const connect = (): void => {
    const opened = (source = new EventSource(`${API_PREFIX}/campaigns/${campaignId}/events`));
    let followed = false;
    opened.onmessage = hear;
    opened.onopen = () => {
      followed = true;
      endGrace();
      onOnline(true);
      if (standing() === 'silent') setStanding('awake');
    };
    opened.onerror = () => {
      if (Date.now() - activeAt > IDLE_MS && !(followed && talking)) {
        close();
        setStanding('resting');
        return;
      }
      grace ??= window.setTimeout(() => {
        caughtUp = false;
        onOnline(false);
      }, GRACE_MS);
      // The browser resumes a dropped stream by itself, but gives up after an error status.
      if (opened.readyState === EventSource.CLOSED)
        // This also waits for an API that is waking up.
        void leaveIfGone(campaignId).then(() => {
          if (source === opened) reopening = window.setTimeout(connect, REOPEN_MS);
        });
      // The stream of a seat that is gone just ends.
      else if (followed) void leaveIfGone(campaignId);
      followed = false;
    };
  };
  // A phone that was locked keeps a dead socket, and hidden tabs would use up the browser's six connections.
  const open = (): void => {
    close();
    caughtUp = false;
    if (isAttended()) connect();
  };
  const stirred = (): void => {
    activeAt = Date.now();
    if (!source) open();
  };
  const shown = (): void => {
    activeAt = Date.now();
    open();
  };

  open();
  const unwatch = onStir(stirred);
  document.addEventListener('visibilitychange', shown);
  window.addEventListener('online', open);
  return () => {
    close();
    unwatch();
    document.removeEventListener('visibilitychange', shown);
    window.removeEventListener('online', open);
  };
}
