import { ABILITIES, SKILLS } from '@ai-dm/shared';
import { squareSchema } from '@ai-dm/table';
import { z } from 'zod';
import { attackSchema, resultSchema } from './activity.ts';

/** Who does what to whom. It rides along with each step of an activity. */
export const useSchema = z.object({
  actorId: z.string(),
  targetId: z.string(),
  nameId: z.string(),
  ability: z.enum(ABILITIES).optional(),
  concentration: z.boolean().optional(),
  weapon: z.object({ precise: z.boolean() }).optional(),
  hit: z
    .object({
      melee: z.boolean(),
      critical: z.boolean(),
      edge: z.enum(['advantage', 'disadvantage', 'none']),
    })
    .optional(),
});
export type Use = z.infer<typeof useSchema>;

const step = <Name extends string, Shape extends z.ZodRawShape>(
  name: Name,
  shape: Shape,
): z.ZodObject<{ step: z.ZodLiteral<Name> } & Shape> => z.object({ step: z.literal(name), ...shape });

const creatureId = z.string();
const results = z.array(resultSchema);
const sources = z.array(z.string()).optional();

export const rulesStepSchema = z.discriminatedUnion('step', [
  step('perform', {
    creatureId,
    activityId: z.string(),
    targetId: z.string(),
    asReaction: z.boolean().optional(),
  }),
  step('attack', { use: useSchema, attack: attackSchema }),
  step('hit', { use: useSchema, attack: attackSchema, total: z.int() }),
  step('result', { use: useSchema, result: resultSchema }),
  /** Its outcome is `lastTest`, for the step that follows. */
  step('test', {
    creatureId,
    kind: z.enum(['check', 'save']),
    ability: z.enum(ABILITIES),
    skill: z.enum(SKILLS).optional(),
    dc: z.int(),
    advantage: sources,
    disadvantage: sources,
    /** The conditions that a save is against. */
    against: sources,
    risk: z.string().optional(),
    /** Where it is rolled. A die that an undo has kept comes back only there. */
    place: z.string().optional(),
    withdrawable: z.boolean().optional(),
  }),
  step('branch', { use: useSchema, onSuccess: results, onFailure: results }),
  step('fell', { use: useSchema }),
  step('death-save', { creatureId }),
  step('move', { creatureId, path: z.array(squareSchema) }),
  step('opportunity', { creatureId, targetId: z.string() }),
  step('leave', { creatureId, how: z.enum(['fled', 'yielded']) }),
  step('start-turn', {}),
  step('end-turn', { creatureId }),
  /** Ends the turn once its action is spent, unless an attack is left. */
  step('finish-turn', { creatureId, turn: z.int() }),
  step('rest', { kind: z.enum(['short', 'long']) }),
]);
export type RulesStep = z.infer<typeof rulesStepSchema>;
export type StepOf<Name extends RulesStep['step']> = Extract<RulesStep, { step: Name }>;
