import type { Citation } from './citations.ts';
import type { TableSettings } from './settings.ts';
import type { Language } from './vocabulary.ts';

export interface HeroState {
  name: string;
  hitPoints: string;
  effects: string[];
  left: string[];
  gold?: number;
  carries: string[];
  waitingFor?: string;
  /** Of a speaker, where there are several heroes. A lone hero's are in the campaign's part. */
  features?: string[];
  /** The player has let many turns go by. */
  quiet?: true;
  /** Labels by id. */
  actions: Record<string, string>;
}

export interface Situation {
  place: { name: string; time: string; looks: string };
  people: { name: string; role: string; manner: string }[];
  dead: string[];
  secrets: { id: string; subject: string; cover: string }[];
  quests: { id: string; goal: string }[];
  /** Oldest first. */
  known: string[];
  /** The latest sign that the threat has moved on. */
  threat?: string;
  fight?: { name: string; health: string; distance?: string; effects: string[] }[];
  heroes: HeroState[];
  followers?: string[];
  ending?: string;
}

/** All that a model may know. It is built by allowlist and holds no unrevealed secret. */
export interface Briefing {
  /** Changes rarely, so that it can sit in the cached prefix. */
  campaign: Pick<TableSettings, 'tone' | 'deadliness' | 'offLimits'> & {
    title: string;
    premise: string;
    language: Language;
    heroes: { name: string; title: string; features: string[]; personality?: string }[];
    /** The handles of homebrew monsters that `start-encounter` takes. */
    foesForStartEncounter?: string[];
  };
  situation: Situation;
}

export interface HistoryLine {
  speaker: 'player' | 'gm';
  /** The hero's, at a shared table. */
  name?: string;
  text: string;
  /** Its seq in the log, which no prompt shows. */
  order?: number;
}

/** A player's message that the GM has yet to answer. */
interface Said {
  messageId: string;
  speaker: string;
  text: string;
}

/** A line of table talk, which is no move. */
export interface Overheard {
  speaker: string;
  text: string;
  /** A player's message asks for it: "We do what Mira said". */
  takenUp?: true;
}

/** Something that the campaign remembers, worded for the model. */
export interface Recollection {
  text: string;
  /** Its seq in the log. */
  order: number;
  /** Whether it is about what the message names, is a good match, or is only near. */
  need: 'asked' | 'likely' | 'maybe';
  /** It was told at the table, and needs no repeating while the history has it. */
  told: boolean;
}

/** A passage of a book that everyone at the table may read. */
export interface Lore {
  citation: Citation;
  headings: string[];
  text: string;
  /** It matches a player's question, is about what a player names, or is about the scene. */
  need: 'asked' | 'named' | 'near';
  /** It matches a question so well that it may be shown with no model to judge it. */
  sure?: boolean;
}

/** One question to a model. A prompt is made from this and from nothing else. */
export interface Turn {
  task: 'plan' | 'repair' | 'answer' | 'narrate' | 'retell';
  briefing: Briefing;
  /** The latest lines, and how many came before them. */
  history: { lines: HistoryLine[]; skipped: number };
  /** The latest versions of the rolling summary, oldest first, each with the seq at which it was written. */
  summaries?: { text: string; order: number }[];
  /** The most needed first. */
  recalled?: Recollection[];
  /** The best first. No call that may use a tool is given any. */
  lore?: Lore[];
  /** Oldest first. */
  talk?: Overheard[];
  said: Said[];
  happened?: { account: string; results: string[] };
  refused?: string[];
  /** Only the one who asks will read the answer. */
  whispered?: true;
  /** The table's wording of the rules that were asked about. */
  rules?: string;
  /** The actions whose words are nearest to the message. */
  nearest?: string[];
}

/** What the gate holds prose against. It has secrets in it, so it never goes into a prompt. */
export interface Truth {
  heroes: string[];
  /** The rolls that this passage tells. */
  rolls: { test: string; byHero: boolean; success: boolean }[];
  /** Who has just taken damage. */
  hurt: string[];
  /** Those in the scene who are on their feet, and those who are not. */
  standing: string[];
  fallen: string[];
  /** The largest sum that has just changed hands. */
  goldMoved: number;
  /** The players have asked about the game, so the answer may quote its figures. */
  aside: boolean;
  /** The heroes' own items and spells, with what they have just gained. */
  owned: string[];
  moved: boolean;
  /** The engine's account has the adventure's own prose in it. */
  authored: boolean;
  /** The other places, which the party has not just passed through. */
  elsewhere: string[];
  secrets: string[];
  /** Skill ids by their names in the table's language. */
  skills: Record<string, string>;
}

export interface ToolCall {
  name: string;
  input: unknown;
}
