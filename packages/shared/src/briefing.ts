import type { TableSettings } from './settings.ts';
import type { Language } from './vocabulary.ts';

/** All that a model may know. It is built by allowlist and holds no unrevealed secret. */
export interface Briefing {
  /** Changes rarely, so that it can sit in the cached prefix. */
  campaign: {
    title: string;
    premise: string;
    language: Language;
    tone: TableSettings['tone'];
    offLimits: string;
    heroes: { name: string; title: string; features: string[] }[];
  };
  /** The state of this turn, as JSON. */
  situation: Record<string, unknown>;
}

export interface HistoryLine {
  speaker: 'player' | 'gm';
  text: string;
}

/** A player's message that the GM has yet to answer. */
export interface Said {
  messageId: string;
  speaker: string;
  text: string;
}

export interface ToolCall {
  name: string;
  input: unknown;
}
