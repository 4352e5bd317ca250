import type { VoiceServices } from '@ai-dm/shared';
import { createContext, use, useCallback, useEffect, useState, type ReactNode } from 'react';
import { useTable } from '../table/live/use-table.ts';
import { ask } from '../ui/ask.ts';
import { ROUTES } from '../ui/routes.ts';

const Services = createContext<VoiceServices | undefined>(undefined);
const AskServices = createContext((): void => undefined);

/** Undefined until the server has answered. */
export const useServices = (): VoiceServices | undefined => use(Services);

/** For when they may have changed: the stream does not tell of a key that was connected or removed. */
export const useAskServices = (): (() => void) => use(AskServices);

export function ServicesProvider({ children }: { children: ReactNode }): ReactNode {
  const { campaignId, online, view } = useTable();
  const [services, setServices] = useState<VoiceServices>();
  const askAgain = useCallback(() => {
    ask(ROUTES.voiceServices, campaignId).then(
      (answer) => {
        // An equal answer must not restart what depends on it.
        setServices((known) => (JSON.stringify(known) === JSON.stringify(answer) ? known : answer));
      },
      () => undefined,
    );
  }, [campaignId]);
  // A key that the host has connected since may show as another model.
  useEffect(() => {
    if (online) askAgain();
  }, [askAgain, online, view.gm.model]);

  // The host may be coming back from the Connect page, in another tab.
  const lacking = !services?.transcription;
  useEffect(() => {
    if (!lacking) return;
    addEventListener('focus', askAgain);
    return () => {
      removeEventListener('focus', askAgain);
    };
  }, [askAgain, lacking]);
  return (
    <AskServices value={askAgain}>
      <Services value={services}>{children}</Services>
    </AskServices>
  );
}
