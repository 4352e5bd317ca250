import type { Activity } from '../model/activity.ts';

export interface Spell {
  level: number;
  /** Without it the DM rules on the spell, or another rule offers it, as a check offers Guidance. */
  cast?: Pick<Activity, 'activation' | 'target' | 'steps' | 'calm' | 'concentration'>;
}

const minutes = (count: number): { seconds: number } => ({ seconds: count * 60 });
const foe = (range: number): Activity['target'] => ({ who: 'foe', range });
const ally = (range: number): Activity['target'] => ({ who: 'ally', range });
const self: Activity['target'] = { who: 'self', range: 0 };

export const SPELLS: Record<string, Spell> = {
  'srd:fire-bolt': {
    level: 0,
    cast: {
      activation: 'action',
      target: foe(120),
      steps: [{ do: 'attack', melee: false, onHit: [{ do: 'damage', dice: '1d10', type: 'fire' }] }],
    },
  },
  'srd:guidance': { level: 0 },
  'srd:light': {
    level: 0,
    cast: {
      activation: 'action',
      target: self,
      calm: true,
      steps: [{ do: 'effect', traitId: 'srd:light', duration: minutes(60) }],
    },
  },
  'srd:mage-hand': { level: 0 },
  'srd:prestidigitation': { level: 0 },
  'srd:ray-of-frost': {
    level: 0,
    cast: {
      activation: 'action',
      target: foe(60),
      steps: [
        {
          do: 'attack',
          melee: false,
          onHit: [
            { do: 'damage', dice: '1d8', type: 'cold' },
            { do: 'effect', traitId: 'srd:ray-of-frost', duration: 'own-next-turn-start' },
          ],
        },
      ],
    },
  },
  'srd:sacred-flame': {
    level: 0,
    cast: {
      activation: 'action',
      target: foe(60),
      steps: [{ do: 'save', abilities: ['dex'], onFail: [{ do: 'damage', dice: '1d8', type: 'radiant' }] }],
    },
  },
  'srd:shocking-grasp': {
    level: 0,
    cast: {
      activation: 'action',
      target: foe(5),
      steps: [
        {
          do: 'attack',
          melee: true,
          onHit: [
            { do: 'damage', dice: '1d8', type: 'lightning' },
            { do: 'effect', traitId: 'srd:shocking-grasp', duration: 'target-next-turn-start' },
          ],
        },
      ],
    },
  },
  'srd:spare-the-dying': {
    level: 0,
    cast: { activation: 'action', target: ally(15), calm: true, steps: [{ do: 'stabilise' }] },
  },
  'srd:thaumaturgy': {
    level: 0,
    cast: {
      activation: 'action',
      target: self,
      calm: true,
      steps: [{ do: 'effect', traitId: 'srd:thaumaturgy', duration: minutes(1) }],
    },
  },

  'srd:bless': {
    level: 1,
    cast: {
      activation: 'action',
      target: { ...ally(30), count: 3 },
      calm: true,
      concentration: true,
      steps: [{ do: 'effect', traitId: 'srd:bless', duration: minutes(1) }],
    },
  },
  'srd:burning-hands': {
    level: 1,
    cast: {
      activation: 'action',
      target: { ...foe(15), area: { shape: 'cone', size: 15 } },
      steps: [
        {
          do: 'save',
          abilities: ['dex'],
          halfOnSuccess: true,
          onFail: [{ do: 'damage', dice: '3d6', type: 'fire' }],
        },
      ],
    },
  },
  'srd:cure-wounds': {
    level: 1,
    cast: {
      activation: 'action',
      target: ally(5),
      calm: true,
      steps: [{ do: 'heal', dice: '2d8', addAbility: true }],
    },
  },
  'srd:guiding-bolt': {
    level: 1,
    cast: {
      activation: 'action',
      target: foe(120),
      steps: [
        {
          do: 'attack',
          melee: false,
          onHit: [
            { do: 'damage', dice: '4d6', type: 'radiant' },
            { do: 'effect', traitId: 'srd:guiding-bolt', duration: 'own-next-turn-end' },
          ],
        },
      ],
    },
  },
  'srd:healing-word': {
    level: 1,
    cast: {
      activation: 'bonus',
      target: ally(60),
      calm: true,
      steps: [{ do: 'heal', dice: '2d4', addAbility: true }],
    },
  },
  'srd:mage-armor': {
    level: 1,
    cast: {
      activation: 'action',
      target: self,
      calm: true,
      steps: [{ do: 'effect', traitId: 'srd:mage-armor', duration: minutes(480) }],
    },
  },
  'srd:magic-missile': {
    level: 1,
    cast: {
      activation: 'action',
      target: foe(120),
      steps: [{ do: 'damage', dice: '3d4', flat: 3, type: 'force' }],
    },
  },
  'srd:shield': {
    level: 1,
    cast: {
      activation: 'reaction',
      target: self,
      steps: [{ do: 'effect', traitId: 'srd:shield', duration: 'own-next-turn-start' }],
    },
  },
  'srd:shield-of-faith': {
    level: 1,
    cast: {
      activation: 'bonus',
      target: ally(60),
      calm: true,
      concentration: true,
      steps: [{ do: 'effect', traitId: 'srd:shield-of-faith', duration: minutes(10) }],
    },
  },
  'srd:sleep': {
    level: 1,
    cast: {
      activation: 'action',
      target: { ...foe(60), area: { shape: 'sphere', size: 5 } },
      concentration: true,
      steps: [
        {
          do: 'save',
          abilities: ['wis'],
          onFail: [{ do: 'effect', traitId: 'srd:sleep', duration: minutes(1) }],
        },
      ],
    },
  },
};
