import { must } from '@ai-dm/table';
import { TRAITS, type Trait } from '../content/traits.ts';
import type { Duration } from '../model/activity.ts';
import type { Effect } from '../model/creature.ts';
import type { HasRules } from '../model/state.ts';
import { canAct, isImmuneTo } from '../sheet/traits.ts';
import { creatureOf, type Play } from './play.ts';

function endOf(
  { rules }: HasRules,
  duration: Duration,
  sourceId: string,
  holderId: string,
): Pick<Effect, 'endsAt' | 'endsOnTurn'> {
  if (duration === 'lasting') return {};
  if (typeof duration === 'object') return { endsAt: rules.clock + duration.seconds };
  const turn = rules.fight?.turn ?? 0;
  const ends: Record<typeof duration, Effect['endsOnTurn']> = {
    'own-turn-end': { edge: 'end', of: sourceId, after: turn - 1 },
    'own-next-turn-start': { edge: 'start', of: sourceId, after: turn },
    'own-next-turn-end': { edge: 'end', of: sourceId, after: turn },
    'target-next-turn-start': { edge: 'start', of: holderId, after: turn },
  };
  return { endsOnTurn: ends[duration] };
}

/** A new effect replaces the same one from the same source. */
export function beginEffect(
  play: Play,
  creatureId: string,
  effect: Omit<Effect, 'key'>,
  duration: Duration = 'lasting',
): void {
  const holder = creatureOf(play.state, creatureId);
  if (holder.life === 'dead' || isImmuneTo(holder, effect.traitId)) return;
  if (!must(TRAITS, effect.traitId).stacks) {
    endEffects(
      play,
      (other, holderId) =>
        holderId === creatureId &&
        other.traitId === effect.traitId &&
        other.sourceId === effect.sourceId &&
        other.against === effect.against,
    );
  }
  play.emit({
    type: 'effect-began',
    creatureId,
    effect: { ...effect, key: play.newId(), ...endOf(play.state, duration, effect.sourceId, creatureId) },
  });
  if (!canAct(creatureOf(play.state, creatureId))) endConcentration(play, creatureId);
}

export function endEffects(play: Play, ends: (effect: Effect, holderId: string) => boolean): void {
  for (const { id, effects } of Object.values(play.state.rules.creatures)) {
    for (const effect of effects)
      if (ends(effect, id)) play.emit({ type: 'effect-ended', creatureId: id, key: effect.key });
  }
}

/** Ends what lasts only until its holder attacks, is attacked, takes damage or casts a spell. */
export function endEffectsOn(
  play: Play,
  creatureId: string,
  moment: NonNullable<Trait['endsOn']>[number],
  otherId?: string,
): void {
  endEffects(
    play,
    ({ traitId, against }, holderId) =>
      holderId === creatureId &&
      (against ?? otherId) === otherId &&
      (must(TRAITS, traitId).endsOn?.includes(moment) ?? false),
  );
}

export function isConcentrating(state: HasRules, creatureId: string): boolean {
  return Object.values(state.rules.creatures).some(({ effects }) =>
    effects.some((effect) => effect.concentration && effect.sourceId === creatureId),
  );
}

export function endConcentration(play: Play, creatureId: string): void {
  endEffects(play, (effect) => effect.concentration === true && effect.sourceId === creatureId);
}
