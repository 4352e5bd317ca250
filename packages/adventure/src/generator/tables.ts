import type { Language } from '@ai-dm/shared';
import deLines from './tables/de/lines.json' with { type: 'json' };
import deTables from './tables/de/tables.json' with { type: 'json' };
import enLines from './tables/en/lines.json' with { type: 'json' };
import enTables from './tables/en/tables.json' with { type: 'json' };
import ptBRLines from './tables/pt-BR/lines.json' with { type: 'json' };
import ptBRTables from './tables/pt-BR/tables.json' with { type: 'json' };
import names from './tables/names.json' with { type: 'json' };
import castle from './tables/settings/castle.json' with { type: 'json' };
import city from './tables/settings/city.json' with { type: 'json' };
import crypt from './tables/settings/crypt.json' with { type: 'json' };
import desert from './tables/settings/desert.json' with { type: 'json' };
import fair from './tables/settings/fair.json' with { type: 'json' };
import forest from './tables/settings/forest.json' with { type: 'json' };
import library from './tables/settings/library.json' with { type: 'json' };
import manor from './tables/settings/manor.json' with { type: 'json' };
import mine from './tables/settings/mine.json' with { type: 'json' };
import mountain from './tables/settings/mountain.json' with { type: 'json' };
import ship from './tables/settings/ship.json' with { type: 'json' };
import swamp from './tables/settings/swamp.json' with { type: 'json' };
import temple from './tables/settings/temple.json' with { type: 'json' };
import tower from './tables/settings/tower.json' with { type: 'json' };

// Texts hold placeholders, which `fill.ts` explains.

export interface Place {
  name: string;
  go: string;
  /** Completes "The door is…". */
  at: string;
  arrival: string;
  look: string;
  search?: string;
  found?: string;
}

export interface Peril {
  sight: string;
  harm: string;
}

export interface Setting {
  keywords: string;
  sites: string[];
  towns: string[];
  pitch: string;
  schemes: string[];
  /** In German a prize is feminine or neuter, so that `the` serves as subject and as object. */
  prizes: { name: string; the: string; description: string }[];
  history: string[];
  perils: Peril[];
  /** Each is "for a woman|for a man". */
  roles: Record<'patron' | 'witness' | 'gatekeeper' | 'lieutenant' | 'villain' | 'ward', string> & {
    suspects: string[];
  };
  start: Place;
  shop: Place;
  gate: Place;
  rooms: Place[];
  lair: Place;
}

export type Aspect = keyof typeof enTables.aspects;
export type Band = keyof typeof enTables.foes;
export type LoreLine = keyof typeof enLines;

export const SETTINGS: Record<string, Record<Language, Setting>> = {
  castle,
  city,
  crypt,
  desert,
  fair,
  forest,
  library,
  manor,
  mine,
  mountain,
  ship,
  swamp,
  temple,
  tower,
};

export const TABLES: Record<Language, typeof enTables> = { en: enTables, de: deTables, 'pt-BR': ptBRTables };

/** A key with several has several ways to say the same thing. */
export const LORE_LINES: Record<Language, Record<LoreLine, string[]>> = {
  en: enLines,
  de: deLines,
  'pt-BR': ptBRLines,
};

export const PEOPLES_NAMES = names;

export const isLoreLine = (key: string): key is LoreLine => key in enLines;

export const keysOf = <Key extends string>(record: Record<Key, unknown>): Key[] =>
  Object.keys(record).filter((key): key is Key => key in record);

/** A line has another form under `bloodless.` where the usual one has a death in it. */
export function variantsOf(
  { language, bloodless }: { language: Language; bloodless: boolean },
  key: LoreLine,
): string[] {
  const milder = `bloodless.${key}`;
  return LORE_LINES[language][bloodless && isLoreLine(milder) ? milder : key];
}
