import { randomInt } from 'node:crypto';
import type { DiceSource } from '@ai-dm/table';

/** Tests put scripted dice in its place. */
export class Dice {
  constructor(readonly roll: DiceSource = (sides) => randomInt(1, sides + 1)) {}
}
