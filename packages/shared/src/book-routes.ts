import { z } from 'zod';
import { BOOK_LIMITS, bookPassageSchema, bookSchema } from './books.ts';
import { LIMITS } from './limits.ts';
import type { RouteSpec } from './route-spec.ts';

const bookTitleSchema = z
  .string()
  .trim()
  .min(1)
  .max(BOOK_LIMITS.titleCharacters)
  .refine((title) => !/[\p{Cc}\p{Cs}]/u.test(title), 'must be one line of text');

const outlineEntrySchema = bookPassageSchema.pick({ position: true, page: true, pageLabel: true }).extend({
  title: z.string(),
  level: z.int().describe('Its depth, from 1.'),
});
export type OutlineEntry = z.infer<typeof outlineEntrySchema>;

const count = (most: number, fallback: number): z.ZodDefault<z.ZodCoercedNumber> =>
  z.coerce.number().int().min(1).max(most).default(fallback);

// None has a scope: a library may hold a GM's secrets, and is for no personal token.
export const BOOK_ROUTES = {
  uploadBook: {
    method: 'POST',
    path: '/books',
    summary: "Add a PDF, EPUB, DOCX, Markdown or text file to the caller's books. A job then reads it.",
    access: 'user',
    uploadKilobytes: BOOK_LIMITS.megabytes * 1024,
    readsOwnUpload: true,
    status: 201,
    output: z.object({
      id: z.string(),
      known: z.boolean().describe('The caller has this file already, and it is read or being read.'),
    }),
  },
  listBooks: {
    method: 'GET',
    path: '/books',
    summary: "The caller's books, latest first, and the limits of this server.",
    access: 'user',
    output: z.object({
      items: z.array(bookSchema),
      usedBytes: z.int().describe('The text of the books that are read, and the files of the others.'),
      storageMegabytes: z.int(),
      fileMegabytes: z.int(),
    }),
  },
  book: {
    method: 'GET',
    path: '/books/:bookId',
    summary: 'A book, and how far it has been read. Its status ends in ready or failed.',
    access: 'user',
    output: bookSchema,
  },
  searchBook: {
    method: 'GET',
    path: '/books/:bookId/search',
    summary: 'The passages of a book that best match some words or a question.',
    access: 'user',
    input: z.object({ q: z.string().max(BOOK_LIMITS.queryCharacters), limit: count(50, 10) }),
    output: z.object({ items: z.array(bookPassageSchema) }),
  },
  bookPassages: {
    method: 'GET',
    path: '/books/:bookId/passages',
    summary: "A book's passages in order, from a position on.",
    access: 'user',
    input: z.object({
      from: z.coerce.number().int().min(0).max(LIMITS.position).default(0),
      limit: count(LIMITS.feedPage, 20),
    }),
    output: z.object({ items: z.array(bookPassageSchema), total: z.int() }),
  },
  bookOutline: {
    method: 'GET',
    path: '/books/:bookId/outline',
    summary: "A book's headings in order, each with its first passage.",
    access: 'user',
    output: z.object({ items: z.array(outlineEntrySchema) }),
  },
  cancelBook: {
    method: 'POST',
    path: '/books/:bookId/cancel',
    summary: 'Stop reading a book. The pages that are read are kept for another try.',
    access: 'user',
    output: bookSchema,
  },
  retryBook: {
    method: 'POST',
    path: '/books/:bookId/retry',
    summary: 'Go on with a book that was cancelled, or that failed through no fault of its file.',
    access: 'user',
    output: bookSchema,
  },
  renameBook: {
    method: 'POST',
    path: '/books/:bookId/rename',
    summary: 'Give a book that is ready another title.',
    access: 'user',
    input: z.object({ title: bookTitleSchema }),
    output: bookSchema,
  },
  deleteBook: {
    method: 'POST',
    path: '/books/:bookId/delete',
    summary: 'Delete a book with its text and index, and take it from every table.',
    access: 'user',
    output: z.object({}),
  },
} as const satisfies Record<string, RouteSpec>;
