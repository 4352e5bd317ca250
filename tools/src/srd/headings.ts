import { marked } from 'marked';

export interface Heading {
  title: string;
  /** The headings that it stands under, outermost first. */
  above: Heading[];
  depth: number;
  /** The Markdown of each block up to the next heading. */
  blocks: string[];
}

/** In the source a line's end is a line break, with or without a tag that says so. */
const tidied = (block: string): string =>
  block
    .normalize()
    .replaceAll(/<br> *\n?/g, '\n')
    .replaceAll('&emsp;', '')
    .split('\n')
    .map((line) => (block.startsWith('<table') ? line.trim() : line.trimEnd()))
    .join(block.startsWith('<table') ? '' : '\n')
    .trim();

export function headingsOf(markdown: string): Heading[] {
  const headings: Heading[] = [];
  for (const token of marked.lexer(markdown.replaceAll('\u00A0', ' '))) {
    const last = headings.at(-1);
    if (token.type === 'heading') {
      const depth = Number(token.depth);
      const above = last ? [...last.above, last].filter((other) => other.depth < depth) : [];
      headings.push({
        title: String(token.text).normalize().replaceAll(/\s+/g, ' '),
        above,
        depth,
        blocks: [],
      });
    } else if (token.type !== 'space' && token.raw.trim() !== '<hr>') last?.blocks.push(tidied(token.raw));
  }
  return headings;
}
