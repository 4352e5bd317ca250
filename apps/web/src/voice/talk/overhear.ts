import { codeOf } from '../../ui/api-error.ts';
import { ask } from '../../ui/ask.ts';
import type { Trouble } from '../../ui/wording.ts';
import { listen } from '../listening/listen.ts';
import { transcribe } from '../listening/transcribe.ts';
import type { MicrophoneFault } from '../microphone.ts';
import { clipQueue, type Carrier } from './clip-queue.ts';
import { ROUTES } from '../../ui/routes.ts';

/** The detector notices speech a little after it has begun. */
const NOTICE_MS = 600;

interface Ear extends Omit<Carrier<never>, 'send'> {
  campaignId: string;
  /** When push to talk last recorded, and when the narrator last spoke. */
  dictatedAt: () => number;
  readAt: () => number;
  isEcho: (heard: string, since: number) => boolean;
  onAddressed: (text: string) => void;
  onOpen: () => void;
  onLost: (fault: MicrophoneFault) => void;
}

interface Clip {
  file: File;
  since: number;
  overReading: boolean;
}

/** Turns speech into table talk until `stopped` is aborted. */
export async function overhear(ear: Ear, stopped: AbortSignal): Promise<void> {
  const isStopped = (): boolean => stopped.aborted;
  if (isStopped()) return;

  async function send({ file, since, overReading }: Clip): Promise<Trouble | undefined> {
    // Only its words tell whether it came from the loudspeakers, and until then the table must not see them.
    if (overReading) {
      const heard = await transcribe(ear.campaignId, file);
      if (typeof heard !== 'string') return heard;
      if (!heard || ear.isEcho(heard, since) || isStopped()) return undefined;
    }
    try {
      const { text, addressed } = await ask(ROUTES.addTalk, ear.campaignId, file);
      // Also if the listening has stopped meanwhile, since the server has kept nothing of it.
      if (addressed) ear.onAddressed(text);
      return undefined;
    } catch (error) {
      return { code: codeOf(error) };
    }
  }

  const add = clipQueue({ ...ear, send }, isStopped);
  let since = 0;
  const listener = await listen(
    {
      onSpeech() {
        since = Date.now();
      },
      onClip(file) {
        const began = since - NOTICE_MS;
        if (ear.dictatedAt() < began) add({ file, since, overReading: ear.readAt() >= began });
      },
      onQuiet: () => undefined,
      onLost: ear.onLost,
    },
    stopped,
  );
  if (isStopped()) return;
  if (typeof listener === 'string') ear.onLost(listener);
  else ear.onOpen();
}
