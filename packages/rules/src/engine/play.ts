import type { Bonus, Die } from '@ai-dm/shared';
import { rollDie, type Draft } from '@ai-dm/table';
import type { Rolled, RulesEvent } from '../model/events.ts';
import type { HasRules } from '../model/state.ts';
import type { RulesStep, Use } from '../model/steps.ts';
import { sumOf } from '../sheet/body.ts';
import { creatureOf } from '../space/field.ts';
import type { Amount } from '../vocabulary/formula.ts';
import type { Op } from '../vocabulary/ops.ts';

export type RulesDraft = Draft<HasRules, RulesEvent>;

/** One step in the making. What it puts into `soon` comes before the steps that it returns. */
export interface Play extends RulesDraft {
  soon: RulesStep[];
}

export const opsStep = (use: Use, ops: Op[] = []): RulesStep[] =>
  ops.length > 0 ? [{ step: 'ops', use, ops }] : [];

export function mark(play: RulesDraft, name: string): void {
  if (play.state.rules.fight) play.emit({ type: 'fight-turn-marked', mark: name });
}

export function directMount(play: Play, creatureId: string): void {
  if (!play.state.rules.fight?.directed.includes(creatureId))
    play.emit({ type: 'mount-directed', creatureId });
}

/** A negative number gives uses back. */
export function spend(play: Play, creatureId: string, resource: string, uses = 1, floor = 0): void {
  const before = creatureOf(play.state, creatureId).spent[resource] ?? 0;
  const spent = Math.max(Math.min(floor, before), before + uses);
  if (spent !== before) play.emit({ type: 'resource-changed', creatureId, resource, spent });
}

const NAMED = new Set(['str', 'dex', 'con', 'int', 'wis', 'cha', 'level']);

/** An amount's numbers, each under the name that a card shows. */
const bonusesOf = ({ flat }: Amount, source: string, ability?: string): Bonus[] =>
  flat
    .filter(({ value }) => value !== 0)
    .map(({ value, variable = '' }) => ({
      source: NAMED.has(variable)
        ? variable
        : variable === 'pb'
          ? 'proficiency'
          : variable === 'mod'
            ? (ability ?? source)
            : source,
      value: Math.floor(value),
    }));

export interface Rolling {
  /** 2 for a Critical Hit, which doubles the dice and no modifier. */
  times?: number;
  maximum?: boolean;
  lowest?: number;
  ability?: string;
}

export function rollAmount(
  play: Play,
  amount: Amount,
  source: string,
  { times = 1, maximum, lowest = 1, ability }: Rolling = {},
): Rolled {
  const rolled: Rolled = { dice: [], bonuses: bonusesOf(amount, source, ability) };
  for (const { count, sides } of amount.dice)
    for (let die = 0; die < Math.abs(count) * times; die++) {
      const fallen = maximum ? { sides, face: sides } : rollDie(play, `${source} d${sides}`, sides);
      const face = Math.max(lowest, fallen.face);
      if (count > 0) rolled.dice.push({ ...fallen, face });
      else rolled.bonuses.push({ source, sides, value: -face });
    }
  return rolled;
}

/** A roll as parts of another, each under its source. */
export const asBonuses = ({ dice, bonuses }: Rolled, source: string): Bonus[] => [
  ...dice.map(({ sides, face }) => ({ source, sides, value: face })),
  ...bonuses.map((bonus) => ({ ...bonus, source })),
];

export const facesOf = (dice: Die[]): number =>
  dice.reduce((sum, die) => sum + (die.dropped ? 0 : die.face), 0);

export const totalOf = ({ dice, bonuses }: Rolled): number => facesOf(dice) + sumOf(bonuses);

export const NO_DICE: Rolled = { dice: [], bonuses: [] };
