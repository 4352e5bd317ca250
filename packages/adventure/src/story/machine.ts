import { companyOf, partyOf, RULES_MACHINE } from '@ai-dm/rules';
import { must, type StepMachine } from '@ai-dm/table';
import { fightOnShownMap } from '../exploring/fights.ts';
import { afterStep, lookAround, runExploringStep, watchTheFight } from '../exploring/machine.ts';
import { settleBack } from '../exploring/monsters.ts';
import { isExploringStep } from '../exploring/steps.ts';
import { evenTheOdds } from '../party/even-odds.ts';
import { byHabit } from '../party/habits.ts';
import { runRulesStep } from '../rulings/machine.ts';
import { line } from '../scripted/lines.ts';
import { beginEncounter, closeEncounter, defeat, foesYield, inventEncounter } from './encounters.ts';
import type { GameEvent } from './events.ts';
import { PACK_GUARD } from './guard.ts';
import {
  applyOutcome,
  endAdventure,
  enterScene,
  hazardSteps,
  meetThosePresent,
  nextOmen,
} from './outcomes.ts';
import { adventureOf, type Game, type GameState } from './state.ts';
import { gameStepSchema, isStoryStep, type GameStep, type StoryStep } from './steps.ts';

function runStoryStep(game: Game, step: StoryStep): GameStep[] {
  switch (step.step) {
    case 'outcome':
      return applyOutcome(game, step.heroId, step.outcome);
    case 'fork':
      game.emit({ type: 'plan-branched', success: game.state.rules.lastTest });
      return applyOutcome(game, step.heroId, game.state.rules.lastTest ? step.success : step.failure);
    case 'hazard':
      return hazardSteps(game.state, step.heroId, step.hazard);
    case 'enter':
      return enterScene(game, step.heroId, step.sceneId);
    case 'encounter':
      if (step.authored) evenTheOdds(game, step.encounterId);
      return beginEncounter(game, step, fightOnShownMap);
    case 'ending':
      return endAdventure(game, step.endingId);
    case 'trade':
      game.emit({
        type: 'goods-changed',
        creatureId: step.heroId,
        coins: step.coins,
        items: step.items,
        used: false,
      });
      return [];
    case 'pick-fight': {
      const { statBlock, name } = must(adventureOf(game.state).npcs, step.npcId);
      game.emit({ type: 'story-advanced', text: line(game.state.table.language, 'tell.brawl', { name }) });
      return inventEncounter(game, `brawl-${step.npcId}`, [{ statBlock, npc: step.npcId, morale: 'yields' }]);
    }
    case 'part':
      game.emit({ type: 'party-parted', heroIds: step.heroIds });
      return [];
    case 'parley-result':
      if (game.state.rules.lastTest) foesYield(game, 'yielded');
      return [];
  }
}

function settle(game: Game): GameStep[] {
  if (game.state.story.endingId) return [];
  watchTheFight(game);
  const before = game.state;
  const steps = RULES_MACHINE.settle(game);
  if (before.rules.fight && !game.state.rules.fight) settleBack(game, before);
  if (steps.length > 0 || game.state.rules.fight) return steps;
  const party = partyOf(game.state);
  const heroId = (party.find(({ life }) => life === 'alive') ?? party[0])?.id;
  if (heroId === undefined) {
    // The fight's last hero has left the table, and its result is nobody else's.
    if (game.state.story.encounterId) game.emit({ type: 'encounter-closed' });
    return [];
  }
  if (game.state.story.encounterId)
    return closeEncounter(game, heroId, game.state.story.encounterId, before.rules.fight);
  if (party.every(({ life }) => life !== 'alive')) {
    // A sidekick watches over a stable hero.
    const wakesAt = party.find(({ life }) => life === 'stable')?.wakesAt;
    const watched = wakesAt !== undefined && companyOf(game.state).some(({ life }) => life === 'alive');
    return watched
      ? [{ step: 'time', seconds: Math.max(1, wakesAt - game.state.rules.clock) }]
      : defeat(game, heroId);
  }
  meetThosePresent(game);
  const outcome = nextOmen(game);
  return outcome ? [{ step: 'outcome', heroId, outcome }] : lookAround(game);
}

type Machine = StepMachine<GameState, GameEvent, GameStep>;

const run: Machine['run'] = (game, step, choice) => {
  if (isExploringStep(step)) return runExploringStep(game, step);
  const before = game.state;
  const next = isStoryStep(step) ? runStoryStep(game, step) : runRulesStep(game, step, choice);
  if (Array.isArray(next)) return afterStep(game, before, step, next);
  if (!('choices' in next)) return next;
  const habitual = byHabit(game.state, step, next);
  return typeof habitual === 'string' ? run(game, step, habitual) : habitual;
};

export const MACHINE: Machine = { schema: gameStepSchema, run, settle, guard: PACK_GUARD };
