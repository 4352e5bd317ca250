import type { ToolCall } from '@ai-dm/shared';
import { jsonrepair } from 'jsonrepair';
import { z } from 'zod';

export const callDeltaSchema = z.object({
  index: z.int().catch(0),
  id: z.string().nullish(),
  function: z.object({ name: z.string().nullish(), arguments: z.unknown().optional() }),
});

export interface RawCall {
  index: number;
  id?: string | null;
  name: string;
  arguments: string;
}

/**
 * Arguments come in fragments, whole, or as an object, and some servers give every call the index 0.
 * The clients are not used for this: one refuses an object, and another replaces broken JSON with `{}`.
 */
export function addDelta(
  calls: RawCall[],
  { index, id, function: part }: z.infer<typeof callDeltaSchema>,
): void {
  const given = part.arguments ?? '';
  const text = typeof given === 'string' ? given : JSON.stringify(given);
  const open = calls.findLast((call) => call.index === index);
  if (!open || (part.name && id && id !== open.id))
    calls.push({ index, id, name: part.name ?? '', arguments: text });
  else open.arguments += text;
}

/** Takes JSON as models write it: fenced, cut short, or with a comma too many. */
export function jsonIn(text: string): unknown {
  try {
    return JSON.parse(jsonrepair(text));
  } catch {
    return undefined;
  }
}

export const parsedCall = ({ name, arguments: text }: Pick<RawCall, 'name' | 'arguments'>): ToolCall => ({
  name,
  input: jsonIn(text),
});
