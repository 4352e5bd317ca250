import type { Language } from '@ai-dm/shared';
import { IntlMessageFormat } from 'intl-messageformat';
import de from './lines/de.json' with { type: 'json' };
import en from './lines/en.json' with { type: 'json' };
import ptBR from './lines/pt-BR.json' with { type: 'json' };

export type LineKey = keyof typeof en;

/** ICU messages. A key with several has several ways to say the same thing. */
export const LINES: Record<Language, Record<LineKey, string[]>> = { en, de, 'pt-BR': ptBR };

export function line(
  language: Language,
  key: LineKey,
  values: Record<string, string | number> = {},
  variant = 0,
): string {
  const variants = LINES[language][key];
  return String(new IntlMessageFormat(variants[variant % variants.length] ?? '', language).format(values));
}
