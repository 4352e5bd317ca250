import type { Question } from '@ai-dm/table';
import { SPELL } from '../content/content.ts';
import type { Moment, RulesStep, StepOf, Use } from '../model/steps.ts';
import { powersOf, spellPower } from '../sheet/powers.ts';
import { creatureOf, isPlayed } from '../space/field.ts';
import type { Op } from '../vocabulary/ops.ts';
import { obstacleTo, pay, situationFor, sliceFor, slotMark, takeSlice, type Slice } from './costs.ts';
import { rollDamage } from './damage-dice.ts';
import { endConcentration, endEffectsOn } from './effects.ts';
import { rollHealing } from './life.ts';
import { opsStep, spend, type Play } from './play.ts';
import { readiedBy } from './readying.ts';
import { catchOf, isFair } from './targets.ts';
import { offer } from './triggers.ts';
import { needsConcentration, useOf, type Intent } from './use.ts';

const RITUAL_MINUTES = 10;

const minutesFor = ({ power, way }: Pick<Intent, 'power' | 'way'>): number =>
  (way.activation ? 0 : (power.activity.minutes ?? 0)) + (way.key === 'ritual' ? RITUAL_MINUTES : 0);

/** Pays for an activity. A walk or a Reaction that came first may have made it impossible, and then nothing happens. */
export function perform(play: Play, step: StepOf<'perform'>): RulesStep[] {
  const { state } = play;
  const { creatureId, powerId, way, option, trigger, targetIds, at, granted } = step;
  const actor = creatureOf(state, creatureId);
  const power =
    powersOf(actor).find(({ id }) => id === powerId) ??
    (granted && SPELL.has(powerId) ? spellPower(powerId, [way]) : undefined);
  if (!power || (actor.life === 'dead' && trigger?.on !== 'dies')) return [];
  const { activity } = power;
  const [targetId = creatureId] = targetIds;
  const aimed = creatureOf(state, targetId);
  const asked: Intent = {
    actor,
    power,
    way: step.as ? { ...way, activation: step.as } : way,
    option,
    tags: step.tags,
    trigger,
  };
  const situation = situationFor(state, asked, aimed);
  const slice: Slice | string = granted ? { as: 'free' } : sliceFor(situation, asked);
  if (typeof slice === 'string' || (!trigger && obstacleTo(situation, asked))) return [];
  const intent = { ...asked, tags: [...(step.tags ?? []), ...(slice.credit?.tags ?? [])] };
  const minutes = minutesFor(intent);
  if (minutes > 0 && !step.begun)
    return [
      { step: 'time', seconds: minutes * 60 },
      { ...step, begun: true },
    ];
  const bare = useOf(state, intent, targetId, play.newId());
  // Outside a fight, what is meant for a foe is paid for, and the GM says what comes of it.
  const untargeted = !state.rules.fight && activity.target?.who === 'foe' && !trigger;
  if (activity.target && !at && !untargeted && !isFair(state, bare, activity.target, aimed)) return [];

  takeSlice(play, situation, slice);
  // What was readied is used, and so does not lapse.
  if (power.held?.effect?.readied)
    play.emit({ type: 'effect-ended', creatureId, key: power.held.effect.key });
  const paid = pay(play, situation, intent);
  if (needsConcentration(intent)) endConcentration(play, creatureId);
  const automatic = activity.activation === 'automatic';
  const attack = activity.steps?.[0]?.do === 'attack' && power.kind !== 'spell';
  if (!automatic) {
    const shown =
      !attack &&
      !bare.from?.readied &&
      power.kind !== 'manoeuvre' &&
      (trigger !== undefined || !isPlayed(state, creatureId) || !(creatureId in state.table.figures)) &&
      !activity.steps?.some((op) => op.do === 'grant');
    play.emit({
      type: 'activity-used',
      creatureId,
      nameId: power.nameId,
      targetId,
      attack: power.tags.includes('attack'),
      shown,
      level: bare.origin.up > 0 ? bare.origin.slot : undefined,
    });
  }
  const { targets, area } = untargeted
    ? { targets: [], area: undefined }
    : catchOf(play.state, bare, activity.target, targetIds, at);
  const aimIds = targetIds.filter(
    (id) => activity.target && isFair(state, bare, activity.target, creatureOf(state, id)),
  );
  const lingers = untargeted && power.level !== undefined && bare.origin.until !== undefined;
  const { first = [], steps = [], then = [] } = untargeted ? {} : activity;
  return [
    {
      step: 'release',
      use: {
        ...bare,
        paid,
        readies: readiedBy(intent),
        at,
        area: area ?? bare.area,
        ownArea: area !== undefined,
        aimId: targetId,
        aimIds,
      },
      targetIds: targets.map(({ id }) => id),
      first: lingers ? [{ do: 'effect', trait: 'srd:ongoing-spell' }] : first,
      steps,
      then,
      slot: power.level && way.cost?.resource.includes('slot') ? way.cost.resource : step.slot,
    },
    ...(way.consumes && power.tags.includes('weapon')
      ? [{ step: 'consume', creatureId, itemId: way.consumes } as const]
      : []),
  ];
}

const casts = ({ use }: StepOf<'release'>): Moment => ({
  on: 'casts',
  subjectId: use.actorId,
  otherId: use.targetId,
  tags: use.tags,
  amount: use.origin.slot,
  slot: use.origin.slot,
  powerId: use.powerId,
});

export function release(play: Play, step: StepOf<'release'>, choice?: string): RulesStep[] | Question {
  const { use, targetIds, first, steps, then, slot } = step;
  const creatureId = use.actorId;
  if (step.cancelled) {
    // SRD, Counterspell: the action is wasted, and the slot is not.
    play.emit({ type: 'activity-stopped', creatureId, nameId: use.nameId });
    if (slot) spend(play, creatureId, slot, -1, -Infinity);
    if (slot && play.state.rules.fight)
      play.emit({ type: 'fight-turn-unmarked', mark: slotMark(creatureId) });
    return [];
  }
  if (use.tags.includes('casting')) {
    const offered = offer(play.state, step, [casts(step)], choice);
    if (offered) return offered;
    endEffectsOn(play, casts(step));
  }
  const used: RulesStep[] = use.tags.includes('automatic')
    ? []
    : [
        {
          step: 'happen',
          moment: {
            ...casts(step),
            on: 'used',
            tags: [...use.tags, ...(targetIds.some((id) => id !== creatureId) ? ['others'] : [])],
          },
        },
      ];
  return [
    ...opsStep(use, first),
    { step: 'spread', use, targetIds, ops: steps },
    ...opsStep(use, then),
    ...used,
  ];
}

const targetedStep = (use: Use, ops: Op[]): RulesStep[] => [{ step: 'targeted', use, ops }];

/** The target of a harmful spell that rolls no attack may still ward it off. */
export function target(play: Play, step: StepOf<'targeted'>, choice?: string): RulesStep[] | Question {
  const { use, ops, cancelled } = step;
  const moment: Moment = {
    on: 'is-targeted',
    subjectId: use.targetId,
    otherId: use.actorId,
    tags: use.tags,
    slot: use.origin.slot,
  };
  return cancelled ? [] : (offer(play.state, step, [moment], choice) ?? opsStep(use, ops));
}

/** Several targets share one roll of a save's damage, and of healing (SRD, Damage against Multiple Targets). */
function sharedBy(play: Play, use: Use, [op]: Op[]): Use['shared'] {
  if (op?.do === 'heal') return { healing: rollHealing(play, use, op.amount) };
  const damage = (op?.do === 'save' ? op.fail : op ? [op] : []).filter((each) => each.do === 'damage');
  const personal = damage.some(({ when, to, amount }) => when ?? to ?? String(amount).includes('target.'));
  return damage.length > 0 && !personal ? { damage: rollDamage(play, use, damage) } : undefined;
}

export function spread(play: Play, { use, targetIds, ops }: StepOf<'spread'>): RulesStep[] {
  const shared =
    targetIds.length > 1 || (use.area && targetIds.length > 0)
      ? sharedBy(play, { ...use, targetId: targetIds[0] ?? use.targetId }, ops)
      : undefined;
  const aimed =
    use.tags.includes('casting') &&
    use.tags.includes('harms') &&
    !use.tags.includes('attack') &&
    !use.area &&
    ops[0]?.do !== 'repeat';
  return targetIds.flatMap((targetId) => (aimed ? targetedStep : opsStep)({ ...use, targetId, shared }, ops));
}
