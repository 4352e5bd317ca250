import { refuseInput, type Refusal, type Role } from '@ai-dm/shared';
import type { z } from 'zod';
import type { DiceSource } from './dice.ts';
import type { TableEvent } from './events.ts';
import type { HasTable } from './state.ts';

/**
 * Who acts. The GM's seat has no id while the AI or the scripted GM fills it.
 * `server` is the turn runner's own bookkeeping, which no token can reach.
 */
export interface Actor {
  seatId: string | null;
  role: Role;
  channel: 'person' | 'ai' | 'server';
}

export const AI_GM: Actor = { seatId: null, role: 'gm', channel: 'ai' };
export const SERVER: Actor = { seatId: null, role: 'gm', channel: 'server' };

export type Right = `${Role}:${Actor['channel']}`;
export const PLAYERS: readonly Right[] = ['host:person', 'player:person'];
export const GAME_MASTERS: readonly Right[] = ['gm:person', 'gm:ai'];

/** A command in the making. `emit` records an event and moves `state` past it. A refusal discards all. */
export interface Draft<State extends HasTable = HasTable, Event = never> {
  readonly state: State;
  readonly actor: Actor;
  readonly dice: DiceSource;
  readonly newId: () => string;
  readonly emit: (event: Event | TableEvent) => void;
}

interface Entry {
  name: string;
  summary: string;
  input: z.ZodObject;
  rights: readonly Right[];
  /** It does not move the story, so a pause does not stop it. */
  whilePaused?: true;
}

/** One entry of the catalog. Routes, OpenAPI, the model's tools and the permission tests derive from these. */
export interface Command<State extends HasTable = HasTable, Event = never> extends Entry {
  decide: (draft: Draft<State, Event>, input: unknown) => Refusal | undefined;
}

export type Define<State extends HasTable, Event> = <Schema extends z.ZodObject>(
  entry: Entry & {
    input: Schema;
    decide: (draft: Draft<State, Event>, input: z.output<Schema>) => Refusal | undefined;
  },
) => Command<State, Event>;

/** Gives a game its `define`, which parses a command's input before it decides. */
export function commandsOf<State extends HasTable = HasTable, Event = never>(): Define<State, Event> {
  return (entry) => ({
    ...entry,
    decide: (draft, input) => {
      const parsed = entry.input.safeParse(input);
      return parsed.success ? entry.decide(draft, parsed.data) : refuseInput(parsed.error);
    },
  });
}

/** Marks the point that an undo returns to. What is said during a running turn belongs to that turn. */
export function beginTurn(draft: Draft, text: string): void {
  const { inbox, plan, prompt } = draft.state.table;
  if (inbox.length === 0 && !plan && !prompt)
    draft.emit({ type: 'turn-began', text: Array.from(text).slice(0, 120).join('') });
}
