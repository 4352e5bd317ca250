import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';

const PROMPTS = new URL('../prompts/', import.meta.url);

export const digestOf = (value: unknown): string =>
  createHash('sha256').update(JSON.stringify(value)).digest('hex').slice(0, 12);

export const promptFiles = (): string[] =>
  readdirSync(PROMPTS)
    .filter((name) => /^[\w-]+\.(?:md|json)$/.test(name))
    .sort()
    .map((name) => readFileSync(new URL(name, PROMPTS), 'utf8'));
