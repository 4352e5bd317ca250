import { z } from 'zod';
import { SetupError } from './settings/settings.ts';

const MOST_CAUSES = 4;
const word = z
  .string()
  .regex(/^[\w.-]{1,40}$/)
  .optional()
  .catch(undefined);
const codesSchema = z.object({ code: word, syscall: word, kind: word, originalCode: word });

/** Prisma keeps the database's own error here. */
const driverSchema = z.object({ meta: z.object({ driverAdapterError: z.instanceof(Error) }) });

/**
 * PostgreSQL's codes for the state of the server and never of a row: the connection, a read-only transaction, signing in,
 * an unknown database, rights, a missing table or column, resources, a shutdown, the disk, and a host's own refusals.
 */
const serverState = z.string().regex(/^(08|25006|28|3D|42501|42P01|42703|53|57|58|XX000)/);

/** The messages that are known to quote nobody's text. */
const harmlessSchema = z.union([
  z.instanceof(SetupError),
  z.object({ syscall: z.string(), errno: z.number(), message: z.string() }),
  z.object({ severity: z.string(), code: serverState, message: z.string() }),
  z
    .object({ originalCode: serverState, originalMessage: z.string() })
    .transform(({ originalMessage }) => ({ message: originalMessage })),
  // pg and its pool make these themselves, with no code.
  z.object({
    message: z
      .string()
      .regex(
        /^(Connection terminated|Client has encountered a connection error|timeout exceeded when)[\w ]*$/,
      ),
  }),
]);

/** The places in code that a stack trace names. */
export const framesIn = (trace: string): string[] =>
  trace.split('\n').flatMap((line) => /^ {4}at (.*:\d+:\d+\)?)$/.exec(line)?.[1] ?? []);

/** An error's kind, codes and place. Any other field, and most messages, may quote a key or a story. */
export function described(error: unknown, depth = 0): object {
  if (!(error instanceof Object)) return { type: typeof error };
  const thrown = error instanceof Error ? error : undefined;
  const cause = driverSchema.safeParse(error).data?.meta.driverAdapterError.cause ?? thrown?.cause;
  return {
    type: thrown?.constructor.name,
    ...codesSchema.safeParse(error).data,
    message: harmlessSchema.safeParse(error).data?.message,
    frames: thrown?.stack && framesIn(thrown.stack.replace(thrown.message, '')),
    cause: cause !== undefined && depth < MOST_CAUSES ? described(cause, depth + 1) : undefined,
  };
}
