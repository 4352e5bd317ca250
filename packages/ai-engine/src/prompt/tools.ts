import type { Situation } from '@ai-dm/shared';
import type { JSONSchema7 } from 'ai';
import { z } from 'zod';

export interface ToolSpec {
  name: string;
  description: string;
  /** Offered in the compact profile too. */
  essential: boolean;
  input: z.ZodType;
}

export interface ToolOffer {
  name: string;
  description: string;
  parameters: JSONSchema7 & { properties: Record<string, JSONSchema7> };
}

// The engine checks the limits and says why in words. In a schema they only cost tokens.
const LIMITS = new Set(['$schema', 'minLength', 'maxLength', 'additionalProperties']);
const parametersSchema = z.looseObject({ properties: z.record(z.string(), z.looseObject({})) });

export function offerOf({ name, description, input }: ToolSpec): ToolOffer {
  const slim = JSON.stringify(z.toJSONSchema(input), (key, value: unknown) =>
    LIMITS.has(key) ? undefined : value,
  );
  return { name, description, parameters: parametersSchema.parse(JSON.parse(slim)) };
}

export const signatureOf = ({ name, description, parameters }: ToolOffer): string =>
  `- ${name}(${parameters.required?.join(', ') ?? ''}): ${description}`;

export const closed = (properties: Record<string, JSONSchema7>): JSONSchema7 => ({
  type: 'object',
  properties,
  required: Object.keys(properties),
  additionalProperties: false,
});

/** One move for a model without tool calls. Ids are listed, so that a server's grammar allows no wrong one. */
export function moveSchema(
  tools: ToolOffer[],
  { heroes, secrets }: Pick<Situation, 'heroes' | 'secrets'>,
): JSONSchema7 {
  const ids: Record<string, string[] | undefined> = {
    actionId: [...new Set(heroes.flatMap(({ actions }) => Object.keys(actions)))],
    secretId: secrets.map(({ id }) => id),
  };
  const moves = tools.flatMap(({ name, parameters: { properties, required = [] } }) => {
    if (required.some((key) => ids[key]?.length === 0)) return [];
    const fields = required.map((key): [string, JSONSchema7] => {
      const choices = ids[key] ?? properties[key]?.enum;
      return [key, choices ? { type: 'string', enum: choices } : { type: 'string', maxLength: 200 }];
    });
    return closed({ tool: { type: 'string', enum: [name] }, ...Object.fromEntries(fields) });
  });
  return closed({ move: { anyOf: [...moves, closed({ tool: { type: 'string', enum: ['answer'] } })] } });
}
