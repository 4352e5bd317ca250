import { NextIntlClientProvider } from 'next-intl';
import { getMessages } from 'next-intl/server';
import type { ReactNode } from 'react';

// How the keys begin that the code can ask for, as bundling/needed-texts.js has found. In development any key may.
declare const FRAME_TEXTS: string;
declare const TABLE_TEXTS: string;
const NEEDED_TEXTS = { frame: FRAME_TEXTS.split(' '), table: TABLE_TEXTS.split(' ') };

function narrowed(texts: object, needed: string[], above = ''): object {
  return Object.fromEntries(
    Object.entries(texts).flatMap(([name, text]: [string, unknown]) => {
      const key = `${above}${name}.`;
      if (needed.some((beginning) => key.startsWith(beginning))) return [[name, text]];
      const within = needed.filter((beginning) => beginning.startsWith(key));
      return within.length > 0 && text instanceof Object ? [[name, narrowed(text, within, key)]] : [];
    }),
  );
}

/** Gives the browser only the texts that this part of the site can ask for. */
export async function Texts({
  of,
  children,
}: {
  of: keyof typeof NEEDED_TEXTS;
  children: ReactNode;
}): Promise<ReactNode> {
  return (
    <NextIntlClientProvider messages={narrowed(await getMessages(), NEEDED_TEXTS[of])}>
      {children}
    </NextIntlClientProvider>
  );
}
