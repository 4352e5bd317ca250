import type { Language } from '@ai-dm/shared';
import de from './de/faults.json' with { type: 'json' };
import en from './en/faults.json' with { type: 'json' };
import ptBR from './pt-BR/faults.json' with { type: 'json' };

const TEXTS: Record<Language, typeof en> = { en, de, 'pt-BR': ptBR };

/** Words a rule that a character breaks. */
export const faultIn = (
  language: Language,
  rule: keyof typeof en,
  values: Record<string, string | number> = {},
): string => TEXTS[language][rule].replaceAll(/\{(\w+)\}/g, (_, name: string) => String(values[name]));
