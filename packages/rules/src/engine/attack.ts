import type { Question } from '@ai-dm/table';
import type { Activity } from '../model/activity.ts';
import type { Creature } from '../model/creature.ts';
import type { HasRules } from '../model/state.ts';
import type { RulesStep, StepOf } from '../model/steps.ts';
import { activitiesOf } from '../sheet/activities.ts';
import { armorClassOf, canAct, has } from '../sheet/traits.ts';
import { attackRoll, edgeOf, rollD20 } from './d20.ts';
import { endEffectsOn } from './effects.ts';
import { canAfford } from './perform.ts';
import { creatureOf, FEET_PER_SQUARE, feetBetween, fightOf, isPlayed, type Play } from './play.ts';

export const canReact = (state: HasRules, creature: Creature): boolean =>
  canAct(creature) && !fightOf(state).reacted.includes(creature.id);

export function rollAttack(play: Play, { use, attack }: StepOf<'attack'>): RulesStep[] {
  const { roll } = rollD20(play, attackRoll(play.state, use, attack));
  endEffectsOn(play, use.actorId, 'attack', use.targetId);
  endEffectsOn(play, use.targetId, 'attacked');
  if (roll.outcome === 'miss') {
    play.emit({
      type: 'attack-resolved',
      creatureId: use.actorId,
      targetId: use.targetId,
      nameId: use.nameId,
      melee: attack.melee,
      outcome: 'miss',
    });
    return (attack.onMiss ?? []).map((result) => ({ step: 'result', use, result }));
  }
  const helpless =
    has(creatureOf(play.state, use.targetId), 'srd:unconscious') &&
    feetBetween(play.state, use.actorId, use.targetId) <= FEET_PER_SQUARE;
  const hit = { melee: attack.melee, critical: roll.outcome === 'critical' || helpless, edge: edgeOf(roll) };
  return [{ step: 'hit', use: { ...use, hit }, attack, total: roll.total }];
}

function reactionsToHit(state: HasRules, target: Creature): Activity[] {
  if (!isPlayed(state, target.id) || !canReact(state, target)) return [];
  return activitiesOf(target).filter(
    (activity) => activity.activation === 'reaction' && canAfford(state, target, activity),
  );
}

/** The moment between a hit and its damage, where Shield is cast. */
export function landHit(play: Play, step: StepOf<'hit'>, choice?: string): RulesStep[] | Question {
  const { use, attack, total } = step;
  const target = creatureOf(play.state, use.targetId);
  const reactions = reactionsToHit(play.state, target).map(({ id }) => id);
  if (choice === undefined && reactions.length > 0)
    return { figureId: target.id, choices: [...reactions, 'decline'] };
  if (choice !== undefined && choice !== 'decline') {
    return [
      { step: 'perform', creatureId: target.id, activityId: choice, targetId: target.id, asReaction: true },
      step,
    ];
  }
  const outcome = use.hit?.critical ? 'critical' : total < armorClassOf(target) ? 'turned' : 'hit';
  play.emit({
    type: 'attack-resolved',
    creatureId: use.actorId,
    targetId: target.id,
    nameId: use.nameId,
    melee: attack.melee,
    outcome,
  });
  return (outcome === 'turned' ? (attack.onMiss ?? []) : attack.onHit).map((result) => ({
    step: 'result',
    use,
    result,
  }));
}
