import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { offerOf, type ToolSpec } from './tools.ts';

const PROMPTS = new URL('../prompts/', import.meta.url);

export const digestOf = (value: unknown): string =>
  createHash('sha256').update(JSON.stringify(value)).digest('hex').slice(0, 12);

/** Changes with any word of the prompt files or of the tools, and not with their layout. */
export function promptsHash(tools: ToolSpec[]): string {
  const names = readdirSync(PROMPTS).filter((name) => /^[\w-]+\.(?:md|json)$/.test(name));
  const texts = names
    .sort()
    .map((name) => readFileSync(new URL(name, PROMPTS), 'utf8').replaceAll(/\s/g, ''));
  return digestOf([texts, tools.map((tool) => [offerOf(tool), tool.essential])]);
}
