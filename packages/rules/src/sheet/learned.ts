import type { Character, Language, Sheet } from '@ai-dm/shared';
import { unfold, type Feature } from '../character/unfold.ts';
import { stemOf } from '../content/content.ts';
import { labelOf } from '../content/labels.ts';
import type { Creature } from '../model/creature.ts';
import { describe, nameOf } from '../names/names.ts';
import { bodyOf } from './body.ts';
import { bookOf, powersOf } from './powers.ts';
import { grantsOf } from './resources.ts';

/** What was picked for it and shows nowhere else: weapons to master, or the spell that it improves. */
const picksOf = ({ choices }: Feature): string[] =>
  choices.flatMap(({ choice, picked }) =>
    choice.kind === 'mastery' || (choice.kind === 'spell' && !choice.grant && !choice.book) ? picked : [],
  );

/** A feature that came twice is listed once, unless two classes each have their own of that name. */
export function featuresOf(character: Character, language: Language): Sheet['features'] {
  const listed = unfold(character).features.filter(({ id, listed }) => listed && id !== 'srd:subclass');
  return [...Map.groupBy(listed, ({ id }) => nameOf(id, language))].flatMap(([name, namesakes]) => {
    const summaryOf = (id: string): string =>
      describe(id, language).summary || describe(stemOf(id), language).summary;
    // Within a class the later one takes the place of the earlier.
    const latest = [...new Map(namesakes.map((feature) => [feature.classId, feature])).values()];
    const distinct = [...new Map(latest.map((feature) => [summaryOf(feature.id), feature])).values()];
    const picks = [...new Set(namesakes.flatMap(picksOf))].map((id) => nameOf(id, language));
    return distinct.map(({ id, classId }) => ({
      id,
      name: distinct.length > 1 && classId ? `${name} (${nameOf(classId, language)})` : name,
      summary: summaryOf(id),
      picks,
      ...labelOf(id, language),
    }));
  });
}

export function spellsOf(creature: Creature, language: Language): Sheet['spells'] {
  const body = bodyOf(creature);
  const givers = body.held.map((held) => ({
    id: held.itemId ?? held.classId ?? held.id,
    spellIds: [...grantsOf(body, held).flatMap(({ ids }) => ids), ...bookOf([held])],
  }));
  return powersOf(creature)
    .flatMap(({ id, level }) => {
      if (level === undefined) return [];
      const from = givers.flatMap((giver) => (giver.spellIds.includes(id) ? nameOf(giver.id, language) : []));
      return { ...describe(id, language), ...labelOf(id, language), level, from: [...new Set(from)] };
    })
    .sort((a, b) => a.level - b.level);
}
