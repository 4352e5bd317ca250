import { LANGUAGES, type Language } from '@ai-dm/shared';
import { NextIntlClientProvider, useLocale, type Messages } from 'next-intl';
import { useEffect, useState, type ComponentType, type ReactNode } from 'react';

const LOADERS: Record<Language, () => Promise<Messages>> = {
  en: async () => (await import('../../messages/en.ts')).en,
  de: async () => (await import('../../messages/de.ts')).de,
  'pt-BR': async () => (await import('../../messages/pt-BR.ts')).ptBR,
};

export const allTexts = (language: Language): Promise<Messages> => LOADERS[language]();

/** Fetches all texts in the page's language, and gives a provider of them. */
export async function loadAllTexts(): Promise<ComponentType<{ children: ReactNode }>> {
  const first = LANGUAGES.find((language) => language === document.documentElement.lang) ?? LANGUAGES[0];
  let latest = { locale: first, messages: await allTexts(first) };
  return function AllTexts({ children }) {
    const wanted = useLocale();
    const [texts, setTexts] = useState(latest);
    // Until the texts of another language have come, the part stays in the last one.
    useEffect(() => {
      if (wanted === texts.locale) return;
      allTexts(wanted).then(
        (messages) => {
          setTexts((latest = { locale: wanted, messages }));
        },
        () => undefined,
      );
    }, [wanted, texts.locale]);
    return <NextIntlClientProvider {...texts}>{children}</NextIntlClientProvider>;
  };
}
