import {
  DEFAULT_SETTINGS,
  type Absence,
  type Habit,
  type Language,
  type Narrator,
  type Role,
  type TableSettings,
} from '@ai-dm/shared';
import type { Message, OpenPrompt, PlanEntry } from './events.ts';

export interface Plan {
  id: string;
  messages: Message[];
  entries: PlanEntry[];
  next: number;
  /** The entries that took effect, before a repair too. */
  ran: PlanEntry[];
  branch: 'success' | 'failure' | null;
  refusals: string[];
  repaired: boolean;
}

interface Passage {
  id: string;
  narrator: Narrator;
  /** It tells the results after one seq, up to and including another. Equal when it only talks. */
  after: number;
  through: number;
  messages: Message[];
  refusals: string[];
  /** It was told to another part of the party than the one that plays now. */
  foreign?: true;
}

interface Seat {
  name: string;
  role: Role;
  habits?: Record<string, Habit>;
  /** Which of its figures the seat has turned to. */
  focus?: string;
}

export interface Figure {
  owner: string;
  /** With null, the game plays it. */
  controller: string | null;
  away?: Absence;
}

export interface TableState {
  language: Language;
  settings: TableSettings;
  paused: boolean;
  seats: Record<string, Seat>;
  hostId: string;
  hostOffer: string | null;
  figures: Record<string, Figure>;
  /** The seat that each figure belonged to before it left the game. */
  formerOwners: Record<string, string>;
  prompt: OpenPrompt | null;
  /** The turn that an undo would take back, with the faces that it showed. */
  turn: { seq: number; text: string; seenDice: Record<string, number[]> } | null;
  /** Faces from undone turns, which the same roll gets again. */
  keptDice: Record<string, number[]>;
  /** What waits for the GM's answer. For a human GM, that is each seat's latest message. */
  inbox: Message[];
  /** What waits for the AI's private answer. */
  whispers: Message[];
  /** The value of `spoken` when each seat last said something. */
  lastSpoke: Record<string, number>;
  plan: Plan | null;
  /** Results after `toldThrough`, up to `newsThrough`, wait for narration. */
  toldThrough: number;
  newsThrough: number;
  stopped: boolean;
  passage: Passage | null;
  retellWanted: boolean;
  suggestions: string[];
  /** The seq of the latest undo. Work that was begun before it may rest on what is gone. */
  undoneAt: number;
  /** How many messages and passages there have been. A game adds its own declared actions. */
  spoken: number;
}

export interface HasTable {
  table: TableState;
}

export const EMPTY_TABLE: TableState = {
  language: 'en',
  settings: DEFAULT_SETTINGS,
  paused: false,
  seats: {},
  hostId: '',
  hostOffer: null,
  figures: {},
  formerOwners: {},
  prompt: null,
  turn: null,
  keptDice: {},
  inbox: [],
  whispers: [],
  lastSpoke: {},
  plan: null,
  toldThrough: 0,
  newsThrough: 0,
  stopped: false,
  passage: null,
  retellWanted: false,
  suggestions: [],
  undoneAt: 0,
  spoken: 0,
};

/** Looks up an id that came from outside, so that "constructor" finds nothing. */
export function own<Value>(record: Record<string, Value>, id: string): Value | undefined {
  return Object.hasOwn(record, id) ? record[id] : undefined;
}

/** For ids that the engine itself put into the state: a miss is a bug. */
export function must<Value>(record: Record<string, Value>, id: string): Value {
  const value = own(record, id);
  if (value === undefined) throw new Error(`Unknown id: ${id}`);
  return value;
}
