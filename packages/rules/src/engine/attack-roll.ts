import type { Bonus } from '@ai-dm/shared';
import type { Creature } from '../model/creature.ts';
import type { HasRules } from '../model/state.ts';
import type { Use } from '../model/steps.ts';
import { bodyOf, canAct, sumOf } from '../sheet/body.ts';
import { holds, numberOf, situationOf, type Situation } from '../sheet/judge.ts';
import { flagged, modifiersOn } from '../sheet/modifiers.ts';
import { armorClassParts, speedOf } from '../sheet/numbers.ts';
import { creatureOf, FEET_PER_SQUARE, feetBetween, foesOf } from '../space/field.ts';
import { blindness, sees } from '../space/sight.ts';
import type { OpOf } from '../vocabulary/ops.ts';
import { type D20Test, partsOf, foregoneBy, hindrances, coverFor } from './d20.ts';

const DEADLINESS_BONUS = { gentle: -2, standard: 0, deadly: 2 };

function attackBonus(situation: Situation, use: Use, { bonus }: OpOf<'attack'>): Bonus[] {
  const { self, tags = [] } = situation;
  const { ability, attack, mod } = use.origin;
  const proficiency = { source: 'proficiency', value: bodyOf(self).stats.proficiency };
  if (bonus !== undefined) return [{ source: use.nameId, value: numberOf(situation, bonus) }];
  if (!ability || attack !== mod + proficiency.value) return [{ source: use.nameId, value: attack }];
  const trained = !tags.includes('weapon') || tags.includes('proficient') || flagged(situation, 'trained');
  return [{ source: ability, value: mod }, ...(trained ? [proficiency] : [])];
}

function attackHindrances(
  situation: Situation,
  target: Creature,
  use: Use,
  attack: OpOf<'attack'>,
): string[] {
  const { state, self, tags = [] } = situation;
  const crowded = (): boolean =>
    foesOf(state, self).some(
      (foe) =>
        canAct(foe) && feetBetween(state, foe.id, self.id) <= FEET_PER_SQUARE && sees(state, foe, self),
    );
  const wet =
    state.rules.fight?.underwater &&
    tags.includes('weapon') &&
    (attack.ranged ?? (!tags.includes('type:piercing') && speedOf(state, self, 'swim') === 0));
  return [
    ...hindrances(state, self, use.origin.ability),
    ...[
      blindness(state, self, target),
      attack.ranged && crowded() && 'foe-adjacent',
      feetBetween(state, self.id, target.id) > (attack.normal ?? Infinity) && 'long-range',
      tags.includes('property:heavy') &&
        bodyOf(self).scores[tags.includes('kind:ranged') ? 'dex' : 'str'] < 13 &&
        'heavy-weapon',
      wet && 'underwater',
    ].filter((source) => typeof source === 'string'),
  ];
}

export const coverAgainst = (
  state: HasRules,
  attacker: Creature,
  target: Creature,
  tags: string[],
): number => (tags.includes('label:no-cover') ? 0 : sumOf(coverFor(state, attacker, target)));

export const armorClassAgainst = (
  state: HasRules,
  attacker: Creature,
  target: Creature,
  tags: string[],
): number =>
  sumOf(armorClassParts(state, target, attacker, tags)) + coverAgainst(state, attacker, target, tags);

export function attackRoll(state: HasRules, use: Use, attack: OpOf<'attack'>): D20Test {
  const tags = [
    'attack',
    attack.ranged ? 'ranged' : 'melee',
    ...use.tags.filter((tag) => tag !== 'attack' && tag !== 'ranged' && tag !== 'melee' && tag !== 'save'),
  ];
  const situation = situationOf(state, use);
  situation.tags = tags;
  const { self } = situation;
  const target = creatureOf(state, use.targetId);
  const defending = { state, self: target, target: self, tags };
  const base = attackBonus(situation, use, attack);
  const deadliness = self.side === 'foes' ? DEADLINESS_BONUS[state.table.settings.deadliness] : 0;
  if (deadliness !== 0) base.push({ source: 'deadliness', value: deadliness });
  const unseen = blindness(state, target, self);
  const advantage = [
    ...(unseen ? [unseen] : []),
    ...(attack.advantage && holds(situation, attack.advantage) ? [use.nameId] : []),
  ];
  const parts = partsOf(
    base,
    [...modifiersOn(situation, 'attack'), ...modifiersOn(defending, 'attacked')],
    advantage,
    attackHindrances(situation, target, use, attack),
  );
  // SRD, Impeded Weapons.
  const spent =
    state.rules.fight?.underwater && tags.includes('weapon') && parts.disadvantage.includes('long-range');
  const missed = spent ? 'underwater' : flagged(defending, 'is-missed');
  return {
    ...parts,
    advantage: flagged(defending, 'no-advantage') ? [] : parts.advantage,
    creatureId: self.id,
    otherId: target.id,
    test: 'attack',
    nameId: use.nameId,
    tags,
    dc: armorClassAgainst(state, self, target, tags),
    foregone: missed ? { outcome: 'failure', source: missed } : foregoneBy(situation),
  };
}

/** An attack's bonus against nobody in particular, for the sheet. */
export function attackBonusOf(state: HasRules, use: Use, attack: OpOf<'attack'>): Bonus[] {
  const situation = { ...situationOf(state, use), target: undefined };
  return partsOf(attackBonus(situation, use, attack), modifiersOn(situation, 'attack')).bonuses;
}
