import { SPELL, STAT_BLOCK, TRAIT } from '../content/content.ts';
import { obstacleTo, situationFor } from '../engine/costs.ts';
import { edgeOf, oddsOf } from '../engine/d20-odds.ts';
import { attackRoll } from '../engine/attack-roll.ts';
import { checkFor, checkOrSave, conditionsIn, saveAgainst, traitIdOf } from '../engine/d20.ts';
import { sharesOf } from '../engine/damage-dice.ts';
import { optionsOf } from '../engine/options.ts';
import { aimsOf, canReach, catchOf, gathered, isFair, qualifies, reachOf } from '../engine/targets.ts';
import { tagsOf, useOf, type Intent } from '../engine/use.ts';
import type { Creature } from '../model/creature.ts';
import type { HasRules } from '../model/state.ts';
import type { Use, Way } from '../model/steps.ts';
import { bodyOf, has, isBloodied, maxHitPointsOf } from '../sheet/body.ts';
import { inHand } from '../sheet/hands.ts';
import { creatureAs, holds, isConcentrating, numberOf, situationOf, type Situation } from '../sheet/judge.ts';
import { afterDefences, feetLeft, paceOf } from '../sheet/numbers.ts';
import { powersOf, spellPower } from '../sheet/powers.ts';
import { isInArea, widened } from '../space/areas.ts';
import { areAllies, creatureOf, feetBetween, present, spaceOf, spanOf } from '../space/field.ts';
import { isNear } from '../space/ground.ts';
import { routesOf } from '../space/routes.ts';
import { meanOf } from '../vocabulary/formula.ts';
import { TURN_DURATIONS, type Op, type OpOf } from '../vocabulary/ops.ts';
import { testsOf } from '../vocabulary/terms.ts';
import { weighed } from './patience.ts';

/** All worths are in Hit Points, as the actor's side would count them. This is about what a creature deals in a round. */
function strengthOf(creature: Creature): number {
  const { level, monster } = bodyOf(creature).stats;
  return monster ? 3 + 4 * monster.challenge : 4 + 2.5 * level;
}

const ROUNDS_AHEAD = 2.5;
const USUAL_WORTH = 0.15;

function effectWorth(
  state: HasRules,
  use: Use,
  op: OpOf<'effect' | 'zone'>,
  holder: Creature,
  friendly: boolean,
): number {
  const id = traitIdOf(use, op.trait);
  const trait = TRAIT.find(id);
  const { immuneTo } = bodyOf(holder);
  if (!trait || immuneTo.has(id) || (has(holder, id) && !trait.stacks)) return 0;
  const ratedOf = (ids: string[]): number[] =>
    conditionsIn(ids).flatMap((each) =>
      immuneTo.has(each) || has(holder, each) ? [] : (TRAIT.find(each)?.worth ?? []),
    );
  // A trait's own worth covers what it implies, but not what comes `with` it.
  const rated = [...(trait.worth === undefined ? ratedOf([id]) : [trait.worth]), ...ratedOf(op.with ?? [])];
  const busy = (trait.modifiers ?? trait.activities ?? trait.resists) ? USUAL_WORTH : 0;
  const share =
    rated.length > 0
      ? Math.max(
          -1,
          rated.reduce((a, b) => a + b),
        )
      : friendly
        ? busy
        : -busy;
  const brief = TURN_DURATIONS.some((word) => word === (op.duration ?? use.origin.until));
  // What a blow ends will not last, since the actor's friends go on fighting.
  const frail =
    !friendly && (op.endsOn?.includes('damaged') ?? trait.endsOn?.some(({ on }) => on === 'damaged'));
  return (
    share * (friendly ? 1 : -1) * strengthOf(holder) * (brief || frail ? 1 : ROUNDS_AHEAD) +
    zoneWorth(state, use, id, holder)
  );
}

function zoneWorth(state: HasRules, use: Use, traitId: string, holder: Creature): number {
  const zone = TRAIT.find(traitId)?.zone;
  if (!zone || !state.rules.fight) return 0;
  const radius = numberOf(situationOf(state, use), zone.radius ?? 0);
  const ops: Op[] = [
    ...(zone.effects?.[0]?.steps ?? []),
    ...(zone.grants ?? []).map((trait) => ({ do: 'effect', trait, duration: 'turn-end' }) as const),
  ];
  // An aura goes where its holder goes, and foes come to it.
  const reach = radius + (zone.affects === 'foes' ? 15 : 0);
  const rounds = use.area ? 1.5 : ROUNDS_AHEAD;
  return present(state)
    .filter((creature) =>
      use.area
        ? isInArea(state, radius > 0 ? widened(use.area, radius) : use.area, creature)
        : isNear(state, holder.id, creature.id, reach),
    )
    .filter(
      (creature) =>
        zone.affects === 'all' ||
        (zone.affects === 'others'
          ? creature.id !== holder.id
          : areAllies(state, holder, creature) === (zone.affects === 'allies')),
    )
    .reduce((sum, { id }) => sum + rounds * worthOfOps(state, { ...use, targetId: id }, ops), 0);
}

function damageWorth(state: HasRules, use: Use, ops: OpOf<'damage'>[], target: Creature): number {
  const actor = creatureOf(state, use.actorId);
  const dealt = sharesOf(state, use, ops).reduce(
    (sum, { amount, type }) =>
      sum + afterDefences(state, actor, target, meanOf(amount) * 2, type, use.tags) / 2,
    0,
  );
  const left = target.hitPoints + target.temporaryHitPoints;
  return dealt >= left && target.life === 'alive' ? (dealt + left) / 2 + strengthOf(target) / 2 : dealt;
}

function worthOfOp(situation: Situation, use: Use, op: Op, target: Creature, slack: number): number {
  const { state } = situation;
  const friendly = areAllies(state, situation.self, target);
  const sign = friendly ? 1 : -1;
  const of = (ops?: Op[], more?: Partial<Use>): number =>
    ops ? worthOfOps(state, more ? { ...use, ...more } : use, ops, slack) : 0;
  const halfOf = (ops: Op[]): number => of(ops.filter((each) => each.do === 'damage')) / 2;
  switch (op.do) {
    case 'attack': {
      const test = attackRoll(state, use, op);
      const odds = oddsOf(test);
      return (
        odds * of(op.hit, { tags: [...test.tags, 'hit', edgeOf(test)] }) +
        (1 - odds) * (of(op.miss) + (op.halfOnMiss ? halfOf(op.hit) : 0))
      );
    }
    case 'save': {
      const sure = op.succeeds && holds(situation, op.succeeds);
      const odds = sure ? 1 : oddsOf(checkOrSave(state, saveAgainst(state, use, op)));
      const failed = of(op.fail);
      const half = !op.half
        ? 0
        : op.fail.every((each) => each.do === 'damage')
          ? failed / 2
          : halfOf(op.fail);
      return (1 - odds) * failed + odds * (of(op.pass) + half);
    }
    case 'check':
      return oddsOf(checkOrSave(state, checkFor(state, use, op))) * of(op.pass);
    case 'heal': {
      const healed = Math.min(numberOf(situation, op.amount), maxHitPointsOf(target) - target.hitPoints);
      return (
        sign *
        (target.life === 'alive'
          ? healed * (isBloodied(target) ? 0.9 : 0.1)
          : healed + 2 * strengthOf(target))
      );
    }
    case 'temporary':
      return sign * 0.5 * Math.max(0, numberOf(situation, op.amount) - target.temporaryHitPoints);
    case 'stabilise':
      return target.life === 'dying' ? sign * 2 : 0;
    case 'revive':
      return sign * 3 * strengthOf(target);
    case 'kill':
    case 'remove':
      return -sign * (target.hitPoints + strengthOf(target));
    case 'effect':
    case 'zone': {
      const own = op.against ?? op.do === 'zone';
      return effectWorth(state, use, op, own ? situation.self : target, own || friendly);
    }
    case 'summon':
      return (
        numberOf(situation, op.count ?? 1) *
        ROUNDS_AHEAD *
        (3 + 2 * Math.max(use.origin.slot, STAT_BLOCK.find(traitIdOf(use, op.monster))?.challenge ?? 0))
      );
    case 'transform': {
      const form = STAT_BLOCK.find(traitIdOf(use, op.monster));
      return form && !target.effects.some((effect) => effect.form)
        ? sign * ROUNDS_AHEAD * (3 + 4 * form.challenge - strengthOf(target))
        : 0;
    }
    case 'end':
    case 'end-this': {
      if (op.do === 'end-this' && !use.tags.includes('escape')) return 0;
      const ids = op.do === 'end' ? op.traits.filter((id) => has(target, id)) : [use.from?.traitId ?? ''];
      const burden = conditionsIn(ids).reduce(
        (sum, id) => sum + (TRAIT.find(id)?.worth ?? 0),
        has(target, 'srd:restrained') && op.do === 'end-this' ? -0.4 : 0,
      );
      return -sign * burden * strengthOf(target) * 2;
    }
    case 'disarm':
      return inHand(state, target).length > 0 ? -sign * USUAL_WORTH * strengthOf(target) : 0;
    case 'move':
      return op.how === 'push' && !friendly ? 0.3 : 0;
    case 'grant':
      return (
        numberOf(situation, op.count ?? 1) *
        (bestUse(
          state,
          use,
          { do: 'use', only: op.only },
          state.rules.fight ? feetLeft(state, situation.self) : 0,
        )?.worth ?? 0)
      );
    case 'use':
    case 'cast':
      return bestUse(state, use, op, slack)?.worth ?? 0;
    case 'each':
      return gathered(state, use, op).reduce((sum, { id }) => sum + of(op.steps, { targetId: id }), 0);
    case 'repeat':
      return numberOf(situation, op.count) * of(op.steps);
    case 'if':
      return of(holds(situation, op.test) ? op.then : op.else);
    case 'roll':
      return op.table.reduce((sum, { steps }) => sum + of(steps), 0) / op.table.length;
    default:
      return 0;
  }
}

const worthOfOps = (state: HasRules, use: Use, ops: Op[], slack = 0): number =>
  ops.length === 0 ? 0 : weighed(0, () => sumOfOps(state, use, ops, slack));

function sumOfOps(state: HasRules, use: Use, ops: Op[], slack: number): number {
  const situation = situationOf(state, use);
  let worth = 0;
  let reach = slack;
  const harm: OpOf<'damage'>[] = [];
  for (const op of ops) {
    if (!holds(situation, op.when)) continue;
    const target = creatureAs(situation, op.to ?? 'target');
    if (op.do === 'move' && op.how.endsWith('toward'))
      reach +=
        op.feet === 'speed' || op.feet === 'half-speed'
          ? paceOf(state, situation.self) / (op.feet === 'speed' ? 1 : 2)
          : numberOf(situation, op.feet);
    if (op.do === 'damage' && !op.to) harm.push(op);
    else if (target?.id === use.targetId) worth += worthOfOp(situation, use, op, target, reach);
    else if (target) {
      const aimed = { ...use, targetId: target.id };
      worth += worthOfOp(situationOf(state, aimed), aimed, op, target, reach);
    }
  }
  const { self, target = self } = situation;
  return harm.length === 0
    ? worth
    : worth + (areAllies(state, self, target) ? -1.5 : 1) * damageWorth(state, use, harm, target);
}

/** What an activity is likely to bring, aimed at this creature from where the actor stands. */
export const worthOf = (state: HasRules, intent: Intent, targetId: string): number =>
  weighed(0, () => weigh(state, intent, targetId));

function weigh(state: HasRules, intent: Intent, targetId: string): number {
  const { activity } = intent.power;
  const use = useOf(state, intent, targetId);
  if (activity.worthwhile && !holds(situationOf(state, use), activity.worthwhile)) return 0;
  const { targets, area } = catchOf(state, use, activity.target, [targetId]);
  use.area = area ?? use.area;
  use.paid = 1 + Math.min(20, maxHitPointsOf(creatureOf(state, targetId)));
  const worth = targets.reduce(
    (sum, { id }) =>
      sum + worthOfOps(state, id === targetId ? use : { ...use, targetId: id }, activity.steps ?? []),
    worthOfOps(state, use, [...(activity.first ?? []), ...(activity.then ?? [])]),
  );
  // A second Concentration would end the first.
  const kept =
    activity.concentration && isConcentrating(state, intent.actor.id)
      ? ROUNDS_AHEAD * strengthOf(intent.actor)
      : 0;
  return Math.max(worth, activity.worthwhile ? 0.5 : worth) - kept;
}

function intentsFor(state: HasRules, use: Use, op: OpOf<'use' | 'cast'>): Intent[] {
  const actor = creatureOf(state, use.actorId);
  const powers = powersOf(actor);
  const readied = use.from?.readied?.nameId;
  if (op.do === 'cast') {
    const spellId = readied ?? traitIdOf(use, op.spell);
    if (!SPELL.has(spellId)) return [];
    const known: Partial<Way> =
      powers.find(({ id }) => id === spellId)?.ways.find(({ key }) => key !== 'ritual') ?? use.origin;
    const { ability, dc, attack, level, tags } = known;
    const way = {
      key: 'free',
      ability,
      dc: op.dc ?? dc,
      attack: op.attack ?? attack,
      level: op.level ?? (spellId === op.spell ? level : use.origin.slot),
      classId: spellId === op.spell ? undefined : known.classId,
      tags: tags?.filter((tag) => tag === 'subtle'),
      activation: 'free',
    } as const;
    const power = spellPower(spellId, [way]);
    return [{ actor, power, way, option: readied && power.activity.options && use.origin.option }];
  }
  // Most calls name what they want, which rules out nearly all powers at a glance.
  const [test, other] = op.only?.[0] ? testsOf(op.only[0]) : [];
  const named =
    test?.kind === 'tag' && test.name === 'id' && !test.negated && !test.ofTrigger && !other
      ? test.tags
      : undefined;
  return powers.flatMap((power) => {
    const { trigger, activation, steps = [] } = power.activity;
    // What only calls for other activities is left out, so that no call comes round to itself.
    const calls =
      power.id === use.powerId || activation === 'legendary' || steps.some((step) => step.do === 'grant');
    if (trigger || power.tags.includes('extra') || (op.same ? power.id !== use.trigger?.powerId : calls))
      return [];
    if (readied && power.nameId !== readied) return [];
    if (named && !power.held?.effect && !named.some((tag) => tag && power.tags.includes(tag))) return [];
    const intents = power.ways.map((way): Intent => ({ actor, power, way, tags: op.tags }));
    return (
      intents.find(
        (intent) =>
          holds({ state, self: actor, tags: tagsOf(state, intent) }, op.only) &&
          !obstacleTo(situationFor(state, intent), intent),
      ) ?? []
    );
  });
}

function canWalkTo(state: HasRules, actor: Creature, aim: Creature, feet: number, reach: number): boolean {
  if (feetBetween(state, actor.id, aim.id) > feet + reach || !state.rules.fight) return false;
  const [span, goal] = [spanOf(actor), spaceOf(state, aim)];
  return routesOf(state, actor, feet).some(({ end: { x, y } }) =>
    canReach(state, { x, y, span }, goal, reach),
  );
}

export interface Choice {
  intent: Intent;
  targetId: string;
  worth: number;
}

/** What a `use` or `cast` op would take. `slack` is how far the actor may still walk first. */
export const bestUse = (state: HasRules, use: Use, op: OpOf<'use' | 'cast'>, slack = 0): Choice | undefined =>
  weighed(undefined, () => bestAmong(state, use, op, slack));

function bestAmong(state: HasRules, use: Use, op: OpOf<'use' | 'cast'>, slack: number): Choice | undefined {
  let best: Choice | undefined;
  for (const bare of intentsFor(state, use, op)) {
    const { target = { who: 'self' } } = bare.power.activity;
    const aims =
      use.targetId === use.actorId || target.who === 'self'
        ? aimsOf(state, bare.actor, target)
        : [creatureOf(state, use.targetId)];
    for (const aim of aims) {
      const intent = bare.power.activity.options
        ? { ...bare, option: bare.option ?? optionsOf(situationFor(state, bare, aim), bare.power)[0] }
        : bare;
      const aimed = useOf(state, intent, aim.id);
      const near = (): boolean =>
        slack > 0 &&
        qualifies(state, aimed, target, aim) &&
        canWalkTo(state, bare.actor, aim, slack, reachOf(state, aimed, target));
      if (aim.life === 'dead' || !(isFair(state, aimed, target, aim) || near())) continue;
      const worth = worthOf(state, intent, aim.id);
      if (!best || worth > best.worth) best = { intent, targetId: aim.id, worth };
    }
  }
  return best;
}
