import {
  ABILITIES,
  POINT_BUDGET,
  POINT_COSTS,
  STANDARD_ARRAY,
  type Character,
  type Language,
  type Occasion,
} from '@ai-dm/shared';
import { CLASS } from '../content/content.ts';
import { homeOf } from '../content/mount.ts';
import { offeredIn, SRD_ALONE, type Content } from '../content/offer.ts';
import { SRD } from '../content/srd.ts';
import { faultIn } from '../names/faults.ts';
import { entryOf, nameOf } from '../names/names.ts';
import { scoresAfter } from '../sheet/stats.ts';
import { isTooEager, mostOf, optionsFor } from './options.ts';
import { unfold, type Decision } from './unfold.ts';

/** A pack that is mounted for others keeps its names to itself. */
const nameIn = (content: Content, id: string, language: Language): string =>
  (content.includes(homeOf(id) ?? SRD) ? entryOf(id, language)?.name : undefined) ??
  JSON.stringify(id.slice(0, 60));

const sorted = (scores: number[]): string => scores.toSorted((a, b) => b - a).join(', ');

const pointsSpent = ({ baseScores }: Pick<Character, 'baseScores'>): number =>
  ABILITIES.reduce((sum, ability) => sum + (POINT_COSTS[baseScores[ability]] ?? Infinity), 0);

/** `rolled` is what the server has rolled for this player. A draft takes them on trust, so only a refusal says this. */
export function rollFault({ scoring, baseScores }: Character, rolled?: number[]): string | undefined {
  return scoring !== 'rolled' || (rolled && sorted(Object.values(baseScores)) === sorted(rolled))
    ? undefined
    : `Rolled scores must be those that the server rolled${rolled ? `: ${sorted(rolled)}` : ''}.`;
}

function scoreFault(
  character: Character,
  rolled: number[] | undefined,
  language: Language,
): string | undefined {
  if (character.scoring === 'rolled') return rollFault(character, rolled);
  if (character.scoring === 'array')
    return sorted(Object.values(character.baseScores)) === sorted(STANDARD_ARRAY)
      ? undefined
      : faultIn(language, 'array', { scores: sorted(STANDARD_ARRAY) });
  return pointsSpent(character) <= POINT_BUDGET
    ? undefined
    : faultIn(language, 'points', { points: POINT_BUDGET });
}

export function unknownIn(
  { speciesId, backgroundId, classes }: Character,
  content = SRD_ALONE,
): string | undefined {
  const named = (id: string): string => nameIn(content, id, 'en');
  const classId = classes.find((id) => !offeredIn(content, 'classes', id));
  if (!offeredIn(content, 'species', speciesId)) return `${named(speciesId)} is no species.`;
  if (!offeredIn(content, 'backgrounds', backgroundId)) return `${named(backgroundId)} is no background.`;
  return classId === undefined ? undefined : `${named(classId)} is no class.`;
}

/** SRD, Multiclassing: a new class needs 13 in its primary ability, and in that of each class so far. */
export function multiclassFault(character: Character, language: Language = 'en'): string | undefined {
  const named = (id: string): string => nameOf(id, language);
  const { decisions } = unfold(character);
  for (const [index, classId] of character.classes.entries()) {
    if (index === 0 || character.classes.indexOf(classId) < index) continue;
    const scores = scoresAfter(
      character,
      decisions.filter(({ level }) => level <= index),
    );
    for (const id of new Set(character.classes.slice(0, index + 1))) {
      const { primary, eitherPrimary } = CLASS.of(id);
      if (!primary[eitherPrimary ? 'some' : 'every']((ability) => scores[ability] >= 13))
        return faultIn(language, 'multiclass', {
          class: named(id),
          abilities: new Intl.ListFormat(language, {
            type: eitherPrimary ? 'disjunction' : 'conjunction',
          }).format(primary.map(named)),
        });
    }
  }
  return undefined;
}

function pickFault(
  character: Character,
  decision: Decision,
  content: Content,
  language: Language,
): string | undefined {
  const named = (id: string): string => nameIn(content, id, language);
  const { key, featureId, picked, count } = decision;
  const options = optionsFor(character, decision, content);
  const choice = `${nameOf(featureId, language)} (${key})`;
  const foreign = picked.find((pick) => !options.includes(pick));
  if (foreign !== undefined) return faultIn(language, 'not-offered', { choice, pick: named(foreign) });
  const again = picked.find(
    (pick) => picked.filter((other) => other === pick).length > mostOf(character, decision, pick),
  );
  if (again !== undefined) return faultIn(language, 'too-often', { choice, pick: named(again) });
  if (isTooEager(character, decision, picked)) return faultIn(language, 'too-high', { choice });
  const possible = Math.min(
    count,
    options.reduce((sum, option) => sum + mostOf(character, decision, option), 0),
  );
  return picked.length === possible
    ? undefined
    : faultIn(language, 'count', { choice, count: possible, picked: picked.length });
}

/** The first rule that a build breaks, as a sentence. */
export function faultOf(
  character: Character,
  rolled?: number[],
  content = SRD_ALONE,
  language: Language = 'en',
): string | undefined {
  const fault =
    unknownIn(character, content) ??
    scoreFault(character, rolled, language) ??
    multiclassFault(character, language);
  if (fault) return fault;
  const { decisions } = unfold(character);
  for (const decision of decisions) {
    const broken = pickFault(character, decision, content, language);
    if (broken) return broken;
  }
  const stray = Object.keys(character.picks).find(
    (key) => !decisions.some((decision) => decision.key === key),
  );
  return stray === undefined
    ? undefined
    : faultIn(language, 'no-choice', { choice: nameIn(content, stray, language) });
}

/** How many of a choice's picks may go at that moment. A Long Rest allows what a short one does. */
export function swapsAt(character: Character, { choice, count }: Decision, occasion: Occasion): number {
  if (choice.change === occasion || (choice.change === 'short-rest' && occasion === 'long-rest'))
    return choice.swapsAll ? count : 1;
  const prepared = choice.kind === 'spell' && choice.among === 'book' && choice.swapsAll === true;
  return Number(
    prepared &&
      occasion === 'short-rest' &&
      unfold(character).features.some(({ id }) => id === 'srd:memorize-spell'),
  );
}

/** Why a character cannot turn into another by gaining a level, or by resting. */
export function changeFault(
  before: Character,
  after: Character,
  occasion: Occasion,
  content = SRD_ALONE,
  language: Language = 'en',
): string | undefined {
  const { classes } = before;
  const same = ({ speciesId, backgroundId, scoring, baseScores }: Character): string =>
    [speciesId, backgroundId, scoring, ...ABILITIES.map((each) => baseScores[each])].join();
  if (same(before) !== same(after) || classes.some((id, index) => after.classes[index] !== id))
    return faultIn(language, 'settled');
  if (after.classes.length !== classes.length + Number(occasion === 'level'))
    return faultIn(language, occasion === 'level' ? 'one-level' : 'no-level');
  const fault = faultOf(after, Object.values(before.baseScores), content, language);
  if (fault) return fault;
  const kept = new Set(unfold(after).decisions.map(({ key }) => key));
  const { decisions } = unfold(before);
  for (const decision of decisions.filter(({ key }) => kept.has(key))) {
    const left = [...(after.picks[decision.key] ?? [])];
    // A pick that the new level has made redundant may go at no cost.
    const open = optionsFor(after, decision, content);
    const dropped = decision.picked.filter(
      (pick) =>
        open.includes(pick) && (!left.includes(pick) || left.splice(left.indexOf(pick), 1).length === 0),
    );
    const most = swapsAt(before, decision, occasion);
    if (dropped.length > most)
      return faultIn(language, most === 0 ? 'no-change' : 'one-change', {
        feature: nameOf(decision.featureId, language),
      });
  }
  return undefined;
}
