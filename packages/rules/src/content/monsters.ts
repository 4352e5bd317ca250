import type { Ability, DamageType } from '@ai-dm/shared';

export interface MonsterAttack {
  id: string;
  toHit: number;
  dice: string;
  flat: number;
  type: DamageType;
  range?: [normal: number, long: number];
  withAdvantage?: string;
}

export interface Monster {
  armorClass: number;
  hitPoints: number;
  speed: number;
  experience: number;
  scores: Record<Ability, number>;
  saves?: Ability[];
  vulnerable?: DamageType[];
  immune?: DamageType[];
  traits: string[];
  talks: boolean;
  attacks: MonsterAttack[];
}

const scores = (
  str: number,
  dex: number,
  con: number,
  int: number,
  wis: number,
  cha: number,
): Monster['scores'] => ({ str, dex, con, int, wis, cha });
const goblin = {
  speed: 30,
  scores: scores(8, 15, 10, 10, 8, 8),
  traits: ['srd:darkvision', 'srd:nimble-escape'],
  talks: true,
};

export const MONSTERS: Record<string, Monster> = {
  'srd:bandit': {
    armorClass: 12,
    hitPoints: 11,
    speed: 30,
    experience: 25,
    scores: scores(11, 12, 12, 10, 10, 10),
    traits: [],
    talks: true,
    attacks: [
      { id: 'srd:scimitar', toHit: 3, dice: '1d6', flat: 1, type: 'slashing' },
      { id: 'srd:light-crossbow', toHit: 3, dice: '1d8', flat: 1, type: 'piercing', range: [80, 320] },
    ],
  },
  'srd:commoner': {
    armorClass: 10,
    hitPoints: 4,
    speed: 30,
    experience: 10,
    scores: scores(10, 10, 10, 10, 10, 10),
    traits: [],
    talks: true,
    attacks: [{ id: 'srd:club', toHit: 2, dice: '1d4', flat: 0, type: 'bludgeoning' }],
  },
  'srd:giant-rat': {
    armorClass: 13,
    hitPoints: 7,
    speed: 30,
    experience: 25,
    scores: scores(7, 16, 11, 2, 10, 4),
    saves: ['dex'],
    traits: ['srd:darkvision', 'srd:pack-tactics'],
    talks: false,
    attacks: [{ id: 'srd:bite', toHit: 5, dice: '1d4', flat: 3, type: 'piercing' }],
  },
  'srd:goblin-minion': {
    ...goblin,
    armorClass: 12,
    hitPoints: 7,
    experience: 25,
    attacks: [{ id: 'srd:dagger', toHit: 4, dice: '1d4', flat: 2, type: 'piercing' }],
  },
  'srd:goblin-warrior': {
    ...goblin,
    armorClass: 15,
    hitPoints: 10,
    experience: 50,
    attacks: [
      { id: 'srd:scimitar', toHit: 4, dice: '1d6', flat: 2, type: 'slashing', withAdvantage: '1d4' },
      {
        id: 'srd:shortbow',
        toHit: 4,
        dice: '1d6',
        flat: 2,
        type: 'piercing',
        range: [80, 320],
        withAdvantage: '1d4',
      },
    ],
  },
  'srd:guard': {
    armorClass: 16,
    hitPoints: 11,
    speed: 30,
    experience: 25,
    scores: scores(13, 12, 12, 10, 11, 10),
    traits: [],
    talks: true,
    attacks: [{ id: 'srd:spear', toHit: 3, dice: '1d6', flat: 1, type: 'piercing' }],
  },
  'srd:skeleton': {
    armorClass: 14,
    hitPoints: 13,
    speed: 30,
    experience: 50,
    scores: scores(10, 16, 15, 6, 8, 5),
    vulnerable: ['bludgeoning'],
    immune: ['poison'],
    traits: ['srd:darkvision', 'srd:undead'],
    talks: false,
    attacks: [
      { id: 'srd:shortsword', toHit: 5, dice: '1d6', flat: 3, type: 'piercing' },
      { id: 'srd:shortbow', toHit: 5, dice: '1d6', flat: 3, type: 'piercing', range: [80, 320] },
    ],
  },
  'srd:tough': {
    armorClass: 12,
    hitPoints: 32,
    speed: 30,
    experience: 100,
    scores: scores(15, 12, 14, 10, 10, 11),
    traits: ['srd:pack-tactics'],
    talks: true,
    attacks: [
      { id: 'srd:mace', toHit: 4, dice: '1d6', flat: 2, type: 'bludgeoning' },
      { id: 'srd:heavy-crossbow', toHit: 3, dice: '1d10', flat: 1, type: 'piercing', range: [100, 400] },
    ],
  },
};
