import { readFile } from 'node:fs/promises';
import type { PhrasingContent } from 'mdast';
import { ZipFile } from 'yazl';
import type { Breathe } from '../../jobs/pace.ts';
import type { Book, Paragraph } from './book.ts';
import { worded } from './wording.ts';

const XML = '<?xml version="1.0" encoding="UTF-8"?>\n';
const CONTAINER = `${XML}<container version="1.0" xmlns="urn:oasis:names:tc:opendocument:xmlns:container">
<rootfiles><rootfile full-path="EPUB/book.opf" media-type="application/oebps-package+xml"/></rootfiles>
</container>`;
/** A reader loads a file whole. Short chapters share one, and a long one is cut. */
const FILE_CHARACTERS = 100_000;

const escaped = (text: string): string => text.replaceAll(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);

function markupOf(node: PhrasingContent): string {
  if (node.type !== 'emphasis' && node.type !== 'strong')
    return 'value' in node ? escaped(node.value) : '<br/>';
  const tag = node.type === 'strong' ? 'strong' : 'em';
  return `<${tag}>${node.children.map(markupOf).join('')}</${tag}>`;
}

const paragraphOf = ({ kind, children }: Paragraph): string =>
  `<p class="${kind}">${children.map(markupOf).join('')}</p>\n`;

const pageOf = ({ language, title }: Book, body: string): string => `${XML}<!DOCTYPE html>
<html xmlns="http://www.w3.org/1999/xhtml" xmlns:epub="http://www.idpf.org/2007/ops" lang="${language}" xml:lang="${language}">
<head><title>${escaped(title)}</title><link rel="stylesheet" href="book.css"/></head>
<body>\n${body}</body>
</html>`;

const nameOf = (index: number): string => `text-${index}.xhtml`;

function packageOf({ id, title, language, heroes, playedAt }: Book, files: string[]): string {
  const items = files.map(
    (_, index) => `<item id="text-${index}" href="${nameOf(index)}" media-type="application/xhtml+xml"/>`,
  );
  return `${XML}<package xmlns="http://www.idpf.org/2007/opf" version="3.0" unique-identifier="id" xml:lang="${language}">
<metadata xmlns:dc="http://purl.org/dc/elements/1.1/">
<dc:identifier id="id">urn:uuid:${id}</dc:identifier>
<dc:title>${escaped(title)}</dc:title>
<dc:language>${language}</dc:language>
${heroes.map((name) => `<dc:creator>${escaped(name)}</dc:creator>`).join('\n')}
<meta property="dcterms:modified">${playedAt.toISOString().replace(/\.\d+/, '')}</meta>
</metadata>
<manifest>
<item id="nav" href="nav.xhtml" media-type="application/xhtml+xml" properties="nav"/>
<item id="style" href="book.css" media-type="text/css"/>
${items.join('\n')}
</manifest>
<spine>\n${files.map((_, index) => `<itemref idref="text-${index}"/>`).join('\n')}\n</spine>
</package>`;
}

/** The bodies of the book's files, and the items of its table of contents. */
async function typeset(book: Book, breathe: Breathe): Promise<{ files: string[]; contents: string }> {
  const { title, subtitle, language, parts } = book;
  const files: string[] = [];
  let body = '';
  let anchors = 0;
  const turnPage = (): void => {
    if (body) files.push(body);
    body = '';
  };
  /** Gives the link to it. */
  const head = (tag: 'h1' | 'h2', text: string): string => {
    body += `<${tag} id="at-${++anchors}">${escaped(text)}</${tag}>\n`;
    return `<a href="${nameOf(files.length)}#at-${anchors}">${escaped(text)}</a>`;
  };

  let contents = `<li>${head('h1', title)}</li>\n`;
  body += `<p class="subtitle">${escaped(subtitle)}</p><p class="note">${worded(language, 'colophon')}</p>\n`;
  for (const part of parts) {
    turnPage();
    const link = parts.length > 1 && head('h1', part.title);
    let chapters = '';
    for (const chapter of part.chapters) {
      if (body.length > FILE_CHARACTERS / 2) turnPage();
      chapters += `<li>${head('h2', chapter.title)}</li>\n`;
      for (const paragraph of chapter.paragraphs) {
        if (body.length > FILE_CHARACTERS) turnPage();
        body += paragraphOf(paragraph);
        await breathe();
      }
    }
    contents += link ? `<li>${link}${chapters && `<ol>\n${chapters}</ol>`}</li>\n` : chapters;
  }
  turnPage();
  return { files, contents };
}

export async function epubOf(book: Book, breathe: Breathe): Promise<NodeJS.ReadableStream> {
  const { files, contents } = await typeset(book, breathe);
  const nav = `<nav epub:type="toc"><h2>${worded(book.language, 'contents')}</h2><ol>\n${contents}</ol></nav>\n`;
  const zip = new ZipFile();
  // The first entry is stored as it is and has no extra field, so that its bytes tell the file's type.
  zip.addBuffer(Buffer.from('application/epub+zip'), 'mimetype', {
    compress: false,
    forceDosTimestamp: true,
  });
  for (const [name, content] of Object.entries({
    'META-INF/container.xml': CONTAINER,
    'EPUB/book.opf': packageOf(book, files),
    'EPUB/nav.xhtml': pageOf(book, nav),
    'EPUB/book.css': await readFile(new URL('book.css', import.meta.url), 'utf8'),
    ...Object.fromEntries(files.map((body, index) => [`EPUB/${nameOf(index)}`, pageOf(book, body)])),
  })) {
    zip.addBuffer(Buffer.from(content), name);
    await breathe();
  }
  zip.end();
  return zip.outputStream;
}
