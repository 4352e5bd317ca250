import type { Character } from '../model/creature.ts';

export interface HeroTemplate {
  name: string;
  character: Character;
  items: Record<string, number>;
  coins: number;
}

const plain = { level: 1, expertise: [], options: [], masteries: [], spells: [], innateSpells: [] };

/** Each uses the standard array, its class's first equipment package and the background's 50 GP. */
export const READY_HEROES: Record<string, HeroTemplate> = {
  'ai-dm:fighter': {
    name: 'Brakka Holt',
    character: {
      ...plain,
      classId: 'srd:fighter',
      speciesId: 'srd:orc',
      backgroundId: 'srd:soldier',
      baseScores: { str: 15, dex: 12, con: 14, int: 8, wis: 13, cha: 10 },
      backgroundBoosts: { str: 2, con: 1 },
      skills: ['perception', 'survival'],
      options: ['srd:defense'],
      masteries: ['srd:greatsword', 'srd:flail', 'srd:javelin'],
    },
    items: {
      'srd:greatsword': 1,
      'srd:flail': 1,
      'srd:javelin': 8,
      'srd:chain-mail': 1,
      'srd:rope': 1,
      'srd:crowbar': 1,
      'srd:torch': 10,
      'srd:tinderbox': 1,
      'srd:rations': 10,
    },
    coins: 5400,
  },
  'ai-dm:rogue': {
    name: 'Tib Marrow',
    character: {
      ...plain,
      classId: 'srd:rogue',
      speciesId: 'srd:halfling',
      backgroundId: 'srd:criminal',
      baseScores: { str: 8, dex: 15, con: 13, int: 12, wis: 10, cha: 14 },
      backgroundBoosts: { dex: 2, con: 1 },
      skills: ['acrobatics', 'deception', 'investigation', 'perception'],
      expertise: ['stealth', 'deception'],
      masteries: ['srd:shortsword', 'srd:dagger'],
    },
    items: {
      'srd:shortsword': 1,
      'srd:dagger': 2,
      'srd:shortbow': 1,
      'srd:arrow': 20,
      'srd:leather-armor': 1,
      'srd:thieves-tools': 1,
      'srd:rope': 1,
      'srd:crowbar': 1,
      'srd:tinderbox': 1,
      'srd:rations': 5,
    },
    coins: 5800,
  },
  'ai-dm:cleric': {
    name: 'Dagna Orrow',
    character: {
      ...plain,
      classId: 'srd:cleric',
      speciesId: 'srd:dwarf',
      backgroundId: 'srd:acolyte',
      baseScores: { str: 14, dex: 12, con: 13, int: 8, wis: 15, cha: 10 },
      backgroundBoosts: { wis: 2, cha: 1 },
      skills: ['medicine', 'persuasion'],
      options: ['srd:protector'],
      spells: [
        'srd:sacred-flame',
        'srd:guidance',
        'srd:thaumaturgy',
        'srd:light',
        'srd:spare-the-dying',
        'srd:guiding-bolt',
        'srd:healing-word',
        'srd:bless',
        'srd:shield-of-faith',
      ],
      innateSpells: ['srd:cure-wounds'],
    },
    items: {
      'srd:mace': 1,
      'srd:chain-shirt': 1,
      'srd:shield-armor': 1,
      'srd:holy-symbol': 1,
      'srd:tinderbox': 1,
      'srd:rations': 7,
    },
    coins: 5700,
  },
  'ai-dm:wizard': {
    name: 'Ilvane Reed',
    character: {
      ...plain,
      classId: 'srd:wizard',
      speciesId: 'srd:elf',
      backgroundId: 'srd:sage',
      baseScores: { str: 8, dex: 14, con: 13, int: 15, wis: 12, cha: 10 },
      backgroundBoosts: { int: 2, con: 1 },
      skills: ['insight', 'investigation', 'perception'],
      spells: [
        'srd:fire-bolt',
        'srd:ray-of-frost',
        'srd:shocking-grasp',
        'srd:light',
        'srd:mage-hand',
        'srd:prestidigitation',
        'srd:magic-missile',
        'srd:sleep',
        'srd:burning-hands',
        'srd:shield',
      ],
      innateSpells: ['srd:mage-armor'],
    },
    items: { 'srd:dagger': 2, 'srd:quarterstaff': 1, 'srd:spellbook': 1, 'srd:tinderbox': 1 },
    coins: 5500,
  },
};
