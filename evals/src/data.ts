import { mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { SetupError } from '@ai-dm/api/settings';
import { z } from 'zod';

export const EVALS_DIR = path.resolve(import.meta.dirname, '..');

/** A bad file is refused with its name and the field. */
export function readData<Data>(file: string, schema: z.ZodType<Data>): Data {
  let json: unknown;
  try {
    json = JSON.parse(new TextDecoder().decode(readFileSync(file)));
  } catch (error) {
    throw new SetupError(`${file} cannot be read as JSON in UTF-8: ${String(error)}`);
  }
  const { data, error } = schema.safeParse(json);
  if (!error) return data;
  const [issue] = error.issues;
  throw new SetupError(
    `${file}, at ${z.core.toDotPath(issue?.path ?? []) || 'its top'}: ${issue?.message ?? ''}`,
  );
}

/** An interrupted run leaves the old file or the new one, and never half of it. */
export function writeData(file: string, data: unknown): void {
  mkdirSync(path.dirname(file), { recursive: true });
  writeFileSync(`${file}.new`, `${JSON.stringify(data, undefined, 1)}\n`);
  renameSync(`${file}.new`, file);
}

export const callsSchema = z.array(z.strictObject({ name: z.string(), input: z.unknown() }));
