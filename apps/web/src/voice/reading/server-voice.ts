import { API_PREFIX, problemSchema } from '@ai-dm/shared';
import { pause } from '../../table/live/post.ts';
import type { Trouble } from '../../ui/wording.ts';
import type { Silence } from './playback.ts';
import { ROUTES } from '../../ui/routes.ts';

const ANSWER_WITHIN_MS = 25_000;
const WAKE_WITHIN_MS = 500;
/** The line that plays and the next. */
const CLIPS_KEPT = 2;

export interface Order {
  text: string;
  voice: number;
  speed: number;
}

/** Fetches lines from the table's speech server, and plays them. */
export class ServerVoice {
  private readonly audio = new AudioContext();
  private readonly clips = new Map<string, Promise<AudioBuffer | Trouble>>();
  private readonly url: string;

  constructor(campaignId: string) {
    this.url = API_PREFIX + ROUTES.speak.path.replace(':id', campaignId);
  }

  clipOf(order: Order): Promise<AudioBuffer | Trouble> {
    const body = JSON.stringify(order);
    const clip = this.clips.get(body) ?? this.fetch(body);
    this.clips.set(body, clip);
    for (const old of [...this.clips.keys()].slice(0, -CLIPS_KEPT)) this.clips.delete(old);
    return clip;
  }

  /** Without a press before it, `resume` stays pending. */
  wake(): Promise<void> {
    return Promise.race([this.audio.resume(), pause(WAKE_WITHIN_MS)]);
  }

  async play(buffer: AudioBuffer, tone: number, signal: AbortSignal): Promise<Silence | undefined> {
    await this.wake();
    if (signal.aborted) return undefined;
    if (this.audio.state !== 'running') return 'blocked';
    const source = new AudioBufferSourceNode(this.audio, { buffer, playbackRate: 1 + tone / 7 });
    source.connect(this.audio.destination);
    source.start();
    signal.addEventListener('abort', () => {
      source.stop();
    });
    await new Promise((resolve) => (source.onended = resolve));
    return undefined;
  }

  close(): void {
    void this.audio.close();
  }

  private async fetch(body: string): Promise<AudioBuffer | Trouble> {
    try {
      const response = await fetch(this.url, {
        method: 'POST',
        headers: { 'Content-Type': 'application/json' },
        body,
        signal: AbortSignal.timeout(ANSWER_WITHIN_MS),
      });
      const clip = response.ok
        ? await this.audio.decodeAudioData(await response.arrayBuffer())
        : problemSchema.parse(await response.json());
      if (!response.ok) this.clips.delete(body);
      return clip;
    } catch {
      this.clips.delete(body);
      return { code: 'speech-failed' };
    }
  }
}
