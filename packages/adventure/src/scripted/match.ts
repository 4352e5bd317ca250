import type { Language } from '@ai-dm/shared';
import type { Verb } from '../format/verbs.ts';
import type { Candidate } from './candidates.ts';
import { cueWords, isCue, isVerb, likeness, namesGear, verbWords, type Reading } from './lexicon.ts';

export interface Person {
  id: string;
  words: string[];
  /** On the hero's side. */
  friend?: boolean;
}

export interface Match {
  candidate: Candidate;
  score: number;
  /** Whether the words are enough to act on. */
  sure: boolean;
}

const ENOUGH = 0.75;
const CLEAR_LEAD = 0.12;
const SPOKEN: Verb[] = ['ask', 'persuade', 'lie', 'threaten', 'accuse', 'spare'];
/** Whoever lights a torch has not asked about the light. */
const HANDS_ON: Verb[] = ['light', 'force', 'climb', 'swim', 'cast'];
const CURIOUS: Verb[] = ['ask', 'look', 'search', 'read', 'listen', 'persuade'];

/** A deed in which the hero says nothing, such as "I climb the wall". */
export const isSilent = ({ verbs, speech, question }: Reading): boolean =>
  verbs.size > 0 && !speech && !question && !SPOKEN.some((verb) => verbs.has(verb));

export const bestLikeness = (typed: string, words: readonly string[]): number =>
  Math.max(0, ...words.map((word) => likeness(typed, word)));

export const namedPeople = (reading: Pick<Reading, 'words'>, people: readonly Person[]): Person[] =>
  people
    .map((person) => ({
      person,
      hits: reading.words.reduce((sum, word) => sum + bestLikeness(word, person.words), 0),
    }))
    .filter(({ hits }) => hits >= 0.8)
    .sort((a, b) => b.hits - a.hits)
    .map(({ person }) => person);

/** One action aimed at several targets counts once. */
const kindsAmong = (candidates: readonly Candidate[]): number =>
  Math.max(1, new Set(candidates.map(({ words }) => words.join(' '))).size);

/** A word counts for less, the more candidates share it. */
function nounScorer(
  reading: Reading,
  candidates: readonly Candidate[],
  named: Person | undefined,
): (candidate: Candidate) => number {
  const words = reading.words.map((word) => {
    // "Cast" is no misspelt "cat", and "olho" no "olhos".
    const spelt =
      isVerb(reading.language, ['cast'], word) ||
      candidates.some((candidate) => candidate.words.includes(word));
    const fit = (candidate: Candidate): number => {
      const near = bestLikeness(word, candidate.words);
      if (near < 1 && isVerb(reading.language, ['look'], word)) return near / 3;
      return spelt && near < 0.95 ? near / 3 : near;
    };
    const isName = named !== undefined && bestLikeness(word, named.words) >= 0.8;
    return {
      fit,
      weight:
        (isName ? 0.5 : 1) / Math.sqrt(kindsAmong(candidates.filter((candidate) => fit(candidate) > 0.5))),
    };
  });
  return (candidate) => words.reduce((sum, { fit, weight }) => sum + fit(candidate) * weight, 0);
}

function verbScore(reading: Reading, candidate: Candidate, candidates: readonly Candidate[]): number {
  const shared = candidate.verbs.filter(
    (verb) => reading.verbs.has(verb) || (verb === 'ask' && reading.question),
  );
  const scores = shared.map(
    (verb) =>
      (verb === candidate.verbs[0] ? 0.75 : 0.45) +
      0.4 / kindsAmong(candidates.filter(({ verbs }) => verbs.includes(verb))),
  );
  // Nobody gives up by telling a foe to.
  if (reading.speech && candidate.verbs[0] === 'surrender' && !reading.has('self')) return 0;
  // Speech can ask, plead, lie or threaten, and its words say which.
  if (reading.speech && candidate.verbs.some((verb) => verb === 'give' || SPOKEN.includes(verb)))
    scores.push(candidate.verbs[0] === 'ask' ? 0.3 : 0.55);
  if (scores.length > 0) return Math.max(...scores);
  return reading.verbs.size > 0 || reading.speech || reading.question ? -0.2 : 0;
}

const isHandsOn = (reading: Reading): boolean =>
  reading.verbs.has('attack') || (isSilent(reading) && HANDS_ON.some((verb) => reading.verbs.has(verb)));

/** The words touch the candidate, but lack a part that it needs. */
function isVague(
  reading: Reading,
  { verbs, needs, weighty, view, personId }: Candidate,
  { nouns, verb, person }: Record<'nouns' | 'verb' | 'person', number>,
): boolean {
  if (view?.id.startsWith('close-in') && person > 0 && reading.has('toward') && reading.verbs.size === 1)
    return false;
  const saidItsVerb = verbs.some((other) => reading.verbs.has(other));
  if (verb <= 0 && nouns < Math.min(1.5, reading.words.length / 3)) return true;
  if (verb <= 0 && weighty && nouns < 2) return true;
  if (verbs[0] === 'go' && verb < 0 && reading.verbs.size > 0) return true;
  // Who looks at a wall reads nobody's face.
  const namesThing = reading.words.some((word) => !isVerb(reading.language, ['look'], word));
  if (verbs[0] === 'look' && personId && person <= 0 && nouns < 0.5 && namesThing) return true;
  // A promise may back a plea, but it does not say which.
  if (verbs.includes('persuade') && reading.has('pledge') && nouns < 0.3) return true;
  if (verbs.includes('ask') && !saidItsVerb && (nouns < 0.3 || isHandsOn(reading))) return true;
  return (
    ((needs === 'noun' || needs === 'both') && nouns < 0.3) ||
    ((needs === 'name' || needs === 'both') && person <= 0)
  );
}

/** A turn that is ended by mistake is lost, so the words must say that and nothing else. "Turn" alone does not. */
function endsTurn(reading: Reading, { words }: Candidate): boolean {
  const said = reading.words.filter((word) => !isCue(reading.language, 'turn', word));
  const plain = (word: string): boolean => words.includes(word) || isVerb(reading.language, ['wait'], word);
  return reading.has('endTurn') || (said.length > 0 && said.every(plain));
}

/** A fight that is given up is lost, so the words must say so outright, or else say nothing besides. */
function givesUp(reading: Reading, mentioned: Person[]): boolean {
  const { language, verbs, words } = reading;
  if (!verbs.has('surrender') || verbs.has('attack') || verbs.has('lie') || reading.has('condition'))
    return false;
  const known = [...verbWords(language, ['surrender']), ...cueWords(language, 'meek')];
  const names = reading.has('self') ? mentioned.flatMap((person) => person.words) : [];
  // "I give up my shield" hands over a thing. With its own verb the thing is only laid down.
  const laid = (word: string): boolean =>
    reading.has('dropping') &&
    (namesGear(language, word) || isCue(language, 'arms', word) || isCue(language, 'handling', word));
  return (
    reading.has('yielding') ||
    words.every((word) => known.includes(word) || names.includes(word) || laid(word))
  );
}

/** What costs a turn, a slot or the armor on one's back takes more than a stray word. */
function isRash(reading: Reading, candidate: Candidate, mentioned: Person[], verb: number): boolean {
  const { view, verbs, personId, words, itemWords } = candidate;
  const friend = mentioned.find((person) => person.friend);
  const among = (known: string[]) => (word: string) => bestLikeness(word, known) > 0;
  if (view?.id === 'end-turn') return !endsTurn(reading, candidate);
  if (view?.id === 'surrender') return !givesUp(reading, mentioned);
  const how = (['wear', 'remove'] as const).find((cue) => view?.id.startsWith(`${cue}:`));
  if (itemWords) return !reading.words.some(among(itemWords)) || (how !== undefined && !reading.has(how));
  // Talk of a spell is no attack on the listener.
  if (candidate.needs === 'both') return reading.has('speech');
  if (verbs[0] === 'heal')
    return friend ? personId !== friend.id : reading.has('myself') && personId !== undefined;
  if (view?.kind !== 'spell' || !view.cost || verb > 0) return false;
  const known = reading.words.filter(among([...words, ...mentioned.flatMap((person) => person.words)]));
  return known.length * 2 <= reading.words.length;
}

/** A player who only asks about a deed, or rules it out, has not done it. */
export function isMeant(reading: Reading, { verbs }: Candidate): boolean {
  if (verbs.some((verb) => reading.denied.has(verb))) return false;
  if (reading.has('denial') && !verbs.some((verb) => SPOKEN.includes(verb))) return false;
  return (
    !reading.question ||
    reading.has('request') ||
    verbs.some((verb) => CURIOUS.includes(verb) || (verb === 'give' && reading.speech))
  );
}

/** Scores each candidate, best first. */
export function rank(reading: Reading, candidates: readonly Candidate[], people: readonly Person[]): Match[] {
  const mentioned = namedPeople(reading, people);
  const named = mentioned.find(({ friend }) => !friend);
  const friend = mentioned.find((person) => person.friend);
  const nounScore = nounScorer(reading, candidates, named);
  const casting =
    reading.verbs.has('cast') &&
    candidates.some((candidate) => candidate.verbs.includes('cast') && nounScore(candidate) >= 0.5);
  // "Drop your weapons" and "give up" are demands. "I drop my shield" and "I give up" are none.
  const ownDeed =
    (reading.has('mine') && reading.has('dropping')) ||
    (reading.has('self') && reading.verbs.has('surrender'));
  return candidates
    .filter(({ verbs }) => !casting || verbs.includes('cast'))
    .filter(
      (candidate) =>
        candidate.view?.id !== 'parley' || !ownDeed || verbScore(reading, candidate, candidates) > 0,
    )
    .map((candidate) => {
      const nouns = nounScore(candidate);
      const verb = verbScore(reading, candidate, candidates);
      const person = !named || !candidate.personId ? 0 : candidate.personId === named.id ? 0.3 : -0.3;
      const forFriend = friend !== undefined && candidate.personId === friend.id;
      const score = nouns + verb + person + candidate.bias + (forFriend ? 0.3 : 0);
      const vague =
        isVague(reading, candidate, { nouns, verb, person }) || isRash(reading, candidate, mentioned, verb);
      return {
        candidate,
        score: vague ? score - 0.6 : score,
        sure: score >= ENOUGH && !vague && isMeant(reading, candidate),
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

/** Its verbs aside, at least half of what the player wrote is about this deed, so that no stray word has chosen it. */
export function accountsFor(
  language: Language,
  { words }: Reading,
  deed: Candidate,
  people: readonly Person[],
): boolean {
  const verbs = verbWords(language, deed.verbs);
  const nouns = [...deed.words, ...people.flatMap((person) => person.words)];
  const rest = words.filter((word) => nouns.includes(word) || !verbs.includes(word));
  return rest.filter((word) => bestLikeness(word, nouns) > 0).length * 2 >= rest.length;
}
