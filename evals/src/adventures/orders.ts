import path from 'node:path';
import { DEADLINESS, LANGUAGES, STRUCTURES, TONES } from '@ai-dm/shared';
import { z } from 'zod';
import { readData } from '../data.ts';
import type { Options } from '../options.ts';

const orderSchema = z.strictObject({
  id: z.string().regex(/^[\w/-]+$/),
  prompt: z.string(),
  /** What a reader takes the prompt to ask for. */
  wishes: z.strictObject({
    language: z.enum(LANGUAGES),
    structure: z.enum(STRUCTURES).optional(),
    /** A setting, or a setting and its aspect. */
    cover: z.string().optional(),
    tone: z.enum(TONES).optional(),
    deadliness: z.enum(DEADLINESS).optional(),
    minutes: z.int().optional(),
  }),
  /** What it must be about. Each subject is a list of word beginnings, and any of them will do. */
  subjects: z.array(z.string()),
  absent: z.array(z.string()).default([]),
});
export type Order = z.infer<typeof orderSchema>;

export const ordersIn = ({ from, only }: Options): Order[] =>
  readData(path.join(from, 'adventures.json'), z.array(orderSchema)).filter(({ id }) => id.includes(only));
