import type { Amendment } from '@ai-dm/table';
import type { Creature } from '../model/creature.ts';
import type { HasRules } from '../model/state.ts';
import { isStep, type RulesStep, type StepOf, type Use } from '../model/steps.ts';
import { amountOf, situationOf } from '../sheet/judge.ts';
import { powersOf } from '../sheet/powers.ts';
import { byDistance, creatureOf, foesOf, squareOf } from '../space/field.ts';
import type { Formula } from '../vocabulary/formula.ts';
import type { OpOf } from '../vocabulary/ops.ts';
import { edgeOf } from './d20-odds.ts';
import { typeFor } from './damage-dice.ts';
import { incoming } from './damage.ts';
import { asBonuses, rollAmount, type Play } from './play.ts';
import { throwD20 } from './rolls.ts';
import { isFair, isUnaffected } from './targets.ts';

export type AmendingOp = OpOf<
  'adjust' | 'reroll' | 'decide' | 'cancel' | 'redirect' | 'extra' | 'after' | 'reduce'
>;

/** Whom else it could be aimed at, but for those whose `ward` has turned it away already. A Reaction has no choice. */
function otherTarget(
  state: HasRules,
  { use, done = [] }: StepOf<'attack' | 'targeted'>,
  ward: Use,
): Creature | undefined {
  const actor = creatureOf(state, use.actorId);
  const target = powersOf(actor).find(({ id }) => id === use.powerId)?.activity.target;
  if (!target || use.tags.includes('reaction')) return undefined;
  return byDistance(state, actor.id, foesOf(state, actor)).find(
    (foe) =>
      foe.id !== use.targetId &&
      !done.includes(`${foe.id} ${ward.powerId ?? ''}`) &&
      isFair(state, use, target, foe) &&
      !isUnaffected(state, use, foe),
  );
}

/** A trigger's ops that change the step which it answers: the nearest of that kind on the stack. */
export function amendmentBy(play: Play, use: Use, op: AmendingOp): Amendment<RulesStep> {
  const situation = situationOf(play.state, use);
  const source = use.nameId;
  const rolled = (formula: Formula = 0): StepOf<'rolled'>['bonuses'] =>
    asBonuses(rollAmount(play, amountOf(situation, formula), source), source);
  const to = <Name extends RulesStep['step']>(
    name: Name,
    change: (step: StepOf<Name>) => RulesStep,
  ): Amendment<RulesStep> => ({
    amend: (step) => (isStep(step, name) ? change(step) : undefined),
  });
  switch (op.do) {
    case 'adjust':
      return to('rolled', (step) => ({ ...step, bonuses: [...step.bonuses, ...rolled(op.add)] }));
    case 'reroll':
      return to('rolled', (step) => {
        if (step.dice.length === 0) return step;
        // One die is rolled again, so the other of two still counts against it.
        const [other] = step.dice.filter(({ dropped }) => dropped).slice(-1);
        const fresh = throwD20(play, step, op.edge ?? 'none');
        const face = fresh.find(({ dropped }) => !dropped)?.face ?? 0;
        const edge = op.edge ? 'none' : edgeOf(step);
        const stands =
          other && edge !== 'none' && (edge === 'advantage' ? other.face > face : other.face < face)
            ? other
            : undefined;
        const old = step.dice.map((die) => ({ ...die, dropped: die !== stands }));
        const dice = [...old, ...fresh.map((die) => (stands ? { ...die, dropped: true } : die))];
        return {
          ...step,
          dice,
          bonuses: [...step.bonuses, ...(op.add === undefined ? [{ source, value: 0 }] : rolled(op.add))],
        };
      });
    case 'decide':
      return to('rolled', (step) => ({
        ...step,
        decided: op.outcome,
        bonuses: [...step.bonuses, { source, value: 0 }],
      }));
    case 'cancel':
      if (use.trigger?.on === 'casts')
        return to('release', (step) => ({
          ...step,
          cancelled: true,
          slot: op.spends ? undefined : step.slot,
        }));
      return to(use.trigger?.on === 'is-targeted' ? 'targeted' : 'attack', (step) => {
        const other = op.diverts && otherTarget(play.state, step, use);
        return other ? { ...step, use: { ...step.use, targetId: other.id } } : { ...step, cancelled: true };
      });
    case 'redirect': {
      const { positions = {} } = play.state.rules.fight ?? {};
      if (!positions[use.actorId] || !positions[use.targetId]) return { amend: () => undefined };
      const [here, there] = [squareOf(play.state, use.actorId), squareOf(play.state, use.targetId)];
      play.emit({ type: 'creature-moved', creatureId: use.actorId, to: there, feet: 0 });
      play.emit({ type: 'creature-moved', creatureId: use.targetId, to: here, feet: 0 });
      return to('attack', (step) => ({ ...step, use: { ...step.use, targetId: use.targetId } }));
    }
    case 'extra':
      return to('hit', (step) => {
        const extra = { source, amount: amountOf(situation, op.amount), type: typeFor(situation, op.type) };
        return { ...step, use: { ...step.use, extra: [...(step.use.extra ?? []), extra] } };
      });
    case 'after':
      return to('hit', (step) => ({ ...step, after: [...step.after, { use, ops: op.steps }] }));
    case 'reduce':
      return to('damage', (step) => {
        const cuts =
          op.amount === 'half' ? [{ source, value: Math.ceil(incoming(step) / 2) }] : rolled(op.amount);
        return { ...step, reduced: [...step.reduced, ...cuts.map((cut) => ({ ...cut, value: -cut.value }))] };
      });
  }
}
