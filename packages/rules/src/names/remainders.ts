import type { Language } from '@ai-dm/shared';
import { own } from '@ai-dm/table';
import de from './de/remainders.json' with { type: 'json' };
import ptBR from './pt-BR/remainders.json' with { type: 'json' };

/** By their English text, since many entries share one, and monsters' actions with one id may differ in theirs. */
const TRANSLATIONS: Record<Language, Record<string, string>> = { en: {}, de, 'pt-BR': ptBR };

/** A pack's own text stays as it is written. */
export const remainderIn = (text: string | undefined, language: Language): string | undefined =>
  text && (own(TRANSLATIONS[language], text) ?? text);
