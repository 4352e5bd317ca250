import { proseOf, valueAt, type Change } from '@ai-dm/shared';
import { LONGEST } from '../checks/limits.ts';
import type { Adventure } from '../format/adventure.ts';

const SHORTEST_NAME = 3;

/** When a person, a place or an item has a new name, the texts that use the old one follow. */
export function renamings(before: Adventure, after: Adventure): Change[] {
  const names = new Map<string, string>();
  for (const section of ['npcs', 'scenes', 'items'] as const) {
    for (const [id, { name }] of Object.entries<{ name: string }>(before[section])) {
      const next = after[section][id]?.name ?? name;
      if (next !== name && name.length >= SHORTEST_NAME)
        names.set(name, next).set(name.toLowerCase(), next.toLowerCase());
    }
  }
  if (names.size === 0) return [];
  const old = [...names.keys()]
    .sort((a, b) => b.length - a.length)
    .map((name) => name.replaceAll(/[$()*+.?[\\\]^{|}]/g, '\\$&'));
  const pattern = new RegExp(`(?<!\\p{L})(?:${old.join('|')})(?!\\p{L})`, 'gu');
  return proseOf(after).flatMap(({ path, value }) => {
    // In small letters a name is a plain word, except among keywords.
    const follows = (name: string): string =>
      name === name.toLowerCase() && path.at(-1) !== 'keywords' ? name : (names.get(name) ?? name);
    const next = value === valueAt(before, path) ? value.replaceAll(pattern, follows) : value;
    // A text that has outgrown its limit is refused, so no more of it is kept than shows that.
    return next === value ? [] : [{ path, value: next.slice(0, LONGEST.passage + 1) }];
  });
}
