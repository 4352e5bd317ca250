import { z } from 'zod';
import { BOOK_USES, bookPassageSchema, bookSchema } from './books.ts';
import { LIMITS } from './limits.ts';
import type { RouteSpec } from './route-spec.ts';

const use = z
  .enum(BOOK_USES)
  .describe('Everyone at the table reads `lore`, and only a human GM reads a `secret` book.');

const tableBookSchema = bookSchema.pick({ id: true, title: true, pages: true, paged: true }).extend({
  use,
  own: z.boolean().describe('The caller has brought it.'),
});
export type TableBook = z.infer<typeof tableBookSchema>;

export const tableHitSchema = bookPassageSchema.extend({
  bookId: z.string(),
  title: z.string(),
  paged: bookSchema.shape.paged,
  use,
});
export type TableHit = z.infer<typeof tableHitSchema>;

const listed = z.object({ items: z.array(tableBookSchema) });

export const LORE_ROUTES = {
  tableBooks: {
    method: 'GET',
    path: '/campaigns/:id/books',
    summary: 'The books at a table. A secret one is listed for a human GM and for its owner alone.',
    access: 'seat',
    output: listed,
  },
  attachBook: {
    method: 'POST',
    path: '/campaigns/:id/books',
    summary: "Bring one of the caller's books to the table, or change what it is used as.",
    access: 'keeper',
    input: z.object({ bookId: z.guid().toLowerCase(), use: use.default('lore') }),
    output: listed,
  },
  detachBook: {
    method: 'POST',
    path: '/campaigns/:id/books/:bookId/detach',
    summary: "Take a book from the table, as its owner, the host or the GM. It stays in its owner's library.",
    access: 'seat',
    output: listed,
  },
  searchTableBooks: {
    method: 'GET',
    path: '/campaigns/:id/books/search',
    summary: 'The best passages of the books that the caller may read at this table.',
    access: 'seat',
    input: z.object({
      q: z.string().max(LIMITS.queryCharacters).default(''),
      limit: z.coerce.number().int().min(1).max(50).default(10),
    }),
    output: z.object({ items: z.array(tableHitSchema) }),
  },
  tablePassage: {
    method: 'GET',
    path: '/campaigns/:id/books/:bookId/passages/:position',
    summary: 'A passage of a book that the caller may read at this table, with the one before and after it.',
    access: 'seat',
    output: z.object({ book: tableBookSchema, items: z.array(bookPassageSchema) }),
  },
} as const satisfies Record<string, RouteSpec>;
