import type { Language } from '@ai-dm/shared';
import merge from 'deepmerge';
import { adventureSchema, type Adventure } from '../format/adventure.ts';
import de from './de.json' with { type: 'json' };
import en from './en.json' with { type: 'json' };
import mechanics from './mechanics.json' with { type: 'json' };
import ptBR from './pt-BR.json' with { type: 'json' };

const withWords = (words: object): Adventure => adventureSchema.parse(merge(mechanics, words));

/** One set of mechanics, told in each language. */
export const STARTER: Record<Language, Adventure> = {
  en: withWords(en),
  de: withWords(de),
  'pt-BR': withWords(ptBR),
};
