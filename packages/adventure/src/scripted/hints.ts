import { figureOf, type Message } from '@ai-dm/table';
import type { GameState } from '../story/state.ts';
import { read, wordsOf } from './lexicon.ts';
import { respond } from './respond.ts';
import { explainRule } from './rules-help.ts';

/** What the scripted GM would do. A small model chooses far better with this in front of it. */
export function nearestActions(state: GameState, message: Message): string[] {
  const response = figureOf(state.table, message.seatId) ? respond(state, message) : { plan: [] };
  const ids = 'plan' in response ? response.plan.map(({ input }) => input.actionId) : [];
  return [...new Set(ids.filter((id) => typeof id === 'string'))];
}

/** Models remember the 2014 rules, so a rules question comes with the table's own wording. */
export function rulesAskedFor({ table: { language } }: GameState, messages: Message[]): string | undefined {
  const found = messages.flatMap(({ text }) => {
    const reading = read(language, text);
    return (reading.question && reading.has('rule') && explainRule(language, text)) || [];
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
  return onlyAsks && (reading.has('health') || rulesAskedFor(state, [message]) !== undefined);
}
