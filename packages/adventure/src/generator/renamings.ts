import { proseOf, valueAt, type Change } from '@ai-dm/shared';
import { LONGEST } from '../checks/limits.ts';
import type { Adventure } from '../format/adventure.ts';
import { bare } from './commissions.ts';

const SHORTEST_NAME = 3;

/** When a person, a place or an item has a new name, the texts that use the old one follow. */
export function renamings(before: Adventure, after: Adventure): Change[] {
  const names = new Map<string, string>();
  const keywords = new Set<string>();
  for (const section of ['npcs', 'scenes', 'items'] as const) {
    for (const [id, { name }] of Object.entries<{ name: string }>(before[section])) {
      const next = after[section][id]?.name ?? name;
      if (next === name || name.length < SHORTEST_NAME) continue;
      names.set(name, next);
      // In small letters a person's name is a plain word, but a place is spoken of so: "in the sand cloister".
      const isPlace = section === 'scenes' && bare(name).length >= SHORTEST_NAME;
      if (isPlace) names.set(bare(name), bare(next)).set(bare(name).toLowerCase(), bare(next).toLowerCase());
      else if (!names.has(name.toLowerCase())) {
        names.set(name.toLowerCase(), next.toLowerCase());
        keywords.add(name.toLowerCase());
      }
    }
  }
  if (names.size === 0) return [];
  const old = [...names.keys()]
    .sort((a, b) => b.length - a.length)
    .map((name) => name.replaceAll(/[$()*+.?[\\\]^{|}]/g, '\\$&'));
  const pattern = new RegExp(`(?<!\\p{L})(?:${old.join('|')})(?!\\p{L})`, 'gu');
  return proseOf(after).flatMap(({ path, value }) => {
    const follows = (name: string): string =>
      keywords.has(name) && path.at(-1) !== 'keywords' ? name : (names.get(name) ?? name);
    const next = value === valueAt(before, path) ? value.replaceAll(pattern, follows) : value;
    // A text that has outgrown its limit is refused, so no more of it is kept than shows that.
    return next === value ? [] : [{ path, value: next.slice(0, LONGEST.passage + 1) }];
  });
}
