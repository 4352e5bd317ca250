import { creatureOf, foesOf, isContent, isMarked, isPresent } from '@ai-dm/rules';
import { own, type Message, type PlanEntry } from '@ai-dm/table';
import { asNoticed } from '../board/unnoticed.ts';
import { heroAt } from '../party/spotlight.ts';
import { npcsIn } from '../story/conditions.ts';
import { adventureOf, type GameState } from '../story/state.ts';
import { planFor } from './agenda.ts';
import { answerInWords } from './answers.ts';
import { candidatesOf, type Candidate } from './candidates.ts';
import { deadEndsOf } from './dead-ends.ts';
import { deedsIn } from './deeds.ts';
import { detailed } from './details.ts';
import { castsByName, likeness, read, subjectWords, wordsOf, type Reading } from './lexicon.ts';
import { line, type LineKey } from './lines.ts';
import { onlySwapsWeapons } from './manoeuvres.ts';
import { accountsFor, namedPeople, rank, winnerOf, type Match, type Person } from './match.ts';
import { explainNamed } from './named-powers.ts';
import { onlyWay } from './only-way.ts';
import { explainRule } from './rules-help.ts';
import { answerAside, greetingOf, lookAround } from './small-talk.ts';
import { suggest } from './suggest.ts';
import { tradeOf } from './trades.ts';

export { answerInWords };

/** The scripted GM's answer to a message: the same commands that a model would ask for, or words alone. */
export type Response = { plan: PlanEntry[] } | { text: string; suggestions: string[] };

const entry = (command: string, input: Record<string, unknown>): PlanEntry => ({
  command,
  input,
  when: 'always',
});
const talk = (text: string, suggestions: string[] = []): Response => ({ text, suggestions });

/** A player who expects a model writes freely, so a `standIn` acts only on plain words and else asks back. */
export function respond(whole: GameState, { seatId, messageId, text }: Message, standIn = false): Response {
  const state = asNoticed(whole);
  const { language, prompt, turn } = state.table;
  const say = (key: LineKey): string => line(language, key, {}, turn?.seq);
  const heroId = heroAt(state, seatId);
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

  const scene = { state, heroId, candidates, people };
  if (!exact && onlySwapsWeapons(scene, text)) return talk(say('talk.hands'));
  const explained = exact ? undefined : explainNamed(scene, text);
  if (explained && (state.rules.fight || reading.has('damage'))) return talk(explained);
  const deeds = exact ? [] : deedsIn(scene, text, standIn);
  const refused = [...new Set(deeds.flatMap(({ reply }) => reply ?? []))];
  // In a fight each part stands by itself. Elsewhere a spell is mostly cast for the sake of what follows.
  if (refused.length > 0 && !(state.rules.fight && deeds.some(({ actionId }) => actionId)))
    return talk(refused.join(' '));
  if (deeds.length > 0) return { plan: planFor(state, messageId, deeds) };

  const matches = rank(reading, candidates, people);
  const best = winnerOf(matches, state.rules.fight !== null);
  const winner =
    exact ?? (best && standIn && !accountsFor(language, reading, best, people) ? undefined : best);
  const { amount = 0 } = exact ? {} : reading;
  if (winner?.price && amount > 0 && amount * 100 < winner.price)
    return talk(line(language, 'talk.price', { gold: winner.price / 100 }));
  if (winner?.view?.price !== undefined) {
    const trade = tradeOf(scene, winner.view, exact ? '' : text);
    return typeof trade === 'string' ? talk(trade) : act(trade);
  }
  if (winner && winner.actionIds.length > 0)
    return act(exact ? winner.actionIds : detailed(scene, winner, wordsOf(text)));
  const way = onlyWay(state, reading);
  if (way) return act([way]);
  if (winner?.reply) return talk(winner.reply);
  if (explained) return talk(explained);
  if (prompt) return talk(say('talk.waiting'));
  if (isMarked(state, 'action') && reading.verbs.has('attack')) return talk(say('talk.action-spent'));
  const unmatched = fallBack(state, text, reading, people);
  // Suggestions mark an answer as a miss, which the record may then better.
  if (unmatched && reading.has('greeting')) return talk(unmatched);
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
export function mustWait(state: GameState, { seatId }: Pick<Message, 'seatId'>): boolean {
  const { table } = state;
  return (
    table.prompt !== null && (!table.prompt.withdrawable || table.prompt.figureId !== heroAt(state, seatId))
  );
}

/** The action whose label the message is, word for word. */
export function exactAction(state: GameState, { seatId, messageId, text }: Message): PlanEntry | undefined {
  const heroId = heroAt(state, seatId);
  const typed = wordsOf(text).join(' ');
  const free = heroId !== undefined && !mustWait(state, { seatId });
  const found = free
    ? candidatesOf(state, heroId).find(({ label }) => wordsOf(label).join(' ') === typed)
    : undefined;
  return found?.actionIds.length === 1
    ? entry('take-action', { actionId: found.actionIds[0], messageId })
    : undefined;
}

function peopleAround(state: GameState, heroId: string): Person[] {
  const { language, npcs } = adventureOf(state);
  const present = state.rules.fight
    ? foesOf(state, creatureOf(state, heroId))
    : npcsIn(state).map(([id, { name }]) => ({ id, name }));
  const person = ({ id, name }: { id: string; name: string }): Person => ({
    id,
    words: subjectWords(language, `${name} ${own(npcs, id)?.keywords ?? ''}`),
  });
  const friends = Object.values(state.rules.creatures).filter(
    ({ id, side, build }) =>
      id !== heroId && side === 'heroes' && (build.kind === 'character' || isPresent(state, id)),
  );
  return [...present.map(person), ...friends.map((friend) => ({ ...person(friend), friend: true }))];
}

function fallBack(state: GameState, text: string, reading: Reading, people: Person[]): string | undefined {
  const { language, npcs } = adventureOf(state);
  const [named] = namedPeople(reading, people);
  const rule =
    reading.question && !named && reading.words.length <= 2 && reading.has('term')
      ? explainRule(state, text)
      : undefined;
  if (rule) return rule;
  if (!reading.question && castsByName(language, text)) return line(language, 'talk.no-spell');
  if (state.rules.fight) return undefined;
  const talking = reading.question || reading.speech || reading.verbs.has('ask') || reading.has('greeting');
  const npcId = (named ?? (talking ? people[0] : undefined))?.id ?? '';
  const npc = own(npcs, npcId);
  if (npc && (talking || reading.verbs.size === 0 || reading.verbs.has('look') || reading.verbs.has('go'))) {
    const topic = reading.words.filter((word) => !named?.words.some((name) => likeness(word, name) > 0));
    if (topic.length === 0 || reading.has('greeting')) return greetingOf(state, npcId);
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
    (state.rules.fight !== null || !isContent(actionIds[0] ?? '')) &&
    !actionIds[0]?.startsWith('rest:long');
  const near = matches
    .filter(
      ({ score, candidate }) => offerable(candidate) && ((score > -0.1 && score !== 0) || state.rules.fight),
    )
    .map(({ candidate }) => candidate.label);
  return [...new Set([...near, ...suggest(state, heroId)])].slice(0, 3);
}
