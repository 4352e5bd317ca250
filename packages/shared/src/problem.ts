import { z } from 'zod';

/** RFC 9457 problem details. */
export const problemSchema = z.object({
  type: z.string(),
  title: z.string(),
  status: z.int(),
  detail: z.string(),
  code: z.string(),
  limit: z.number().optional(),
});
export type Problem = z.infer<typeof problemSchema>;
