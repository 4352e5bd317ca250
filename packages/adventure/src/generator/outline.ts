import type { Length, Structure } from '@ai-dm/shared';
import type { Brief } from './brief.ts';
import { Chance, nth } from './chance.ts';

export type Obstacle = 'guards' | 'lurkers' | 'peril' | 'gatekeeper';

/** A place within the site. Its obstacle bars the ways that lead on from it. */
export interface Room {
  id: string;
  /** The places that lead here. Every way can be walked back. */
  from: string[];
  obstacle?: Obstacle;
  /** What a search brings to light. */
  clue?: string;
  hasKey?: boolean;
  /** In gold pieces. */
  gold?: number;
  hasPotion?: boolean;
}

/** The skeleton: all that the seed decides, and no word of prose. The gate is the first room. */
export interface Outline {
  rooms: Room[];
  /** The room with the hidden way to the lair. */
  door: string;
  key?: 'hidden' | 'carried';
  /** In a mystery: where each suspect is, and which of them did it. */
  suspects: string[];
  culprit: number;
  /** Until the villain's plan is done. */
  hours: number;
  walkMinutes: number;
  startsAt: number;
  /** In gold pieces. */
  fee: number;
}

type Growth = 'beside' | 'between' | 'around' | 'off-the-gate';

/** The gate and three rooms, each with its obstacle and the indexes of those that lead to it. The last has the door. */
type Core = [Obstacle | undefined, ...number[]][];

const LAYOUTS: Record<Structure, { cores: Core[]; key?: Outline['key']; grows: Growth[] }> = {
  dungeon: {
    cores: [
      [['peril'], [undefined, 0], ['lurkers', 1], ['guards', 1]],
      [[undefined], ['peril', 0], ['lurkers', 0], ['guards', 1, 2]],
      [['peril'], ['lurkers', 0], ['guards', 1], [undefined, 2]],
    ],
    key: 'hidden',
    grows: ['between', 'beside', 'around'],
  },
  heist: {
    cores: [
      [['gatekeeper'], ['peril', 0], ['guards', 1, 3], [undefined, 0]],
      [['gatekeeper'], ['peril', 0], ['guards', 1], [undefined, 1]],
      [['gatekeeper'], [undefined, 0], ['guards', 1], ['peril', 1]],
    ],
    key: 'carried',
    grows: ['between', 'around'],
  },
  rescue: {
    cores: [
      [['gatekeeper'], ['lurkers', 0], ['guards', 1], ['peril', 1]],
      [['gatekeeper'], [undefined, 0], ['lurkers', 0], ['guards', 1, 2]],
      [['gatekeeper'], ['lurkers', 0], ['peril', 0], ['guards', 2]],
    ],
    key: 'carried',
    grows: ['between', 'beside'],
  },
  journey: {
    cores: [
      [[undefined], ['peril', 0], ['lurkers', 0], ['guards', 1, 2]],
      [[undefined], ['lurkers', 0], ['peril', 1], ['guards', 2]],
      [['peril'], [undefined, 0], ['lurkers', 0], ['guards', 1, 2]],
    ],
    grows: ['between'],
  },
  siege: {
    cores: [
      [['guards'], [undefined, 0], ['peril', 0], [undefined, 0]],
      [['guards'], [undefined, 0], ['peril', 0], [undefined, 2]],
      [['guards'], [undefined, 0], ['peril', 1], [undefined, 1]],
    ],
    grows: ['off-the-gate', 'beside'],
  },
  mystery: {
    cores: [
      [[undefined], [undefined, 0], [undefined, 0], ['guards', 1]],
      [[undefined], [undefined, 0], [undefined, 1], ['guards', 1]],
      [[undefined], [undefined, 0], [undefined, 0], ['guards', 1, 2]],
    ],
    grows: ['beside', 'around'],
  },
};

export const SIZES: Record<Length, { rooms: number; minutes: number }> = {
  short: { rooms: 3, minutes: 30 },
  medium: { rooms: 5, minutes: 60 },
  long: { rooms: 8, minutes: 120 },
};
const ADDED_OBSTACLES: (Obstacle | undefined)[] = ['lurkers', undefined, 'peril', undefined, 'lurkers'];

function grow(rooms: Room[], room: Room, growth: Growth, chance: Chance): void {
  const other = chance.pick(`${room.id}/next-to`, rooms.slice(1));
  const before = chance.pick(`${room.id}/after`, other.from);
  room.from = [{ beside: other.id, between: before, around: before, 'off-the-gate': 'gate' }[growth]];
  if (growth === 'between') other.from = other.from.filter((id) => id !== before);
  if (growth === 'between' || growth === 'around') other.from.push(room.id);
  rooms.push(room);
}

/** The rooms that can be reached without passing `id`. */
function shortOf(rooms: Room[], id: string): Room[] {
  const reached = new Set(rooms.slice(0, 1));
  for (const room of reached)
    for (const next of rooms) if (next.from.includes(room.id) && room.id !== id) reached.add(next);
  return [...reached].filter((room) => room.id !== id);
}

/** One clue to a room. What turns the lieutenant lies before the meeting, and rooms that are left hold treasure. */
function stock(rooms: Room[], { structure, level, partySize }: Brief, chance: Chance): void {
  const early = shortOf(rooms, rooms.find(({ obstacle }) => obstacle === 'guards')?.id ?? '');
  const clues = [
    ...(structure === 'siege' ? [] : ['grudge']),
    ...(structure === 'mystery' ? ['who-trace'] : []),
    ...['way-1', 'weakness', 'history-2'],
  ];
  for (const clue of clues) {
    const free = (clue === 'grudge' ? early : rooms).filter((room) => !room.clue);
    if (free.length > 0) chance.pick(`clue/${clue}`, free).clue = clue;
  }
  const hoards = chance
    .shuffled('hoards', rooms.slice(1))
    .sort((a, b) => Number('clue' in a) - Number('clue' in b));
  for (const [index, room] of hoards.slice(0, Math.ceil(rooms.length / 2)).entries()) {
    room.gold = (3 + chance.below(`gold/${room.id}`, 5)) * level ** 2 * partySize;
    room.hasPotion = index < Math.ceil(partySize / 3);
  }
}

export function outlineOf(brief: Brief): Outline {
  const { structure, length, level, partySize } = brief;
  const chance = new Chance(brief.seed);
  const { cores, key, grows } = LAYOUTS[structure];
  const core = chance.pick('core', cores);
  // Players see these ids, so the numbers say nothing of a room's part.
  const numbers = chance.shuffled(
    'numbers',
    Array.from({ length: SIZES[length].rooms }, (_, index) => index + 1),
  );
  const ids = ['gate', ...numbers.map((number) => `room-${number}`)];
  const rooms = core.map(([obstacle, ...from], index): Room => ({
    id: nth(ids, index),
    from: from.map((other) => nth(ids, other)),
    obstacle,
    hasKey: key === 'hidden' && obstacle === 'lurkers',
  }));
  for (const [index, id] of ids.slice(core.length).entries())
    grow(
      rooms,
      { id, from: [], obstacle: ADDED_OBSTACLES[index] },
      chance.pick(`${id}/growth`, grows),
      chance,
    );
  stock(rooms, brief, chance);

  const calm = chance.shuffled(
    'suspects',
    rooms.filter(({ obstacle }) => !obstacle),
  );
  const walkMinutes = structure === 'journey' ? 20 : 5;
  return {
    rooms,
    door: nth(ids, core.length - 1),
    key,
    suspects: structure === 'mystery' ? calm.slice(0, 3).map(({ id }) => id) : [],
    culprit: chance.below('culprit', 3),
    hours: 3 + Math.ceil((rooms.length * (40 + walkMinutes * 2)) / 60),
    walkMinutes,
    startsAt: (brief.tone === 'grim' ? 17 : 8) * 60 + chance.below('start', 12) * 20,
    fee: (25 + chance.below('fee', 4) * 5) * level ** 2 * partySize,
  };
}
