import type { BattleMap, FightResult } from '@ai-dm/shared';
import type { HasTable, Square } from '@ai-dm/table';
import type { Creature } from './creature.ts';
import type { Credit } from './events.ts';

export interface Fight {
  underwater: boolean;
  /** Outdoors, in a storm. */
  storm: boolean;
  /** A large creature's top left square. */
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
  credits: Credit[];
  movedFeet: number;
  /** How far the mount of the turn's creature has carried it. */
  riddenFeet: number;
  /** The mounts that have had their next turn already, under a rider. */
  directed: string[];
  /** Where the turn's creature began it. */
  startedOn?: Square;
  /** The last round in which anyone was hurt. */
  lastBlood: number;
  reacted: string[];
  out: Record<string, 'fled' | 'yielded' | 'knocked-out' | 'vanished'>;
  /** The last two things that each creature has attacked with, the latest first. */
  wielded: Record<string, string[]>;
  /** What each creature has shot, thrown, dropped or drunk. */
  used: Record<string, Record<string, number>>;
}

/** The id of a map that came with its fight, and goes with it. */
export const PASSING_MAP = 'passing';

/** The map that is in play. Every fight has one. */
interface Board {
  mapId: string;
  /** Where the company stands outside a fight. */
  positions: Record<string, Square>;
}

export interface RulesState {
  maps: Record<string, BattleMap>;
  board: Board | null;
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
  maps: {},
  board: null,
  creatures: {},
  fight: null,
  clock: 0,
  lastTest: false,
  lastFight: null,
};
