import { z } from 'zod';
import { LIMITS } from './limits.ts';

/** PostgreSQL's text has no room for a NUL or half of a surrogate pair. */
export const storable = (text: string): string => text.toWellFormed().replaceAll('\0', '');

/** One line that a person typed, such as a name. */
export const nameSchema = z
  .string()
  .trim()
  .min(1)
  .max(LIMITS.nameCharacters)
  // As a `pattern` it would reach the models' tool schemas, and not every server reads Unicode classes.
  .refine((name) => !/[\p{Cc}\p{Cs}]/u.test(name), 'must be one line of text');

/** It states the limit, and leaves the refusal to `checkMessage`. */
export const messageTextSchema = z.string().meta({ maxLength: LIMITS.messageCharacters });

/** A message as it is kept. */
export const typedText = (text: string): string => storable(text).replaceAll('\r\n', '\n').trim();
