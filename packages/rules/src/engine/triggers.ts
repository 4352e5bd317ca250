import type { Question, Square } from '@ai-dm/table';
import type { Creature } from '../model/creature.ts';
import type { HasRules } from '../model/state.ts';
import type { Moment, RulesStep, StepOf } from '../model/steps.ts';
import { holds, numberOf, situationOf } from '../sheet/judge.ts';
import type { Power } from '../sheet/power.ts';
import { triggersOf } from '../sheet/powers.ts';
import { areAllies, creatureOf, isPlayed, present } from '../space/field.ts';
import { isNear } from '../space/ground.ts';
import { helps } from '../tactics/helps.ts';
import { bestUse } from '../tactics/worth.ts';
import { obstacleTo, situationFor, sliceFor } from './costs.ts';
import { optionsOf } from './options.ts';
import { opsStep } from './play.ts';
import { isTimely, WAITS } from './readying.ts';
import { gathered, isFair } from './targets.ts';
import { plainUse, useOf, type Intent } from './use.ts';
import { scales } from '../sheet/power.ts';

/** A trigger that could fire now. */
interface Offer {
  /** What a player answers with. */
  id: string;
  key: string;
  intent: Intent;
  targetId: string;
  worthwhile: boolean;
}

function watchersOf(state: HasRules, moment: Moment): Creature[] {
  const others = present(state).filter(({ id }) => id !== moment.subjectId);
  const subject = creatureOf(state, moment.subjectId);
  return subject.life === 'dead' && moment.on !== 'dies' ? others : [subject, ...others];
}

export const isWatched = (state: HasRules, moment: Moment): boolean =>
  watchersOf(state, moment).some((creature) =>
    triggersOf(creature, moment.on).some(
      ({ activity }) => activity.trigger?.of ?? creature.id === moment.subjectId,
    ),
  );

/** Ops that call for an attack, or that look for creatures, need to find one. */
function canFollow(state: HasRules, intent: Intent, targetId: string): boolean {
  const { target, first = [], steps = [], then = [] } = intent.power.activity;
  const use = useOf(state, intent, targetId);
  const [op] = steps;
  if (target && target.who !== 'self' && !isFair(state, use, target, creatureOf(state, targetId)))
    return false;
  if (op?.do === 'use' || op?.do === 'cast') return bestUse(state, use, op) !== undefined;
  return op?.do === 'each'
    ? gathered(state, use, op).length > 0
    : helps(state, use, [...first, ...steps, ...then]);
}

function offersOf(state: HasRules, actor: Creature, power: Power, moment: Moment): Offer[] {
  const { trigger, target, worthwhile, activation } = power.activity;
  const subject = creatureOf(state, moment.subjectId);
  const own = actor.id === subject.id;
  if (
    !trigger ||
    !(trigger.of ? trigger.of === 'any' || areAllies(state, actor, subject) === (trigger.of === 'ally') : own)
  )
    return [];
  const other = own ? creatureOf(state, moment.otherId ?? actor.id) : subject;
  const asked = { state, self: actor, target: other, tags: moment.tags, held: power.held, trigger: moment };
  if (trigger.range !== undefined && !isNear(state, actor.id, other.id, numberOf(asked, trigger.range)))
    return [];
  if (!holds(asked, trigger.when)) return [];

  const aim = target?.who === 'self' ? actor : other;
  const bare = power.ways
    .map((way): Intent => ({ actor, power, way, trigger: moment }))
    .filter((intent) => {
      const situation = situationFor(state, intent, other);
      return !obstacleTo(situation, intent) && typeof sliceFor(situation, intent) !== 'string';
    });
  const ways = bare.slice(0, activation !== 'automatic' && scales(power) ? undefined : 1);
  const readied = power.held?.effect?.readied;
  const [option, ...more] = ways.length > 0 ? optionsOf(asked, power) : [];
  return ways
    .flatMap((each, index) => [
      { id: index === 0 ? power.id : `${power.id}^${each.way.key}`, intent: { ...each, option } },
      ...(readied ? more : []).map((next) => ({
        id: `${power.id}~${next}`,
        intent: { ...each, option: next },
      })),
    ])
    .filter(({ intent }) => {
      const reaches = (scene: HasRules): boolean => canFollow(scene, intent, aim.id);
      return reaches(state) && (!readied || isTimely(state, actor.id, moment, reaches));
    })
    .map(({ id, intent }) => ({
      id,
      key: `${actor.id} ${power.id}`,
      intent,
      targetId: aim.id,
      worthwhile: holds(
        { ...situationOf(state, useOf(state, intent, other.id)), tags: moment.tags },
        worthwhile,
      ),
    }));
}

/** The next triggers to be settled: one that needs no asking, or else all that one creature may choose from. */
function offersAt(state: HasRules, moments: Moment[], done: string[] = []): Offer[] {
  const offers: Offer[] = [];
  for (const moment of moments)
    for (const actor of watchersOf(state, moment))
      for (const power of triggersOf(actor, moment.on))
        if (done.length === 0 || !done.includes(`${actor.id} ${power.id}`))
          offers.push(...offersOf(state, actor, power, moment));
  const automatic = offers.find(({ intent }) => intent.power.activity.activation === 'automatic');
  return automatic
    ? [automatic]
    : offers.filter(({ intent }) => intent.actor.id === offers[0]?.intent.actor.id);
}

export const performStep = (
  { actor, power, way, option, tags, trigger }: Intent,
  targetIds: string[],
  at?: Square,
): StepOf<'perform'> => ({
  step: 'perform',
  creatureId: actor.id,
  powerId: power.id,
  way,
  targetIds,
  at,
  option,
  tags,
  trigger,
});

export const DECLINE = 'decline';

/** Lets triggers answer before a step goes on. It returns nothing once none is left. */
export function offer(
  state: HasRules,
  step: StepOf<'moment' | 'targeted' | 'release' | 'attack' | 'rolled' | 'hit' | 'damage' | 'drop'>,
  moments: Moment[],
  choice?: string,
): RulesStep[] | Question | undefined {
  const { done = [] } = step;
  const offers = offersAt(state, moments, done);
  const [first] = offers;
  if (!first) return undefined;
  const { actor, power } = first.intent;
  const automatic = power.activity.activation === 'automatic';
  const advised = offers.filter(({ worthwhile }) => worthwhile);
  if (choice === undefined && !automatic && isPlayed(state, actor.id)) {
    // The first choice is the one that the page recommends.
    const ids = (some: Offer[]): string[] => some.map(({ id }) => id);
    return {
      figureId: actor.id,
      choices: [...ids(advised), DECLINE, ...ids(offers.filter((each) => !each.worthwhile))],
    };
  }
  const taken = automatic
    ? first
    : choice === undefined
      ? advised[0]
      : offers.find(({ id }) => id === choice);
  if (!taken) {
    const waits = offers.some(({ intent }) => intent.power.held?.effect?.readied);
    return [
      ...(waits ? opsStep(plainUse(actor.id, actor.id, power.nameId), [{ do: 'mark', name: WAITS }]) : []),
      { ...step, done: [...done, ...offers.map(({ key }) => key)] },
    ];
  }
  return [performStep(taken.intent, [taken.targetId]), { ...step, done: [...done, taken.key] }];
}
