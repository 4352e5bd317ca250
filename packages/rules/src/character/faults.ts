import {
  ABILITIES,
  POINT_BUDGET,
  POINT_COSTS,
  STANDARD_ARRAY,
  type Character,
  type Occasion,
} from '@ai-dm/shared';
import { CLASS } from '../content/content.ts';
import { homeOf } from '../content/mount.ts';
import { offeredIn, SRD_ALONE, type Content } from '../content/offer.ts';
import { SRD } from '../content/srd.ts';
import { entryOf, nameOf } from '../names/names.ts';
import { scoresAfter } from '../sheet/stats.ts';
import { isTooEager, mostOf, optionsFor } from './options.ts';
import { unfold, type Decision } from './unfold.ts';

/** A pack that is mounted for others keeps its names to itself. */
const nameIn = (content: Content, id: string): string =>
  (content.includes(homeOf(id) ?? SRD) ? entryOf(id, 'en')?.name : undefined) ??
  JSON.stringify(id.slice(0, 60));

const sorted = (scores: number[]): string => scores.toSorted((a, b) => b - a).join(', ');

const pointsSpent = ({ baseScores }: Pick<Character, 'baseScores'>): number =>
  ABILITIES.reduce((sum, ability) => sum + (POINT_COSTS[baseScores[ability]] ?? Infinity), 0);

/** `rolled` is what the server has rolled for this player. */
function scoreFault(character: Character, rolled?: number[]): string | undefined {
  const scores = sorted(Object.values(character.baseScores));
  if (character.scoring === 'array')
    return scores === sorted(STANDARD_ARRAY)
      ? undefined
      : `The standard array is ${sorted(STANDARD_ARRAY)}, each used once.`;
  if (character.scoring === 'rolled')
    return rolled && scores === sorted(rolled)
      ? undefined
      : `Rolled scores must be those that the server rolled${rolled ? `: ${sorted(rolled)}` : ''}.`;
  return pointsSpent(character) <= POINT_BUDGET
    ? undefined
    : `Point buy gives ${POINT_BUDGET} points, for scores from 8 to 15.`;
}

export function unknownIn(
  { speciesId, backgroundId, classes }: Character,
  content = SRD_ALONE,
): string | undefined {
  const named = (id: string): string => nameIn(content, id);
  const classId = classes.find((id) => !offeredIn(content, 'classes', id));
  if (!offeredIn(content, 'species', speciesId)) return `${named(speciesId)} is no species.`;
  if (!offeredIn(content, 'backgrounds', backgroundId)) return `${named(backgroundId)} is no background.`;
  return classId === undefined ? undefined : `${named(classId)} is no class.`;
}

/** SRD, Multiclassing: a new class needs 13 in its primary ability, and in that of each class so far. */
export function multiclassFault(character: Character): string | undefined {
  const named = (id: string): string => nameOf(id, 'en');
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
        return `To multiclass, a ${named(id)} needs 13 in ${primary.map(named).join(eitherPrimary ? ' or ' : ' and ')}.`;
    }
  }
  return undefined;
}

function pickFault(character: Character, decision: Decision, content = SRD_ALONE): string | undefined {
  const named = (id: string): string => nameIn(content, id);
  const { key, featureId, picked, count } = decision;
  const options = optionsFor(character, decision, content);
  const what = `${nameOf(featureId, 'en')} (${key})`;
  const foreign = picked.find((pick) => !options.includes(pick));
  if (foreign !== undefined)
    return `${what} does not offer ${named(foreign)}: it is not on its list, is above the level, lacks a prerequisite, or is known already.`;
  const again = picked.find(
    (pick) => picked.filter((other) => other === pick).length > mostOf(character, decision, pick),
  );
  if (again !== undefined) return `${what} has ${named(again)} too often.`;
  if (isTooEager(character, decision, picked))
    return `${what} has more high spells than its levels can have added.`;
  const possible = Math.min(
    count,
    options.reduce((sum, option) => sum + mostOf(character, decision, option), 0),
  );
  return picked.length === possible ? undefined : `${what} takes ${possible}, and has ${picked.length}.`;
}

/** The first rule that a build breaks, as an English sentence. */
export function faultOf(character: Character, rolled?: number[], content = SRD_ALONE): string | undefined {
  const fault = unknownIn(character, content) ?? scoreFault(character, rolled) ?? multiclassFault(character);
  if (fault) return fault;
  const { decisions } = unfold(character);
  for (const decision of decisions) {
    const broken = pickFault(character, decision, content);
    if (broken) return broken;
  }
  const stray = Object.keys(character.picks).find(
    (key) => !decisions.some((decision) => decision.key === key),
  );
  return stray === undefined ? undefined : `This character has no choice ${nameIn(content, stray)}.`;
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
): string | undefined {
  const { classes } = before;
  const same = ({ speciesId, backgroundId, scoring, baseScores }: Character): string =>
    [speciesId, backgroundId, scoring, ...ABILITIES.map((each) => baseScores[each])].join();
  if (same(before) !== same(after) || classes.some((id, index) => after.classes[index] !== id))
    return 'Species, background, scores and earlier levels stay as they are.';
  if (after.classes.length !== classes.length + Number(occasion === 'level'))
    return occasion === 'level' ? 'A level-up adds one level.' : 'A rest adds no level.';
  const fault = faultOf(after, Object.values(before.baseScores), content);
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
      return `${nameOf(decision.featureId, 'en')} (${decision.key}) allows ${most === 0 ? 'no change' : `${most} change`} now.`;
  }
  return undefined;
}
