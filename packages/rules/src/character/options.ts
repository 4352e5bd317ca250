import { ABILITIES, SKILLS, type Character } from '@ai-dm/shared';
import { BACKGROUND, CLASS, SPELL, SUBCLASS, TRAIT } from '../content/content.ts';
import { entriesIn, idsIn, SRD_ALONE, type Content } from '../content/offer.ts';
import { RARE_LANGUAGES, slotsAt, STANDARD_LANGUAGES } from '../content/tables.ts';
import { formsWithin } from '../engine/options.ts';
import { spellTags } from '../sheet/powers.ts';
import { pickedFor, scoresAfter } from '../sheet/stats.ts';
import { isTrainedWith } from '../sheet/weapon-powers.ts';
import type { HeroClass } from '../vocabulary/entries.ts';
import { numberFrom, type Formula } from '../vocabulary/formula.ts';
import type { Choice } from '../vocabulary/trait.ts';
import { classValue, unfold, type Decision } from './unfold.ts';

function highestSpellLevel(classId: string, level: number): number {
  const { casting, table } = CLASS.of(classId);
  if (casting?.slots === 'pact') return table['pact-level']?.[level - 1] ?? 0;
  return casting ? slotsAt(casting.slots === 'full' ? level : Math.ceil(level / 2)).length : 0;
}

export const kitsOf = ({ featureId }: Decision): HeroClass['kits'] =>
  (CLASS.find(featureId) ?? BACKGROUND.of(featureId)).kits;

const toolsIn = (content: Content, groups?: string[]): string[] =>
  entriesIn(content, 'itemEntries').flatMap(([id, { tool }]) =>
    tool && (groups?.includes(tool) ?? true) ? [id] : [],
  );

function spellOptions(
  character: Character,
  decision: Decision,
  choice: Extract<Choice, { kind: 'spell' }>,
  before: Decision[],
  content: Content,
): string[] {
  const { levels, features, decisions } = unfold(character);
  const { classId } = decision;
  const valueOf = (formula: Formula): number =>
    numberFrom(formula, (variable) => classValue(levels, variable, classId));
  const highest =
    choice.highest === undefined
      ? classId
        ? highestSpellLevel(classId, levels[classId] ?? 0)
        : choice.lowest
      : valueOf(choice.highest);
  const spellsOf = (
    some: Decision[],
    wanted: (made: Extract<Choice, { kind: 'spell' }>) => unknown,
  ): string[] =>
    some.flatMap(({ choice: made, picked }) => (made.kind === 'spell' && wanted(made) ? picked : []));
  const widened =
    choice.lowest > 0 && choice.lists?.includes(classId ?? '')
      ? features.flatMap(({ id, classId: of }) => (of === classId ? (TRAIT.find(id)?.spellLists ?? []) : []))
      : [];
  const pool =
    choice.among === 'book'
      ? spellsOf(decisions, ({ book }) => book)
      : choice.among === 'known'
        ? spellsOf(
            decisions.filter((made) => made.classId === classId),
            ({ grant }) => grant,
          )
        : idsIn(content, 'spells');
  const taken = choice.book
    ? spellsOf(before, ({ book }) => book)
    : choice.grant
      ? choice.among
        ? []
        : spellsOf(
            before.filter((made) => made.classId === classId || choice.lowest === 0),
            ({ grant }) => grant,
          )
      : before.flatMap(({ featureId, picked }) => (featureId === decision.featureId ? picked : []));
  return [...new Set(pool)].filter((id) => {
    const spell = SPELL.find(id);
    if (!spell || spell.level < choice.lowest || spell.level > highest || taken.includes(id)) return false;
    const listed =
      !choice.lists || [...choice.lists, ...widened].some((list) => spell.classes.includes(list));
    return (
      listed &&
      (choice.school ?? spell.school) === spell.school &&
      (choice.only?.every(
        (tag) => (tag === spell.cast.activation && !spell.cast.minutes) || spellTags(id).includes(tag),
      ) ??
        true)
    );
  });
}

function qualifiesFor(character: Character, decision: Decision, id: string, before: Decision[]): boolean {
  const { levels, features } = unfold(character);
  const { requires = {}, repeatable } = TRAIT.of(id);
  const { choice, classId } = decision;
  // A list that grows with the class can be changed as it grows.
  const level = classId && typeof choice.count === 'string' ? (levels[classId] ?? 0) : decision.level;
  const scores = scoresAfter(character, before);
  const fixed = BACKGROUND.of(character.backgroundId).feat === id;
  return (
    level >= (requires.level ?? 0) &&
    (repeatable === true || (!fixed && !pickedFor(before, 'trait').includes(id))) &&
    (requires.traits ?? []).every((needed) =>
      features.some((feature) => feature.id === needed || feature.id.startsWith(`${needed}/`)),
    ) &&
    (requires.anyScoreOf13?.some((ability) => scores[ability] >= 13) ?? true) &&
    (!requires.casting || Object.keys(levels).some((each) => CLASS.find(each)?.casting))
  );
}

/** All that may be picked for a choice, given the picks that come before it. */
export function optionsFor(character: Character, decision: Decision, content = SRD_ALONE): string[] {
  const { levels, features, decisions } = unfold(character);
  const { choice, classId } = decision;
  const before = decisions.slice(
    0,
    decisions.findIndex(({ key }) => key === decision.key),
  );
  const trains = new Set(features.flatMap(({ id }) => TRAIT.of(id).trains ?? []));
  const earlier = [
    ...pickedFor(before, choice.kind),
    ...(choice.kind === 'skill' ? pickedFor(before, 'tool') : []),
  ];
  const fresh = (ids: readonly string[], prefix = ''): string[] =>
    ids.filter((id) => !earlier.includes(id) && !trains.has(prefix + id));
  switch (choice.kind) {
    case 'skill':
      return [
        ...fresh(choice.from ?? SKILLS, 'skill:'),
        ...(choice.orTools ? fresh(toolsIn(content), 'tool:') : []),
      ];
    case 'expertise':
      return fresh(choice.from ?? SKILLS).filter(
        (skill) => trains.has(`skill:${skill}`) || pickedFor(decisions, 'skill').includes(skill),
      );
    case 'tool':
      return fresh(toolsIn(content, choice.groups), 'tool:');
    case 'language':
      return fresh([...STANDARD_LANGUAGES, ...(choice.rare ? RARE_LANGUAGES : [])]);
    case 'mastery':
      return fresh(
        entriesIn(content, 'itemEntries').flatMap(([id, { weapon, rarity }]) =>
          weapon && !rarity && isTrainedWith(trains, weapon) && !(choice.meleeOnly && weapon.ranged)
            ? [id]
            : [],
        ),
      );
    case 'ability':
      return (choice.from ?? ABILITIES).filter(
        (ability) => scoresAfter(character, before)[ability] < choice.most,
      );
    case 'trait': {
      const listed = (choice.categories ?? []).flatMap((category) =>
        idsIn(content, 'traits').filter((id) => TRAIT.find(id)?.category === category),
      );
      return [...(choice.from ?? []), ...listed].filter((id) =>
        qualifiesFor(character, decision, id, before),
      );
    }
    case 'value':
      return choice.from;
    case 'spell':
      return spellOptions(character, decision, choice, before, content);
    case 'form':
      return formsWithin(choice.forms, (formula) =>
        numberFrom(formula, (variable) => classValue(levels, variable, classId)),
      );
    case 'subclass':
      return idsIn(content, 'subclasses').filter((id) => SUBCLASS.find(id)?.classId === classId);
    case 'kit':
      return Object.keys(kitsOf(decision));
  }
}

/** How often one option may be picked for it. */
export function mostOf(character: Character, decision: Decision, option: string): number {
  const { choice, key } = decision;
  if (choice.kind === 'trait') return TRAIT.find(option)?.repeatable ? decision.count : 1;
  const ability = ABILITIES.find((known) => known === option);
  if (choice.kind !== 'ability' || !ability) return 1;
  const { decisions } = unfold(character);
  const before = decisions.slice(
    0,
    decisions.findIndex((made) => made.key === key),
  );
  return Math.min(choice.repeats ?? 1, choice.most - scoresAfter(character, before)[ability]);
}

/** A spellbook gains its spells a level at a time, so only so many can be of the newest levels. */
export function isTooEager(
  character: Character,
  { choice, classId, count }: Decision,
  picked: string[],
): boolean {
  if (choice.kind !== 'spell' || !choice.book || !classId) return false;
  const { levels } = unfold(character);
  const spellLevels = picked.map((id) => SPELL.find(id)?.level ?? 0);
  return Array.from({ length: (levels[classId] ?? 1) - 1 }, (_, index) => index + 1).some((level) => {
    const then = numberFrom(choice.count ?? 1, (variable) =>
      classValue({ ...levels, [classId]: level }, variable, classId),
    );
    const highest = highestSpellLevel(classId, level);
    return (
      typeof choice.count === 'string' &&
      spellLevels.filter((each) => each > highest).length > count - Math.max(0, then)
    );
  });
}
