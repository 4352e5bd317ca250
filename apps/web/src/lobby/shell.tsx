import { useTranslations } from 'next-intl';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { GiDiceTwentyFacesTwenty } from 'react-icons/gi';
import { LanguageSelect, ThemeButton } from '../ui/preferences.tsx';

export function Shell({ children }: { children: ReactNode }): ReactNode {
  const t = useTranslations('common');
  return (
    <div className="mx-auto flex min-h-dvh max-w-6xl flex-col px-5 sm:px-8">
      <header className="flex items-center gap-1 py-4">
        <Link
          href="/"
          className="mr-auto flex items-center gap-2 font-title text-2xl font-bold whitespace-nowrap"
        >
          <GiDiceTwentyFacesTwenty aria-hidden className="size-8 text-accent" />
          AI DM
        </Link>
        <nav className="flex items-center sm:gap-2">
          <Link href="/campaigns" className="button-quiet sm:text-base">
            {t('campaigns')}
          </Link>
          <Link href="/adventures" className="button-quiet max-sm:hidden sm:text-base">
            {t('adventures')}
          </Link>
          <Link href="/account" className="button-quiet sm:text-base">
            {t('account')}
          </Link>
        </nav>
        <ThemeButton />
      </header>
      <main className="flex-1 py-4">{children}</main>
      <footer className="mt-8 flex flex-wrap items-center gap-x-3 py-5">
        <LanguageSelect className="button-quiet bg-page" />
        <Link href="/adventures" className="button-quiet sm:hidden">
          {t('adventures')}
        </Link>
        <Link href="/compendium" className="button-quiet">
          {t('compendium')}
        </Link>
        <Link href="/connect" className="button-quiet">
          {t('connect')}
        </Link>
        <Link href="/about" className="button-quiet">
          {t('about')}
        </Link>
      </footer>
    </div>
  );
}
