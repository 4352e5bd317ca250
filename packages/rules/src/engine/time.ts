import type { Question } from '@ai-dm/table';
import { ITEM_ENTRY } from '../content/content.ts';
import type { Creature } from '../model/creature.ts';
import type { HasRules } from '../model/state.ts';
import type { RulesStep, StepOf } from '../model/steps.ts';
import { abilityBonus, has, maxHitPointsOf } from '../sheet/body.ts';
import { amountOf } from '../sheet/judge.ts';
import { resourcesOf, usesLeft, type Resource } from '../sheet/resources.ts';
import { hitDiceId } from '../sheet/stats.ts';
import { companyOf, creatureOf, isPlayed } from '../space/field.ts';
import { endEffect, endEffects, happen } from './effects.ts';
import { heal } from './life.ts';
import { NO_DICE, rollAmount, spend, totalOf, type Play } from './play.ts';
import { flagged } from '../sheet/modifiers.ts';

const HOUR = 3600;
const DAY = 24 * HOUR;
const REST_SECONDS = { short: HOUR, long: 8 * HOUR };

function regain(play: Play, self: Creature, when: 'shortRest' | 'dawn'): void {
  for (const [id, spent] of Object.entries(self.spent)) {
    const resource: Resource | undefined = resourcesOf(self)[id];
    // What recharges in a fight also does so in any rest.
    const back = resource?.uses[when] ?? (resource?.uses.recharge ? 'all' : undefined);
    if (back === undefined || spent <= 0) continue;
    spend(
      play,
      self.id,
      id,
      back === 'all'
        ? -spent
        : -totalOf(rollAmount(play, amountOf({ state: play.state, self, held: resource?.held }, back), id)),
    );
  }
}

export function passTime(play: Play, seconds: number): void {
  const days =
    Math.floor((play.state.rules.clock + seconds) / DAY) - Math.floor(play.state.rules.clock / DAY);
  play.emit({ type: 'time-passed', seconds });
  const { clock } = play.state.rules;
  endEffects(play, ({ endsAt }) => endsAt !== undefined && endsAt <= clock);
  for (const { id, life, wakesAt } of companyOf(play.state)) {
    if (life === 'stable' && (wakesAt ?? 0) <= clock) heal(play, id, 1, 'stable');
    for (let day = 0; day < Math.min(days, 30); day++) {
      regain(play, creatureOf(play.state, id), 'dawn');
      play.soon.push({ step: 'happen', moment: { on: 'day', subjectId: id } });
    }
  }
}

export function wait(play: Play, step: StepOf<'time'>): RulesStep[] {
  const { seconds: amount } = step;
  const first =
    step.begun === true || play.state.rules.fight
      ? []
      : companyOf(play.state).flatMap(({ id }) => happen(play, { on: 'time-passes', subjectId: id, amount }));
  if (first.length > 0) return [...first, { ...step, begun: true }];
  passTime(play, amount);
  return [];
}

/** A Long Rest cannot start within 16 hours of the last. */
export function mayRestLong(state: HasRules, { longRestAt }: Creature): boolean {
  return longRestAt === undefined || state.rules.clock - longRestAt >= 16 * HOUR;
}

/** The party waits for its slowest sleeper. A trance takes four hours. */
export const restSeconds = (state: HasRules, kind: 'short' | 'long'): number =>
  kind === 'long' && companyOf(state).every((hero) => has(hero, 'srd:trance'))
    ? 4 * HOUR
    : REST_SECONDS[kind];

/** A broken rest gives nothing, but an hour of a Long Rest counts as a short one. */
export function rest(play: Play, step: StepOf<'rest'>): RulesStep[] {
  const seconds = Math.min(restSeconds(play.state, step.kind), step.brokenAfter ?? Infinity);
  const kind = seconds === restSeconds(play.state, step.kind) ? step.kind : 'short';
  const resting = companyOf(play.state).filter(
    (hero) => hero.life === 'alive' && (kind === 'short' || mayRestLong(play.state, hero)),
  );
  passTime(play, seconds);
  if (seconds < HOUR) return [];
  play.emit({ type: 'rested', creatureIds: resting.map(({ id }) => id), kind });
  return resting.flatMap(({ id }): RulesStep[] => {
    if (kind === 'long') return longRest(play, id);
    return refresh(play, id);
  });
}

/** The benefits of a Short Rest. */
export function refresh(play: Play, creatureId: string): RulesStep[] {
  const self = creatureOf(play.state, creatureId);
  if (flagged({ state: play.state, self }, 'no-short-rest')) return [];
  regain(play, self, 'shortRest');
  return [{ step: 'hit-dice', creatureId }, ...happen(play, { on: 'short-rest', subjectId: creatureId })];
}

/** One die at a time, the largest first. A player sees each result before deciding on the next. */
export function spendHitDie(play: Play, step: StepOf<'hit-dice'>, choice?: string): RulesStep[] | Question {
  const hero = creatureOf(play.state, step.creatureId);
  const sides = [12, 10, 8, 6].find((each) => usesLeft(hero, hitDiceId(each)) > 0);
  if (
    !sides ||
    hero.hitPoints >= maxHitPointsOf(hero) ||
    choice === 'keep-dice' ||
    flagged({ state: play.state, self: hero }, 'no-healing')
  )
    return [];
  if (choice === undefined && isPlayed(play.state, hero.id) && !play.state.table.settings.autoRoll)
    return { figureId: hero.id, choices: ['spend-die', 'keep-dice'] };
  spend(play, hero.id, hitDiceId(sides));
  const rolled = {
    ...rollAmount(play, { dice: [{ count: 1, sides }], flat: [] }, 'hit-dice'),
    bonuses: [abilityBonus(hero, 'con')],
  };
  heal(play, hero.id, Math.max(1, totalOf(rolled)), 'hit-dice', rolled);
  return [step];
}

/** An item keeps its count while it is put away. */
function waitsForDawn(hero: Creature, resource: string): boolean {
  const known = resourcesOf(hero)[resource];
  return known
    ? known.uses.dawn !== undefined
    : resource.split('/').some((part) => ITEM_ENTRY.find(part)?.rarity);
}

function longRest(play: Play, creatureId: string): RulesStep[] {
  const asked = { state: play.state, self: creatureOf(play.state, creatureId) };
  if (flagged(asked, 'no-long-rest')) return [];
  if (!flagged(asked, 'stays-drained'))
    endEffects(play, ({ traitId }, { id }) => id === creatureId && traitId === 'srd:drained');
  const steps = happen(play, { on: 'long-rest', subjectId: creatureId });
  const hero = creatureOf(play.state, creatureId);
  if (!flagged({ state: play.state, self: hero }, 'no-healing'))
    heal(play, creatureId, maxHitPointsOf(hero), 'long-rest');
  if (hero.temporaryHitPoints > 0)
    play.emit({
      type: 'temporary-hit-points-gained',
      creatureId,
      amount: 0,
      nameId: 'long-rest',
      ...NO_DICE,
    });
  for (const [resource, spent] of Object.entries(hero.spent))
    if (spent !== 0 && !waitsForDawn(hero, resource))
      play.emit({ type: 'resource-changed', creatureId, resource, spent: 0 });
  const level = hero.effects.find(({ traitId }) => traitId === 'srd:exhaustion');
  if (level) endEffect(play, creatureId, level);
  return steps;
}
