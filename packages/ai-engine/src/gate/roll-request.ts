import type { ToolCall, Truth, Turn } from '@ai-dm/shared';
import { Reader } from './reader.ts';
import { sentencesOf } from './sentences.ts';

/** "Give me a Stealth check" is a call in prose. Left as prose, it would ask for a roll that has no button. */
export function rollAskedFor(text: string, turn: Turn, truth: Truth): ToolCall[] {
  const waiting = turn.briefing.situation.heroes.some(({ waitingFor }) => waitingFor);
  if (waiting || truth.aside || turn.rules) return [];
  const reader = new Reader(turn, truth);
  const request = sentencesOf(text).find(({ narration }) => reader.claims('asksRoll', narration).length > 0);
  const skill = Object.entries(truth.skills).find(([name]) => request?.narration.includes(name))?.[1];
  return skill ? [{ name: 'roll_check', input: { skill, difficulty: 'medium' } }] : [];
}
