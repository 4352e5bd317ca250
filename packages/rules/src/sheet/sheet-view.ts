import { ABILITIES, SKILLS, type Language, type ReadyHero, type Sheet } from '@ai-dm/shared';
import { must } from '@ai-dm/table';
import { SKILL_ABILITY } from '../content/origins.ts';
import { READY_HEROES } from '../content/ready-heroes.ts';
import { SPELLS } from '../content/spells.ts';
import { TRAITS } from '../content/traits.ts';
import type { Character, Creature } from '../model/creature.ts';
import { describe, distanceIn, nameOf, type Described } from '../names/names.ts';
import { modifierOf, newHero, statsOf, usesLeft } from './stats.ts';
import { armorClassOf, speedOf } from './traits.ts';

const titleOf = ({ speciesId, classId }: Character, language: Language): string =>
  `${nameOf(classId, language)} · ${nameOf(speciesId, language)}`;

/** `describeItem` also knows the items that belong to an adventure. */
export function sheetOf(
  creature: Creature,
  language: Language,
  describeItem: (id: string) => Described,
): Sheet | null {
  if (creature.build.kind !== 'character') return null;
  const { character } = creature.build;
  const stats = statsOf(creature);
  const { id, name, portrait, experience, hitPoints, temporaryHitPoints, coins } = creature;
  return {
    id,
    name,
    portrait,
    experience,
    hitPoints,
    temporaryHitPoints,
    coins,
    title: titleOf(character, language),
    level: stats.level,
    maxHitPoints: stats.maxHitPoints,
    armorClass: armorClassOf(creature),
    speed: distanceIn(speedOf(creature), language),
    deathSaves: creature.life === 'dying' ? creature.deathSaves : null,
    abilities: ABILITIES.map((ability) => {
      const modifier = modifierOf(stats.scores[ability]);
      return {
        id: ability,
        name: nameOf(ability, language),
        score: stats.scores[ability],
        modifier,
        save: modifier + (stats.saves.includes(ability) ? stats.proficiency : 0),
      };
    }),
    skills: SKILLS.map((skill) => ({
      name: nameOf(skill, language),
      bonus: modifierOf(stats.scores[SKILL_ABILITY[skill]]) + (stats.skills[skill]?.value ?? 0),
      proficient: skill in stats.skills,
    })).sort((a, b) => a.name.localeCompare(b.name, language)),
    resources: Object.entries(stats.resources).map(([resource, max]) => ({
      name: nameOf(resource, language),
      left: usesLeft(creature, resource),
      max,
    })),
    effects: creature.effects.map(({ key, traitId }) => ({ ...describe(traitId, language), id: key })),
    features: stats.traits.map((trait) => ({
      ...describe(trait, language),
      narrated: must(TRAITS, trait).narrated ?? false,
    })),
    spells: [...character.spells, ...character.innateSpells].map((spell) => {
      const { level, cast } = must(SPELLS, spell);
      return { ...describe(spell, language), level, narrated: !cast && !(spell in TRAITS) };
    }),
    inventory: Object.entries(creature.items).map(([item, count]) => ({ ...describeItem(item), count })),
  };
}

export function readyHeroes(language: Language): ReadyHero[] {
  return Object.entries(READY_HEROES).map(([id, template]) => {
    const hero = newHero({ id, name: template.name, portrait: id }, template);
    return {
      id,
      name: hero.name,
      portrait: id,
      title: titleOf(template.character, language),
      pitch: describe(id, language).summary,
      hitPoints: hero.hitPoints,
      armorClass: armorClassOf(hero),
    };
  });
}
