import type { Ability } from '@ai-dm/shared';
import { inCone, inSight } from '@ai-dm/table';
import type { Activity, ActivityStep, Result, Save } from '../model/activity.ts';
import type { Creature } from '../model/creature.ts';
import type { HasRules } from '../model/state.ts';
import type { RulesStep, StepOf, Use } from '../model/steps.ts';
import { activitiesOf } from '../sheet/activities.ts';
import { abilityBonus, SPELL_SLOT, statsOf, usesLeft } from '../sheet/stats.ts';
import { canAct, sumOf } from '../sheet/traits.ts';
import { checkOrSave } from './d20.ts';
import { changeLife, dealDamage, heal, rollDamage } from './damage.ts';
import { beginEffect, endConcentration, endEffectsOn } from './effects.ts';
import {
  alliesOf,
  creatureOf,
  FEET_PER_SQUARE,
  feetBetween,
  fightOf,
  foesOf,
  isMarked,
  mark,
  present,
  rollDice,
  spend,
  squareOf,
  totalOf,
  type Play,
} from './play.ts';

/** The resource that would pay. A creature spends one spell slot a turn at most. */
export function costOf(state: HasRules, creature: Creature, activity: Activity): string | undefined {
  return activity.costs?.find(
    (resource) =>
      usesLeft(creature, resource) > 0 &&
      !(resource === SPELL_SLOT && isMarked(state, `slot ${creature.id}`)),
  );
}

export function canAfford(state: HasRules, creature: Creature, activity: Activity): boolean {
  return (
    (!activity.costs || costOf(state, creature, activity) !== undefined) &&
    (!activity.consumes || activity.consumes in creature.items)
  );
}

export function useOf(
  creatureId: string,
  { nameId, ability, concentration, weapon }: Activity,
  targetId: string,
): Use {
  return {
    actorId: creatureId,
    targetId,
    nameId,
    ability,
    concentration,
    weapon: weapon && { precise: weapon.precise },
  };
}

export function targetsOf(state: HasRules, actor: Creature, { target }: Activity, aimedAt: string): string[] {
  if (target.area?.shape === 'sphere') {
    const { size } = target.area;
    return foesOf(state, actor)
      .map(({ id }) => id)
      .filter((id) => feetBetween(state, id, aimedAt) <= size);
  }
  if (target.area) {
    const length = target.area.size / FEET_PER_SQUARE;
    const origin = squareOf(state, actor.id);
    const caught = (id: string): boolean =>
      inCone(origin, squareOf(state, aimedAt), length, squareOf(state, id)) &&
      inSight(fightOf(state).grid, origin, squareOf(state, id));
    return present(state)
      .map(({ id }) => id)
      .filter(caught);
  }
  const others = alliesOf(state, actor)
    .map(({ id }) => id)
    .filter((id) => id !== aimedAt && feetBetween(state, id, actor.id) <= target.range);
  return [aimedAt, ...others].slice(0, target.count ?? 1);
}

function pay(play: Play, actor: Creature, activity: Activity, asReaction: boolean): void {
  const resource = costOf(play.state, actor, activity);
  if (resource) spend(play, actor.id, resource);
  if (resource === SPELL_SLOT) mark(play, `slot ${actor.id}`);
  if (activity.consumes)
    play.emit({
      type: 'goods-changed',
      creatureId: actor.id,
      coins: 0,
      items: { [activity.consumes]: -1 },
      used: true,
    });
  if (asReaction) {
    play.emit({ type: 'reaction-spent', creatureId: actor.id });
    return;
  }
  mark(play, activity.activation);
  if (activity.weapon?.light) mark(play, activity.weapon.extra ? 'extra-attack' : `light ${activity.id}`);
}

export function perform(
  play: Play,
  { creatureId, activityId, targetId, asReaction = false }: StepOf<'perform'>,
): RulesStep[] {
  const actor = creatureOf(play.state, creatureId);
  const activity = activitiesOf(actor).find(({ id }) => id === activityId);
  // The walk that came first may have been cut short by an Opportunity Attack.
  if (!activity || !canAct(actor) || feetBetween(play.state, creatureId, targetId) > activity.target.range)
    return [];
  pay(play, actor, activity, asReaction);
  if (activity.concentration) endConcentration(play, creatureId);
  play.emit({
    type: 'activity-used',
    creatureId,
    nameId: activity.nameId,
    targetId,
    attack: activity.steps[0]?.do === 'attack',
  });
  if (activity.kind === 'spell') endEffectsOn(play, creatureId, 'spell');
  const uses = targetsOf(play.state, actor, activity, targetId).map((id) => useOf(creatureId, activity, id));
  return activity.steps.flatMap((step) => {
    const shared =
      step.do === 'save' && activity.target.area
        ? withDamageRolled(play, useOf(creatureId, activity, targetId), step)
        : step;
    return uses.flatMap((use) => stepsFor(play.state, use, shared));
  });
}

function withDamageRolled(play: Play, use: Use, save: Save): Save {
  return {
    ...save,
    onFail: save.onFail.map((result) =>
      result.do === 'damage' ? { ...result, rolled: rollDamage(play, use, result) } : result,
    ),
  };
}

function saveDcOf(state: HasRules, use: Use): number {
  const actor = creatureOf(state, use.actorId);
  return 8 + statsOf(actor).proficiency + abilityBonus(actor, use.ability ?? 'str').value;
}

export function saveAgainst(state: HasRules, use: Use, save: Save): StepOf<'test'> {
  const against = save.onFail.flatMap((result) => (result.do === 'effect' ? [result.traitId] : []));
  const test = (ability: Ability): StepOf<'test'> => ({
    step: 'test',
    creatureId: use.targetId,
    kind: 'save',
    ability,
    dc: saveDcOf(state, use),
    against,
  });
  const bonus = (step: StepOf<'test'>): number => sumOf(checkOrSave(state, step).bonuses);
  return save.abilities.map(test).reduce((best, next) => (bonus(next) > bonus(best) ? next : best));
}

export const hideCheck = (creatureId: string): StepOf<'test'> => ({
  step: 'test',
  creatureId,
  kind: 'check',
  ability: 'dex',
  skill: 'stealth',
  dc: 15,
});

function stepsFor(state: HasRules, use: Use, step: ActivityStep): RulesStep[] {
  switch (step.do) {
    case 'attack':
      return [{ step: 'attack', use, attack: step }];
    case 'save': {
      const halved = step.onFail.flatMap((result) =>
        step.halfOnSuccess && result.do === 'damage' ? [{ ...result, halved: true }] : [],
      );
      return [
        saveAgainst(state, use, step),
        { step: 'branch', use, onSuccess: halved, onFailure: step.onFail },
      ];
    }
    case 'hide':
      return [
        hideCheck(use.actorId),
        {
          step: 'branch',
          use,
          onSuccess: [{ do: 'effect', traitId: 'srd:hide', duration: 'lasting' }],
          onFailure: [],
        },
      ];
    default:
      return [{ step: 'result', use, result: step }];
  }
}

export function applyResult(play: Play, use: Use, result: Result): RulesStep[] {
  const actor = creatureOf(play.state, use.actorId);
  switch (result.do) {
    case 'damage':
      return dealDamage(play, use, result);
    case 'heal': {
      const rolled = rollDice(play, result.dice, use.nameId);
      if (result.addAbility && use.ability) rolled.bonuses.push(abilityBonus(actor, use.ability));
      if (result.addLevel) rolled.bonuses.push({ source: 'level', value: statsOf(actor).level });
      heal(play, use.targetId, totalOf(rolled), use.nameId, rolled);
      return [];
    }
    case 'temporary-hit-points': {
      // They do not stack, so the larger number stands.
      const amount = Math.max(
        statsOf(actor).proficiency,
        creatureOf(play.state, use.targetId).temporaryHitPoints,
      );
      play.emit({
        type: 'temporary-hit-points-gained',
        creatureId: use.targetId,
        amount,
        nameId: use.nameId,
        dice: [],
        bonuses: [],
      });
      return [];
    }
    case 'effect': {
      if (creatureOf(play.state, use.targetId).life === 'dead' || play.state.rules.fight?.out[use.targetId])
        return [];
      const effect = {
        traitId: result.traitId,
        sourceId: actor.id,
        concentration: use.concentration,
        dc: saveDcOf(play.state, use),
      };
      if (result.onSelf) beginEffect(play, actor.id, { ...effect, against: use.targetId }, result.duration);
      else beginEffect(play, use.targetId, effect, result.duration);
      return [];
    }
    case 'stabilise':
      changeLife(play, use.targetId, 'stable');
      return [];
    case 'dash':
      mark(play, 'dash');
      return [];
  }
}
