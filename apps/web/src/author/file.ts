import { isBranch, valueAt } from '@ai-dm/shared';

// The file may be in the middle of an edit, so nothing here counts on its format.

export function keysAt(file: unknown, path: string[]): string[] {
  const value = valueAt(file, path);
  return isBranch(value) ? Object.keys(value) : [];
}

export function textAt(file: unknown, path: string[]): string | undefined {
  const value = valueAt(file, path);
  return typeof value === 'string' || typeof value === 'number' ? String(value) : undefined;
}

export const textsAt = (file: unknown, path: string[]): string[] =>
  keysAt(file, path).flatMap((key) => textAt(file, [...path, key]) ?? []);

const HEADINGS = [['name'], ['title'], ['label'], ['body'], ['text'], ['outcome', 'text']];

export const headingOf = (file: unknown, path: string[]): string =>
  HEADINGS.map((keys) => textAt(file, [...path, ...keys])).find(Boolean) ?? path.at(-1) ?? '';
