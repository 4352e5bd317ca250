import type { HasRules } from '../model/state.ts';
import type { Use, Way } from '../model/steps.ts';
import { amountOf, holds, situationOf } from '../sheet/judge.ts';
import { halfSpeedLeft } from '../sheet/numbers.ts';
import { opsOf, scales } from '../sheet/power.ts';
import { areAllies, creatureOf, standingAt } from '../space/field.ts';
import { printAmount } from '../vocabulary/formula.ts';
import { allOps, type Op } from '../vocabulary/ops.ts';
import { situationFor } from './costs.ts';
import { oddsOf } from './d20-odds.ts';
import { attackRoll } from './attack-roll.ts';
import { checkFor, checkOrSave, saveAgainst } from './d20.ts';
import { sharesOf } from './damage-dice.ts';
import { openWays } from './activity-actions.ts';
import { optionsOf } from './options.ts';
import type { LegalAction } from './plans.ts';
import { catchOf } from './targets.ts';
import { useOf } from './use.ts';

/** The first damage or healing among the ops, as dice. */
export function damageText(state: HasRules, use: Use, ops: Op[]): string | undefined {
  const situation = situationOf(state, use);
  const all = allOps(ops).filter(({ when }) => holds(situation, when));
  const first = all.find((op) => op.do === 'damage' || op.do === 'heal' || op.do === 'temporary');
  if (!first) return undefined;
  const times = all.find((op) => op.do === 'repeat');
  const count = times ? printAmount(amountOf(situation, times.count)) : '1';
  const second = all[all.indexOf(first) + 1];
  const amounts =
    first.do === 'damage'
      ? sharesOf(
          state,
          use,
          second?.do === 'damage' && second.type !== first.type ? [first, second] : [first],
        ).map(({ amount }) => amount)
      : [amountOf(situation, first.amount)];
  // "2 × 1d10 + 4" would read as if the 4 came once.
  const whole = { dice: amounts.flatMap(({ dice }) => dice), flat: amounts.flatMap(({ flat }) => flat) };
  const text = (count === '1' ? amounts : [whole]).map(printAmount).join(' + ');
  return text === '0' ? undefined : count === '1' ? text : `${count} × ${text}`;
}

export interface Preview {
  /** The chance that it works, from 0 to 1. */
  odds?: number;
  dice?: string;
  /** The ways to pay that make a difference. The first is taken unless another is named. */
  ways: Way[];
  options: string[];
  /** The keys of the ways that can pay for each option, where not all can. */
  waysFor?: Record<string, string[]>;
  /** What it takes of the turn's movement. */
  feet?: number;
  /** Whom it would affect, where that is more than the one aimed at. */
  caught: string[];
  /** An area that is meant for foes would catch a friend. */
  risky: boolean;
}

/** What a button says about an action. */
export function previewOf(before: HasRules, { intent, targetId, from }: LegalAction): Preview {
  if (!intent) return { ways: [], options: [], caught: [], risky: false };
  const { actor, power } = intent;
  const { activity } = power;
  const state = from ? standingAt(before, actor.id, from) : before;
  const aimId = targetId ?? actor.id;
  const use = useOf(state, intent, aimId);
  const unaimed = !targetId && activity.target?.who === 'foe';
  const test = unaimed
    ? undefined
    : opsOf(activity).find((op) => op.do === 'attack' || op.do === 'save' || op.do === 'check');
  const odds =
    test?.do === 'attack'
      ? oddsOf(attackRoll(state, use, test))
      : test?.do === 'check'
        ? oddsOf(checkOrSave(state, checkFor(state, use, test)))
        : test && targetId
          ? Math.round((1 - oddsOf(checkOrSave(state, saveAgainst(state, use, test)))) * 100) / 100
          : undefined;
  const several = !unaimed && (activity.target?.area ?? activity.target?.count) !== undefined;
  const targets = several ? catchOf(state, use, activity.target, [aimId]).targets : [];
  const ways = power.ways.length > 1 ? openWays(before, actor, power).map(({ way }) => way) : [intent.way];
  const situation = situationFor(state, intent, creatureOf(state, aimId));
  const options = optionsOf(situation, power);
  const paidBy =
    activity.options === 'spells' && ways.map((way) => ({ way, open: optionsOf(situation, power, way) }));
  const keysFor = (option: string): string[] =>
    paidBy ? paidBy.flatMap(({ way, open }) => (open.includes(option) ? way.key : [])) : [];
  const shifts = opsOf(activity).some((op) => op.do === 'posture' && op.how !== 'lie');
  return {
    odds,
    dice: damageText(state, { ...use, paid: 0 }, [...(activity.first ?? []), ...(activity.steps ?? [])]),
    ways: ways.filter(
      (way, index) =>
        index === 0 ||
        scales(power) ||
        activity.options === 'spells' ||
        !way.level ||
        !ways[index - 1]?.level,
    ),
    options,
    waysFor: paidBy ? Object.fromEntries(options.map((option) => [option, keysFor(option)])) : undefined,
    feet: state.rules.fight ? (shifts ? halfSpeedLeft(before, actor) : activity.feet) : undefined,
    caught: targets.length > 1 ? targets.map(({ id }) => id) : [],
    risky: activity.target?.who === 'foe' && targets.some((creature) => areAllies(state, actor, creature)),
  };
}
