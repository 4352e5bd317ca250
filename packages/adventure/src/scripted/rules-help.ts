import { entryOf, factsOf, SRD, STAT_BLOCK } from '@ai-dm/rules';
import type { Language } from '@ai-dm/shared';
import { homebrewKnownAt } from '../packs/knowledge.ts';
import type { GameState } from '../story/state.ts';
import { cueWords, isCue, isFiller, likeness, subjectWords, wordsOf } from './lexicon.ts';

interface Rule {
  name: string;
  text: string;
  subject: string[];
  keywords: string[];
}

const ruleOf = (language: Language, name: string, text: string, keywords = ''): Rule => ({
  name,
  text,
  subject: subjectWords(language, name),
  keywords: wordsOf(keywords),
});

const standard: Partial<Record<Language, Rule[]>> = {};

const standardRules = (language: Language): Rule[] =>
  (standard[language] ??= Object.entries(SRD.names[language]).flatMap(([id, { name, summary, keywords }]) =>
    summary && !id.startsWith('ai-dm:') ? ruleOf(language, name, summary, keywords) : [],
  ));

/** An author need write no summary, so a spell's or an item's figures come with it. A monster's are the GM's. */
const homebrewRules = (state: GameState, language: Language): Rule[] =>
  homebrewKnownAt(state).flatMap((id): Rule[] => {
    const { name = '', summary = '', keywords } = entryOf(id, language) ?? {};
    const facts = STAT_BLOCK.has(id) ? [] : factsOf(id, language).facts;
    const text = [summary, ...facts.map((fact) => `${fact.name}: ${fact.value}.`)].join(' ').trim();
    return name && text ? [ruleOf(language, name, text, keywords)] : [];
  });

/** Two or more words with a capital, as in "Witch Bolt" or "Raio de Bruxa", after the first word. */
const LONG_NAME = /(?<= )\p{Lu}\p{L}{0,30}(?: (?:of |d[aeo] )?\p{Lu}\p{L}{0,30}){1,4}/u;

function bestOf(language: Language, rules: Rule[], text: string): string | undefined {
  const typed = wordsOf(text).slice(0, 40);
  // The words that frame the question are no slips: "Zauber" does not ask for the "Zauberer".
  const frame = (['rule', 'ruleKind'] as const).flatMap((cue) => cueWords(language, cue).flatMap(wordsOf));
  const found = (word: string): number =>
    Math.max(
      ...typed.map((other) => (frame.includes(other) ? Number(other === word) : likeness(other, word))),
      0,
    );
  // A part of a name is another thing: a Bolt is no Witch Bolt.
  const name = wordsOf(LONG_NAME.exec(text)?.[0] ?? '').filter(
    (word) => !frame.includes(word) && !isFiller(language, word),
  );
  const isPart = ({ subject }: Rule): boolean =>
    new Set(name.map((word) => subject.some((known) => likeness(word, known) > 0))).size > 1;
  const byNameOnly = name.length > 0 && typed.some((word) => isCue(language, 'ruleKind', word));
  const scored = rules.map((rule) => {
    const parts = rule.subject.map(found);
    const sum = parts.reduce((a, b) => a + b, 0);
    const byName = parts.every((part) => part > 0) ? sum : sum > 1.5 ? sum / 2 : 0;
    const byKeyword = !byNameOnly && rule.keywords.some((word) => typed.includes(word)) ? 0.6 : 0;
    return { rule, score: Math.max(byName, byKeyword) };
  });
  const best = scored
    .filter(({ rule, score }) => score > 0 && !isPart(rule))
    .sort((a, b) => b.score - a.score)[0]?.rule;
  return best && `*${best.name}.* ${best.text}`;
}

/** The short rule for the term that a text names most fully. */
export const explainRule = (
  state: GameState,
  text: string,
  language = state.table.language,
): string | undefined =>
  bestOf(language, [...standardRules(language), ...homebrewRules(state, language)], text);

/** A model may ask in English at any table. */
export const explainAnyRule = (state: GameState, term: string): string | undefined =>
  explainRule(state, term) ?? explainRule(state, term, 'en');

/** For a term that is exactly the name of some homebrew, which the SRD's nearest section must not answer. */
export function explainHomebrew(state: GameState, term: string): string | undefined {
  const { language } = state.table;
  const named = homebrewRules(state, language).filter(
    ({ name }) => wordsOf(name).join() === wordsOf(term).join(),
  );
  return bestOf(language, named, term);
}
