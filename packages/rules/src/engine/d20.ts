import type { Ability, Bonus, Die, Skill } from '@ai-dm/shared';
import { rollKept } from '@ai-dm/table';
import { SKILL_ABILITY } from '../content/origins.ts';
import type { Attack } from '../model/activity.ts';
import type { Creature } from '../model/creature.ts';
import type { RulesEventOf } from '../model/events.ts';
import type { HasRules } from '../model/state.ts';
import type { StepOf, Use } from '../model/steps.ts';
import { abilityBonus, proficiencyBonus, statsOf } from '../sheet/stats.ts';
import {
  armorClassOf,
  canAct,
  has,
  modifiersOn,
  sumOf,
  wornArmor,
  type HeldModifier,
} from '../sheet/traits.ts';
import { creatureOf, FEET_PER_SQUARE, feetBetween, foesOf, hasAllyBeside, type Play } from './play.ts';

type Roll = RulesEventOf<'d20-rolled'>;

/** A D20 Test before its die. The odds on a button and the roll itself both come from this. */
export interface D20Test extends Pick<
  Roll,
  'creatureId' | 'test' | 'nameId' | 'targetId' | 'dc' | 'bonuses' | 'advantage' | 'disadvantage'
> {
  bonusDice: { source: string; sides: number }[];
  fails: boolean;
  place?: string;
}

export const abilityOf = (skill: Skill): Ability => SKILL_ABILITY[skill];

type Parts = Pick<D20Test, 'bonuses' | 'bonusDice' | 'advantage' | 'disadvantage' | 'fails'>;

function partsOf(
  base: Bonus[],
  modifiers: HeldModifier[],
  advantage: string[] = [],
  disadvantage: string[] = [],
): Parts {
  const sources = (edge: HeldModifier['edge']): string[] =>
    modifiers.filter((modifier) => modifier.edge === edge).map(({ source }) => source);
  return {
    bonuses: [
      ...base,
      ...modifiers.filter(({ value }) => value !== 0).map(({ source, value }) => ({ source, value })),
    ],
    bonusDice: modifiers.flatMap(({ source, die }) => (die ? [{ source, sides: die }] : [])),
    advantage: [...advantage, ...sources('advantage')],
    disadvantage: [...disadvantage, ...sources('disadvantage')],
    fails: modifiers.some(({ fails }) => fails),
  };
}

export function checkOrSave(state: HasRules, step: StepOf<'test'>): D20Test {
  const { creatureId, kind, ability, skill, dc } = step;
  const creature = creatureOf(state, creatureId);
  const stats = statsOf(creature);
  const training =
    kind === 'save'
      ? stats.saves.includes(ability) && proficiencyBonus(creature)
      : skill && stats.skills[skill];
  const modifiers = modifiersOn(creature, kind, skill).filter(
    ({ only = {} }) =>
      (only.abilities?.includes(ability) ?? true) &&
      (only.skill ?? skill) === skill &&
      (only.condition === undefined || step.against?.includes(only.condition)),
  );
  const armor = wornArmor(creature);
  const hindrances = [
    ...(step.disadvantage ?? []),
    ...(skill === 'stealth' && armor?.noisy ? [armor.id] : []),
  ];
  const base = [abilityBonus(creature, ability), ...(training ? [training] : [])];
  return {
    creatureId,
    test: kind,
    nameId: skill ?? ability,
    place: step.place,
    dc,
    ...partsOf(base, modifiers, step.advantage, hindrances),
  };
}

export function deathSave(creature: Creature): D20Test {
  const modifiers = modifiersOn(creature, 'save').filter(({ only }) => !only);
  return {
    creatureId: creature.id,
    test: 'death-save',
    nameId: 'death-save',
    dc: 10,
    ...partsOf([], modifiers),
  };
}

export function initiative(creature: Creature, surprised: boolean): D20Test {
  return {
    creatureId: creature.id,
    test: 'initiative',
    nameId: 'initiative',
    ...partsOf(
      [abilityBonus(creature, 'dex')],
      modifiersOn(creature, 'initiative'),
      [],
      surprised ? ['surprise'] : [],
    ),
  };
}

const DEADLINESS_BONUS = { gentle: -2, standard: 0, deadly: 2 };

export function attackRoll(state: HasRules, use: Use, attack: Attack): D20Test {
  const attacker = creatureOf(state, use.actorId);
  const target = creatureOf(state, use.targetId);
  const feet = feetBetween(state, attacker.id, target.id);
  const base =
    attack.toHit === undefined
      ? [abilityBonus(attacker, use.ability ?? 'str'), proficiencyBonus(attacker)]
      : [{ source: use.nameId, value: attack.toHit }];
  const deadliness = attacker.side === 'foes' ? DEADLINESS_BONUS[state.table.settings.deadliness] : 0;
  if (deadliness !== 0) base.push({ source: 'deadliness', value: deadliness });

  const adjacent = feet <= FEET_PER_SQUARE;
  const modifiers = [
    ...modifiersOn(attacker, 'attack', target.id),
    ...modifiersOn(target, 'attacked').filter(
      ({ only, source }) =>
        (only?.adjacent ?? adjacent) === adjacent && (source !== 'srd:dodge' || canAct(target)),
    ),
  ];
  const advantage =
    has(attacker, 'srd:pack-tactics') && hasAllyBeside(state, attacker, target.id)
      ? ['srd:pack-tactics']
      : [];
  const crowded = foesOf(state, attacker).some(
    (foe) => canAct(foe) && feetBetween(state, foe.id, attacker.id) <= FEET_PER_SQUARE,
  );
  const disadvantage = [
    ...(!attack.melee && crowded ? ['foe-adjacent'] : []),
    ...(feet > (attack.normalRange ?? Infinity) ? ['long-range'] : []),
  ];
  return {
    creatureId: attacker.id,
    test: 'attack',
    nameId: use.nameId,
    targetId: target.id,
    dc: armorClassOf(target),
    ...partsOf(base, modifiers, advantage, disadvantage),
  };
}

export function edgeOf({
  advantage,
  disadvantage,
}: Pick<D20Test, 'advantage' | 'disadvantage'>): 'advantage' | 'disadvantage' | 'none' {
  if (advantage.length > 0 === disadvantage.length > 0) return 'none';
  return advantage.length > 0 ? 'advantage' : 'disadvantage';
}

function outcomeOf(test: D20Test, face: number, total: number): Roll['outcome'] {
  if (test.dc === undefined) return undefined;
  // A natural 20 or 1 decides an attack roll and a Death Saving Throw, and no other test.
  if (test.test === 'attack')
    return face === 20 ? 'critical' : face !== 1 && total >= test.dc ? 'hit' : 'miss';
  if (test.test === 'death-save' && (face === 20 || face === 1)) return face === 20 ? 'success' : 'failure';
  return !test.fails && total >= test.dc ? 'success' : 'failure';
}

/** The one path by which a d20 is rolled. Returns the face that counts and the event. */
export function rollD20(play: Play, test: D20Test): { face: number; roll: Roll } {
  const { bonusDice, fails, place = '', ...facts } = test;
  const key = `${test.creatureId} ${test.test} ${test.test === 'attack' ? '' : test.nameId} ${place}`;
  const d20 = (): Die => ({ sides: 20, face: rollKept(play, key, 20) });
  const edge = edgeOf(test);
  const dice = fails ? [] : edge === 'none' ? [d20()] : [d20(), d20()];
  const unlucky = has(creatureOf(play.state, test.creatureId), 'srd:luck')
    ? dice.find(({ face }) => face === 1)
    : undefined;
  if (unlucky) dice.push(d20());
  const ranked = dice
    .filter((die) => die !== unlucky)
    .sort((a, b) => (edge === 'disadvantage' ? a.face - b.face : b.face - a.face));
  const face = ranked[0]?.face ?? 0;

  const bonuses = [
    ...test.bonuses,
    ...bonusDice.map(({ source, sides }) => ({
      source,
      sides,
      value: rollKept(play, `${key} ${source}`, sides),
    })),
  ];
  const total = face + sumOf(bonuses);
  const roll: Roll = {
    type: 'd20-rolled',
    ...facts,
    dice: dice.map((die) => (die === ranked[0] ? die : { ...die, dropped: true })),
    bonuses,
    total,
    outcome: outcomeOf(test, face, total),
  };
  play.emit(roll);
  return { face, roll };
}

/** The chance of a success or a hit. It leaves out a halfling's Luck. */
export function oddsOf(test: D20Test): number {
  const sums = test.bonusDice.reduce(
    (totals, { sides }) =>
      totals.flatMap((sum) => Array.from({ length: sides }, (_, index) => sum + index + 1)),
    [sumOf(test.bonuses)],
  );
  const edge = edgeOf(test);
  const chances = sums.map((bonus) => {
    const wins = Array.from({ length: 20 }, (_, index) =>
      outcomeOf(test, index + 1, index + 1 + bonus),
    ).filter((outcome) => outcome !== 'miss' && outcome !== 'failure');
    const single = wins.length / 20;
    return { none: single, advantage: 1 - (1 - single) ** 2, disadvantage: single ** 2 }[edge];
  });
  return Math.round((chances.reduce((sum, chance) => sum + chance) / chances.length) * 100) / 100;
}
