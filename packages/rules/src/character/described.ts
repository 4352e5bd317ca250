import { LANGUAGES, type Character } from '@ai-dm/shared';
import { must } from '@ai-dm/table';
import { idsIn, SRD_ALONE } from '../content/offer.ts';
import { HIGHEST_LEVEL, SKILL_ABILITY } from '../content/tables.ts';
import { entryOf } from '../names/names.ts';
import { grown, scoresFor } from './choose.ts';
import { READY_HEROES } from './ready-heroes.ts';

const wordsIn = (text: string): string[] =>
  text
    .normalize('NFD')
    .replaceAll(/\p{M}|['’]/gu, '')
    .toLowerCase()
    .match(/[\p{L}\d]+/gu) ?? [];

const lettersOf = (word: string): string => word.replaceAll(/(.)\1/g, '$1').split('').sort().join('');

/** An ending may differ, as in "elves", "Zwergin" or "elfa", and letters may be swapped or doubled, as in "dwraf". */
const isForm = (typed: string, word: string): boolean =>
  typed === word ||
  (word.length >= 5 && typed[0] === word[0] && lettersOf(typed) === lettersOf(word)) ||
  (word.length >= 3 &&
    typed.startsWith(word.length > 4 ? word.slice(0, -1) : word) &&
    typed.length - word.length <= (word.length > 3 ? 2 : 1));

/** 2 or more if the words have its name, the more the longer that is. Otherwise a share for each keyword. */
function fitOf(typed: string[], id: string): number {
  const entries = LANGUAGES.flatMap((language) => entryOf(id, language) ?? []);
  const named = entries
    .map(({ name }) => wordsIn(name))
    .filter((name) =>
      typed.some((_, at) => name.every((word, index) => isForm(typed[at + index] ?? '', word))),
    );
  const hints = new Set(entries.flatMap(({ keywords = '' }) => wordsIn(keywords)));
  return named.length > 0
    ? 1 + Math.max(...named.map(({ length }) => length))
    : Math.min(1.9, typed.filter((word) => hints.has(word)).length / 2);
}

const bestOf = (typed: string[], ids: string[]): string | undefined =>
  ids
    .map((id) => ({ id, fit: fitOf(typed, id) }))
    .filter(({ fit }) => fit > 0)
    .sort((a, b) => b.fit - a.fit)[0]?.id;

/** German joins a people to a calling: "Zwergenpriesterin" is read as "zwerg" and "priesterin". */
function partsOf(word: string, peoples: string[], callings: string[]): string[] {
  const people = peoples.find((name) => word.startsWith(name));
  if (!people) return [word];
  const rest = word.slice(people.length);
  const calling = [rest, rest.replace(/^(?:en|e?s)/, '')].find((part) => bestOf([part], callings));
  return calling ? [people, calling] : [word];
}

const LEVEL =
  /(?:level|lvl|stufe|n[ií]vel)\.?\s*(\d{1,2})\b|\b(\d{1,2})(?:st|nd|rd|th|\.|º)?[\s-]*(?:level|stufe|n[ií]vel)/i;
const NAME =
  /(?:named|called|name is|namens|heißt|chamad[oa]|de nome)\s+(\p{Lu}[\p{L}'’-]*(?: \p{Lu}[\p{L}'’-]*){0,2})/u;

/** A legal hero from a sentence. What it leaves open comes from the class's ready hero. */
export function describedHero(
  description: string,
  content = SRD_ALONE,
): { character: Character; name?: string } {
  const name = NAME.exec(description)?.[1];
  const peoples = idsIn(content, 'species').flatMap((id) => wordsIn(entryOf(id, 'de')?.name ?? ''));
  const callings = [...idsIn(content, 'classes'), ...idsIn(content, 'backgrounds')];
  const typed = wordsIn(name ? description.replace(name, '') : description)
    .slice(0, 200)
    .flatMap((word) => partsOf(word, peoples, callings));
  const classId = bestOf(typed, idsIn(content, 'classes')) ?? 'srd:fighter';
  const usual =
    Object.values(READY_HEROES).find((hero) => hero.classId === classId) ??
    must(READY_HEROES, 'ai-dm:fighter');
  const [, after, before] = LEVEL.exec(description) ?? [];
  const level = Math.min(HIGHEST_LEVEL, Math.max(1, Number(after ?? before ?? 1)));
  const wants = [
    ...new Set(
      [
        ...content.flatMap(({ spells, itemEntries, traits }) => [spells, itemEntries, traits]),
        SKILL_ABILITY,
      ].flatMap(Object.keys),
    ),
  ].filter((id) => fitOf(typed, id) >= 2);
  const draft: Character = {
    speciesId: bestOf(typed, idsIn(content, 'species')) ?? 'srd:human',
    backgroundId: bestOf(typed, idsIn(content, 'backgrounds')) ?? usual.backgroundId,
    classes: Array.from({ length: level }, () => classId),
    scoring: 'array',
    baseScores: scoresFor(classId),
    picks: {},
  };
  return { character: grown(draft, wants, content), name };
}
