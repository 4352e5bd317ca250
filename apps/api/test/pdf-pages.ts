import { contentsOfPdf } from '../src/books/read/pdf/contents-of-pdf.ts';
import { openPdf } from '../src/books/read/pdf/open-pdf.ts';
import { pageLayoutSchema } from '../src/books/read/pdf/page-layout.ts';
import { drawnPdf } from './book-files.ts';

/** Reads as the job does, which stores each page as JSON. */
export async function contentsOf(bytes) {
  const pdf = await openPdf(new Uint8Array(await bytes));
  try {
    const layouts = [];
    for (let page = 1; page <= pdf.pages; page++)
      layouts.push(pageLayoutSchema.parse(JSON.parse(JSON.stringify(await pdf.read(page)))));
    return contentsOfPdf(pdf, layouts);
  } finally {
    await pdf.close();
  }
}

export const marked = ({ text, level }) => (level ? `${'#'.repeat(level)} ${text}` : text);
export const textsOf = async (bytes) => (await contentsOf(bytes)).blocks.map(marked);

const LEADING = 12;

/** One line to paint, with its baseline at `y`. Words between stars are bold. */
export const at = (x, y, text, style = {}) => ({ x, y, text, ...style });
export const stack = (x, y, lines, style = {}) =>
  lines.map((text, line) => at(x, y + line * (style.leading ?? LEADING), text, style));

export function paint(pdf, lines) {
  for (const { x, y, text, size = 10, font = 'Times-Roman', ...options } of lines) {
    let left = x;
    text.split('*').forEach((part, index) => {
      pdf.font(index % 2 ? 'Times-Bold' : font).fontSize(size);
      pdf.text(part, left, y, { lineBreak: false, baseline: 'alphabetic', ...options });
      left += pdf.widthOfString(part);
    });
  }
}

/** Each page is a list of lines, which are painted in that order. */
export const paintedPdf = (...pages) =>
  drawnPdf((pdf) => pages.forEach((lines) => paint(pdf.addPage(), lines.flat())));

const WORDS = 'heron marsh lantern under every crooked willow sleeps beside green water and old stone'.split(
  ' ',
);

/** A sentence that no other `name` gives, in lines of about so many letters. */
export function prose(name, lines, letters = 44) {
  let next = name.length + name.charCodeAt(0);
  return Array.from({ length: lines }, (_, line) => {
    let text = line ? WORDS[next++ % WORDS.length] : name;
    while (text.length < letters - 6) text += ` ${WORDS[(next += 3) % WORDS.length]}`;
    return line === lines - 1 ? `${text.slice(0, text.lastIndexOf(' '))}.` : text;
  });
}
export const whole = (...parts) => parts.flat().join(' ');
