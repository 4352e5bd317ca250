import type { Message } from '@ai-dm/table';
import { heroAt } from '../party/spotlight.ts';
import type { GameState } from '../story/state.ts';
import { deedsIn } from './deeds.ts';
import { read, wordsOf } from './lexicon.ts';
import { isMeant, rank } from './match.ts';
import { readAtTable } from './respond.ts';
import { explainCost, explainRule } from './rules-help.ts';

const NEAREST = { most: 3, leastScore: 0.5, behindTheBest: 0.3 };

/** The actions that the words point to, best first. A small model chooses far better with these in front of it. */
export function nearestActions(state: GameState, message: Message): string[] {
  const heroId = heroAt(state, message.seatId);
  if (!heroId) return [];
  const { reading, candidates, people } = readAtTable(state, heroId, message.text);
  const matches = rank(reading, candidates, people);
  const least = Math.max(NEAREST.leastScore, (matches[0]?.score ?? 0) - NEAREST.behindTheBest);
  const ids = matches.flatMap(({ score, candidate }) =>
    score >= least && isMeant(reading, candidate) ? candidate.actionIds.slice(0, 1) : [],
  );
  const named = deedsIn({ state, heroId, candidates, people }, message.text, true);
  return [...new Set([...named.flatMap(({ actionId }) => actionId ?? []), ...ids])].slice(0, NEAREST.most);
}

/** Models remember the 2014 rules, so a rules question comes with the table's own wording. Beside a book, which may disagree, so does "What is a Fireball?". */
export function rulesAskedFor(state: GameState, messages: Message[], besideBook = false): string | undefined {
  const found = messages.flatMap(({ text }) => {
    const reading = read(state.table.language, text);
    const asks = reading.has('rule') || (besideBook && reading.has('term') && reading.words.length <= 2);
    return (reading.question && (explainCost(state, text) ?? (asks && explainRule(state, text)))) || [];
  });
  return found.join('\n') || undefined;
}

/** Said about the game and not in it: marked as such, a what-if, a question on the rules, or no words at all. */
export function isAside(state: GameState, message: Message): boolean {
  const reading = read(state.table.language, message.text);
  if (wordsOf(message.text).length === 0 || reading.has('aside')) return true;
  if (!reading.question) return false;
  if (reading.has('whatIf')) return true;
  // A second sentence may hold a deed.
  const onlyAsks = !reading.speech && !/[.!?]\s+\S/.test(message.text);
  return (
    onlyAsks &&
    (reading.has('health') || reading.has('goal') || rulesAskedFor(state, [message]) !== undefined)
  );
}
