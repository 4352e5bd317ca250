import type { DamageType } from '@ai-dm/shared';
import type { Question } from '@ai-dm/table';
import type { Damage, Rolled } from '../model/activity.ts';
import type { Creature } from '../model/creature.ts';
import type { RulesStep, StepOf, Use } from '../model/steps.ts';
import { abilityBonus, statsOf, usesLeft } from '../sheet/stats.ts';
import { has, resistancesOf } from '../sheet/traits.ts';
import { checkOrSave, deathSave, rollD20 } from './d20.ts';
import { beginEffect, endConcentration, endEffectsOn, isConcentrating } from './effects.ts';
import {
  creatureOf,
  hasAllyBeside,
  isMarked,
  isPlayed,
  mark,
  rollDice,
  spend,
  totalOf,
  type Play,
} from './play.ts';

const NO_DICE: Rolled = { dice: [], bonuses: [] };

/** Whether the actor has a once-a-turn feature left, which this then uses. */
function useOncePerTurn(play: Play, actor: Creature, traitId: string): boolean {
  const name = `${traitId} ${actor.id}`;
  if (!has(actor, traitId) || isMarked(play.state, name)) return false;
  mark(play, name);
  return true;
}

export function rollDamage(play: Play, use: Use, damage: Damage): Rolled {
  const actor = creatureOf(play.state, use.actorId);
  const roll = (dice: string): Rolled => rollDice(play, dice, use.nameId, use.hit?.critical ? 2 : 1);
  let { dice } = damage.dice ? roll(damage.dice) : NO_DICE;
  if (damage.dice && use.weapon && use.hit && useOncePerTurn(play, actor, 'srd:savage-attacker')) {
    const [best, worst] = [{ dice, bonuses: [] }, roll(damage.dice)].sort((a, b) => totalOf(b) - totalOf(a));
    dice = [...(best?.dice ?? []), ...(worst?.dice.map((die) => ({ ...die, dropped: true })) ?? [])];
  }
  const bonuses = [
    ...(damage.flat ? [{ source: use.nameId, value: damage.flat }] : []),
    ...(damage.addAbility && use.ability ? [abilityBonus(actor, use.ability)] : []),
  ];
  const extra = (notation: string, source: string): Rolled['bonuses'] =>
    roll(notation).dice.map(({ sides, face }) => ({ source, sides, value: face }));
  const edge = use.hit?.edge;
  if (damage.withAdvantage && edge === 'advantage') bonuses.push(...extra(damage.withAdvantage, 'advantage'));
  const opening = edge === 'advantage' || (edge === 'none' && hasAllyBeside(play.state, actor, use.targetId));
  if (use.weapon?.precise && opening && useOncePerTurn(play, actor, 'srd:sneak-attack')) {
    bonuses.push(...extra(`${Math.ceil(statsOf(actor).level / 2)}d6`, 'srd:sneak-attack'));
  }
  return { dice, bonuses };
}

/** Resistance comes before Vulnerability (SRD, Order of Application). */
function afterDefences(target: Creature, amount: number, type: DamageType): number {
  const { immune, vulnerable } = statsOf(target);
  if (immune.includes(type)) return 0;
  return (
    Math.floor(amount / (resistancesOf(target).includes(type) ? 2 : 1)) * (vulnerable.includes(type) ? 2 : 1)
  );
}

export function dealDamage(play: Play, use: Use, damage: Damage): RulesStep[] {
  const target = creatureOf(play.state, use.targetId);
  if (target.life === 'dead') return [];
  const rolled = damage.rolled ?? rollDamage(play, use, damage);
  const amount = afterDefences(
    target,
    Math.floor(Math.max(0, totalOf(rolled)) / (damage.halved ? 2 : 1)),
    damage.type,
  );
  const soaked = Math.min(amount, target.temporaryHitPoints);
  const left = target.hitPoints - (amount - soaked);
  play.emit({
    type: 'damage-taken',
    creatureId: target.id,
    amount,
    nameId: use.nameId,
    damageType: damage.type,
    ...rolled,
    hitPoints: Math.max(0, left),
    temporaryHitPoints: target.temporaryHitPoints - soaked,
  });
  if (amount === 0) return [];
  endEffectsOn(play, target.id, 'damage');

  if (left <= 0 && target.build.kind === 'monster') return [{ step: 'fell', use }];
  if (-left >= statsOf(target).maxHitPoints) changeLife(play, target.id, 'dead');
  else if (target.hitPoints === 0) countDeathSaves(play, target.id, 0, use.hit?.critical ? 2 : 1);
  else if (left <= 0) drop(play, target);
  if (isConcentrating(play.state, target.id)) keepConcentration(play, target.id, amount);
  return [];
}

function drop(play: Play, hero: Creature): void {
  if (usesLeft(hero, 'srd:relentless-endurance') <= 0) {
    changeLife(play, hero.id, 'dying');
    return;
  }
  spend(play, hero.id, 'srd:relentless-endurance');
  heal(play, hero.id, 1, 'srd:relentless-endurance');
}

function keepConcentration(play: Play, creatureId: string, damage: number): void {
  const dc = Math.min(30, Math.max(10, Math.floor(damage / 2)));
  const test = checkOrSave(play.state, { step: 'test', creatureId, kind: 'save', ability: 'con', dc });
  if (rollD20(play, { ...test, nameId: 'concentration' }).roll.outcome === 'failure')
    endConcentration(play, creatureId);
}

/** A monster at 0 Hit Points dies, unless a melee attacker knocks it out. */
export function fell(play: Play, { use }: StepOf<'fell'>, choice?: string): RulesStep[] | Question {
  const { build } = creatureOf(play.state, use.targetId);
  const lastBlow = build.kind === 'monster' ? build.lastBlow : 'kills';
  const offered = lastBlow === 'choice' && use.hit?.melee && isPlayed(play.state, use.actorId);
  if (offered && choice === undefined) return { figureId: use.actorId, choices: ['knock-out', 'kill'] };
  if (choice === 'knock-out' || lastBlow === 'knocks-out') {
    play.emit({
      type: 'healed',
      creatureId: use.targetId,
      amount: 0,
      nameId: 'knock-out',
      ...NO_DICE,
      hitPoints: 1,
    });
    play.emit({ type: 'creature-withdrew', creatureId: use.targetId, how: 'knocked-out' });
  } else changeLife(play, use.targetId, 'dead');
  return [];
}

export function changeLife(play: Play, creatureId: string, life: Creature['life']): void {
  const wakesAt = life === 'stable' ? play.state.rules.clock + play.dice(4) * 3600 : undefined;
  play.emit({ type: 'life-changed', creatureId, life, wakesAt });
  if (life !== 'alive') endConcentration(play, creatureId);
  if (life === 'dying' && play.state.rules.fight)
    beginEffect(play, creatureId, { traitId: 'srd:prone', sourceId: creatureId });
}

export function heal(
  play: Play,
  creatureId: string,
  amount: number,
  nameId: string,
  rolled: Rolled = NO_DICE,
): void {
  const creature = creatureOf(play.state, creatureId);
  if (creature.life === 'dead') return;
  const hitPoints = Math.min(statsOf(creature).maxHitPoints, creature.hitPoints + amount);
  play.emit({
    type: 'healed',
    creatureId,
    amount: hitPoints - creature.hitPoints,
    nameId,
    ...rolled,
    hitPoints,
  });
  if (creature.life !== 'alive' && hitPoints > 0) changeLife(play, creatureId, 'alive');
}

function countDeathSaves(play: Play, creatureId: string, successes: number, failures: number): void {
  if (creatureOf(play.state, creatureId).life === 'stable') changeLife(play, creatureId, 'dying');
  const before = creatureOf(play.state, creatureId).deathSaves;
  const count = { successes: before.successes + successes, failures: before.failures + failures };
  play.emit({ type: 'death-saves-counted', creatureId, ...count });
  if (count.failures >= 3) changeLife(play, creatureId, 'dead');
  else if (count.successes >= 3) changeLife(play, creatureId, 'stable');
}

export function rollDeathSave(
  play: Play,
  { creatureId }: StepOf<'death-save'>,
  choice?: string,
): RulesStep[] | Question {
  if (choice === undefined && isPlayed(play.state, creatureId) && !play.state.table.settings.autoRoll)
    return { figureId: creatureId, choices: ['roll'] };
  const { face, roll } = rollD20(play, deathSave(creatureOf(play.state, creatureId)));
  if (face === 20) heal(play, creatureId, 1, 'death-save');
  else if (roll.outcome === 'success') countDeathSaves(play, creatureId, 1, 0);
  else countDeathSaves(play, creatureId, 0, face === 1 ? 2 : 1);
  return [];
}
