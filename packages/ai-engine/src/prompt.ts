import { readFileSync } from 'node:fs';
import type { Briefing, HistoryLine, Said } from '@ai-dm/shared';
import type { ModelMessage } from 'ai';
import tasks from './prompts/tasks.json' with { type: 'json' };

const INSTRUCTIONS = readFileSync(new URL('prompts/gm.md', import.meta.url), 'utf8');
const HISTORY_BLOCK = 10;
const CHARACTERS_PER_TOKEN = 3;
const MOST_HISTORY_TOKENS = 6000;

export interface Turn {
  task: keyof typeof tasks;
  briefing: Briefing;
  /** The latest lines, and how many came before them. */
  history: { lines: HistoryLine[]; skipped: number };
  said: Said[];
  happened?: { account: string; cards: unknown[] };
  refused?: string[];
}

export interface Prompt {
  instructions: string;
  messages: ModelMessage[];
}

/**
 * Layers from the steadiest to the newest, so that a provider can cache the prefix.
 * `room` is the number of tokens that the prompt may take besides the tools.
 */
export function buildPrompt(
  { task, briefing, history, said, happened, refused = [] }: Turn,
  room: number,
): Prompt {
  const { language, ...campaign } = briefing.campaign;
  const tongue = new Intl.DisplayNames('en', { type: 'language' }).of(language) ?? language;
  const instructions = `${INSTRUCTIONS}\n# This table\nWrite in ${tongue}.\n${JSON.stringify(campaign)}`;
  const newest = [
    `state: ${JSON.stringify(briefing.situation)}`,
    ...(happened ? [`happened: ${JSON.stringify(happened)}`] : []),
    ...(refused.length > 0 ? [`refused: ${JSON.stringify(refused)}`] : []),
    tasks[task],
    ...said.map((message) => `player: ${JSON.stringify(message)}`),
  ].join('\n\n');
  const budget = Math.min(
    MOST_HISTORY_TOKENS * CHARACTERS_PER_TOKEN,
    room * CHARACTERS_PER_TOKEN - instructions.length - newest.length,
  );
  const turns = recent(history, budget).map(({ speaker, text }) =>
    speaker === 'gm' ? { speaker, text } : { speaker, text: `player: ${JSON.stringify(text)}` },
  );
  return {
    instructions,
    messages: alternating([
      { speaker: 'player', text: 'The game begins.' },
      ...turns,
      { speaker: 'player', text: newest },
    ]),
  };
}

/** Drops old lines a block at a time. A window that slid by one line would change the prefix on every turn. */
function recent({ lines, skipped }: Turn['history'], budget: number): HistoryLine[] {
  let start = (HISTORY_BLOCK - (skipped % HISTORY_BLOCK)) % HISTORY_BLOCK;
  while (start < lines.length && lines.slice(start).reduce((sum, { text }) => sum + text.length, 0) > budget)
    start += HISTORY_BLOCK;
  return lines.slice(start);
}

/** Some chat templates refuse two messages of one role in a row. */
function alternating(lines: HistoryLine[]): ModelMessage[] {
  const merged: HistoryLine[] = [];
  for (const line of lines) {
    const last = merged.at(-1);
    if (last?.speaker === line.speaker) last.text += `\n\n${line.text}`;
    else merged.push({ ...line });
  }
  return merged.map(({ speaker, text }) =>
    speaker === 'gm' ? { role: 'assistant', content: text } : { role: 'user', content: text },
  );
}
