import {
  ABILITIES,
  SKILLS,
  type Ability,
  type Bonus,
  type Character,
  type Language,
  type ReadyHero,
  type Sheet,
  type Skill,
} from '@ai-dm/shared';
import { readyHero, READY_HEROES } from '../character/ready-heroes.ts';
import { unfold } from '../character/unfold.ts';
import { CLASS } from '../content/content.ts';
import { labelOf } from '../content/labels.ts';
import { LEVEL_EXPERIENCE, SKILL_ABILITY } from '../content/tables.ts';
import { attackBonusOf } from '../engine/attack-roll.ts';
import { checkOrSave, initiative, passivePerception } from '../engine/d20.ts';
import { damageText } from '../engine/preview.ts';
import { useOf } from '../engine/use.ts';
import type { Creature } from '../model/creature.ts';
import type { HasRules } from '../model/state.ts';
import { describe, distanceIn, nameOf, weightIn, type Described } from '../names/names.ts';
import { abilityBonus, bodyOf, sumOf } from './body.ts';
import { aloneWith, newHero } from './creatures.ts';
import { concentrationOf } from './judge.ts';
import { featuresOf, spellsOf } from './learned.ts';
import {
  armorClassOf,
  armorClassParts,
  capacityOf,
  defencesOf,
  loadOf,
  MOVEMENTS,
  speedOf,
  speedParts,
} from './numbers.ts';
import { pactLevel, powersOf } from './powers.ts';
import type { Choice } from '../vocabulary/trait.ts';
import { resourcesOf, usesLeft } from './resources.ts';
import { modifierOf, PACT_SLOT, statsOf } from './stats.ts';

function titleOf(character: Character, language: Language): string {
  const levels = Object.entries(unfold(character).levels);
  const classes = levels.map(([id, level]) => nameOf(id, language) + (levels.length > 1 ? ` ${level}` : ''));
  return `${classes.join(' / ')} · ${nameOf(character.speciesId, language)}`;
}

function scoreParts(creature: Creature, character: Character, ability: Ability): Bonus[] {
  const raised = unfold(character).decisions.map(({ featureId, choice, picked }) => ({
    source: featureId,
    value: choice.kind === 'ability' ? picked.filter((pick) => pick === ability).length : 0,
  }));
  const parts = [{ source: ability, value: character.baseScores[ability] }, ...raised];
  const { scores, held } = bodyOf(creature);
  const cause =
    held.findLast(
      ({ trait, effect }) => trait.scores?.some((change) => change.ability === ability) ?? effect?.form,
    )?.id ?? ability;
  return [...parts, { source: cause, value: scores[ability] - sumOf(parts) }].filter(
    ({ value }) => value !== 0,
  );
}

function attacksOf(state: HasRules, actor: Creature, language: Language): Sheet['attacks'] {
  return powersOf(actor).flatMap((power) => {
    const [first] = power.activity.steps ?? [];
    const attack = first?.do === 'repeat' ? first.steps[0] : first;
    const [way] = power.ways;
    if (
      attack?.do !== 'attack' ||
      !way ||
      power.tags.includes('extra') ||
      power.activity.trigger ||
      power.level
    )
      return [];
    const use = useOf(state, { actor, power, way }, actor.id);
    const parts = attackBonusOf(state, use, attack);
    const name =
      nameOf(power.nameId, language) + (power.variant ? ` (${nameOf(power.variant, language)})` : '');
    const range = [attack.normal, use.origin.range]
      .flatMap((feet) => (feet ? distanceIn(feet, language) : []))
      .join(' / ');
    return {
      id: power.id,
      name,
      bonus: sumOf(parts),
      parts,
      damage:
        damageText(state, use, first?.do === 'repeat' ? [{ ...first, steps: attack.hit }] : attack.hit) ||
        '0',
      range,
    };
  });
}

function notesOf(
  state: HasRules,
  creature: Creature,
  character: Character,
  language: Language,
): Sheet['notes'] {
  const { senses, stats } = bodyOf(creature);
  const named = (id: string): string => nameOf(id, language);
  const far = ([id, feet]: [string, number]): string[] =>
    feet > 0 ? [`${named(id)} ${distanceIn(feet, language)}`] : [];
  const trains = [...stats.trains];
  const picked = (wanted: (choice: Choice) => unknown): string[] =>
    unfold(character).decisions.flatMap((made) => (wanted(made.choice) ? made.picked.map(named) : []));
  const notes: Sheet['notes'] = [
    { kind: 'subclasses', names: picked(({ kind }) => kind === 'subclass') },
    { kind: 'spellbook', names: picked((choice) => choice.kind === 'spell' && choice.book) },
    { kind: 'senses', names: Object.entries(senses).flatMap(far) },
    {
      kind: 'speeds',
      names: MOVEMENTS.slice(1).flatMap((movement) => far([movement, speedOf(state, creature, movement)])),
    },
    { kind: 'resistances', names: defencesOf(state, creature, 'resistance').map(named) },
    { kind: 'immunities', names: defencesOf(state, creature, 'immunity').map(named) },
    { kind: 'languages', names: trains.filter((id) => id.startsWith('srd:language/')).map(named) },
    {
      kind: 'tools',
      names: trains.flatMap((id) => (id.startsWith('tool:') ? named(id.slice('tool:'.length)) : [])),
    },
  ];
  return notes.filter(({ names }) => names.length > 0);
}

/** `describeItem` also knows the items that belong to an adventure. */
export function sheetOf(
  state: HasRules,
  creature: Creature,
  language: Language,
  describeItem = (id: string): Described => describe(id, language),
): Sheet | null {
  if (creature.build.kind !== 'character') return null;
  const { character } = creature.build;
  const body = bodyOf(creature);
  const { level, levels, proficiency } = statsOf(creature);
  const { id, name, portrait, experience, hitPoints, temporaryHitPoints, coins } = creature;
  const named = (bonuses: Bonus[]): Bonus[] =>
    bonuses.map((bonus) => ({ ...bonus, source: nameOf(bonus.source, language) }));
  const test = (kind: 'check' | 'save', ability: Ability, skill?: Skill): Bonus[] =>
    checkOrSave(state, { step: 'test', creatureId: id, kind, ability, skill, dc: 0 }).bonuses;
  const armor = armorClassParts(state, creature);
  const quickness = initiative(state, creature, false).bonuses;
  const kept = concentrationOf(state, id);
  const [carried, capacity] = [loadOf(creature), capacityOf(state, creature)];
  return {
    id,
    name,
    portrait,
    experience,
    hitPoints,
    temporaryHitPoints,
    coins,
    level,
    proficiency,
    title: titleOf(character, language),
    background: nameOf(character.backgroundId, language),
    nextLevelAt: LEVEL_EXPERIENCE[level] ?? null,
    maxHitPoints: body.maxHitPoints,
    armorClass: sumOf(armor),
    initiative: sumOf(quickness),
    passivePerception: passivePerception(state, id),
    speed: distanceIn(speedOf(state, creature), language),
    parts: {
      maxHitPoints: named(body.hitPoints),
      armorClass: named(armor),
      initiative: named(quickness),
      speed: named(speedParts(state, creature)).map(({ source, value }) => ({
        source,
        value: distanceIn(value, language),
      })),
    },
    deathSaves: creature.life === 'dying' ? creature.deathSaves : null,
    abilities: ABILITIES.map((ability) => {
      const save = test('save', ability);
      const score = body.scores[ability];
      return {
        id: ability,
        name: nameOf(ability, language),
        score,
        modifier: modifierOf(score),
        save: sumOf(save),
        scoreParts: named(scoreParts(creature, character, ability)),
        saveParts: named(save),
      };
    }),
    skills: SKILLS.map((skill) => {
      const parts = test('check', SKILL_ABILITY[skill], skill);
      return {
        name: nameOf(skill, language),
        bonus: sumOf(parts),
        proficient: body.stats.trains.has(`skill:${skill}`),
        parts: named(parts),
      };
    }).sort((a, b) => a.name.localeCompare(b.name, language)),
    attacks: attacksOf(state, creature, language).map((attack) => ({
      ...attack,
      parts: named(attack.parts),
    })),
    casting: Object.keys(levels).flatMap((classId) => {
      const ability = CLASS.find(classId)?.casting?.ability;
      const parts = ability
        ? [abilityBonus(creature, ability), { source: 'proficiency', value: proficiency }]
        : [];
      return ability
        ? { name: nameOf(classId, language), dc: 8 + sumOf(parts), attack: sumOf(parts), parts: named(parts) }
        : [];
    }),
    notes: notesOf(state, creature, character, language),
    resources: Object.entries(resourcesOf(creature))
      .filter(([, { max, uses }]) => max > 0 && uses.recharge !== 1)
      .map(([resource, { max }]) => ({
        id: resource,
        name: resourceName(resource, pactLevel(body), language),
        left: usesLeft(creature, resource),
        max,
      })),
    effects: creature.effects.map((effect) => ({
      ...describe(effectNameId(effect), language),
      name: effectName(effect, language),
      id: effect.key,
      minutesLeft: effect.endsAt && Math.ceil((effect.endsAt - state.rules.clock) / 60),
    })),
    concentration: kept && nameOf(kept.origin?.nameId ?? kept.traitId, language),
    features: featuresOf(character, language),
    spells: spellsOf(creature, language),
    load: {
      carried: weightIn(carried, language),
      capacity: weightIn(capacity, language),
      over: carried > capacity,
    },
    inventory: Object.entries(creature.items).map(([item, count]) => ({
      ...describeItem(item),
      ...labelOf(item, language),
      count,
      worn: creature.worn.includes(item),
      attuned: creature.attuned.includes(item),
    })),
  };
}

export const effectNameId = ({ traitId, origin }: Creature['effects'][number]): string =>
  traitId === 'srd:ongoing-spell' ? (origin?.nameId ?? traitId) : traitId;

/** With the shape, the weapon or the spell that it is about. */
export function effectName(effect: Creature['effects'][number], language: Language): string {
  const about = effect.form?.monsterId ?? effect.dropped?.id ?? effect.readied?.nameId;
  return nameOf(effectNameId(effect), language) + (about ? ` (${nameOf(about, language)})` : '');
}

/** A Pact Magic slot is named with its level, as other slots are. */
export const resourceName = (id: string, level: number | undefined, language: Language): string =>
  nameOf(id === PACT_SLOT && level ? `${id}-${level}` : id, language);

export function heroCard(hero: Creature, pitch: string, language: Language): ReadyHero {
  const { id, name, portrait, hitPoints, build } = hero;
  const title = build.kind === 'character' ? titleOf(build.character, language) : '';
  return {
    id,
    name,
    portrait,
    title,
    pitch,
    level: statsOf(hero).level,
    hitPoints,
    armorClass: armorClassOf(aloneWith(hero), hero),
  };
}

export function readyHeroes(language: Language, level = 1): ReadyHero[] {
  return Object.keys(READY_HEROES).map((id) => {
    const template = readyHero(id, level);
    return heroCard(
      newHero({ id, name: template.name, portrait: id }, template),
      describe(id, language).summary,
      language,
    );
  });
}
