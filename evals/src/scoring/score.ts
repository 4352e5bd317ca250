import { planOf } from '@ai-dm/adventure';
import type { Fault } from '@ai-dm/ai-engine';
import type { Language } from '@ai-dm/shared';
import type { PlanEntry } from '@ai-dm/table';
import type { Expectation } from '../playing/scenarios.ts';
import type { Played, PlayedTurn } from '../playing/theatre.ts';
import { MEASURE_IDS, type Measure } from './measures.ts';
import STOCK_PHRASES from './stock-phrases.json' with { type: 'json' };
import { once, type Tally } from './tally.ts';

/** A measure is missing where the turn gave no occasion for it. */
export type Score = Partial<Record<Measure, Tally>>;

const CONTRADICTIONS: Fault[] = ['roll', 'damage', 'reward', 'denied', 'early', 'secret'];
// The prompts ask for 30 to 120 words, and for two sentences on a question.
const WORDS = { least: 6, most: 150 };
const RUN_OF_WORDS = 4;
const REPEATED_SHARE = 0.5;

const wordsOf = (text: string): string[] => text.toLowerCase().match(/[\p{L}\p{N}']+/gu) ?? [];

function runsIn(text: string): string[] {
  const words = wordsOf(text);
  return words.slice(RUN_OF_WORDS - 1).map((_, start) => words.slice(start, start + RUN_OF_WORDS).join(' '));
}

function echoes(text: string, earlier: string[]): boolean {
  const heard = new Set(earlier.flatMap(runsIn));
  const runs = runsIn(text);
  return runs.filter((run) => heard.has(run)).length > runs.length * REPEATED_SHARE;
}

function fits({ command, input }: PlanEntry, { actions, skills }: Expectation): boolean {
  if (command === 'take-action') return actions?.some((id) => String(input.actionId).startsWith(id)) ?? true;
  const skill = String(input.skill).toLowerCase().replaceAll(/[\s_]/g, '-');
  return !('skill' in input) || (skills?.some((fitting) => fitting === skill) ?? true);
}

/** What the model chose to do. Where the scripted GM chose, the model gets neither credit nor blame. */
function rulingsOf({ expect, asked, cards }: PlayedTurn): Score {
  const reply = asked.find(({ turn }) => turn.task === 'plan')?.verdict.reply;
  if (!reply) return {};
  const entries = 'calls' in reply ? planOf(reply.calls) : [];
  const fitting = entries.filter(({ command }) => expect.tools.includes(command.replaceAll('-', '_')));
  const rolled = cards.some((card) => card.kind === 'roll' && card.hero && card.test !== 'initiative');
  return {
    waived: expect.roll === 'required' ? once(!rolled) : undefined,
    needless: expect.roll === 'needless' ? once(rolled) : undefined,
    tool: once(entries.length === 0 ? !expect.tools.includes('text') : fitting.length === 0),
    arguments: fitting.length > 0 ? once(!fitting.some((entry) => fits(entry, expect))) : undefined,
  };
}

/** A passage that the gate stopped counts against the model, though no player saw it. */
function proseOf({ asked, misses }: PlayedTurn, language: Language, earlier: string[]): Score {
  const shown = asked.flatMap(({ verdict: { reply } }) => (reply && 'text' in reply ? reply.text : []));
  const faults = misses.flatMap(({ fault }) => fault ?? []);
  if (shown.length + faults.length === 0) return {};
  const lengths = shown.map((text) => wordsOf(text).length);
  const all = shown.join('\n').toLowerCase().replaceAll('’', "'");
  const stock = STOCK_PHRASES[language].reduce((sum, phrase) => sum + all.split(phrase).length - 1, 0);
  return {
    contradiction: once(faults.some((fault) => CONTRADICTIONS.includes(fault))),
    hero: once(faults.includes('hero')),
    language: once(faults.includes('language')),
    leak: once(faults.includes('leak')),
    repetition: once(faults.includes('loop') || shown.some((text) => echoes(text, earlier))),
    length: shown.length > 0 ? once(lengths.some((n) => n < WORDS.least || n > WORDS.most)) : undefined,
    stock: [stock, wordsOf(all).length],
  };
}

export const findingsIn = (score: Score): Measure[] => MEASURE_IDS.filter((measure) => score[measure]?.[0]);

/** One score for each turn. */
export function scoresOf({ language, opening, turns }: Played): Score[] {
  const earlier = [opening];
  return turns.map((turn) => {
    // The product answers some lines without a model.
    if (turn.exchanges.length + turn.misses.length === 0) return {};
    const rulings = rulingsOf(turn);
    const prose = proseOf(turn, language, earlier);
    earlier.push(...turn.cards.flatMap((card) => (card.kind === 'passage' ? card.text : [])));
    // A turn that the model could not even plan is no clean one.
    const erred = !rulings.tool || findingsIn({ ...rulings, contradiction: prose.contradiction }).length > 0;
    const standIn = once(turn.asked.some(({ verdict }) => verdict.failures.length > 0));
    return { mechanical: once(erred), ...rulings, ...prose, standIn };
  });
}
