import type { EntryKind } from '@ai-dm/shared';
import type { Heading } from './headings.ts';

/** What a heading begins. Nothing means that it goes on with the entry before it, as a stat block's actions do. */
type Reading = (heading: Heading, before?: EntryKind) => EntryKind | undefined;

const isUnder = ({ above }: Heading, title: RegExp): boolean =>
  above.some((other) => title.test(other.title));

/** Rules, and then entries that are known by their first line, since the stat blocks among them have headings of any depth. */
const listOf =
  (kind: EntryKind, firstLine: RegExp): Reading =>
  ({ blocks: [first = ''] }, before) =>
    firstLine.test(first) ? kind : before === kind ? undefined : 'rule';

/** The files differ in the depth of their headings. One that is not listed holds only rules. */
export const CHAPTERS: Record<string, Reading | undefined> = {
  'classes.md': (heading) => {
    if (heading.depth === 1) return 'rule';
    if (heading.depth === 2 || (heading.depth === 3 && heading.title.includes('Subclass:'))) return 'class';
    if (heading.title.startsWith('Becoming') || isUnder(heading, /^Becoming|Spell List$/)) return undefined;
    return heading.depth === 3 ? 'rule' : 'feature';
  },
  'character-origins.md': (heading) => (isUnder(heading, /Descriptions$/) ? 'origin' : 'rule'),
  'feats.md': (heading) => (heading.depth === 4 ? 'feat' : 'rule'),
  'equipment.md': (heading) => (isUnder(heading, /^Adventuring Gear$/) ? 'equipment' : 'rule'),
  'spells.md': listOf('spell', /^_(?:Level \d|\w+ Cantrip)/),
  'magic-items.md': listOf(
    'magic-item',
    /^_(?:Armor|Potion|Ring|Rod|Scroll|Staff|Wand|Weapon|Wondrous Item)\b/,
  ),
  'monsters-A-Z.md': ({ depth }) => (depth < 3 ? 'rule' : depth === 3 ? 'monster' : undefined),
  'animals.md': ({ depth }) => (depth < 2 ? 'rule' : depth === 2 ? 'monster' : undefined),
};
