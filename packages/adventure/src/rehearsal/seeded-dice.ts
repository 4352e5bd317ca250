import type { DiceSource } from '@ai-dm/table';

/** Park and Miller's generator: the same seed gives the same dice. Never for a table at which people play. */
export function seededDice(seed: number): DiceSource {
  let value = (Math.abs(seed) % 2147483646) + 1;
  return (sides) => {
    value = (value * 48271) % 2147483647;
    return (Math.floor(value / 16) % sides) + 1;
  };
}

/** With these faces a hero wins a check without Disadvantage, or the initiative. */
export const LUCKY_FACES = [20, 1, 1, 1, 1];

/** FNV-1a. Like texts give unlike seeds. */
export function seedOf(text: string): number {
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++)
    hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return hash >>> 0;
}
