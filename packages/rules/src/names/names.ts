import type { Language } from '@ai-dm/shared';
import { must } from '@ai-dm/table';
import de from './de.json' with { type: 'json' };
import en from './en.json' with { type: 'json' };
import ptBR from './pt-BR.json' with { type: 'json' };

interface Entry {
  name: string;
  summary?: string;
  /** Other words that players use for it. */
  keywords?: string;
}

/** Names and short summaries for every content id and rules term. */
export const NAMES: Record<Language, Record<string, Entry>> = { en, de, 'pt-BR': ptBR };

export interface Described {
  id: string;
  name: string;
  summary: string;
}

export function describe(id: string, language: Language): Described {
  const { name, summary = '' } = must(NAMES[language], id);
  return { id, name, summary };
}

export const nameOf = (id: string, language: Language): string => must(NAMES[language], id).name;

/** German and Brazilian tables count a square as 1.5 metres. */
export function distanceIn(feet: number, language: Language): string {
  return language === 'en' ? `${feet} ft` : `${((feet * 3) / 10).toLocaleString(language)} m`;
}
