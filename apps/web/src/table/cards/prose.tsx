import { createElement, memo, type ReactNode } from 'react';
import { blocksOf, type Block, type Span } from './markdown.ts';

function show(part: Block | Span, key: number): ReactNode {
  if (typeof part === 'string') return part;
  return createElement(part.tag, { key }, 'spans' in part ? part.spans.map(show) : undefined);
}

export const Prose = memo(function Prose({ text }: { text: string }): ReactNode {
  return blocksOf(text).map(show);
});
