export type Span = string | { tag: 'em' | 'strong'; spans: Span[] } | { tag: 'br' };
export interface Block {
  tag: 'p' | 'h2';
  spans: Span[];
}

const HEADING = /^(#{1,6})(?: |$)/;
const ITEM = /^(?:[-+*]|\d{1,2}[.)]) /;
const QUOTE = /^[> \t]*/;
/** A rule, an underline or a fence. */
const DIVIDER = /^(?:[-=*_ ]{3,}|```\w*|)$/;
const LINK = /(!?)\[([^[\]]*)\]\([^()]*\)/g;
const TOKEN = /\\[!-/:-@[-`{-~\n]|`[^`]+`|\*+|_+|[^\\`*_]+|./gsu;
const WORD = /[\p{L}\p{N}]/u;
/** More than this within each other are text. */
const DEEPEST = 6;

/** A mark opens before a word and closes after one. One that finds no partner stays text. */
function spansOf(text: string): Span[] {
  const spans: Span[] = [];
  /** Each is in `spans` as text, until it is closed. */
  const open: { mark: string; at: number }[] = [];
  for (const { 0: token, index, input } of text
    .replaceAll(LINK, (_, image, label: string) => (image ? '' : label))
    .matchAll(TOKEN)) {
    if (!/^[*_]/.test(token)) {
      spans.push(token === '\\\n' ? { tag: 'br' } : token.replace(/^\\(.)$|^`(.+)`$/s, '$1$2'));
      continue;
    }
    const [before = ' ', after = ' '] = [input[index - 1], input[index + token.length]];
    const flanks = (inner: string, outer: string): boolean =>
      /\S/.test(inner) && (!WORD.test(outer) || (token.startsWith('*') && WORD.test(inner)));
    let rest = token;
    while (rest && flanks(before, after)) {
      const partner = open.findLast(({ mark }) => mark[0] === token[0]);
      // In `*a**b**c*`, the second mark begins something.
      if (!partner || (flanks(after, before) && partner.mark.length + token.length === 3)) break;
      const used = Math.min(2, partner.mark.length, rest.length);
      partner.mark = partner.mark.slice(used);
      rest = rest.slice(used);
      open.length = open.indexOf(partner) + (partner.mark ? 1 : 0);
      const inner = spans.splice(partner.at).slice(1);
      spans.push(partner.mark, { tag: used === 2 ? 'strong' : 'em', spans: inner });
    }
    if (rest && rest.length <= 3 && open.length < DEEPEST && flanks(after, before))
      open.push({ mark: rest, at: spans.length });
    spans.push(rest);
  }
  return spans;
}

/**
 * The Markdown of a passage: paragraphs, a scene's heading, and emphasis. Of lists, quotations, links and code it keeps
 * the words, and HTML stays text. A parser of all CommonMark would be 15 kB of the table's script.
 */
export function blocksOf(markdown: string): Block[] {
  const blocks: { tag: Block['tag']; lines: string[] }[] = [];
  let continues = false;
  for (const raw of markdown.split('\n')) {
    const line = raw.replace(QUOTE, '').trimEnd();
    const [heading, hashes] = HEADING.exec(line) ?? [];
    const mark = heading ?? ITEM.exec(line)?.[0] ?? '';
    const divides = DIVIDER.test(line);
    if (!divides) {
      if (mark || !continues) blocks.push({ tag: hashes === '##' ? 'h2' : 'p', lines: [] });
      blocks.at(-1)?.lines.push(line.slice(mark.length) + (raw.endsWith('  ') ? '\\' : ''));
    }
    continues = !divides && !heading;
  }
  return blocks.map(({ tag, lines }) => ({ tag, spans: spansOf(lines.join('\n').replace(/\\$/, '')) }));
}
