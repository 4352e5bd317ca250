import type { Amendment, Question, StepMachine } from '@ai-dm/table';
import type { RulesEvent } from '../model/events.ts';
import type { HasRules } from '../model/state.ts';
import { rulesStepSchema, type RulesStep, type StepOf } from '../model/steps.ts';
import { canAct, has, heldAs } from '../sheet/body.ts';
import { companyOf, creatureOf, isMarked, isPlayed, isPresent } from '../space/field.ts';
import { compelledTurn, engineMove, legendaryMove } from '../tactics/tactics.ts';
import { consume } from './costs.ts';
import { dealDamage, drop } from './damage.ts';
import { moveDoor } from './doors.ts';
import { pickUp } from './dropping.ts';
import { happen } from './effects.ts';
import { endFight, leave, resultOf, rollInitiative } from './fight.ts';
import { changeGear } from './gear.ts';
import { notice } from './hiding.ts';
import { tidy } from './lapses.ts';
import { legalActions } from './legal-actions.ts';
import { deathSave, die, fell, gainTemporary } from './life.ts';
import { move } from './movement.ts';
import { runOps } from './ops.ts';
import { overrule } from './overruling.ts';
import { perform, release, spread, target } from './perform.ts';
import type { LegalAction } from './plans.ts';
import { mark, type Play, type RulesDraft } from './play.ts';
import { rise } from './posture.ts';
import { landHit, rollAttack } from './attacking.ts';
import { rollTest, settleRoll } from './rolls.ts';
import { refresh, rest, spendHitDie, wait } from './time.ts';
import { offer } from './triggers.ts';
import { closeTurn, endTurn, startTurn } from './turns.ts';

type Next = RulesStep[] | Question | Amendment<RulesStep>;

/** An attack, a strike that is already paid for, or a Bonus Action that grants some, as Flurry of Blows does. */
function strikesOn({ kind, activation, intent }: LegalAction): boolean {
  const { tags = [], activity } = intent?.power ?? {};
  const grants = activity?.steps?.some((op) => op.do === 'grant' && op.only.includes('unarmed')) ?? false;
  return (
    kind === 'attack' ||
    (activation === 'free' && tags.includes('attack')) ||
    (activation === 'bonus' && grants)
  );
}

function finishTurn({ state }: Play, { creatureId, turn }: StepOf<'finish-turn'>): RulesStep[] {
  const { fight } = state.rules;
  if (fight?.turn !== turn || !fight.acting || !isMarked(state, 'action') || resultOf(state)) return [];
  const running = isMarked(state, 'dash') || has(creatureOf(state, creatureId), 'srd:disengage');
  return running || legalActions(state, creatureId).some(strikesOn) ? [] : [{ step: 'end-turn', creatureId }];
}

function run(play: Play, step: RulesStep, choice: string | undefined): Next {
  switch (step.step) {
    case 'perform':
      return perform(play, step);
    case 'release':
      return release(play, step, choice);
    case 'spread':
      return spread(play, step);
    case 'targeted':
      return target(play, step, choice);
    case 'consume':
      consume(play, step.creatureId, step.itemId);
      return [];
    case 'refresh':
      return refresh(play, step.creatureId);
    case 'ops':
      return runOps(play, step);
    case 'happen':
      return happen(play, step.moment);
    case 'moment':
      return offer(play.state, step, [step.moment], choice) ?? [];
    case 'attack':
      return rollAttack(play, step, choice);
    case 'test':
      return rollTest(play, step, choice);
    case 'rolled':
      return settleRoll(play, step, choice);
    case 'hit':
      return landHit(play, step, choice);
    case 'damage':
      return dealDamage(play, step, choice);
    case 'drop':
      return drop(play, step, choice);
    case 'fell':
      return fell(play, step, choice);
    case 'temporary':
      return gainTemporary(play, step, choice);
    case 'move':
      return move(play, step, choice);
    case 'door':
      return moveDoor(play, step);
    case 'leave':
      return leave(play, step);
    case 'initiative':
      return rollInitiative(play, step);
    case 'spend-action':
      mark(play, 'action');
      return [];
    case 'start-turn':
      return startTurn(play);
    case 'end-turn':
      return endTurn(play, step);
    case 'close-turn':
      return closeTurn(play, step);
    case 'legendary':
      return resultOf(play.state) ? [] : legendaryMove(play.state, creatureOf(play.state, step.creatureId));
    case 'finish-turn':
      return finishTurn(play, step);
    case 'time':
      return wait(play, step);
    case 'rest':
      return rest(play, step);
    case 'hit-dice':
      return spendHitDie(play, step, choice);
    case 'gear':
      return changeGear(play, step);
    case 'overrule':
      return overrule(play, step);
  }
}

/** Runs the game until a player has something to decide. */
function settle(play: Play): RulesStep[] {
  const result = play.state.rules.fight && resultOf(play.state);
  if (result) endFight(play, result);
  const { state } = play;
  const { fight } = state.rules;
  if (!fight)
    return companyOf(state)
      .filter(({ life }) => life === 'dying')
      .map(({ id }) => deathSave(id));
  if (!fight.acting || fight.current === null) return [{ step: 'start-turn' }];
  const end: RulesStep[] = [{ step: 'end-turn', creatureId: fight.current }];
  const creature = creatureOf(state, fight.current);
  if (!isPresent(state, creature.id) || creature.life !== 'alive') return end;
  if (canAct(creature)) rise(play, creature);
  const self = creatureOf(play.state, creature.id);
  const compelled = compelledTurn(play, self);
  if (compelled ?? !canAct(self)) return compelled ?? end;
  pickUp(play, self);
  notice(play, self);
  return isPlayed(state, self.id) && !heldAs(self, 'dominated')
    ? []
    : engineMove(play, creatureOf(play.state, self.id));
}

/** After whatever changes a creature or its place, what has lapsed ends. */
function tidily<Result extends Next>(
  draft: RulesDraft,
  action: (play: Play) => Result,
): Result | RulesStep[] {
  const { dice, typed, newId, now, emit, actor } = draft;
  const play: Play = {
    get state() {
      return draft.state;
    },
    dice,
    typed,
    newId,
    now,
    emit,
    actor,
    soon: [],
  };
  const before = draft.state.rules;
  const next = action(play);
  const { creatures, fight, maps } = draft.state.rules;
  if (!Array.isArray(next)) return next;
  const changed =
    creatures !== before.creatures ||
    maps !== before.maps ||
    fight?.positions !== before.fight?.positions ||
    fight?.out !== before.fight?.out;
  const deaths: RulesStep[] = [];
  for (let doomed = changed ? tidy(play) : []; doomed.length > 0; doomed = tidy(play))
    deaths.push(...doomed.flatMap((id) => die(play, id)));
  return [...play.soon, ...deaths, ...next];
}

export const RULES_MACHINE: StepMachine<HasRules, RulesEvent, RulesStep> = {
  schema: rulesStepSchema,
  run: (draft, step, choice) => tidily(draft, (play) => run(play, step, choice)),
  settle: (draft) => tidily(draft, settle),
};
