'use client';

import { LANGUAGES } from '@ai-dm/shared';
import { useLocale, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { LuSunMoon } from 'react-icons/lu';
import { setPreference } from '../server/actions.ts';

const OWN_NAMES = { en: 'English', de: 'Deutsch', 'pt-BR': 'Português (Brasil)' };

export function LanguageSelect({ className }: { className: string }): ReactNode {
  const t = useTranslations('common');
  return (
    <select
      aria-label={t('language')}
      className={className}
      defaultValue={useLocale()}
      key={useLocale()}
      onChange={({ target }) => void setPreference('language', target.value)}
    >
      {LANGUAGES.map((language) => (
        <option key={language} value={language} lang={language}>
          {OWN_NAMES[language]}
        </option>
      ))}
    </select>
  );
}

export function ThemeButton(): ReactNode {
  const t = useTranslations('common');
  const toggle = (): void => {
    const { dataset } = document.documentElement;
    const dark = dataset.theme
      ? dataset.theme === 'dark'
      : matchMedia('(prefers-color-scheme: dark)').matches;
    dataset.theme = dark ? 'light' : 'dark';
    void setPreference('theme', dataset.theme);
  };
  return (
    <button
      type="button"
      className="button-quiet"
      aria-label={t('theme')}
      title={t('theme')}
      onClick={toggle}
    >
      <LuSunMoon aria-hidden className="size-5" />
    </button>
  );
}
