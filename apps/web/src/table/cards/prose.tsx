import { createElement, Fragment, memo, type ReactNode } from 'react';
import { blocksOf } from './markdown.ts';

/** It takes only a parser, since a whole Markdown renderer is twice the script. */
export const Prose = memo(function Prose({ text }: { text: string }): ReactNode {
  return createElement(Fragment, null, ...blocksOf(text));
});
