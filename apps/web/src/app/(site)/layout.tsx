import { NextIntlClientProvider } from 'next-intl';
import type { ReactNode } from 'react';

/** Every page but the table gets all texts. */
export default function SiteLayout({ children }: { children: ReactNode }): ReactNode {
  return <NextIntlClientProvider>{children}</NextIntlClientProvider>;
}
