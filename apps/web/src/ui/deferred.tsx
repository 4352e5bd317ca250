import type { ComponentType, ReactNode } from 'react';
import { useAnswer } from '../journal/use-answer.tsx';
import { loadAllTexts } from './all-texts.tsx';

export interface Deferred<Props> {
  (props: Props): ReactNode;
  /** It never fails: the part tries again when it is shown. */
  preload: () => Promise<unknown>;
}

type Load<Props> = () => Promise<ComponentType<Props>>;

/** Like `deferred`, for a part that may be open from the start. Its texts come with the page. */
export function deferredScript<Props extends object>(load: Load<Props>): Deferred<Props> {
  const loaded: { Part?: ComponentType<Props> } = {};
  const fetchPart = async (): Promise<typeof loaded> => {
    const Part = loaded.Part ?? (await load());
    // The first stays, since React mounts another function afresh, and what was typed in it is lost.
    loaded.Part ??= Part;
    return loaded;
  };
  function Placeholder(props: Props): ReactNode {
    const { value: { Part } = loaded, notice } = useAnswer('', fetchPart);
    return Part ? <Part {...props} /> : <div className="animate-late p-2">{notice}</div>;
  }
  return Object.assign(Placeholder, { preload: () => fetchPart().catch(() => undefined) });
}

/**
 * A part whose script and texts are fetched when it is first shown. If that fails, it says so in its own place and can
 * try again. What the server's page must hold takes `next/dynamic` instead.
 */
export const deferred = <Props extends object>(load: Load<Props>): Deferred<Props> =>
  deferredScript(async () => {
    const [Part, AllTexts] = await Promise.all([load(), loadAllTexts()]);
    return function WithTexts(props: Props): ReactNode {
      return (
        <AllTexts>
          <Part {...props} />
        </AllTexts>
      );
    };
  });
