import type { ReactNode } from 'react';
import { ChannelStatus } from './channel/status.tsx';
import { HandsFreeStatus } from './hands-free/status.tsx';
import { ReadingStatus } from './reading/status.tsx';
import { TalkStatus } from './talk/status.tsx';

/** It stands below the header, so that an open microphone shows behind every tab. */
export function VoiceBar(): ReactNode {
  return (
    <div className="flex basis-full flex-wrap items-center gap-1 px-1 text-sm empty:hidden max-sm:order-2 sm:gap-x-3">
      <ChannelStatus />
      <ReadingStatus />
      <TalkStatus />
      <HandsFreeStatus />
    </div>
  );
}
