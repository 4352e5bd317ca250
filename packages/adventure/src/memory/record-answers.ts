import type { Language, Source } from '@ai-dm/shared';
import { read } from '../scripted/lexicon.ts';
import { isSilent } from '../scripted/match.ts';
import { isCertain, isSubject, type Entry, type MemoryIndex } from './memory-index.ts';
import { mentionsOf, sensesOf, type Sense } from './query.ts';
import { hasSpeech, quoteOf, type Speaker } from './quotes.ts';
import { isOutdated, ranked } from './ranking.ts';
import { isForGm } from './recollection.ts';
import { readQuestion, type RecordQuestion } from './record-questions.ts';
import { extractedSummary } from './summary.ts';
import { termsOf } from './terms.ts';
import { opening, phrase, soundsLike } from './wording.ts';

export interface RecordAnswer {
  text: string;
  sources: Source[];
}

type Quote = [entry: Entry, text: string];

const MOST = { quotes: 3, listed: 8, named: 5, weighed: 50 };
const QUOTE_CHARACTERS = 360;
/** An answer has at least this share of the topic's words. */
const LEAST_SHARE = 0.6;

const isByPlayer = ({ kind, name }: Entry): boolean =>
  kind === 'claim' || (name !== undefined && (kind === 'line' || kind === 'deed'));

const isMute = ({ language }: MemoryIndex, { kind, name, text }: Entry): boolean =>
  kind === 'line' && name !== undefined && isSilent(read(language, text));

function quoted(
  index: MemoryIndex,
  entries: Entry[],
  senses: Sense[],
  most = MOST.quotes,
  speaker?: Speaker,
): Quote[] {
  const quotes: Quote[] = [];
  for (const entry of entries.slice(0, most * 3).filter((other) => !isMute(index, other))) {
    const text =
      entry.kind === 'line' ? quoteOf(index, entry, senses, QUOTE_CHARACTERS, speaker) : entry.text;
    const repeats = quotes.some(([, other]) => other.includes(text) || text.includes(other));
    if (text && !repeats && !(entry.kind === 'line' && isOutdated(index, text))) quotes.push([entry, text]);
  }
  return quotes.slice(0, most);
}

function wordingOf(language: Language, [{ kind, name }, text]: Quote): string {
  if (!name || kind === 'deed' || kind === 'ruling') return text;
  return kind === 'claim' || kind === 'line'
    ? `${text} (${phrase(language, 'claimed', { name })})`
    : `${name}: ${text}`;
}

/** A copied hero remembers other worlds, whose facts need not hold in this one. */
const originOf = ([entry]: Quote): string => (entry.private ? ` (${entry.adventure})` : '');

const answerOf = (language: Language, head: string, quotes: Quote[]): RecordAnswer => ({
  text: [head, ...quotes.map((quote) => wordingOf(language, quote) + originOf(quote))].join('\n\n'),
  sources: quotes.map(([{ id, adventure }]) => ({ id, adventure })),
});

/** Which entries can answer it. To have stood by is enough only for one who was alone with the heroes, or who heard them. */
function sieveFor(
  index: MemoryIndex,
  question: string,
  { person, called }: RecordQuestion,
): (entry: Entry) => boolean {
  const [ownWords, promised] = [
    soundsLike(index.language, 'ownWords', question),
    soundsLike(index.language, 'promised', question),
  ];
  const { naming = [], present = [] } = person ? mentionsOf(index, person) : {};
  const alone = present.filter((slot) => ownWords || promised || (index.slots[slot]?.about.length ?? 0) <= 2);
  // A passage may say "the smith", as the question does.
  const byRole = called.flatMap((sense) =>
    [...sense.keys()].flatMap((term) => index.postings.get(term) ?? []),
  );
  const concerned = new Set([...naming, ...byRole, ...alone].map((slot) => index.slots[slot]));
  return (entry) =>
    isForGm(entry) &&
    (!person || concerned.has(entry)) &&
    (promised
      ? entry.kind === 'promise'
      : isByPlayer(entry) === ownWords && entry.kind !== 'summary' && entry.kind !== 'promise');
}

/** The ledger first, and then what was told. */
function knownOf(
  index: MemoryIndex,
  { person, all }: RecordQuestion,
  fits: (entry: Entry) => boolean,
): Entry[] {
  const entries = person ? ranked(index, all, new Map([[person, 1]]), fits).map(({ entry }) => entry) : [];
  const rank = ({ kind, changesId }: Entry): number => (changesId ? 0 : kind === 'line' ? 2 : 1);
  return entries.filter((entry) => !isSubject(entry)).sort((a, b) => rank(a) - rank(b));
}

function speakerOf(
  { language }: MemoryIndex,
  question: string,
  { person, called }: RecordQuestion,
): Speaker | undefined {
  const said = soundsLike(language, 'said', question) && !soundsLike(language, 'ownWords', question);
  return person && said ? { person, called } : undefined;
}

function onTopic(
  index: MemoryIndex,
  question: string,
  asked: RecordQuestion,
  fits: (entry: Entry) => boolean,
): Quote[] {
  const { person, topic, all } = asked;
  const found = ranked(index, topic, new Map(person && [[person, 0.3]]), fits)
    .flatMap(({ entry, words }) =>
      words >= topic.length * LEAST_SHARE && !(person && isSubject(entry)) ? entry : [],
    )
    .slice(0, MOST.weighed);
  const replies = found.filter(({ kind, aliases }) => {
    const terms = kind === 'line' ? termsOf(index.language, aliases) : [];
    return all.every((sense) => terms.some((term) => sense.has(term)));
  });
  // The reply to the same question says it all, and for what someone said, speech beats narration.
  const corrected = found.filter(({ original }) => original !== undefined);
  const speaker = speakerOf(index, question, asked);
  const quotes = quoted(
    index,
    replies.length > 0 ? [...corrected, ...replies] : found,
    topic,
    MOST.listed,
    speaker,
  );
  const spoken = quotes.filter(([{ kind }, text]) => kind !== 'line' || hasSpeech(text));
  return (soundsLike(index.language, 'said', question) && spoken.length > 0 ? spoken : quotes).slice(
    0,
    MOST.quotes,
  );
}

/** Who someone is and what is known of them, or else their own words, if those are asked for. */
function onPerson(
  index: MemoryIndex,
  question: string,
  asked: RecordQuestion,
  fits: (entry: Entry) => boolean,
): Quote[] {
  const known = knownOf(index, asked, fits);
  const speaker = speakerOf(index, question, asked);
  const passages = speaker ? known.filter(({ kind, text }) => kind === 'line' && hasSpeech(text)) : [];
  const spoken = quoted(index, passages, [], MOST.quotes, speaker).filter(([, text]) => hasSpeech(text));
  const who = asked.person && fits(asked.person) ? [asked.person] : [];
  return spoken.length > 0 ? spoken : quoted(index, [...who, ...known], asked.all);
}

/** Where this table has been and whom it has met, and then its latest deeds and clues. */
function storySoFar(index: MemoryIndex): Quote[] {
  const entries = index.entries().filter((entry) => !entry.private);
  const [places = [], people = []] = ['place', 'person'].map((wanted) =>
    entries.filter(({ kind }) => kind === wanted).slice(-MOST.named),
  );
  const { chapter } = extractedSummary(index.language, '', [...places, ...people]);
  return [
    ...places.slice(0, 1).map((place): Quote => [{ ...place, name: undefined }, chapter]),
    ...entries
      .filter(isCertain)
      .slice(1 - MOST.listed)
      .map((entry): Quote => [entry, opening(entry.text, QUOTE_CHARACTERS)]),
  ];
}

function lookUp(index: MemoryIndex, question: string, asked: RecordQuestion): Quote[] {
  const { language } = index;
  const fits = sieveFor(index, question, asked);
  const latest = (wanted: (entry: Entry) => boolean): Quote[] =>
    quoted(index, index.entries().filter(wanted).slice(-MOST.listed), [], MOST.listed);
  if (soundsLike(language, 'rulings', question)) return latest(({ kind }) => kind === 'ruling');
  if (soundsLike(language, 'soFar', question)) return storySoFar(index);
  if (asked.topic.length > 0) return onTopic(index, question, asked, fits);
  if (asked.person) return onPerson(index, question, asked, fits);
  return soundsLike(language, 'promised', question) ? latest(fits) : [];
}

/** Quotes what the record has on a question, or says that it has nothing. No model words it, so nothing is made up. */
export function answerFromRecord(index: MemoryIndex, question: string): RecordAnswer | undefined {
  const { language } = index;
  const asked = readQuestion(index, question);
  const hits = lookUp(index, question, asked);
  if (hits.length > 0) return answerOf(language, phrase(language, 'found'), hits);
  // "What did she say?" is about the last passage, which the GM has before it.
  if (asked.all.length === 0 && soundsLike(language, 'said', question)) return undefined;
  // The question may use other words than the record does, and an offer is seldom recorded as a promise.
  const known = knownOf(
    index,
    asked,
    sieveFor(index, soundsLike(language, 'promised', question) ? '' : question, asked),
  );
  const others = quoted(
    index,
    known.filter(({ kind, text }) => kind !== 'line' || hasSpeech(text)),
    sensesOf(index, asked.person?.name ?? ''),
    MOST.quotes,
    speakerOf(index, question, asked),
  );
  const instead =
    others.length > 0 ? ` ${phrase(language, 'instead', { name: asked.person?.name ?? '' })}` : '';
  return answerOf(language, phrase(language, 'none') + instead, others);
}

/** For a line that the scripted GM has not understood: "Who is Bettany?", a promise, or a word to the dead. */
export function betterThanShrug(index: MemoryIndex, text: string): RecordAnswer | undefined {
  const { language } = index;
  const promise = index.entries().findLast(({ kind }) => kind === 'promise');
  if (promise?.status === 'open' && promise.text === text.trim())
    return {
      text: phrase(language, 'promiseNoted'),
      sources: [{ id: promise.id, adventure: promise.adventure }],
    };
  const asked = readQuestion(index, text);
  const { person } = asked;
  const death =
    person && index.statusOf(person) === 'dead'
      ? index.entries().filter(({ changesId }) => changesId === person.id)
      : [];
  const { question, speech, verbs } = read(language, text);
  const hits =
    death.length > 0
      ? quoted(index, death, [])
      : question && !speech && !verbs.has('ask')
        ? lookUp(index, text, asked)
        : [];
  return hits.length > 0 ? answerOf(language, phrase(language, 'found'), hits) : undefined;
}
