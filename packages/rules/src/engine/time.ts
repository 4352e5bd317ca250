import { must } from '@ai-dm/table';
import { CLASSES } from '../content/origins.ts';
import { TRAITS } from '../content/traits.ts';
import type { Creature } from '../model/creature.ts';
import type { HasRules } from '../model/state.ts';
import type { RulesStep, StepOf } from '../model/steps.ts';
import { abilityBonus, HIT_DICE, SPELL_SLOT, statsOf, usesLeft } from '../sheet/stats.ts';
import { heal } from './damage.ts';
import { endEffects } from './effects.ts';
import { creatureOf, partyOf, rollDice, spend, totalOf, type Play } from './play.ts';

const HOUR = 3600;
export const REST_SECONDS = { short: HOUR, long: 8 * HOUR };

export function passTime(play: Play, seconds: number): void {
  play.emit({ type: 'time-passed', seconds });
  const { clock } = play.state.rules;
  endEffects(play, ({ endsAt }) => endsAt !== undefined && endsAt <= clock);
  for (const { id, life, wakesAt } of partyOf(play.state))
    if (life === 'stable' && (wakesAt ?? 0) <= clock) heal(play, id, 1, 'stable');
}

/** A Long Rest cannot start within 16 hours of the last. */
export function mayRestLong(state: HasRules, { longRestAt }: Creature): boolean {
  return longRestAt === undefined || state.rules.clock - longRestAt >= 16 * HOUR;
}

export function rest(play: Play, { kind }: StepOf<'rest'>): RulesStep[] {
  const resting = partyOf(play.state)
    .filter((hero) => hero.life === 'alive' && (kind === 'short' || mayRestLong(play.state, hero)))
    .map(({ id }) => id);
  passTime(play, REST_SECONDS[kind]);
  play.emit({ type: 'rested', creatureIds: resting, kind });
  for (const id of resting) (kind === 'short' ? shortRest : longRest)(play, creatureOf(play.state, id));
  return [];
}

function shortRest(play: Play, hero: Creature): void {
  if (hero.build.kind !== 'character') return;
  const { hitDie } = must(CLASSES, hero.build.character.classId);
  const now = (): Creature => creatureOf(play.state, hero.id);
  while (now().hitPoints < statsOf(hero).maxHitPoints && usesLeft(now(), HIT_DICE) > 0) {
    spend(play, hero.id, HIT_DICE);
    const rolled = { ...rollDice(play, `1d${hitDie}`, HIT_DICE), bonuses: [abilityBonus(hero, 'con')] };
    heal(play, hero.id, Math.max(1, totalOf(rolled)), HIT_DICE, rolled);
  }
  for (const [resource, spent] of Object.entries(hero.spent)) {
    const regained = TRAITS[resource]?.uses?.shortRest;
    if (regained && spent > 0) spend(play, hero.id, resource, regained === 'all' ? -spent : -regained);
  }
  if (hero.spent[SPELL_SLOT] && usesLeft(hero, 'srd:arcane-recovery') > 0) {
    spend(play, hero.id, 'srd:arcane-recovery');
    spend(play, hero.id, SPELL_SLOT, -1);
  }
}

function longRest(play: Play, hero: Creature): void {
  heal(play, hero.id, statsOf(hero).maxHitPoints, 'long-rest');
  if (hero.temporaryHitPoints > 0)
    play.emit({
      type: 'temporary-hit-points-gained',
      creatureId: hero.id,
      amount: 0,
      nameId: 'long-rest',
      dice: [],
      bonuses: [],
    });
  for (const [resource, spent] of Object.entries(hero.spent))
    if (spent > 0) spend(play, hero.id, resource, -spent);
  const level = hero.effects.find(({ traitId }) => traitId === 'srd:exhaustion');
  if (level) play.emit({ type: 'effect-ended', creatureId: hero.id, key: level.key });
}
