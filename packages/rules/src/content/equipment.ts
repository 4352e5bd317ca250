import type { DamageType } from '@ai-dm/shared';

export interface Weapon {
  dice: string;
  type: DamageType;
  mastery: 'graze' | 'nick' | 'sap' | 'slow' | 'topple' | 'vex';
  light?: true;
  finesse?: true;
  thrown?: [normal: number, long: number];
  shoots?: { range: [normal: number, long: number]; ammunition: string };
}

export interface Item {
  /** In copper pieces, for one bundle. */
  price: number;
  bundle?: number;
  weapon?: Weapon;
  armor?: { base: number; dexterityCap: number; noisy?: true };
  shield?: true;
}

export const ITEMS: Record<string, Item> = {
  'srd:dagger': {
    price: 200,
    weapon: { dice: '1d4', type: 'piercing', mastery: 'nick', light: true, finesse: true, thrown: [20, 60] },
  },
  'srd:flail': { price: 1000, weapon: { dice: '1d8', type: 'bludgeoning', mastery: 'sap' } },
  'srd:greatsword': { price: 5000, weapon: { dice: '2d6', type: 'slashing', mastery: 'graze' } },
  'srd:javelin': { price: 50, weapon: { dice: '1d6', type: 'piercing', mastery: 'slow', thrown: [30, 120] } },
  'srd:mace': { price: 500, weapon: { dice: '1d6', type: 'bludgeoning', mastery: 'sap' } },
  'srd:quarterstaff': { price: 20, weapon: { dice: '1d6', type: 'bludgeoning', mastery: 'topple' } },
  'srd:shortbow': {
    price: 2500,
    weapon: {
      dice: '1d6',
      type: 'piercing',
      mastery: 'vex',
      shoots: { range: [80, 320], ammunition: 'srd:arrow' },
    },
  },
  'srd:shortsword': {
    price: 1000,
    weapon: { dice: '1d6', type: 'piercing', mastery: 'vex', light: true, finesse: true },
  },

  'srd:chain-mail': { price: 7500, armor: { base: 16, dexterityCap: 0, noisy: true } },
  'srd:chain-shirt': { price: 5000, armor: { base: 13, dexterityCap: 2 } },
  'srd:leather-armor': { price: 1000, armor: { base: 11, dexterityCap: Infinity } },
  'srd:shield-armor': { price: 1000, shield: true },

  'srd:arrow': { price: 100, bundle: 20 },
  'srd:crowbar': { price: 200 },
  'srd:healers-kit': { price: 500, bundle: 10 },
  'srd:holy-symbol': { price: 500 },
  'srd:potion-of-healing': { price: 5000 },
  'srd:rations': { price: 50 },
  'srd:rope': { price: 100 },
  'srd:spellbook': { price: 5000 },
  'srd:thieves-tools': { price: 2500 },
  'srd:tinderbox': { price: 50 },
  'srd:torch': { price: 1 },
};
