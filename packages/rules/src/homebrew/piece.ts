import { isBranch, LANGUAGES, type Automation, type Language } from '@ai-dm/shared';
import { stemOf } from '../content/content.ts';
import type { Entry } from '../names/entry.ts';
import type { PackFile } from '../packs/pack-file.ts';
import { packSchema, type Pack } from '../vocabulary/entries.ts';

/** One entry of a pack with all that belongs to it: the ids under its own, and their names. */
export type Piece = Pack & Pick<PackFile, 'names'>;
/** The same in one language, as a form makes it. */
export type Made = Pack & { names: Record<string, Entry> };

const SHELVES = packSchema.keyof().options;

export const slugOf = (name: string): string =>
  name
    .toLowerCase()
    .replaceAll('ß', 'ss')
    .normalize('NFKD')
    .replace(/[\p{M}'’]/gu, '')
    .replace(/[^a-z0-9]+/g, '-')
    .slice(0, 26)
    .replace(/^-|-$/g, '');

/** `wanted`, or with the first number that makes it new. */
export function unused(wanted: string, isTaken: (id: string) => boolean): string {
  let id = wanted;
  for (let number = 2; isTaken(id); number++) id = `${wanted}-${number}`;
  return id;
}

/** What is only text is the GM's: all of an entry that has no mechanics, or else its remainder. */
export const labelFor = (mechanics: boolean, text = ''): { automation: Automation; remainder?: string } =>
  !mechanics
    ? { automation: 'narrative' }
    : text
      ? { automation: 'assisted', remainder: text }
      : { automation: 'automatic' };

export const yes = (flag: unknown): true | undefined => (flag ? true : undefined);
export const some = <Item>(list: Item[]): Item[] | undefined => (list.length > 0 ? list : undefined);
export const named = (name: string, summary?: string): Entry => (summary ? { name, summary } : { name });

/** Equal for values that differ only in the order of their keys, or in keys with no value. */
export const canonical = (value: unknown): string =>
  JSON.stringify(value, (_, inner: unknown) =>
    isBranch(inner) && !Array.isArray(inner)
      ? Object.fromEntries(Object.entries(inner).sort(([a], [b]) => (a < b ? -1 : 1)))
      : inner,
  );

function sifted<Value>(
  record: Record<string, Value> = {},
  keeps: (id: string) => boolean,
  more: Record<string, Value> = {},
): Record<string, Value> | undefined {
  const entries = [...Object.entries(record).filter(([id]) => keeps(id)), ...Object.entries(more)];
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}

function joined(from: Piece, keeps: (id: string) => boolean, more: Piece = { names: {} }): Piece {
  return {
    traits: sifted(from.traits, keeps, more.traits),
    spells: sifted(from.spells, keeps, more.spells),
    monsters: sifted(from.monsters, keeps, more.monsters),
    items: sifted(from.items, keeps, more.items),
    classes: sifted(from.classes, keeps, more.classes),
    subclasses: sifted(from.subclasses, keeps, more.subclasses),
    species: sifted(from.species, keeps, more.species),
    backgrounds: sifted(from.backgrounds, keeps, more.backgrounds),
    names: Object.fromEntries(
      LANGUAGES.flatMap((language) => {
        const names = sifted(from.names[language], keeps, more.names[language]);
        return names ? [[language, names]] : [];
      }),
    ),
  };
}

export const idsOf = (piece: Piece): string[] =>
  [...SHELVES.map((shelf) => piece[shelf]), ...Object.values(piece.names)].flatMap((record) =>
    Object.keys(record ?? {}),
  );

export const pieceOf = (file: PackFile, id: string): Piece => joined(file, (each) => stemOf(each) === id);

/** The file with the entry replaced by the piece, or with none removed. */
export const withPiece = (file: PackFile, id: string, piece?: Piece): PackFile => ({
  ...file,
  ...joined(file, (each) => stemOf(each) !== id, piece),
});

/** A form speaks the pack's language. The names in other languages stay, and so do keywords. */
export function pieceFrom({ names, ...shelves }: Made, language: Language, before: Piece): Piece {
  const kept = joined({ names: before.names }, (id) => id in names).names;
  const own = Object.entries(names).map(([id, entry]): [string, Entry] => [
    id,
    { ...entry, keywords: kept[language]?.[id]?.keywords },
  ]);
  return { ...shelves, names: { ...kept, [language]: Object.fromEntries(own) } };
}
