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

/** Two or more words with a capital, as in "Witch Bolt" or "Raio de Bruxa", after the first word. After "I" comes a deed. */
export const LONG_NAME =
  /(?<= )(?<! I )(?!I )\p{Lu}\p{L}{0,30}(?:[ -](?:of |the |d[aeo] )?\p{Lu}\p{L}{0,30}){1,4}/u;

const frameOf = (language: Language): string[] =>
  (['rule', 'ruleKind', 'ruleSetting', 'term'] as const).flatMap((cue) =>
    cueWords(language, cue).flatMap(wordsOf),
  );

/** What a question is about, without the words that frame it. */
export function askedWords(language: Language, text: string): string[] {
  const frame = frameOf(language);
  return subjectWords(language, text)
    .slice(0, 40)
    .filter((word) => !frame.includes(word));
}

/** "Hiding" asks for Hide. A compound is another thing: a "Fluchklinge" is no "Fluch". */
function nearness(typed: string, known: string): number {
  if (typed === `${known.replace(/e$/, '')}ing`) return 0.85;
  const near = likeness(typed, known);
  return near > 0.7 ? near : 0;
}

function bestOf(language: Language, rules: Rule[], text: string): string | undefined {
  const typed = wordsOf(text).slice(0, 40);
  const asked = askedWords(language, text);
  // The words that frame the question are no slips: "Zauber" does not ask for the "Zauberer".
  const frame = frameOf(language);
  const found = (word: string): number =>
    Math.max(
      ...typed.map((other) => (frame.includes(other) ? Number(other === word) : nearness(other, word))),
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
    // Keywords are everyday words, so they must leave nothing over: a Booming Blade is not just any blade.
    const byKeyword =
      !byNameOnly &&
      rule.keywords.some((word) => asked.some((other) => nearness(other, word) > 0.8)) &&
      asked.every((other) => [...rule.subject, ...rule.keywords].some((word) => nearness(other, word) > 0))
        ? 0.6 * asked.length
        : 0;
    return { rule, score: Math.max(byName, byKeyword) };
  });
  // Of two that are named, the question is about the first.
  const placeOf = ({ subject }: Rule): number =>
    typed.findIndex((word) => subject.some((known) => nearness(word, known) > 0));
  const best = scored
    .filter(({ rule, score }) => score > 0 && !isPart(rule))
    .sort((a, b) => b.score - a.score || placeOf(a.rule) - placeOf(b.rule))[0]?.rule;
  return best && `*${best.name}.* ${best.text}`;
}

/** The short rule for the term that a text names most fully. */
export const explainRule = (
  state: GameState,
  text: string,
  language = state.table.language,
): string | undefined =>
  bestOf(language, [...standardRules(language), ...homebrewRules(state, language)], text);

/** Whether one entry of the SRD uses all of these words, as the Long Rest does "resting". */
export const isTouchedOn = (language: Language, words: string[]): boolean =>
  Object.values(SRD.names[language]).some(({ name, summary = '' }) => {
    const known = wordsOf(`${name} ${summary}`);
    return words.every((word) => known.some((other) => nearness(word, other) > 0.8));
  });

/** For "Can I do this as a Bonus Action?": the rule for the deed, and the rule for its cost. */
export function explainCost(state: GameState, text: string): string | undefined {
  const { language } = state.table;
  const typed = ` ${wordsOf(text).slice(0, 40).join(' ')} `;
  const cost = cueWords(language, 'actionCost').find((phrase) => typed.includes(` ${phrase} `));
  if (!cost) return undefined;
  const rules = [typed.replace(` ${cost} `, ' '), cost].flatMap((part) => explainRule(state, part) ?? []);
  return [...new Set(rules)].join(' ') || undefined;
}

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
