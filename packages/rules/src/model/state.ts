import type { FightResult } from '@ai-dm/shared';
import type { HasTable, Square } from '@ai-dm/table';
import type { Creature } from './creature.ts';

export interface Fight {
  grid: string[];
  positions: Record<string, Square>;
  order: string[];
  round: number;
  /** Counts every creature's turn. */
  turn: number;
  /** Whose turn it is, or was last while `acting` is false. */
  current: string | null;
  acting: boolean;
  /** What this turn has used up: `action`, `bonus`, `dash` and the things allowed once a turn. */
  marks: string[];
  movedFeet: number;
  reacted: string[];
  out: Record<string, 'fled' | 'yielded' | 'knocked-out'>;
  /** What each creature has shot, thrown or drunk. */
  used: Record<string, Record<string, number>>;
}

export interface RulesState {
  creatures: Record<string, Creature>;
  fight: Fight | null;
  /** Seconds since the opening. */
  clock: number;
  lastTest: boolean;
  lastFight: FightResult | null;
}

export interface HasRules extends HasTable {
  rules: RulesState;
}

export const EMPTY_RULES: RulesState = {
  creatures: {},
  fight: null,
  clock: 0,
  lastTest: false,
  lastFight: null,
};
