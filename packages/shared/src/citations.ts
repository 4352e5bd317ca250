import { z } from 'zod';

export const MOST_CITATIONS = 3;

/** Where in a book an answer comes from. It holds none of the book's text, so deleting the book removes all of that. */
const citationSchema = z.object({
  bookId: z.guid(),
  position: z.int().min(0).describe('Of the passage.'),
  title: z.string(),
  page: z.string().describe('As it is printed.'),
  paged: z.boolean().describe('The book has page numbers of its own. Otherwise `page` is an estimate.'),
});
export type Citation = z.infer<typeof citationSchema>;

export const citationsSchema = z.array(citationSchema).max(MOST_CITATIONS).optional();
