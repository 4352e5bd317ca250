import { fromMarkdown } from 'mdast-util-from-markdown';
import { createElement, type ReactNode } from 'react';

type Node = ReturnType<typeof fromMarkdown>['children'][number];

/** These would swallow or mistake a line of ordinary prose. */
const LITERAL = ['codeIndented', 'definition', 'htmlFlow', 'setextUnderline'];
const ELEMENTS: Partial<Record<Node['type'], string>> = { paragraph: 'p', emphasis: 'em', strong: 'strong' };
/** What can nest within a paragraph. The parser's time grows with the square of their number. */
const MARKS = /[*_[]/g;
const MOST_MARKS = 400;
/** Lists and quotations within each other, on one line or by indenting. Each level costs time on every later line. */
const TOO_DEEP = /^(?:[ \t>\uFEFF]|(?:[-+*]|\d{1,9}[.)])[ \t]){33}/m;
/** As a list's marker, the number in "3. Mai" or "1984." would be lost. */
const NUMBER = /^[ >]*\d{1,9}(?=[.)](?!\S))/gm;

function shown(node: Node): ReactNode[] {
  if (node.type === 'break') return [createElement('br')];
  if (node.type === 'code') return [createElement('p', null, node.value)];
  if ('value' in node) return [node.value];
  const children = 'children' in node ? node.children.flatMap(shown) : [];
  const element = node.type === 'heading' ? (node.depth === 2 ? 'h2' : 'p') : ELEMENTS[node.type];
  return element ? [createElement(element, null, ...children)] : children;
}

/**
 * A passage's paragraphs, its scene's heading and its emphasis. Of lists, quotations, links and code it keeps the words,
 * and HTML stays text. With too many marks, all of it does.
 */
export function blocksOf(markdown: string): ReactNode[] {
  if ((markdown.match(MARKS)?.length ?? 0) > MOST_MARKS || TOO_DEEP.test(markdown))
    return markdown.split('\n\n').map((paragraph) => createElement('p', null, paragraph));
  const escaped = markdown.replaceAll(NUMBER, '\n$&\\');
  return fromMarkdown(escaped, { extensions: [{ disable: { null: LITERAL } }] }).children.flatMap(shown);
}
