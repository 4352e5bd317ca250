import type { Question, StepMachine } from '@ai-dm/table';
import type { RulesEvent } from '../model/events.ts';
import type { HasRules } from '../model/state.ts';
import { rulesStepSchema, type RulesStep, type StepOf } from '../model/steps.ts';
import { canAct, has } from '../sheet/traits.ts';
import { landHit, rollAttack } from './attack.ts';
import { checkOrSave, rollD20 } from './d20.ts';
import { fell, rollDeathSave } from './damage.ts';
import { beginEffect, endConcentration, isConcentrating } from './effects.ts';
import { endFight, endTurn, leave, resultOf, standUp, startTurn } from './fight.ts';
import { legalActions } from './legal-actions.ts';
import { move, opportunityAttack } from './movement.ts';
import { applyResult, perform } from './perform.ts';
import { creatureOf, isMarked, isPlayed, partyOf, type Play } from './play.ts';
import { monsterMove } from './tactics.ts';
import { rest } from './time.ts';

const GUIDANCE = 'srd:guidance';

/** A hero who knows Guidance is offered it on the Roll button, which saves casting it first. */
function mayGuide(state: HasRules, { creatureId, skill }: StepOf<'test'>): boolean {
  const hero = creatureOf(state, creatureId);
  return (
    skill !== undefined &&
    !state.rules.fight &&
    hero.build.kind === 'character' &&
    hero.build.character.spells.includes(GUIDANCE) &&
    !has(hero, GUIDANCE)
  );
}

function rollTest(play: Play, step: StepOf<'test'>, choice?: string): RulesStep[] | Question {
  const { creatureId } = step;
  const guidable = mayGuide(play.state, step);
  if (choice === undefined && isPlayed(play.state, creatureId) && !play.state.table.settings.autoRoll) {
    return {
      figureId: creatureId,
      choices: guidable ? ['roll', GUIDANCE] : ['roll'],
      withdrawable: step.withdrawable,
    };
  }
  if (choice === GUIDANCE || (choice === undefined && guidable && !isConcentrating(play.state, creatureId))) {
    endConcentration(play, creatureId);
    beginEffect(
      play,
      creatureId,
      { traitId: GUIDANCE, sourceId: creatureId, against: step.skill, concentration: true },
      { seconds: 60 },
    );
  }
  rollD20(play, checkOrSave(play.state, step));
  return [];
}

function finishTurn({ state }: Play, { creatureId, turn }: StepOf<'finish-turn'>): RulesStep[] {
  const { fight } = state.rules;
  if (fight?.turn !== turn || !fight.acting || !isMarked(state, 'action') || resultOf(state)) return [];
  const running = isMarked(state, 'dash') || has(creatureOf(state, creatureId), 'srd:disengage');
  return running || legalActions(state, creatureId).some(({ kind }) => kind === 'attack')
    ? []
    : [{ step: 'end-turn', creatureId }];
}

function run(play: Play, step: RulesStep, choice: string | undefined): RulesStep[] | Question {
  switch (step.step) {
    case 'perform':
      return perform(play, step);
    case 'attack':
      return rollAttack(play, step);
    case 'hit':
      return landHit(play, step, choice);
    case 'result':
      return applyResult(play, step.use, step.result);
    case 'test':
      return rollTest(play, step, choice);
    case 'branch':
      return (play.state.rules.lastTest ? step.onSuccess : step.onFailure).map((result) => ({
        step: 'result',
        use: step.use,
        result,
      }));
    case 'fell':
      return fell(play, step, choice);
    case 'death-save':
      return rollDeathSave(play, step, choice);
    case 'move':
      return move(play, step);
    case 'opportunity':
      return opportunityAttack(play, step, choice);
    case 'leave':
      return leave(play, step);
    case 'start-turn':
      return startTurn(play);
    case 'end-turn':
      return endTurn(play, step);
    case 'finish-turn':
      return finishTurn(play, step);
    case 'rest':
      return rest(play, step);
  }
}

/** Runs the game until a player has something to decide. */
function settle(play: Play): RulesStep[] {
  const result = play.state.rules.fight && resultOf(play.state);
  if (result) endFight(play, result);
  const { fight } = play.state.rules;
  if (!fight)
    return partyOf(play.state)
      .filter(({ life }) => life === 'dying')
      .map(({ id }) => ({ step: 'death-save', creatureId: id }));
  if (!fight.acting || fight.current === null) return [{ step: 'start-turn' }];
  const creature = creatureOf(play.state, fight.current);
  if (!canAct(creature) || fight.out[creature.id]) return [{ step: 'end-turn', creatureId: creature.id }];
  // A natural 20 on a Death Saving Throw leaves the hero with the whole turn.
  if (fight.movedFeet === 0) standUp(play, creature);
  return isPlayed(play.state, creature.id) ? [] : monsterMove(play.state, creature);
}

export const RULES_MACHINE: StepMachine<HasRules, RulesEvent, RulesStep> = {
  schema: rulesStepSchema,
  run,
  settle,
};
