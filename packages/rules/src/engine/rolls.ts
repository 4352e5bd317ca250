import type { Die } from '@ai-dm/shared';
import { rollDie, type Question } from '@ai-dm/table';
import type { HasRules } from '../model/state.ts';
import type { Moment, RulesStep, StepOf, Use } from '../model/steps.ts';
import { has, sumOf } from '../sheet/body.ts';
import { isConcentrating, situationOf, type Situation } from '../sheet/judge.ts';
import { numberOf } from '../sheet/judge.ts';
import { explained, flagged, modified, modifiersOn } from '../sheet/modifiers.ts';
import { powersOf } from '../sheet/powers.ts';
import { areAllies, creatureOf, isPlayed } from '../space/field.ts';
import type { Op } from '../vocabulary/ops.ts';
import { armorClassAgainst, coverAgainst } from './attack-roll.ts';
import { edgeOf, succeeds } from './d20-odds.ts';
import { checkOrSave, type D20Test } from './d20.ts';
import { endEffectsOn, happen } from './effects.ts';
import { countDeathSaves, heal } from './life.ts';
import { facesOf, mark, opsStep, type Play } from './play.ts';
import { STAYS_DOWN } from './posture.ts';
import { offer, performStep } from './triggers.ts';

export type Rolled = StepOf<'rolled'>;

const situationAt = (
  state: HasRules,
  { creatureId, otherId = '', tags }: Pick<Rolled, 'creatureId' | 'otherId' | 'tags'>,
): Situation => ({
  state,
  self: creatureOf(state, creatureId),
  target: state.rules.creatures[otherId],
  tags,
});

/** The d20s of one roll, of which one counts. */
export function throwD20(
  play: Play,
  test: Pick<D20Test, 'creatureId' | 'test' | 'nameId' | 'tags' | 'place'>,
  edge: ReturnType<typeof edgeOf>,
): Die[] {
  const d20 = (): Die => rollDie(play, keyOf(test), 20);
  const dice = edge === 'none' ? [d20()] : [d20(), d20()];
  const unlucky = flagged(situationAt(play.state, test), 'reroll-ones')
    ? dice.find(({ face }) => face === 1)
    : undefined;
  if (unlucky) dice.push(d20());
  const [kept] = dice
    .filter((die) => die !== unlucky)
    .sort((a, b) => (edge === 'disadvantage' ? a.face - b.face : b.face - a.face));
  return dice.map((die) => (die === kept ? die : { ...die, dropped: true }));
}

const keyOf = ({
  creatureId,
  test,
  nameId,
  place = '',
}: Pick<D20Test, 'creatureId' | 'test' | 'nameId' | 'place'>): string =>
  `${creatureId} ${test} ${test === 'attack' ? '' : nameId} ${place}`;

/** The one path by which a d20 is rolled. */
export function rollD20(play: Play, test: D20Test, then?: Rolled['then']): Rolled {
  const { creatureId, otherId, nameId, tags, dc, advantage, disadvantage, foregone } = test;
  const facts = {
    step: 'rolled',
    creatureId,
    otherId,
    test: test.test,
    nameId,
    tags,
    dc,
    advantage,
    disadvantage,
    then,
  } as const;
  if (foregone)
    return {
      ...facts,
      dice: [],
      bonuses: [{ source: foregone.source, value: 0 }],
      decided: foregone.outcome,
    };
  const dice = throwD20(play, test, edgeOf(test));
  const added = test.bonusDice.map(({ source, sides, sign }) => ({
    source,
    sides,
    value: sign * rollDie(play, `${keyOf(test)} ${source}`, sides).face,
  }));
  return { ...facts, dice, bonuses: [...test.bonuses, ...added] };
}

interface Verdict extends Pick<Rolled, 'bonuses' | 'dc'> {
  face: number;
  total: number;
  success: boolean;
  critical: boolean;
}

/** How the roll stands now. A Reaction may have changed the Armor Class. */
export function verdictOf(state: HasRules, step: Rolled): Verdict {
  const situation = situationAt(state, step);
  const { self, target } = situation;
  const face = step.decided === 'twenty' ? 20 : facesOf(step.dice);
  const lifted = face === 0 ? [] : explained(situation, 'd20', [{ source: '', value: face }]).slice(1);
  const bonuses = [...lifted, ...step.bonuses];
  const stat = step.test === 'attack' ? 'attack' : step.tags.includes('save') ? 'save' : 'check';
  for (const { source, modifier, situation: own } of modifiersOn(situation, stat)) {
    const short = numberOf(own, modifier.atLeast ?? -Infinity) - face - sumOf(bonuses);
    if (short > 0) bonuses.push({ source, value: short });
  }
  const total = face + sumOf(bonuses);
  const dc = step.test === 'attack' && target ? armorClassAgainst(state, self, target, step.tags) : step.dc;
  const criticalFrom = modified(situation, 'critical-from', 20);
  const success =
    step.decided === 'success' ||
    (step.decided !== 'failure' && succeeds({ test: step.test, dc }, face, total, criticalFrom));
  const defending = target && { state, self: target, target: self, tags: step.tags };
  const defends = (flag: 'is-critical' | 'no-critical'): boolean =>
    step.test === 'attack' && defending !== undefined && flagged(defending, flag) !== undefined;
  return {
    face,
    total,
    bonuses,
    dc,
    success,
    critical: success && (face >= criticalFrom || defends('is-critical')) && !defends('no-critical'),
  };
}

function tagsAfter(step: Rolled, { success, critical, face }: Verdict): string[] {
  const edge = edgeOf(step);
  const hit = step.test === 'attack' && success ? ['hit', ...(critical ? ['critical'] : [])] : [];
  return [...step.tags, ...hit, ...(edge === 'none' ? [] : [edge]), `natural:${face}`];
}

function momentsOf(state: HasRules, step: Rolled): Moment[] {
  const verdict = verdictOf(state, step);
  const { creatureId, otherId } = step;
  const facts = {
    tags: tagsAfter(step, verdict),
    amount: Math.abs(verdict.total - (verdict.dc ?? 0)),
    powerId: step.then?.use.powerId,
  };
  const struck: Moment[] =
    step.test === 'attack' && verdict.success && otherId
      ? [{ on: 'is-hit', subjectId: otherId, otherId: creatureId, ...facts }]
      : [];
  return [
    { on: verdict.success ? 'succeeds' : 'fails', subjectId: creatureId, otherId, ...facts },
    ...struck,
  ];
}

export function showRoll(play: Play, step: Rolled): Verdict {
  const verdict = verdictOf(play.state, step);
  const { bonuses, total, dc, success, critical } = verdict;
  const { creatureId, test, nameId, dice, advantage, disadvantage } = step;
  const attack = test === 'attack';
  const { self, target } = situationAt(play.state, step);
  const cover = attack && target ? coverAgainst(play.state, self, target, step.tags) : 0;
  const outcome =
    dc === undefined
      ? undefined
      : attack
        ? critical
          ? 'critical'
          : success
            ? 'hit'
            : 'miss'
        : success
          ? 'success'
          : 'failure';
  play.emit({
    type: 'd20-rolled',
    creatureId,
    test,
    nameId,
    targetId: attack ? step.otherId : undefined,
    dice,
    bonuses,
    advantage,
    disadvantage,
    total,
    dc,
    ...(cover > 0 && { cover }),
    outcome,
    ruled: step.ruled,
  });
  return verdict;
}

const halfOf = (use: Use, ops: Op[]): RulesStep[] =>
  opsStep(
    { ...use, halved: true },
    ops.filter((op) => op.do === 'damage'),
  );

function afterAttack(
  play: Play,
  step: Rolled,
  verdict: Verdict,
  { use: before, pass, fail, half }: NonNullable<Rolled['then']>,
): RulesStep[] {
  const tags = tagsAfter(step, verdict);
  const use = { ...before, tags };
  const { actorId, targetId, nameId, powerId } = use;
  const outcome = verdict.critical ? 'critical' : verdict.success ? 'hit' : step.wasHit ? 'turned' : 'miss';
  play.emit({
    type: 'attack-resolved',
    creatureId: actorId,
    targetId,
    nameId,
    melee: tags.includes('melee'),
    outcome,
  });
  const mine = { subjectId: actorId, otherId: targetId, tags, powerId };
  const theirs = { subjectId: targetId, otherId: actorId, tags, powerId };
  endEffectsOn(play, { on: 'attacks', ...mine });
  endEffectsOn(play, { on: 'is-attacked', ...theirs });
  if (verdict.success) return [{ step: 'hit', use, ops: pass, after: [] }];
  return [
    ...(half === true || flagged(situationOf(play.state, use), 'potent') ? halfOf(use, pass) : []),
    ...opsStep(use, fail),
    ...happen(play, { on: 'misses', ...mine }),
    ...happen(play, { on: 'was-missed', ...theirs }),
  ];
}

const OF_THE_ATTACK = /^(?:attack$|hit$|critical$|natural:)/;

/** What follows a save or a check. Damage that hangs on a save is no part of the attack that led to it. */
export function afterTest(
  state: HasRules,
  step: Pick<Rolled, 'tags' | 'creatureId' | 'otherId'>,
  success: boolean,
  then: NonNullable<Rolled['then']>,
): RulesStep[] {
  const use = {
    ...then.use,
    tags: then.use.tags.filter((tag) => !OF_THE_ATTACK.test(tag)),
    extra: undefined,
  };
  const evades =
    then.half && step.tags.includes('ability:dex') && flagged(situationAt(state, step), 'evasion');
  if (!success) return opsStep({ ...use, halved: Boolean(evades) }, then.fail);
  const halved = then.half
    ? !evades
    : step.tags.includes('save') && flagged(situationOf(state, use), 'potent');
  return [...(halved ? halfOf(use, then.fail) : []), ...opsStep({ ...use, shared: undefined }, then.pass)];
}

export function settleRoll(play: Play, rolled: Rolled, choice?: string): RulesStep[] | Question {
  const moments = momentsOf(play.state, rolled);
  const step = { ...rolled, wasHit: rolled.wasHit ?? moments.length > 1 };
  const offered = step.ruled ? undefined : offer(play.state, step, moments, choice);
  if (offered) return offered;
  const verdict = showRoll(play, step);
  const { creatureId, otherId, then } = step;
  const tested = happen(play, {
    on: 'tested',
    subjectId: creatureId,
    otherId,
    tags: tagsAfter(step, verdict),
  });
  if (step.test === 'death-save') {
    if (!verdict.critical)
      return [
        ...tested,
        ...countDeathSaves(
          play,
          creatureId,
          Number(verdict.success),
          verdict.success ? 0 : verdict.face === 1 ? 2 : 1,
        ),
      ];
    heal(play, creatureId, 1, 'death-save');
    mark(play, STAYS_DOWN);
  }
  if (!then) return tested;
  const use = { ...then.use, total: verdict.total };
  return [
    ...tested,
    ...(step.test === 'attack'
      ? afterAttack(play, step, verdict, then)
      : afterTest(play.state, step, verdict.success, { ...then, use })),
  ];
}

const GUIDANCE = 'srd:guidance';

/** A hero who knows Guidance is offered it on the Roll button, which saves casting it first. */
function guidanceFor(state: HasRules, { creatureId, skill }: StepOf<'test'>): RulesStep | undefined {
  const actor = creatureOf(state, creatureId);
  const power =
    skill && !state.rules.fight && !has(actor, GUIDANCE)
      ? powersOf(actor).find(({ id }) => id === GUIDANCE)
      : undefined;
  return power?.ways[0] && performStep({ actor, power, way: power.ways[0], option: skill }, [creatureId]);
}

const GIVE_IN = 'give-in';

/** SRD, Saving Throw: a creature can choose to fail. That is offered where a friend has called for the save. */
const isFromFriend = (state: HasRules, { kind, creatureId, otherId = creatureId }: StepOf<'test'>): boolean =>
  kind === 'save' &&
  otherId !== creatureId &&
  areAllies(state, creatureOf(state, creatureId), creatureOf(state, otherId));

export function rollTest(play: Play, step: StepOf<'test'>, choice?: string): RulesStep[] | Question {
  const { state } = play;
  const { creatureId, withdrawable, then } = step;
  const { life } = creatureOf(state, creatureId);
  if (life === 'dead' || (step.kind === 'death-save' && life !== 'dying')) return [];
  if (step.nameId === 'concentration' && !isConcentrating(state, creatureId)) return [];
  const test = checkOrSave(state, step);
  const guidance = step.unasked ? undefined : guidanceFor(state, step);
  if (
    choice === undefined &&
    !step.unasked &&
    !test.foregone &&
    isPlayed(state, creatureId) &&
    !state.table.settings.autoRoll
  )
    return {
      figureId: creatureId,
      choices: ['roll', ...(guidance ? [GUIDANCE] : []), ...(isFromFriend(state, step) ? [GIVE_IN] : [])],
      withdrawable,
    };
  if (choice === GIVE_IN)
    return [rollD20(play, { ...test, foregone: { outcome: 'failure', source: GIVE_IN } }, then)];
  if (guidance && (choice === GUIDANCE || (choice === undefined && !isConcentrating(state, creatureId))))
    return [guidance, { ...step, unasked: true }];
  return [rollD20(play, test, then)];
}
