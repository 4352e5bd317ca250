import { fromMarkdown } from 'mdast-util-from-markdown';
import { createElement, type ReactNode } from 'react';

type Node = ReturnType<typeof fromMarkdown>['children'][number];

/** These would swallow or mistake a line of ordinary prose, such as "3. Mai", and the first two nest without end. */
const LITERAL = ['blockQuote', 'list', 'codeIndented', 'definition', 'htmlFlow', 'setextUnderline'];
const ELEMENTS: Partial<Record<Node['type'], string>> = { paragraph: 'p', emphasis: 'em', strong: 'strong' };
/** What can nest within a paragraph. The parser's time grows with the square of their number. */
const MARKS = /[*_[]/g;
const MOST_MARKS = 400;
const QUOTE = /^[> \t]+/gm;
const ITEM = /^(?:[-+*]|\d{1,9}[.)]) /gm;

function shown(node: Node): ReactNode[] {
  if (node.type === 'break') return [createElement('br')];
  if (node.type === 'code') return [createElement('p', null, node.value)];
  if ('value' in node) return [node.value];
  const children = 'children' in node ? node.children.flatMap(shown) : [];
  const element = node.type === 'heading' ? (node.depth === 2 ? 'h2' : 'p') : ELEMENTS[node.type];
  return element ? [createElement(element, null, ...children)] : children;
}

/**
 * A passage's paragraphs, its scene's heading and its emphasis. A list's item is a paragraph with its mark. Of
 * quotations, links and code it keeps the words, and HTML stays text. With too many marks, all of it does.
 */
export function blocksOf(markdown: string): ReactNode[] {
  if ((markdown.match(MARKS)?.length ?? 0) > MOST_MARKS)
    return markdown.split('\n\n').map((paragraph) => createElement('p', null, paragraph));
  const flat = markdown.replaceAll(QUOTE, '').replaceAll(ITEM, '\n$&');
  return fromMarkdown(flat, { extensions: [{ disable: { null: LITERAL } }] }).children.flatMap(shown);
}
