import { creatureOf, foesOf, isMarked, NAMES } from '@ai-dm/rules';
import { figureOf, own, type Message, type OpenPrompt, type PlanEntry } from '@ai-dm/table';
import { npcsIn } from '../story/conditions.ts';
import { adventureOf, type GameState } from '../story/state.ts';
import { candidatesOf, type Candidate } from './candidates.ts';
import { deadEndsOf } from './dead-ends.ts';
import { answerWords, likeness, read, subjectWords, wordsOf, type Reading } from './lexicon.ts';
import { line, type LineKey } from './lines.ts';
import { accountsFor, namedPeople, rank, winnerOf, type Match, type Person } from './match.ts';
import { explainRule } from './rules-help.ts';
import { answerAside, lookAround } from './small-talk.ts';
import { suggest } from './suggest.ts';

/** The scripted GM's answer to a message: the same commands that a model would ask for, or words alone. */
export type Response = { plan: PlanEntry[] } | { text: string; suggestions: string[] };

const MOST_AT_ONCE = 20;

const entry = (command: string, input: Record<string, unknown>): PlanEntry => ({
  command,
  input,
  when: 'always',
});
const talk = (text: string, suggestions: string[] = []): Response => ({ text, suggestions });

/** A player who expects a model writes freely, so a `standIn` acts only on plain words and else asks back. */
export function respond(state: GameState, { seatId, messageId, text }: Message, standIn = false): Response {
  const { language, prompt, turn } = state.table;
  const say = (key: LineKey): string => line(language, key, {}, turn?.seq);
  const heroId = figureOf(state.table, seatId);
  if (!heroId) return talk(say('talk.no-hero'));
  const act = (actionIds: string[]): Response => ({
    plan: actionIds.map((actionId) => entry('take-action', { actionId, messageId })),
  });

  const { candidates, people, reading } = readAtTable(state, heroId, text);
  const typed = wordsOf(text).join(' ');
  const exact = candidates.find(({ label }) => wordsOf(label).join(' ') === typed);
  const aside = exact ? undefined : answerAside(state, heroId, text, reading);
  if (aside) return talk(aside);
  if (state.story.endingId) return talk(say('talk.ended'));
  const answer = answerInWords(state, { seatId, messageId, text });
  if (answer && !exact) return { plan: [answer] };
  if (mustWait(state, { seatId })) return talk(say('talk.waiting'));

  if (prompt && reading.has('cancel')) return { plan: [] };

  const matches = rank(reading, candidates, people);
  const best = winnerOf(matches, state.rules.fight !== null);
  const winner =
    exact ?? (best && standIn && !accountsFor(language, reading, best, people) ? undefined : best);
  const { amount = 0 } = exact ? {} : reading;
  if (winner?.price && amount > 0 && amount * 100 < winner.price)
    return talk(line(language, 'talk.price', { gold: winner.price / 100 }));
  // A label with a number in it is a bundle: "20 arrows" buys one.
  const times =
    winner?.verbs[0] === 'buy' && amount <= MOST_AT_ONCE && !/\d/.test(winner.label)
      ? Math.max(1, amount)
      : 1;
  if (winner && winner.actionIds.length > 0)
    return act(Array.from({ length: times }, () => winner.actionIds).flat());
  if (winner?.reply) return talk(winner.reply);
  if (prompt) return talk(say('talk.waiting'));
  if (isMarked(state, 'action') && reading.verbs.has('attack')) return talk(say('talk.action-spent'));
  const unmatched = fallBack(state, text, reading, people);
  return talk(
    unmatched ?? say(state.rules.fight ? 'talk.unsure-fight' : 'talk.unsure'),
    nearestThree(state, heroId, matches),
  );
}

export function readAtTable(
  state: GameState,
  heroId: string,
  text: string,
): { candidates: Candidate[]; people: Person[]; reading: Reading } {
  const open = candidatesOf(state, heroId);
  const candidates = [...open, ...deadEndsOf(state, heroId, open)];
  const people = peopleAround(state, heroId);
  const nouns = new Set([...candidates, ...people].flatMap(({ words }) => words));
  return { candidates, people, reading: read(state.table.language, text, nouns) };
}

/** Only a player's own unrolled check gives way to something new. */
export function mustWait({ table }: GameState, { seatId }: Pick<Message, 'seatId'>): boolean {
  return (
    table.prompt !== null && (!table.prompt.withdrawable || table.prompt.figureId !== figureOf(table, seatId))
  );
}

/** The action whose label the message is, word for word. */
export function exactAction(state: GameState, { seatId, messageId, text }: Message): PlanEntry | undefined {
  const heroId = figureOf(state.table, seatId);
  const typed = wordsOf(text).join(' ');
  const free = heroId !== undefined && !mustWait(state, { seatId });
  const found = free
    ? candidatesOf(state, heroId).find(({ label }) => wordsOf(label).join(' ') === typed)
    : undefined;
  return found?.actionIds.length === 1
    ? entry('take-action', { actionId: found.actionIds[0], messageId })
    : undefined;
}

/** "Roll", "yes" or "cast shield", typed where a button is waiting. It needs no model. */
export function answerInWords(
  state: GameState,
  { seatId, messageId, text }: Omit<Message, 'speaker'>,
): PlanEntry | undefined {
  const { prompt, language } = state.table;
  if (!prompt || prompt.figureId !== figureOf(state.table, seatId) || wordsOf(text).length > 8)
    return undefined;
  const choice = choiceOf(state, prompt, read(language, text));
  return choice === undefined
    ? undefined
    : entry('answer-prompt', { promptId: prompt.id, choice, messageId });
}

/** Acts only on words that name one choice and say nothing else. */
function choiceOf(state: GameState, { choices }: OpenPrompt, reading: Reading): string | undefined {
  const { language } = state.table;
  const wordsFor = (choice: string): string[] => {
    const { name = '', keywords = '' } = own(NAMES[language], choice) ?? {};
    return subjectWords(language, `${name} ${keywords}`);
  };
  const isAmong = (known: string[]) => (typed: string) => known.some((word) => likeness(typed, word) > 0);
  const foes = Object.values(state.rules.creatures).flatMap(({ name }) => wordsOf(name));
  const known = [...choices.flatMap(wordsFor), ...foes, ...answerWords(language)];
  if (reading.question || reading.speech || reading.verbs.has('ask') || !reading.words.every(isAmong(known)))
    return undefined;

  const named = choices.filter(
    (choice) => choice !== 'decline' && reading.words.some(isAmong(wordsFor(choice))),
  );
  if (reading.has('denial') || reading.has('no'))
    return choices.includes('decline') ? 'decline' : named.join() === 'kill' ? 'knock-out' : undefined;
  // "Cast Guidance and roll" names both, and means the second.
  if (named.length > 0) return named.length === 1 || named[0] === 'roll' ? named.at(-1) : undefined;
  if (choices.includes('decline') && reading.words.some(isAmong(wordsFor('decline')))) return 'decline';
  return reading.has('yes') && !choices.includes('kill') ? choices[0] : undefined;
}

function peopleAround(state: GameState, heroId: string): Person[] {
  const { language, npcs } = adventureOf(state);
  const present = state.rules.fight
    ? foesOf(state, creatureOf(state, heroId))
    : npcsIn(state).map(([id, { name }]) => ({ id, name }));
  return present.map(({ id, name }) => ({
    id,
    words: subjectWords(language, `${name} ${own(npcs, id)?.keywords ?? ''}`),
  }));
}

function fallBack(state: GameState, text: string, reading: Reading, people: Person[]): string | undefined {
  const { language, npcs } = adventureOf(state);
  const [named] = namedPeople(reading, people);
  const rule =
    reading.question && !named && reading.words.length <= 2 && reading.has('term')
      ? explainRule(language, text)
      : undefined;
  if (rule || state.rules.fight) return rule;
  const talking = reading.question || reading.speech || reading.verbs.has('ask') || reading.has('greeting');
  const npc = own(npcs, (named ?? (talking ? people[0] : undefined))?.id ?? '');
  if (npc && (talking || reading.verbs.size === 0 || reading.verbs.has('look') || reading.verbs.has('go'))) {
    const topic = reading.words.filter((word) => !named?.words.some((name) => likeness(word, name) > 0));
    if (topic.length === 0 || reading.has('greeting')) return npc.greeting;
    if (talking) return npc.shrug;
  }
  const looking = (['look', 'search', 'listen'] as const).some((verb) => reading.verbs.has(verb));
  if (!looking) return undefined;
  return reading.words.length > 1
    ? `${line(language, 'talk.scenery', {}, state.table.turn?.seq)} ${lookAround(state)}`
    : lookAround(state);
}

function nearestThree(state: GameState, heroId: string, matches: Match[]): string[] {
  // Outside a fight, the bare name of a spell or an item makes a poor suggestion.
  const offerable = ({ actionIds, words }: Candidate): boolean =>
    actionIds.length === 1 &&
    words.length > 0 &&
    (state.rules.fight !== null || !actionIds[0]?.startsWith('srd:')) &&
    !actionIds[0]?.startsWith('rest:long');
  const near = matches
    .filter(
      ({ score, candidate }) => offerable(candidate) && ((score > -0.1 && score !== 0) || state.rules.fight),
    )
    .map(({ candidate }) => candidate.label);
  return [...new Set([...near, ...suggest(state, heroId)])].slice(0, 3);
}
