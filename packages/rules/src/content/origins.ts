import type { Ability, Skill } from '@ai-dm/shared';

export const CLASSES: Record<
  string,
  { hitDie: number; saves: Ability[]; traits: string[]; casting?: { ability: Ability; slots: number } }
> = {
  'srd:cleric': { hitDie: 8, saves: ['wis', 'cha'], traits: [], casting: { ability: 'wis', slots: 2 } },
  'srd:fighter': { hitDie: 10, saves: ['str', 'con'], traits: ['srd:second-wind', 'srd:weapon-mastery'] },
  'srd:rogue': {
    hitDie: 8,
    saves: ['dex', 'int'],
    traits: ['srd:sneak-attack', 'srd:expertise', 'srd:weapon-mastery', 'srd:thieves-cant'],
  },
  'srd:wizard': {
    hitDie: 6,
    saves: ['int', 'wis'],
    traits: ['srd:arcane-recovery', 'srd:ritual-adept'],
    casting: { ability: 'int', slots: 2 },
  },
};

export const SPECIES: Record<string, { speed: number; traits: string[] }> = {
  'srd:dwarf': {
    speed: 30,
    traits: ['srd:darkvision', 'srd:dwarven-resilience', 'srd:dwarven-toughness', 'srd:stonecunning'],
  },
  'srd:elf': { speed: 30, traits: ['srd:darkvision', 'srd:fey-ancestry', 'srd:trance'] },
  'srd:halfling': {
    speed: 30,
    traits: ['srd:luck', 'srd:brave', 'srd:halfling-nimbleness', 'srd:naturally-stealthy'],
  },
  'srd:orc': { speed: 30, traits: ['srd:adrenaline-rush', 'srd:relentless-endurance', 'srd:darkvision'] },
};

export const BACKGROUNDS: Record<string, { skills: Skill[]; feat: string }> = {
  'srd:acolyte': { skills: ['insight', 'religion'], feat: 'srd:magic-initiate' },
  'srd:criminal': { skills: ['sleight-of-hand', 'stealth'], feat: 'srd:alert' },
  'srd:sage': { skills: ['arcana', 'history'], feat: 'srd:magic-initiate' },
  'srd:soldier': { skills: ['athletics', 'intimidation'], feat: 'srd:savage-attacker' },
};

export const SKILL_ABILITY: Record<Skill, Ability> = {
  acrobatics: 'dex',
  'animal-handling': 'wis',
  arcana: 'int',
  athletics: 'str',
  deception: 'cha',
  history: 'int',
  insight: 'wis',
  intimidation: 'cha',
  investigation: 'int',
  medicine: 'wis',
  nature: 'int',
  perception: 'wis',
  performance: 'cha',
  persuasion: 'cha',
  religion: 'int',
  'sleight-of-hand': 'dex',
  stealth: 'dex',
  survival: 'wis',
};
