import type { Ability, Bonus, Skill } from '@ai-dm/shared';
import { remembered } from '@ai-dm/table';
import { TRAIT } from '../content/content.ts';
import { SKILL_ABILITY } from '../content/tables.ts';
import type { Area, Creature } from '../model/creature.ts';
import type { RulesEventOf } from '../model/events.ts';
import type { HasRules } from '../model/state.ts';
import type { StepOf, Use } from '../model/steps.ts';
import { abilityBonus, bodyOf, sumOf } from '../sheet/body.ts';
import { amountOf, holds, numberOf, situationOf, type Situation } from '../sheet/judge.ts';
import { flagged, modified, modifiersOn, type Applied } from '../sheet/modifiers.ts';
import { creatureOf } from '../space/field.ts';
import { lightOn } from '../space/light.ts';
import { coverBetween, coverFrom } from '../space/sight.ts';
import { meanOf } from '../vocabulary/formula.ts';
import { allOps, type Op, type OpOf } from '../vocabulary/ops.ts';
import { edgeOf, oddsOf } from './d20-odds.ts';

type Roll = RulesEventOf<'d20-rolled'>;

/** A D20 Test before its die. The odds on a button and the roll itself both come from this. */
export interface D20Test extends Pick<
  Roll,
  'creatureId' | 'test' | 'nameId' | 'dc' | 'bonuses' | 'advantage' | 'disadvantage'
> {
  otherId?: string;
  tags: string[];
  /** A negative `sign` subtracts the die. */
  bonusDice: { source: string; sides: number; sign: number }[];
  /** It is settled with no die, by this trait. */
  foregone?: { outcome: 'success' | 'failure'; source: string };
  place?: string;
}

export const abilityOf = (skill: Skill): Ability => SKILL_ABILITY[skill];

type Parts = Pick<D20Test, 'bonuses' | 'bonusDice' | 'advantage' | 'disadvantage'>;

export function partsOf(
  base: Bonus[],
  applied: Applied[],
  advantage: string[] = [],
  disadvantage: string[] = [],
): Parts {
  const parts: Parts = {
    bonuses: [...base],
    bonusDice: [],
    advantage: [...advantage],
    disadvantage: [...disadvantage],
  };
  for (const { source, modifier, situation } of applied) {
    if (modifier.edge && !parts[modifier.edge].includes(source)) parts[modifier.edge].push(source);
    if (modifier.add === undefined) continue;
    const { dice, flat } = amountOf(situation, modifier.add);
    const value = meanOf({ dice: [], flat });
    if (value !== 0) parts.bonuses.push({ source, value });
    for (const { count, sides } of dice)
      for (let die = 0; die < Math.abs(count); die++)
        parts.bonusDice.push({ source, sides, sign: Math.sign(count) });
  }
  return parts;
}

export function foregoneBy(situation: Situation): D20Test['foregone'] {
  const [fails, succeeds] = [flagged(situation, 'fails'), flagged(situation, 'succeeds')];
  return succeeds
    ? { outcome: 'success', source: succeeds }
    : fails
      ? { outcome: 'failure', source: fails }
      : undefined;
}

/** A stat block's whole bonus counts where it is the better. */
function trainingFor(creature: Creature, kind: string, ability: Ability, skill?: Skill): Bonus[] {
  const { trains, expertise, proficiency, monster } = bodyOf(creature).stats;
  const trained = kind === 'save' ? trains.has(`save:${ability}`) : trains.has(`skill:${skill ?? ''}`);
  const expert = trained && expertise.has(skill ?? '');
  const whole = kind === 'save' ? monster?.saves?.[ability] : skill && monster?.skills?.[skill];
  const value = Math.max(
    trained ? proficiency * (expert ? 2 : 1) : 0,
    whole === undefined ? 0 : whole - abilityBonus(creature, ability).value,
  );
  return value > 0 ? [{ source: expert ? 'srd:expertise' : 'proficiency', value }] : [];
}

/** SRD, Armor Training. */
export function untrainedArmor(creature: Creature): string | undefined {
  const { armor, stats } = bodyOf(creature);
  return armor && !stats.trains.has(`armor:${armor.category}`) ? armor.id : undefined;
}

export function hindrances(state: HasRules, creature: Creature, ability?: Ability, skill?: Skill): string[] {
  const { armor, senses } = bodyOf(creature);
  const light = skill === 'perception' ? lightOn(state, creature) : 'bright';
  const pierces = senses.blindsight ?? senses.truesight ?? senses['devils-sight'];
  const gloomy = !pierces && (light === 'dark' || (light === 'dim' && !senses.darkvision));
  return [
    (ability === 'str' || ability === 'dex') && untrainedArmor(creature),
    skill === 'stealth' && armor?.noisy && armor.id,
    gloomy && 'darkness',
  ].filter((source) => typeof source === 'string');
}

/** Against an area, cover counts from its point of origin. */
export function coverFor(state: HasRules, from: Creature | undefined, self: Creature, area?: Area): Bonus[] {
  const between = area
    ? area.cubes
      ? 0
      : coverFrom(state, area.from ?? area.at, self)
    : from
      ? coverBetween(state, from, self)
      : 0;
  const value = modified({ state, self, target: from }, 'cover', between === Infinity ? 0 : between);
  return value > 0 ? [{ source: 'cover', value }] : [];
}

export function checkOrSave(state: HasRules, step: StepOf<'test'>): D20Test {
  const { creatureId, kind, ability, skill, dc, otherId, place } = step;
  const self = creatureOf(state, creatureId);
  const target = otherId === undefined ? undefined : creatureOf(state, otherId);
  const training = ability ? trainingFor(self, kind, ability, skill) : [];
  const tags = [
    ...(kind === 'death-save' ? ['save', kind] : [kind]),
    ...(ability ? [`ability:${ability}`] : []),
    ...(skill ? [`skill:${skill}`] : []),
    ...(training.length > 0 ? ['proficient'] : []),
    ...(step.tags ?? []),
  ];
  const situation = { state, self, target, tags };
  const cover =
    kind === 'save' && ability === 'dex' && !tags.includes('label:no-cover')
      ? coverFor(state, target, self, step.then?.use.area)
      : [];
  const base = [...(ability ? [abilityBonus(self, ability)] : []), ...training, ...cover];
  const imposed =
    kind === 'save' && target
      ? flagged({ state, self: target, target: self, tags }, 'imposes-disadvantage')
      : undefined;
  const against = [
    ...(step.disadvantage ?? []),
    ...hindrances(state, self, ability, skill),
    ...(imposed ? [imposed] : []),
  ];
  return {
    creatureId,
    otherId,
    place,
    dc,
    tags,
    test: kind,
    nameId: step.nameId ?? skill ?? ability ?? kind,
    foregone: foregoneBy(situation),
    ...partsOf(base, modifiersOn(situation, kind === 'check' ? 'check' : 'save'), step.advantage, against),
  };
}

/** Of several tests that would do, the creature takes the one that it is best at. */
const bestOf = (state: HasRules, tests: StepOf<'test'>[]): StepOf<'test'> =>
  tests.reduce((best, next) =>
    oddsOf(checkOrSave(state, next)) > oddsOf(checkOrSave(state, best)) ? next : best,
  );

export function conditionsIn(traitIds: string[]): string[] {
  const all: string[] = [];
  for (const id of traitIds) all.push(id, ...conditionsIn(TRAIT.find(id)?.implies ?? []));
  return all;
}

export const traitIdOf = (use: Use, trait: string): string =>
  trait === 'this' ? use.origin.nameId : trait === 'chosen' ? (use.origin.option ?? '') : trait;

const effectsIn = remembered((ops: Op[]): string[] =>
  allOps(ops).flatMap((op) => (op.do === 'effect' ? [op.trait, ...(op.with ?? [])] : [])),
);

function threatsOf(use: Use, ops: Op[]): string[] {
  const traits = effectsIn(ops).map((trait) => traitIdOf(use, trait));
  return conditionsIn(traits).map((id) => `against:${id}`);
}

export function saveAgainst(state: HasRules, use: Use, save: OpOf<'save'>): StepOf<'test'> {
  const situation = situationOf(state, use);
  const edge = (terms?: string[]): string[] => (terms && holds(situation, terms) ? [use.nameId] : []);
  const against = (ability: Ability): StepOf<'test'> => ({
    step: 'test',
    creatureId: use.targetId,
    otherId: use.origin.casterId,
    kind: 'save',
    ability,
    dc: numberOf(situation, save.dc ?? 'dc'),
    advantage: edge(save.advantage),
    disadvantage: edge(save.disadvantage),
    tags: [...use.origin.tags, ...threatsOf(use, save.fail)],
    then: { use, pass: save.pass ?? [], fail: save.fail, half: save.half },
  });
  return Array.isArray(save.ability) ? bestOf(state, save.ability.map(against)) : against(save.ability);
}

export function checkFor(state: HasRules, use: Use, check: OpOf<'check'>): StepOf<'test'> {
  const common = {
    step: 'test',
    creatureId: check.to === 'self' ? use.actorId : use.targetId,
    otherId: check.to === 'self' ? use.targetId : undefined,
    kind: 'check',
    dc: numberOf(situationOf(state, use), check.dc ?? 'dc'),
    tags: use.tags.includes('escape')
      ? ['escape', ...conditionsIn([use.from?.traitId ?? '']).map((id) => `against:${id}`)]
      : [],
    then: { use, pass: check.pass, fail: check.fail ?? [] },
  } satisfies StepOf<'test'>;
  const bySkill = check.skills?.map((skill) => ({
    ...common,
    skill,
    ability: check.ability ?? abilityOf(skill),
  }));
  const ability = check.ability ?? use.origin.ability;
  return bestOf(state, bySkill ?? [{ ...common, ability, ...(!ability && { nameId: use.nameId }) }]);
}

export function initiative(state: HasRules, self: Creature, surprised: boolean): D20Test {
  const tags = ['check', 'initiative', 'ability:dex'];
  const dexterity = abilityBonus(self, 'dex');
  const more = (bodyOf(self).stats.monster?.initiative ?? dexterity.value) - dexterity.value;
  const base = [dexterity, ...(more === 0 ? [] : [{ source: 'proficiency', value: more }])];
  return {
    creatureId: self.id,
    test: 'initiative',
    nameId: 'initiative',
    tags,
    ...partsOf(
      base,
      modifiersOn({ state, self, tags }, 'check'),
      [],
      [...(surprised ? ['surprise'] : []), ...hindrances(state, self, 'dex')],
    ),
  };
}

export function passivePerception(state: HasRules, creatureId: string): number {
  const test = checkOrSave(state, {
    step: 'test',
    creatureId,
    kind: 'check',
    ability: 'wis',
    skill: 'perception',
    dc: 0,
  });
  return 10 + sumOf(test.bonuses) + { advantage: 5, disadvantage: -5, none: 0 }[edgeOf(test)];
}
