import type { Amendment } from '@ai-dm/table';
import { ITEM } from '../content/content.ts';
import type { RulesStep, StepOf, Use } from '../model/steps.ts';
import { canAct } from '../sheet/body.ts';
import { amountOf, creatureAs, holds, numberOf, situationOf } from '../sheet/judge.ts';
import { resourcesOf } from '../sheet/resources.ts';
import { slotId } from '../sheet/stats.ts';
import { byDistance, creatureOf, foesOf, isPresent } from '../space/field.ts';
import { isNear } from '../space/ground.ts';
import { bestUse } from '../tactics/worth.ts';
import type { Op, OpOf } from '../vocabulary/ops.ts';
import { amendmentBy } from './amendments.ts';
import { spendReaction } from './costs.ts';
import { checkFor, saveAgainst, traitIdOf } from './d20.ts';
import { rollDamage } from './damage-dice.ts';
import { disarm } from './dropping.ts';
import { dispel, endByOp, giveEffect, moveZone, store, summon, transform } from './effect-ops.ts';
import { changeLife, lose, restore, revive, slay } from './life.ts';
import { moveByOp } from './move-op.ts';
import { mark, opsStep, rollAmount, spend, totalOf, type Play } from './play.ts';
import { changePosture } from './posture.ts';
import { afterTest } from './rolls.ts';
import { gathered } from './targets.ts';
import { performStep } from './triggers.ts';

function save(play: Play, use: Use, op: OpOf<'save'>): RulesStep[] {
  const situation = situationOf(play.state, use);
  const test = saveAgainst(play.state, use, op);
  const sure =
    op.succeeds && holds(situation, op.succeeds)
      ? true
      : op.fails && holds(situation, op.fails)
        ? false
        : undefined;
  return sure === undefined || !test.then
    ? [test]
    : afterTest(play.state, { ...test, tags: ['save'] }, sure, test.then);
}

function repeat(play: Play, given: Use, op: OpOf<'repeat'>): RulesStep[] {
  const { state } = play;
  const [next = given.targetId, ...later] = given.aimIds ?? [];
  const use = later.length > 0 ? { ...given, targetId: next, aimIds: [...later, next] } : given;
  const count = numberOf(situationOf(state, use), op.count);
  const actor = creatureOf(state, use.actorId);
  const standing =
    use.targetId === actor.id ||
    (isPresent(state, use.targetId) && creatureOf(state, use.targetId).life === 'alive');
  const targetId = standing
    ? use.targetId
    : byDistance(state, actor.id, foesOf(state, actor)).find(({ id }) =>
        isNear(state, actor.id, id, use.origin.range),
      )?.id;
  if (count < 1 || !targetId || (use.tags.includes('attack') && !canAct(actor))) return [];
  const warded = use.tags.includes('casting') && use.tags.includes('harms') && !use.tags.includes('attack');
  const once: RulesStep = { step: warded ? 'targeted' : 'ops', use: { ...use, targetId }, ops: op.steps };
  return [once, ...opsStep({ ...use, targetId }, [{ do: 'repeat', count: count - 1, steps: op.steps }])];
}

function regainSlots(play: Play, use: Use, { levels, highest }: OpOf<'regain-slots'>): void {
  let left = numberOf(situationOf(play.state, use), levels);
  for (let level = highest; level > 0; level--)
    while (level <= left && (creatureOf(play.state, use.targetId).spent[slotId(level)] ?? 0) > 0) {
      spend(play, use.targetId, slotId(level), -1);
      left -= level;
    }
}

const MOST_AT_ONCE = 100;

/** The ops that change something at once, and lead to nothing further. */
function change(play: Play, use: Use, op: Op): void {
  const situation = situationOf(play.state, use);
  const rolled = (formula: string | number = 1): number =>
    totalOf(rollAmount(play, amountOf(situation, formula), use.nameId));
  const { id: creatureId, life, items } = creatureOf(play.state, use.targetId);
  const { fight } = play.state.rules;
  switch (op.do) {
    case 'stabilise':
      if (life === 'dying') changeLife(play, creatureId, 'stable');
      return;
    case 'revive':
      if (life === 'dead') revive(play, creatureId, rolled(op.hitPoints), use.nameId);
      return;
    case 'remove':
      if (fight?.positions[creatureId])
        play.emit({ type: 'creature-withdrew', creatureId, how: op.how ?? 'vanished' });
      return;
    case 'mark':
      for (let count = Math.min(MOST_AT_ONCE, rolled(op.count)); count > 0; count--)
        mark(play, `${op.name} ${creatureId}`);
      return;
    case 'dash':
      mark(play, 'dash');
      return;
    case 'disarm':
      disarm(play, creatureId);
      return;
    case 'preserve':
      if (life === 'dead')
        play.emit({
          type: 'corpse-preserved',
          creatureId,
          until: play.state.rules.clock + rolled(op.seconds),
        });
      return;
    case 'spend-reaction':
      spendReaction(play, creatureId);
      return;
    case 'regain':
      // A feature can make a spell slot beyond those that the caster has.
      if (op.resource.startsWith('spell-slot'))
        spend(play, creatureId, op.resource, -rolled(op.amount), -Infinity);
      else if (op.resource in resourcesOf(creatureOf(play.state, creatureId)))
        spend(play, creatureId, op.resource, -rolled(op.amount));
      return;
    case 'regain-slots':
      regainSlots(play, use, op);
      return;
    case 'give': {
      // No more can be taken away than is there.
      const itemId = traitIdOf(use, op.item);
      const count = Math.max(rolled(op.count), -(items[itemId] ?? 0));
      if (count !== 0 && ITEM.has(itemId))
        play.emit({ type: 'goods-changed', creatureId, coins: 0, items: { [itemId]: count }, used: false });
      return;
    }
    case 'grant':
      for (let count = fight ? Math.min(MOST_AT_ONCE, rolled(op.count)) : 0; count > 0; count--)
        play.emit({
          type: 'credit-granted',
          credit: { key: play.newId(), only: op.only, tags: op.tags, action: op.action },
        });
  }
}

function runOp(play: Play, use: Use, op: Op): RulesStep[] {
  const { state } = play;
  const situation = situationOf(state, use);
  switch (op.do) {
    case 'attack':
      return [{ step: 'attack', use, attack: op }];
    case 'save':
      return save(play, use, op);
    case 'heal':
      return restore(play, use, op.amount);
    case 'temporary':
      return [
        {
          step: 'temporary',
          use,
          rolled: rollAmount(play, amountOf(situation, op.amount), use.nameId, {
            ability: use.origin.ability,
          }),
        },
      ];
    case 'kill':
      return slay(play, use);
    case 'lose':
      return lose(play, use, totalOf(rollAmount(play, amountOf(situation, op.amount), use.nameId)));
    case 'drop':
      return lose(play, use, creatureOf(state, use.targetId).hitPoints);
    case 'rest':
      return [{ step: 'refresh', creatureId: use.targetId }];
    case 'effect':
    case 'zone':
      return giveEffect(play, use, op);
    case 'move-zone':
      return moveZone(play, use, op);
    case 'summon':
      return summon(play, use, op);
    case 'transform':
      return transform(play, use, op);
    case 'end':
    case 'end-this':
      return endByOp(play, use, op);
    case 'dispel':
      return dispel(play, use, op);
    case 'store':
      return store(play, use, op);
    case 'move':
      return moveByOp(play, use, op);
    case 'posture':
      return changePosture(play, use, op);
    case 'use':
    case 'cast': {
      const best = bestUse(state, use, op);
      return best
        ? [{ ...performStep(best.intent, [best.targetId]), granted: true, slot: use.from?.readied?.slot }]
        : [];
    }
    case 'each':
      return [
        { step: 'spread', use, targetIds: gathered(state, use, op).map(({ id }) => id), ops: op.steps },
      ];
    case 'repeat':
      return repeat(play, use, op);
    case 'if':
      return opsStep(use, holds(situation, op.test) ? op.then : op.else);
    case 'roll': {
      const total = totalOf(rollAmount(play, amountOf(situation, op.dice), use.nameId));
      return opsStep({ ...use, total }, op.table.find(({ upTo }) => total <= upTo)?.steps);
    }
    default:
      change(play, use, op);
      return [];
  }
}

const AMENDING = ['adjust', 'reroll', 'decide', 'cancel', 'redirect', 'extra', 'after', 'reduce'] as const;
const amends = (op: Op): op is OpOf<(typeof AMENDING)[number]> => AMENDING.some((name) => name === op.do);

export function runOps(play: Play, { use: given, ops }: StepOf<'ops'>): RulesStep[] | Amendment<RulesStep> {
  const [op, ...rest] = ops;
  // A zone may have been moved by the op before.
  const area = creatureOf(play.state, given.actorId).effects.find(
    ({ key }) => key === given.from?.effectKey,
  )?.area;
  const use = area && area !== given.area && !given.ownArea ? { ...given, area } : given;
  const situation = situationOf(play.state, use);
  const targetId = op && creatureAs(situation, op.to ?? 'target')?.id;
  if (!op || !targetId || !holds(situation, op.when)) return opsStep(use, rest);
  const aimed = { ...use, targetId };
  if (amends(op))
    return rest.length > 0 ? [...opsStep(use, [op]), ...opsStep(use, rest)] : amendmentBy(play, aimed, op);
  if (op.do === 'check') return [checkFor(play.state, use, op), ...opsStep(use, rest)];
  if (op.do !== 'damage') return [...runOp(play, aimed, op), ...opsStep(use, rest)];

  const end = ops.findIndex((next) => next.do !== 'damage' || next.to !== op.to);
  const [instance, later] = end < 0 ? [ops, []] : [ops.slice(0, end), ops.slice(end)];
  const parts =
    use.shared?.damage ??
    rollDamage(
      play,
      aimed,
      instance.filter((next) => next.do === 'damage').filter(({ when }) => holds(situation, when)),
    );
  const damage = { step: 'damage', use: aimed, parts, reduced: [] } satisfies Partial<RulesStep>;
  return op.to ? [{ ...damage, rest: [] }, ...opsStep(use, later)] : [{ ...damage, rest: later }];
}
