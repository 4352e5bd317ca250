import { API_PREFIX, VOICE_LIMITS, type OutputOf } from '@ai-dm/shared';
import { v4 as uuid } from 'uuid';
import type { Trouble } from '../../ui/wording.ts';
import type { MicrophoneFault } from '../microphone.ts';
import { Watched } from '../../table/live/watched.ts';
import { ROUTES } from '../../ui/routes.ts';
import { ApiError } from '../../ui/api-error.ts';
import { trusted } from '../../ui/trusted.ts';

export interface Standing {
  joined: boolean;
  muted: boolean;
  transcribed: boolean;
  /** Why the page is out or muted, though its user did not ask for it. */
  notice?: 'elsewhere' | MicrophoneFault | Trouble;
}

const OFF: Standing = { joined: false, muted: false, transcribed: false, notice: undefined };
const BEAT_MS = VOICE_LIMITS.beatSeconds * 1000;
const RETRY_MS = 2000;
/** The page has lost its seat, so no later beat would fare better. */
const FINAL = ['unauthenticated', 'not-found'];

const isOn = ({ joined, transcribed }: Standing): boolean => joined || transcribed;

/** What this page does with the seat's voice. It tells the server of each change, and again with each beat. */
export class Attendance extends Watched<Standing> {
  readonly peerId = uuid();
  private claim?: number;
  private revision = 0;
  private timer?: number;
  private open = false;

  constructor(private readonly campaignId: string) {
    super(OFF);
  }

  /** Nothing is turned on except between this and the function that it returns, so no call outlives its table. */
  begin(): () => void {
    const stop = (): void => void this.change(OFF);
    this.open = true;
    window.addEventListener('pagehide', stop);
    return () => {
      window.removeEventListener('pagehide', stop);
      stop();
      this.open = false;
    };
  }

  async change(changes: Partial<Standing>): Promise<void> {
    if (!this.open) return;
    const wasOn = isOn(this.current());
    const next = { ...this.current(), notice: undefined, ...changes };
    if (!wasOn) this.claim = undefined;
    this.set(isOn(next) ? next : { ...next, muted: false });
    if (wasOn || isOn(next)) await this.tell();
  }

  /** Only the page that has the seat's voice can end it, so an idle one takes it over first, with its microphone shut. */
  readonly withdraw = async (): Promise<void> => {
    if (!isOn(this.current())) await this.change({ transcribed: true, muted: true });
    await this.change({ transcribed: false });
  };

  /** An idle page has nothing to say. */
  readonly announce = async (): Promise<void> => {
    if (isOn(this.current())) await this.tell();
  };

  private async tell(): Promise<void> {
    clearTimeout(this.timer);
    const revision = ++this.revision;
    const answer = await this.request().catch(() => undefined);
    if (revision !== this.revision || !isOn(this.current())) return;
    if (answer && 'code' in answer && answer.code === 'channel-full')
      return this.change({ joined: false, notice: answer });
    if (answer && 'code' in answer && FINAL.includes(answer.code)) {
      this.set({ ...OFF, notice: answer });
      return;
    }
    const claim = answer && 'claim' in answer ? answer.claim : undefined;
    if (claim === null) {
      this.set({ ...OFF, notice: 'elsewhere' });
      return;
    }
    this.claim = claim ?? this.claim;
    // A hidden tab runs an interval only once a minute, but not so a timer that is set after an answer.
    this.timer = window.setTimeout(() => void this.tell(), claim === undefined ? RETRY_MS : BEAT_MS);
  }

  private async request(): Promise<OutputOf<'attendVoice'> | Trouble> {
    const { joined: channel, muted, transcribed } = this.current();
    const { peerId, claim, revision } = this;
    const response = await fetch(API_PREFIX + ROUTES.attendVoice.path.replace(':id', this.campaignId), {
      method: 'POST',
      headers: { 'Content-Type': 'application/json' },
      body: JSON.stringify({ peerId, channel, muted, transcribed, claim, revision }),
      // The last word may be said as the page closes.
      keepalive: true,
      signal: AbortSignal.timeout(BEAT_MS),
    });
    return response.ok
      ? trusted<OutputOf<'attendVoice'>>(await response.json())
      : (await ApiError.from(response)).problem;
  }
}
