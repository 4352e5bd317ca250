import { adventureOf, type GameState } from '../story/state.ts';
import { isCue, wordsOf, type Reading } from './lexicon.ts';
import { line } from './lines.ts';
import { askedWords, explainCost, explainRule, isTouchedOn, LONG_NAME } from './rules-help.ts';

/** A word that the adventure never uses, and that is nobody's name, is asked of the rules and not of a person. */
function isForeign(state: GameState, words: string[]): boolean {
  const names = Object.values(state.rules.creatures).map(({ name }) => name);
  const known = new Set(wordsOf(JSON.stringify([adventureOf(state), names])));
  return words.some((word) => !known.has(word) && !known.has(`${word}s`));
}

/** The rule that a question asks for, or the word that the table has none. */
export function answerOnRules(state: GameState, text: string, reading: Reading): string | undefined {
  const { language, question, has } = reading;
  if (!question) return undefined;
  const rule = explainCost(state, text) ?? (has('rule') ? explainRule(state, text) : undefined);
  if (rule) return rule;
  const isName = (word: string): boolean =>
    !isCue(language, 'rule', word) && !isCue(language, 'ruleKind', word);
  if (has('rule') && has('ruleKind') && reading.words.some(isName)) return line(language, 'talk.no-rule');
  const asked = askedWords(language, text);
  const defining = has('definition') || (has('term') && LONG_NAME.test(text));
  if (!defining || asked.length > 3 || !isForeign(state, asked)) return undefined;
  return (
    explainRule(state, text) ?? line(language, isTouchedOn(language, asked) ? 'talk.look-up' : 'talk.no-rule')
  );
}
