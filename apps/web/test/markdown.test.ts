import { expect, test } from '@jest/globals';
import { blocksOf } from '../src/table/cards/markdown.ts';

function print(part) {
  if (typeof part === 'string') return part;
  const inner = [part.props.children ?? []].flat().map(print).join('');
  return `[${[part.type, inner].filter(Boolean).join(' ')}]`;
}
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
  ['- rope\n* *lamp*\n1. oil\n\n> Keep\n> out', '[p - rope][p * [em lamp]][p 1. oil][p Keep\nout]'],
  ['a\n\n---\n\n* * *\n```text\nb\n```\r\n`*c*`', '[p a][p b][p *c*]'],
  ['[here](https://example.com)![x](y.png) <b onclick="z">', '[p here <b onclick="z">]'],
  ['    Far in\n\n[Odile]: no\n\n<div>\n*so*\n---', '[p Far in][p [Odile]: no][p <div>\n[em so]]'],
  ['3. Mai. Regen.\n4) Mai\n\n> 1984.\n\n1.5 miles', '[p 3. Mai. Regen.][p 4) Mai][p 1984.][p 1.5 miles]'],
  ['- a\n    - b\n        - *c*', '[p - a][p - b][p - [em c]]'],
  ['```\n3. Mai\n```', '[p \n3. Mai]'],
  ['', ''],
])('%j is %j', (markdown, shown) => {
  expect(read(markdown)).toBe(shown);
});

test.each(['*a *', '[a'])('a passage with too many %j stays text', (mark) => {
  const text = `${mark.repeat(401)}b`;
  expect(read(`${text}\n\n*c*`)).toBe(`[p ${text}][p *c*]`);
});

test.each(['- ', '-\t', '+\t', '- > ', '1. ', '1)\t'])('%j does not nest, however often it comes', (mark) => {
  const text = `${mark.repeat(4000)}b`;
  expect(read(`${'> '.repeat(4000)}${text}\n\n*c*`)).toBe(`[p ${text}][p [em c]]`);
});
