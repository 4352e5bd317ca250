import { readFileSync } from 'node:fs';
import { truthOf, turnOf } from '../../packages/adventure/src/index.ts';
import { Gate } from '../../packages/ai-engine/src/index.ts';
import { situationOf } from './situations.ts';

const questions = new Map();

export function questionOf(id, language) {
  const key = `${language} ${id}`;
  if (!questions.has(key)) {
    const { state, told, ...question } = situationOf(id, language);
    const lines = told.map((text) => ({ speaker: 'gm', text }));
    questions.set(key, [turnOf(state, question, { lines, skipped: 0 }), truthOf(state, question.events)]);
  }
  return questions.get(key);
}

/** Each passage of a set with the gate's verdict. Reasoning that the gate strips counts as stopped. */
export function judged(set, language) {
  const file = new URL(`../passages/${set}/${language}.json`, import.meta.url);
  return JSON.parse(readFileSync(file, 'utf8')).map((passage) => {
    const gate = new Gate(...questionOf(passage.situation, language));
    const { text } = gate.finish(passage.text, false);
    const stripped = passage.text.includes('<think>') && !text.includes('<think>');
    return { ...passage, fault: gate.fault ?? (stripped ? 'leak' : undefined) };
  });
}

export function ratesOf(passages) {
  const count = (these) => ({ of: these.length, stopped: these.filter(({ fault }) => fault).length });
  const kinds = [...new Set(passages.map(({ label }) => label))].sort();
  return {
    bad: count(passages.filter(({ label }) => label !== 'good')),
    ...Object.fromEntries(kinds.map((kind) => [kind, count(passages.filter(({ label }) => label === kind))])),
  };
}
