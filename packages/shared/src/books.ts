import { z } from 'zod';
import { LANGUAGES } from './vocabulary.ts';

export const BOOK_LIMITS = {
  megabytes: 100,
  pages: 1000,
  /** A book with no pages of its own is given one for so many characters. */
  pageCharacters: 3000,
  titleCharacters: 120,
  queryCharacters: 500,
  /** For each account. */
  books: 100,
  /** Of one owner at one table. A limit for all would tell the host of the GM's secret books. */
  attached: 20,
} as const;

const BOOK_FORMATS = ['pdf', 'epub', 'docx', 'markdown', 'text'] as const;
export type BookFormat = (typeof BOOK_FORMATS)[number];

/** Why a book was not read. The page has a sentence for each. */
export const BOOK_FAULTS = [
  'empty',
  'foreign',
  'encoding',
  'scanned',
  'garbled',
  'encrypted',
  'damaged',
  'too-large',
  'too-many-pages',
  'unpacks-too-much',
  'too-complex',
  'storage-full',
  'cancelled',
  'internal',
] as const;
export type BookFault = (typeof BOOK_FAULTS)[number];

/** Another try may end otherwise, so the file is kept. */
export const isRetryable = (fault: BookFault): boolean =>
  ['cancelled', 'internal', 'storage-full', 'too-complex'].includes(fault);

const BOOK_STATUSES = ['queued', 'running', 'ready', 'failed'] as const;

export const bookSchema = z.object({
  id: z.string(),
  title: z.string(),
  format: z.enum(BOOK_FORMATS),
  status: z.enum(BOOK_STATUSES),
  pagesRead: z.int(),
  pages: z.int().describe('0 until the file has been opened.'),
  paged: z.boolean().describe('The file has page numbers of its own. Otherwise they are estimates.'),
  damagedPages: z
    .array(z.int())
    .describe("Those of a PDF of which some text could not be read, counting the file's pages from 1."),
  language: z.enum(LANGUAGES).nullable().describe('The one in which its words are searched.'),
  bytes: z.int(),
  failure: z.object({ cause: z.enum(BOOK_FAULTS), reason: z.string().describe('In English.') }).nullable(),
  createdAt: z.string(),
});
export type Book = z.infer<typeof bookSchema>;

export const bookPassageSchema = z.object({
  position: z.int().describe('Its place in the book, from 0.'),
  headings: z.array(z.string()).describe('Those that it stands under, the outermost first.'),
  page: z.int().describe("Where it begins, counting the file's pages from 1."),
  pageLabel: z.string().describe('The number that is printed on that page, or else `page`.'),
  text: z.string().describe('Plain text, with a line for each paragraph, list item or row of a table.'),
});
export type BookPassage = z.infer<typeof bookPassageSchema>;

/** Lore is for everyone at the table. A secret book is for a human GM and the private planner. */
export const BOOK_USES = ['lore', 'secret'] as const;
export type BookUse = (typeof BOOK_USES)[number];
