import { expect, test } from '@jest/globals';
import { blocksOf } from '../src/table/cards/markdown.ts';

const print = (part) =>
  typeof part === 'string'
    ? part
    : `[${[part.tag, part.spans?.map(print).join('')].filter(Boolean).join(' ')}]`;
const read = (markdown) => blocksOf(markdown).map(print).join('');

test.each([
  ['One\nline.\n\n\nTwo.', '[p One\nline.][p Two.]'],
  ['Then.\n## The Gate\nFog.', '[p Then.][h2 The Gate][p Fog.]'],
  ['# Big\n### Small\n#1 fan', '[p Big][p Small][p #1 fan]'],
  ['*a* _b_ **c** __d__ ***e***', '[p [em a] [em b] [strong c] [strong d] [em [strong e]]]'],
  ['*a **b** c* and **a *b***', '[p [em a [strong b] c] and [strong a [em b]]]'],
  ['*a**b**c*', '[p [em a[strong b]c]]'],
  ['„*Halt!*“ – **"Não."** Ele', '[p „[em Halt!]“ – [strong "Não."] Ele]'],
  ['2 * 3 * 4, snake_case_name, \\*so\\*', '[p 2 * 3 * 4, snake_case_name, *so*]'],
  ['She *still writ', '[p She *still writ]'],
  ['*not\n\nacross*', '[p *not][p across*]'],
  ['Verse  \nand\\\nverse  ', '[p Verse[br]and[br]verse]'],
  ['- rope\n* *lamp*\n1. oil\n\n> Keep\n> out', '[p rope][p [em lamp]][p oil][p Keep\nout]'],
  ['a\n\n---\n\n* * *\n```text\nb\n```\r\n`*c*`', '[p a][p b][p *c*]'],
  ['[here](https://example.com)![x](y.png) <b onclick="z">', '[p here <b onclick="z">]'],
  ['', ''],
])('%j is %j', (markdown, shown) => {
  expect(read(markdown)).toBe(shown);
});

test('marks nest no deeper than the page can render', () => {
  const depth = (part) => 1 + Math.max(0, ...(part.spans ?? []).map(depth));
  expect(depth(blocksOf(`${'*a '.repeat(2000)}${'b* '.repeat(2000)}`)[0])).toBe(8);
});
