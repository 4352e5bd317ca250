import { SetupError } from '@ai-dm/api/settings';
import type { EntryKind } from '@ai-dm/shared';
import { CHAPTERS } from './chapters.ts';
import { headingsOf, type Heading } from './headings.ts';

/** A row of the table `SrdSection`, before it has its id. */
export interface Section {
  kind: EntryKind;
  name: string;
  context: string;
  blocks: string[];
  parent?: Section;
  /** What tells it from others of its name, the likeliest first. */
  qualifiers: string[];
}

/** A level before the name, or a price or a glossary tag after it. */
const NOTED = /^(?:(Level \d+): |\w+ Subclass: )?(.+?)(?: \[(.+)\]| \((\d[\d,]* [CSGP]P|Varies)\))?$/;
const ITALIC_LINE = /^_([^_\n]+)_$/;

function sectionOf({ title, above, blocks }: Heading, kind: EntryKind, parent?: Section): Section {
  const [, level, name = title, tag, price] = NOTED.exec(title) ?? [];
  const trail = above.map((heading) => heading.title);
  const owner = parent?.kind === 'rule' ? parent.parent : parent;
  const place =
    owner?.kind === 'class' ? [owner.name, level] : [tag ?? price ?? trail.slice(0, 2).join(' › ')];
  return {
    kind,
    name,
    context: (kind !== 'rule' && ITALIC_LINE.exec(blocks[0] ?? '')?.[1]) || place.filter(Boolean).join(', '),
    blocks: [...blocks],
    parent,
    qualifiers: owner?.kind === 'class' ? [owner.name, level ?? ''] : [...trail.toReversed(), 'chapter'],
  };
}

/** One section for each spell, stat block, item, feature and rule. A heading with no text of its own makes none. */
export function sectionsOf(file: string, markdown: string): Section[] {
  const made = new Map<Heading, Section>();
  let last: Section | undefined;
  for (const heading of headingsOf(markdown)) {
    const kind = CHAPTERS[file] ? CHAPTERS[file](heading, last?.kind) : 'rule';
    if (!kind) last?.blocks.push(`## ${heading.title}`, ...heading.blocks);
    else if (heading.blocks.length > 0) {
      last = sectionOf(heading, kind, heading.above.map((other) => made.get(other)).findLast(Boolean));
      made.set(heading, last);
    }
  }
  const sections = [...made.values()];
  if (!sections.some(({ kind }) => !CHAPTERS[file] || kind !== 'rule'))
    throw new SetupError(`${file} has none of the entries that the SRD has there. Nothing was changed.`);
  return sections;
}

const slugOf = (text: string): string =>
  (
    text
      .toLowerCase()
      .replaceAll(/['’]/g, '')
      .match(/[\p{L}\p{N}]+/gu) ?? []
  ).join('-');

/** The first of a name gets the plain id, so the glossary comes first. Other classes' features and later rules are qualified. */
export function idsOf(sections: Section[]): Map<Section, string> {
  const taken = new Set<string>();
  const namesakes = Map.groupBy(sections, ({ kind, name }) => `${kind} ${name}`);
  return new Map(
    sections.map((section, index) => {
      const { kind, name, qualifiers } = section;
      const shared = kind === 'feature' && (namesakes.get(`${kind} ${name}`)?.length ?? 0) > 1;
      const ids = [name, ...qualifiers.map((_, last) => [...qualifiers.slice(0, last + 1), name].join(' '))]
        .slice(Number(shared))
        .map((words) => `${kind}:${slugOf(words)}`);
      const id = ids.find((one) => !taken.has(one)) ?? `${kind}:${slugOf(name)}-${index}`;
      taken.add(id);
      return [section, id];
    }),
  );
}

/** For searching, and for a model: a table's rows become lines, and emphasis goes. */
export const plainOf = ({ blocks }: Section): string =>
  blocks
    .join('\n')
    .replaceAll(/<\/t[dh]><\/tr>/g, '\n')
    .replaceAll(/<\/t[dh]>/g, ' | ')
    .replaceAll(/<[^<>]*>|[*_]|^(?:#+|>) ?/gm, '');
