import { DAMAGE_TYPES } from '@ai-dm/shared';
import { exert, remembered } from '@ai-dm/table';
import type { Creature, Effect } from '../model/creature.ts';
import type { HasRules } from '../model/state.ts';
import type { Moment, Use } from '../model/steps.ts';
import {
  areAllies,
  creatureOf,
  FEET_PER_SQUARE,
  feetBetween,
  foesOf,
  gapBetween,
  markCount,
  present,
  spaceOf,
  spanOf,
  groundOf,
} from '../space/field.ts';
import { riderOf } from '../space/riders.ts';
import { groundCost, hasAllyBeside } from '../space/ground.ts';
import { lightOn } from '../space/light.ts';
import { isScreened, sees, sensesBy } from '../space/sight.ts';
import { isInZone, placedBy, traitsHere, zonesOf } from '../space/zones.ts';
import {
  amountFrom,
  numberFrom,
  type Amount,
  type Formula,
  type Subject,
  type Variable,
} from '../vocabulary/formula.ts';
import { COMPARISONS, testsOf, type Terms, type Test } from '../vocabulary/terms.ts';
import type { Fact } from '../vocabulary/words.ts';
import { bodyOf, bodyValue, canAct, isBloodied, maxHitPointsOf, type Traits } from './body.ts';
import { hasMetal } from './hands.ts';
import { usesLeft } from './resources.ts';
import type { Held } from './stats.ts';

/** All that a term or a formula can ask about. */
export interface Situation {
  state: HasRules;
  self: Creature;
  target?: Creature;
  tags?: readonly string[];
  /** The trait whose term or formula it is. */
  held?: Held;
  use?: Use;
  trigger?: Moment;
}

const byId = remembered(({ held }: Traits) => Map.groupBy(held, ({ id }) => id));

export function situationOf(state: HasRules, use: Use): Situation {
  const self = creatureOf(state, use.actorId);
  const { from } = use;
  const held =
    from &&
    byId(traitsHere(state, self))
      .get(from.traitId)
      ?.find(({ effect }) => effect?.key === from.effectKey);
  return {
    state,
    self,
    target: creatureOf(state, use.targetId),
    tags: use.tags,
    held,
    use,
    trigger: use.trigger,
  };
}

export function creatureAs(
  { state, self, target, held, use, trigger }: Situation,
  subject: Subject,
): Creature | undefined {
  if (subject !== 'source') return subject === 'self' ? self : target;
  return state.rules.creatures[
    held?.sourceId ??
      (trigger?.subjectId === self.id ? undefined : trigger?.otherId) ??
      use?.origin.casterId ??
      self.id
  ];
}

export const concentrationOf = (state: HasRules, creatureId: string): Effect | undefined =>
  Object.values(state.rules.creatures)
    .flatMap(({ effects }) => effects)
    .find((effect) => effect.concentration && effect.sourceId === creatureId);

export const isConcentrating = (state: HasRules, creatureId: string): boolean =>
  concentrationOf(state, creatureId) !== undefined;

export const chosenIn = ({ use, held }: Situation): string | undefined => held?.option ?? use?.origin.option;

function valueOf(situation: Situation, variable: Variable): number {
  const { state, self, target, use, held, trigger } = situation;
  const { name, key = '' } = variable;
  const who = creatureAs(situation, variable.subject);
  if (!who) return 0;
  const { fight, creatures } = state.rules;
  switch (name) {
    case 'slot':
      // A feature has no level of its own, and so means that of the spell at hand.
      return (
        [
          use?.origin.slot,
          held?.effect?.origin?.slot,
          trigger?.slot,
          Number(tagValue(situation.tags, 'level')),
        ].find(Boolean) ?? 0
      );
    case 'mod':
    case 'dc':
    case 'attack':
    case 'up':
    case 'range':
      return (use?.origin ?? held?.effect?.origin)?.[name] ?? 0;
    case 'paid':
    case 'doubles':
    case 'total':
      return use?.[name] ?? 0;
    case 'amount':
      return (
        (key ? Object.entries(trigger?.dealt ?? {}).find(([type]) => type === key)?.[1] : trigger?.amount) ??
        0
      );
    case 'remaining':
      return (
        ((key ? who.effects.find(({ traitId }) => traitId === key) : held?.effect)?.endsAt ??
          Number.MAX_SAFE_INTEGER) - state.rules.clock
      );
    case 'zonegap': {
      const at = placedBy(state, held?.effect?.origin ?? use?.origin)?.area?.at;
      if (!at || !fight?.positions[who.id]) return 999;
      return Math.floor(gapBetween({ ...at, span: 1 }, spaceOf(state, who))) * FEET_PER_SQUARE;
    }
    case 'occupied': {
      if (!use?.at || !fight) return 0;
      const goal = { ...use.at, span: spanOf(who) };
      return Number(
        groundCost(groundOf(state), { ...goal, span: 1 }) === Infinity ||
          present(state).some(
            (other) => other.id !== who.id && gapBetween(spaceOf(state, other), goal) === 0,
          ),
      );
    }
    case 'dealt':
      return DAMAGE_TYPES.filter((type) => type === (key || type)).reduce(
        (sum, type) => sum + (use?.dealt?.[type] ?? 0),
        0,
      );
    case 'round':
      return fight?.round ?? 0;
    case 'size':
      return bodyOf(who).size;
    case 'hp':
      return who.hitPoints;
    case 'maxhp':
      return maxHitPointsOf(who);
    case 'temp':
      return who.temporaryHitPoints;
    case 'left':
      return usesLeft(who, key);
    case 'spent':
      return who.spent[key] ?? 0;
    case 'count':
      return who.effects.filter(({ traitId }) => traitId === key).length;
    case 'stored':
      return (
        (key
          ? who.effects.find(({ traitId }) => traitId === key)?.stored
          : (held?.effect?.stored ?? use?.from?.stored)) ?? 0
      );
    case 'marks':
      return markCount(state, `${key} ${who.id}`);
    case 'distance':
      return feetBetween(state, self.id, who.id);
    case 'nearest':
      return Math.min(
        999,
        ...foesOf(state, who)
          .filter((foe) => sees(state, who, foe))
          .map(({ id }) => feetBetween(state, who.id, id)),
      );
    case 'deadfor': {
      const { diedAt = state.rules.clock, preservedUntil = 0, preservedFor = 0 } = who;
      return Math.max(state.rules.clock, preservedUntil) - diedAt - preservedFor;
    }
    case 'moved':
      return fight?.current === who.id ? fight.movedFeet : 0;
    case 'holding':
      return Object.values(creatures).filter((other) => isUnder(other, key, who.id)).length;
    case 'charged':
      if (!fight?.startedOn || fight.current !== self.id || !target || !fight.positions[target.id]) return 0;
      return (
        gapBetween({ ...fight.startedOn, span: spanOf(self) }, spaceOf(state, target)) * FEET_PER_SQUARE -
        feetBetween(state, self.id, target.id)
      );
    default:
      return bodyValue(
        bodyOf(who),
        variable,
        held ?? (use && { id: use.nameId, trait: {}, classId: use.origin.classId }),
      );
  }
}

export const amountOf = (situation: Situation, formula: Formula): Amount =>
  amountFrom(formula, (variable) => valueOf(situation, variable));

export const numberOf = (situation: Situation, formula: Formula): number =>
  typeof formula === 'number' ? formula : numberFrom(formula, (variable) => valueOf(situation, variable));

const isUnder = (creature: Creature, traitId: string, sourceId: string): boolean =>
  creature.effects.length > 0 &&
  bodyOf(creature).held.some((held) => held.id === traitId && held.sourceId === sourceId);

function isSo(situation: Situation, who: Creature, fact: Fact, value = ''): boolean {
  const { state, self, held } = situation;
  switch (fact) {
    case 'has':
      return traitsHere(state, who).ids.has(value);
    case 'under':
      return isUnder(who, value, self.id);
    case 'over':
      return isUnder(self, value, who.id);
    case 'type':
      return (
        (bodyOf(who).held.find(({ trait }) => trait.type)?.trait.type ?? bodyOf(who).stats.type) === value
      );
    case 'shifted':
      return who.effects.some(({ form }) => form);
    case 'monster':
      return who.build.kind === 'monster' && who.build.monsterId === value;
    case 'bloodied':
      return isBloodied(who);
    case 'hurt':
      return who.hitPoints < maxHitPointsOf(who);
    case 'dying':
    case 'dead':
      return who.life === fact;
    case 'ally':
      return areAllies(state, self, who);
    case 'is-self':
      return who.id === self.id;
    case 'is-source':
      return who.id === creatureAs(situation, 'source')?.id;
    case 'is-against':
      return who.id === held?.effect?.against;
    case 'seen':
      return sees(state, self, who);
    case 'sees':
      return sees(state, who, self);
    case 'senses':
      return sensesBy(state, who, self, value);
    case 'flanked':
      return hasAllyBeside(state, self, who.id);
    case 'armor':
      return (bodyOf(who).armor?.category ?? 'none') === value;
    case 'shield':
      return bodyOf(who).shieldId !== undefined;
    case 'carries':
      return value in who.items;
    case 'light':
      return lightOn(state, who) === value;
    case 'acting':
      return state.rules.fight?.current === who.id && state.rules.fight.acting;
    case 'can-react':
      return canAct(who) && !state.rules.fight?.reacted.includes(who.id);
    case 'screened':
      return isScreened(state, who);
    case 'immune':
      return traitsHere(state, who).immuneTo.has(value);
    case 'rideable':
      return (
        who.build.kind === 'monster' && bodyOf(who).stats.monster?.mount === true && !riderOf(state, who)
      );
    case 'metal':
      return hasMetal(state, who, value);
    case 'concentrating':
      return isConcentrating(state, who.id);
    case 'in-zone':
      return zonesOf(state).some(
        (live) =>
          live.holder.id === (held?.sourceId ?? self.id) &&
          live.held.id === (value || held?.id) &&
          isInZone(state, live, who),
      );
  }
}

function passes(situation: Situation, test: Test): boolean {
  if (test.kind === 'comparison')
    return COMPARISONS[test.sign](numberOf(situation, test.left), numberOf(situation, test.right));
  if (test.kind === 'fact') {
    const who = creatureAs(situation, test.subject);
    if (!who) return false;
    return test.values.length === 0
      ? isSo(situation, who, test.fact)
      : test.values.some((value) =>
          isSo(situation, who, test.fact, value === 'chosen' ? chosenIn(situation) : value),
        );
  }
  const { name, values } = test;
  const tags = (test.ofTrigger ? situation.trigger?.tags : situation.tags) ?? [];
  if (name === 'fight') return situation.state.rules.fight !== null;
  if (name === 'underwater' || name === 'storm') return situation.state.rules.fight?.[name] ?? false;
  if (name === 'this-item') return tags.includes(`item:${situation.held?.itemId ?? ''}`);
  if (name === 'option' && !test.ofTrigger) return values.includes(chosenIn(situation) ?? '');
  for (const tag of test.tags) if (tags.includes(tag ?? `${name}:${chosenIn(situation) ?? ''}`)) return true;
  return false;
}

const TEST_EFFORT = 0.002;

function isMet(situation: Situation, term: string): boolean {
  const tests = testsOf(term);
  exert(tests.length * TEST_EFFORT);
  for (const test of tests) if (passes(situation, test) !== test.negated) return true;
  return false;
}

export function holds(situation: Situation, terms?: Terms): boolean {
  if (terms) for (const term of terms) if (!isMet(situation, term)) return false;
  return true;
}

/** The value of a tag such as `type:fire`. */
export const tagValue = (tags: readonly string[] | undefined, name: string): string | undefined =>
  tags?.find((tag) => tag.startsWith(`${name}:`))?.slice(name.length + 1);
