import { severityOf, type Adventure, type Proven } from '@ai-dm/adventure';
import { DEADLINESS, proseOf } from '@ai-dm/shared';
import { sumOf, tallyOf, type Tally } from '../scoring/tally.ts';
import type { Order } from './orders.ts';

const RUN_OF_WORDS = 4;
/** A subject that is named less often is a mention, and not what the story is about. */
const MENTIONS = 3;

const wordsOf = (text: string): string[] => text.toLowerCase().match(/\p{L}+/gu) ?? [];

/** What a player may read. Labels and keywords are left out, since they repeat by design. */
const storyOf = (adventure: Adventure): string[] =>
  wordsOf(
    proseOf(adventure)
      .filter(
        ({ path }) => !['keywords', 'label', 'goLabel', 'risk', 'cue', 'cover'].includes(path.at(-1) ?? ''),
      )
      .map(({ value }) => value)
      .join(' '),
  );

const mentionsIn = (words: string[], subject: string): number =>
  words.filter((word) => subject.split(' ').some((start) => word.startsWith(start))).length;

export const isAbout = (adventure: Adventure, subject: string): boolean =>
  mentionsIn(storyOf(adventure), subject) >= MENTIONS;

export const isOnCard = ({ title, blurb }: Adventure, subject: string): boolean =>
  mentionsIn(wordsOf(`${title} ${blurb}`), subject) > 0;

export const intrusions = (adventure: Adventure, { absent }: Order): string[] =>
  absent.filter((word) => mentionsIn(storyOf(adventure), word) > 0);

export function wishesMet(adventure: Adventure, { wishes }: Order): [wish: string, met: boolean][] {
  const { language, origin, cover, tone, deadliness, minutes } = adventure;
  const got = { language, structure: origin?.structure, cover, tone, deadliness, minutes };
  return Object.entries(wishes).map(([key, value]) => [
    `${key} ${value}`,
    Object.entries(got).some(([name, is]) => name === key && `${is}/`.startsWith(`${value}/`)),
  ]);
}

export const fightsWithin = ({ adventure, proof }: Proven): boolean[] =>
  Object.values(proof.fights).map((danger) => severityOf(danger) <= DEADLINESS.indexOf(adventure.deadliness));

function runsIn(adventure: Adventure): Set<string> {
  const words = storyOf(adventure);
  return new Set(words.slice(RUN_OF_WORDS - 1).map((_, at) => words.slice(at, at + RUN_OF_WORDS).join(' ')));
}

/** The mean share of one adventure's four-word runs that the other lacks. */
export const freshness = (pairs: [Adventure, Adventure][]): Tally =>
  sumOf(
    pairs.map(([one, other]) => {
      const known = runsIn(other);
      const [fresh, all] = tallyOf([...runsIn(one)].map((run) => !known.has(run)));
      return [fresh / all, 1];
    }),
  );

/** The scene graph without its names: each scene's ways out, barred ways and rolls. */
export const shapeOf = ({ scenes, options }: Adventure): string =>
  Object.entries(scenes)
    .map(([id, { exits }]) => [
      Object.keys(exits).length,
      Object.values(exits).filter(({ when }) => when.length > 0).length,
      Object.values(options).filter(({ scene, check }) => scene === id && check).length,
    ])
    .sort()
    .join(' ');
