import {
  ABILITIES,
  bonusSchema,
  DAMAGE_TYPES,
  dieSchema,
  type Ability,
  type ActionKind,
} from '@ai-dm/shared';
import { z } from 'zod';

export const rolledSchema = z.object({ dice: z.array(dieSchema), bonuses: z.array(bonusSchema) });
export type Rolled = z.infer<typeof rolledSchema>;

export const durationSchema = z.union([
  z.enum(['own-turn-end', 'own-next-turn-start', 'own-next-turn-end', 'target-next-turn-start', 'lasting']),
  z.object({ seconds: z.int() }),
]);
export type Duration = z.infer<typeof durationSchema>;

export const damageSchema = z.object({
  do: z.literal('damage'),
  /** Without dice it is the flat part and the ability modifier alone. */
  dice: z.string().optional(),
  flat: z.int().optional(),
  type: z.enum(DAMAGE_TYPES),
  addAbility: z.boolean().optional(),
  /** Further dice when the attack roll had Advantage. */
  withAdvantage: z.string().optional(),
  /** An area rolls once for all its targets. */
  rolled: rolledSchema.optional(),
  halved: z.boolean().optional(),
});
export type Damage = z.infer<typeof damageSchema>;

/** What lands on a target with no further roll to decide it. */
export const resultSchema = z.discriminatedUnion('do', [
  damageSchema,
  z.object({
    do: z.literal('heal'),
    dice: z.string(),
    addAbility: z.boolean().optional(),
    addLevel: z.boolean().optional(),
  }),
  z.object({ do: z.literal('temporary-hit-points'), amount: z.literal('proficiency') }),
  /** `onSelf`: the actor gets it, and it applies against the target. */
  z.object({
    do: z.literal('effect'),
    traitId: z.string(),
    duration: durationSchema,
    onSelf: z.boolean().optional(),
  }),
  z.object({ do: z.literal('stabilise') }),
  z.object({ do: z.literal('dash') }),
]);
export type Result = z.infer<typeof resultSchema>;

export const attackSchema = z.object({
  do: z.literal('attack'),
  melee: z.boolean(),
  /** A stat block's fixed bonus. Without it the bonus is ability plus proficiency. */
  toHit: z.int().optional(),
  normalRange: z.int().optional(),
  onHit: z.array(resultSchema),
  onMiss: z.array(resultSchema).optional(),
});
export type Attack = z.infer<typeof attackSchema>;

export const saveSchema = z.object({
  do: z.literal('save'),
  /** The target uses its best. */
  abilities: z.array(z.enum(ABILITIES)),
  onFail: z.array(resultSchema),
  halfOnSuccess: z.boolean().optional(),
});
export type Save = z.infer<typeof saveSchema>;

export type ActivityStep = Result | Attack | Save | { do: 'hide' };

/** One shape for spells, features, items, weapons and monsters' actions. */
export interface Activity {
  id: string;
  /** The content id that names it. */
  nameId: string;
  kind: ActionKind;
  activation: 'action' | 'bonus' | 'free' | 'reaction';
  /** Resources that can pay for it. The first one with a use left does. */
  costs?: string[];
  consumes?: string;
  target: {
    who: 'self' | 'ally' | 'foe';
    range: number;
    count?: number;
    area?: { shape: 'cone' | 'sphere'; size: number };
  };
  /** Whether it is of use outside a fight. */
  calm?: boolean;
  concentration?: boolean;
  ability?: Ability;
  weapon?: { light: boolean; precise: boolean; extra?: boolean };
  steps: ActivityStep[];
}
