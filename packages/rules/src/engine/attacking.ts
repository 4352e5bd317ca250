import type { Question } from '@ai-dm/table';
import type { HasRules } from '../model/state.ts';
import type { Moment, RulesStep, StepOf } from '../model/steps.ts';
import { triggersOf } from '../sheet/powers.ts';
import { creatureOf, isPresent } from '../space/field.ts';
import { attackRoll } from './attack-roll.ts';
import { opsStep, type Play } from './play.ts';
import { type Rolled, rollD20 } from './rolls.ts';
import { offer } from './triggers.ts';

function aboutToAttack(state: HasRules, { use, attack }: StepOf<'attack'>): Moment[] {
  const hindered =
    triggersOf(creatureOf(state, use.actorId), 'attacks').length > 0 &&
    attackRoll(state, use, attack).disadvantage.length > 0;
  const facts = {
    tags: [attack.ranged ? 'ranged' : 'melee', ...use.tags, ...(hindered ? ['disadvantage'] : [])],
    powerId: use.powerId,
  };
  return [
    { on: 'attacks', subjectId: use.actorId, otherId: use.targetId, ...facts },
    { on: 'is-attacked', subjectId: use.targetId, otherId: use.actorId, ...facts },
  ];
}

export const stakesOf = ({ use, attack }: StepOf<'attack'>): Rolled['then'] => ({
  use,
  pass: attack.hit,
  fail: attack.miss ?? [],
  half: attack.halfOnMiss,
});

export function rollAttack(play: Play, step: StepOf<'attack'>, choice?: string): RulesStep[] | Question {
  const { use, attack } = step;
  if (step.cancelled === true || !isPresent(play.state, use.targetId)) return [];
  return (
    offer(play.state, step, aboutToAttack(play.state, step), choice) ?? [
      rollD20(play, attackRoll(play.state, use, attack), stakesOf(step)),
    ]
  );
}

const hits = ({ use }: StepOf<'hit'>): Moment => ({
  on: 'hits',
  subjectId: use.actorId,
  otherId: use.targetId,
  tags: use.tags,
  powerId: use.powerId,
});

/** The moment between a hit and its damage, where a smite is cast. */
export function landHit(play: Play, step: StepOf<'hit'>, choice?: string): RulesStep[] | Question {
  const { use, ops, after } = step;
  const moment = hits(step);
  return (
    offer(play.state, step, [moment], choice) ?? [
      ...opsStep(use, ops),
      ...after.flatMap((later) => opsStep(later.use, later.ops)),
      { step: 'happen', moment: { ...moment, on: 'after-hit' } },
      { step: 'happen', moment: { ...moment, on: 'was-hit', subjectId: use.targetId, otherId: use.actorId } },
    ]
  );
}
