import type { Metadata, Viewport } from 'next';
import { getLocale, getTranslations } from 'next-intl/server';
import { cookies } from 'next/headers';
import type { ReactNode } from 'react';
import { ServerNotice } from '../hosting/server-notice.tsx';
import { publicApi } from '../server/public-api.ts';
import { Texts } from '../server/texts.tsx';
import './globals.css';

export const viewport: Viewport = {
  width: 'device-width',
  initialScale: 1,
  interactiveWidget: 'resizes-content',
};

export async function generateMetadata(): Promise<Metadata> {
  return { title: 'AI DM', description: (await getTranslations('landing'))('lead') };
}

export default async function RootLayout({ children }: { children: ReactNode }): Promise<ReactNode> {
  return (
    <html lang={await getLocale()} data-theme={(await cookies()).get('theme')?.value} data-api={publicApi()}>
      <body>
        <Texts of="frame">
          {children}
          <ServerNotice />
        </Texts>
      </body>
    </html>
  );
}
