import type { Activity } from '../model/activity.ts';

type Entry = Omit<Activity, 'id' | 'nameId'>;

const self: Activity['target'] = { who: 'self', range: 0 };
const touch: Activity['target'] = { who: 'foe', range: 5 };
const disengage: Entry = {
  kind: 'manoeuvre',
  activation: 'action',
  target: self,
  steps: [{ do: 'effect', traitId: 'srd:disengage', duration: 'own-turn-end' }],
};

/** What every creature can do. */
export const BASIC_ACTIONS: Record<string, Entry> = {
  'srd:dash': { kind: 'manoeuvre', activation: 'action', target: self, steps: [{ do: 'dash' }] },
  'srd:disengage': disengage,
  'srd:dodge': {
    kind: 'manoeuvre',
    activation: 'action',
    target: self,
    steps: [{ do: 'effect', traitId: 'srd:dodge', duration: 'own-next-turn-start' }],
  },
  'srd:hide': { kind: 'manoeuvre', activation: 'action', target: self, steps: [{ do: 'hide' }] },
  'srd:shove': {
    kind: 'manoeuvre',
    activation: 'action',
    target: touch,
    ability: 'str',
    steps: [
      {
        do: 'save',
        abilities: ['str', 'dex'],
        onFail: [{ do: 'effect', traitId: 'srd:prone', duration: 'lasting' }],
      },
    ],
  },
  'srd:unarmed-strike': {
    kind: 'manoeuvre',
    activation: 'action',
    target: touch,
    ability: 'str',
    steps: [
      {
        do: 'attack',
        melee: true,
        onHit: [{ do: 'damage', flat: 1, addAbility: true, type: 'bludgeoning' }],
      },
    ],
  },
};

/** What a creature can do because it has the trait or carries the item with this id. */
export const GRANTED_ACTIONS: Record<string, Entry> = {
  'srd:adrenaline-rush': {
    kind: 'feature',
    activation: 'bonus',
    costs: ['srd:adrenaline-rush'],
    target: self,
    steps: [{ do: 'dash' }, { do: 'temporary-hit-points', amount: 'proficiency' }],
  },
  'srd:nimble-escape': { ...disengage, kind: 'feature', activation: 'bonus' },
  'srd:second-wind': {
    kind: 'feature',
    activation: 'bonus',
    costs: ['srd:second-wind'],
    target: self,
    calm: true,
    steps: [{ do: 'heal', dice: '1d10', addLevel: true }],
  },
  'srd:healers-kit': {
    kind: 'item',
    activation: 'action',
    consumes: 'srd:healers-kit',
    target: { who: 'ally', range: 5 },
    calm: true,
    steps: [{ do: 'stabilise' }],
  },
  'srd:potion-of-healing': {
    kind: 'item',
    activation: 'bonus',
    consumes: 'srd:potion-of-healing',
    target: { who: 'ally', range: 5 },
    calm: true,
    steps: [{ do: 'heal', dice: '2d4+2' }],
  },
  'srd:torch': {
    kind: 'item',
    activation: 'bonus',
    consumes: 'srd:torch',
    target: self,
    calm: true,
    steps: [{ do: 'effect', traitId: 'srd:torch', duration: { seconds: 3600 } }],
  },
};
