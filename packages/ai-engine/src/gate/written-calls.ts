import type { ToolCall } from '@ai-dm/shared';
import type { ToolOffer } from '../prompt/tools.ts';

/** What stands between a parameter and its value in JSON, Python, YAML and the XML of several model families. */
const BETWEEN = String.raw`\\?["']?\s*(?:[:=>]|</arg_key>\s*<arg_value>)\s*`;
const VALUE = String.raw`\\?"((?:[^"\\]|\\[^"])*)\\?"|'([^']*)'|([^,<>\n"()[\]{}]+?)(?=\s+\w+=|[,<>\n"()[\]{}]|$)`;

function inputIn(text: string, { parameters }: ToolOffer): Record<string, unknown> {
  return Object.fromEntries(
    Object.entries(parameters.properties).flatMap(([key, { type }]) => {
      // The last one, since the tool's own `name` comes before a parameter of that name.
      const found = [...text.matchAll(new RegExp(`\\b${key}${BETWEEN}(?:${VALUE})`, 'gi'))].at(-1);
      const value = (found?.[1] ?? found?.[2] ?? found?.[3])?.trim();
      if (!value || value === 'null' || type === 'object') return [];
      return [[key, type === 'boolean' ? value.toLowerCase() === 'true' : value]];
    }),
  );
}

/** Calls that a model wrote into its text. Tool names have an underscore, so prose never holds one by chance. */
export function writtenCalls(text: string, tools: ToolOffer[]): ToolCall[] {
  const names = [...text.matchAll(new RegExp(`\\b(?:${tools.map(({ name }) => name).join('|')})\\b`, 'g'))];
  return names.flatMap((match, index) => {
    const tool = tools.find(({ name }) => name === match[0]);
    if (!tool) return [];
    const after = inputIn(text.slice(match.index + tool.name.length, names[index + 1]?.index), tool);
    // JSON may give the arguments before the name.
    const input =
      Object.keys(after).length === 0 && names.length === 1
        ? inputIn(text.slice(0, match.index), tool)
        : after;
    return Object.keys(input).length > 0 ? { name: tool.name, input } : [];
  });
}
