import type { HasRules } from '../model/state.ts';
import type { RulesStep, StepOf } from '../model/steps.ts';
import { maxHitPointsOf } from '../sheet/body.ts';
import { creatureOf } from '../space/field.ts';
import { walkerFor } from '../space/riders.ts';
import { attackRoll } from './attack-roll.ts';
import { checkOrSave, type D20Test } from './d20.ts';
import { beginEffect, endEffects } from './effects.ts';
import { joinFight } from './fight.ts';
import { changeLife, countDeathSaves, die, revive } from './life.ts';
import type { Play, RulesDraft } from './play.ts';
import { stakesOf } from './attacking.ts';
import { rollD20, showRoll } from './rolls.ts';
import { plainUse } from './use.ts';
import { relocate } from './zone-effects.ts';

/** The figure is exact: no Resistance, Reaction or Concentration save comes into it. What 0 Hit Points mean is up to the rules. */
function setHitPoints(play: Play, creatureId: string, wanted: number): RulesStep[] {
  if (wanted > 0 && creatureOf(play.state, creatureId).life === 'dead') {
    revive(play, creatureId, 0, 'hit-points');
    joinFight(play, creatureOf(play.state, creatureId));
  }
  const self = creatureOf(play.state, creatureId);
  const most = maxHitPointsOf(self);
  play.emit({ type: 'hit-points-set', creatureId, hitPoints: Math.max(0, Math.min(most, wanted)) });
  if (wanted > 0) {
    if (self.life !== 'alive') changeLife(play, creatureId, 'alive');
    return [];
  }
  if (self.build.kind === 'character' && -wanted >= most) return die(play, creatureId);
  if (self.life !== 'alive') return wanted < 0 ? countDeathSaves(play, creatureId, 0, 1) : [];
  return [{ step: 'drop', use: plainUse(creatureId, creatureId, 'hazard'), amount: self.hitPoints - wanted }];
}

export function overrule(
  play: Play,
  { creatureId, hitPoints, begins, ends, to }: StepOf<'overrule'>,
): RulesStep[] {
  if (to) return relocate(play, walkerFor(play.state, creatureOf(play.state, creatureId)).id, to, 0);
  if (ends) endEffects(play, ({ key }, { id }) => id === creatureId && ends.includes(key));
  if (begins) beginEffect(play, creatureId, { key: play.newId(), traitId: begins, sourceId: creatureId });
  return hitPoints === undefined ? [] : setHitPoints(play, creatureId, hitPoints);
}

export type RollStep = StepOf<'test' | 'attack' | 'rolled'>;

export const testOf = (state: HasRules, step: StepOf<'test' | 'attack'>): D20Test =>
  step.step === 'test' ? checkOrSave(state, step) : attackRoll(state, step.use, step.attack);

/** The roll with the outcome that the GM gives it, which nothing can change any more. One that has yet to fall gets no die. */
export function ruledRoll(state: HasRules, step: RollStep, decided: 'success' | 'failure'): StepOf<'rolled'> {
  if (step.step === 'rolled') return { ...step, decided, ruled: true };
  const { creatureId, otherId, test, nameId, tags, dc } = testOf(state, step);
  const facts = { creatureId, otherId, test, nameId, tags, dc };
  const then = step.step === 'test' ? step.then : stakesOf(step);
  const bare = { dice: [], bonuses: [], advantage: [], disadvantage: [] };
  return { step: 'rolled', ...facts, ...bare, then, decided, ruled: true };
}

/** The die and its modifiers alone: no trigger answers it, and nothing follows. */
export function rollPlainly(draft: RulesDraft, step: StepOf<'test'>): void {
  const play: Play = { ...draft, soon: [] };
  showRoll(play, rollD20(play, checkOrSave(draft.state, step)));
}
