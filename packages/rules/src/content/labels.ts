import type { Automation, Language } from '@ai-dm/shared';
import { remainderIn } from '../names/remainders.ts';
import { ITEM, SPELL, TRAIT } from './content.ts';

export interface Label {
  automation: Automation;
  remainder?: string;
}

/** How much of a spell, item or feature the engine resolves. What the rules do not know is the GM's to describe. */
export function labelOf(id: string, language: Language = 'en'): Label {
  const { automation = 'narrative', remainder } = SPELL.find(id) ?? ITEM.find(id) ?? TRAIT.find(id) ?? {};
  return { automation, remainder: remainderIn(remainder, language) };
}
