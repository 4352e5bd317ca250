import { Readable } from 'node:stream';
import type { Heading, RootContent } from 'mdast';
import { toMarkdown, type Options } from 'mdast-util-to-markdown';
import type { Breathe } from '../../jobs/pace.ts';
import type { Book, Paragraph } from './book.ts';
import { literally } from './prose.ts';

/** Beyond CommonMark, readers know struck text, tables and formulas. */
const OPTIONS: Options = {
  unsafe: ['~', '|', '$'].map((character) => ({ character, inConstruct: 'phrasing' })),
};

const heading = (depth: Heading['depth'], title: string): Heading => ({
  type: 'heading',
  depth,
  children: literally(title),
});

function nodeOf({ kind, children }: Paragraph): RootContent {
  if (kind === 'prose') return { type: 'paragraph', children };
  if (kind === 'move') return { type: 'blockquote', children: [{ type: 'paragraph', children }] };
  return { type: 'paragraph', children: [{ type: kind === 'note' ? 'emphasis' : 'strong', children }] };
}

function* nodesOf({ title, subtitle, parts }: Book): Generator<RootContent> {
  const several = parts.length > 1;
  yield heading(1, title);
  if (subtitle) yield nodeOf({ kind: 'note', children: literally(subtitle) });
  for (const part of parts) {
    if (several) yield heading(2, part.title);
    for (const chapter of part.chapters) {
      yield heading(several ? 3 : 2, chapter.title);
      yield* chapter.paragraphs.map(nodeOf);
    }
  }
}

export async function markdownOf(book: Book, breathe: Breathe): Promise<NodeJS.ReadableStream> {
  const blocks: string[] = [];
  for (const node of nodesOf(book)) {
    blocks.push(toMarkdown(node, OPTIONS));
    await breathe();
  }
  return Readable.from(Buffer.from(blocks.join('\n')));
}
