import { likeness, type Reading } from './lexicon.ts';
import type { Candidate } from './candidates.ts';

export interface Person {
  id: string;
  words: string[];
}

export interface Match {
  candidate: Candidate;
  score: number;
  /** Whether the words are enough to act on. */
  sure: boolean;
}

const ENOUGH = 0.85;
const CLEAR_LEAD = 0.12;

const bestLikeness = (typed: string, words: readonly string[]): number =>
  Math.max(0, ...words.map((word) => likeness(typed, word)));

export const namedPeople = (reading: Reading, people: readonly Person[]): Person[] =>
  people
    .map((person) => ({
      person,
      hits: reading.words.reduce((sum, word) => sum + bestLikeness(word, person.words), 0),
    }))
    .filter(({ hits }) => hits >= 0.8)
    .sort((a, b) => b.hits - a.hits)
    .map(({ person }) => person);

/** Scores each candidate, best first. A word or a verb counts for less, the more candidates share it. */
export function rank(reading: Reading, candidates: readonly Candidate[], people: readonly Person[]): Match[] {
  const [named] = namedPeople(reading, people);
  const verbs = new Set(reading.verbs);
  if (reading.question) verbs.add('ask');
  const sharing = (test: (candidate: Candidate) => boolean): number =>
    new Set(candidates.filter(test).map(({ words }) => words.join(' '))).size;
  const words = reading.words.map((word) => {
    const exact = candidates.some((candidate) => candidate.words.includes(word));
    const fit = (candidate: Candidate): number => {
      const near = bestLikeness(word, candidate.words);
      return exact && near < 0.85 ? 0 : near;
    };
    const weight =
      (named && bestLikeness(word, named.words) >= 0.8 ? 0.5 : 1) /
      Math.sqrt(
        Math.max(
          1,
          sharing((candidate) => fit(candidate) > 0),
        ),
      );
    return { fit, weight };
  });

  return candidates
    .map((candidate) => {
      const nouns = words.reduce((sum, { fit, weight }) => sum + fit(candidate) * weight, 0);
      const shared = candidate.verbs.filter((verb) => verbs.has(verb));
      const verbScore = Math.max(
        0,
        ...shared.map(
          (verb) =>
            (verb === candidate.verbs[0] ? 0.75 : 0.45) +
            0.4 / sharing((other) => other.verbs.includes(verb)),
        ),
      );
      const otherVerb = shared.length === 0 && verbs.size > 0 ? -0.35 : 0;
      const person = !named || !candidate.personId ? 0 : candidate.personId === named.id ? 0.3 : -0.3;
      const score = nouns + verbScore + otherVerb + person + candidate.bias;
      const onlyAsking =
        reading.question &&
        !candidate.verbs.some((verb) =>
          ['ask', 'look', 'search', 'read', 'listen', 'persuade'].includes(verb),
        );
      const denied =
        reading.has('denial') &&
        !candidate.verbs.some((verb) => ['ask', 'lie', 'persuade', 'threaten', 'accuse'].includes(verb));
      const vague =
        (candidate.weighty && shared.length === 0) || (candidate.needsNoun === true && nouns < 0.3);
      return {
        candidate,
        score: vague ? score - 0.6 : score,
        sure: score >= ENOUGH && !vague && !denied && !(onlyAsking && !reading.has('request')),
      };
    })
    .sort((a, b) => b.score - a.score);
}

/** In a fight the best of equals is taken. Elsewhere a close call goes back to the player. */
export function winnerOf([best, second]: readonly Match[], fighting: boolean): Candidate | undefined {
  return best?.sure && (fighting || !second?.sure || best.score - second.score >= CLEAR_LEAD)
    ? best.candidate
    : undefined;
}
