import { LIMITS } from './limits.ts';
import { refuse, type Refusal } from './refusal.ts';

interface DiceTerm {
  sign: 1 | -1;
  count: number;
  sides: number;
  keep?: { which: 'h' | 'l'; count: number };
}

export interface DiceFormula {
  terms: DiceTerm[];
  modifier: number;
}

// German tables write W (Würfel) for d.
const DICE = /^(\d*)[dw](\d+|%)(?:k([hl])(\d*))?$/;

const unreadable = (): Refusal => refuse('dice-unreadable', 'Write dice like 2d6+3, d20 or 4d6kh3.');

// A label that asks for Advantage must not pass for having got it.
const EDGE = /\b(?:adv|dis\b|disadv|vorteil|nachteil|(?:des)?vant)/i;
const LONGEST_LABEL = 60;

/** "2d6+3 fire damage" is a roll and what it is for. */
export function splitLabel(typed: string): [notation: string, label: string] {
  const at = typed.search(/\s\p{L}{3}/u);
  const label = at < 0 ? '' : typed.slice(at).trim();
  return label && label.length <= LONGEST_LABEL && !EDGE.test(label) && !/\d/.test(label)
    ? [typed.slice(0, at), label]
    : [typed, ''];
}

export function parseDice(notation: string): DiceFormula | Refusal {
  const text = notation.normalize('NFKC').toLowerCase().replaceAll(/[−–]/g, '-');
  if (text.includes('!'))
    return refuse(
      'dice-exploding',
      `Exploding dice have no end. Roll at most ${LIMITS.diceCount} plain dice.`,
      LIMITS.diceCount,
    );
  const parts = text.trim().split(/(?=[+-])/);
  if (parts.length > LIMITS.diceTerms) {
    return refuse('dice-too-long', `A roll has at most ${LIMITS.diceTerms} parts.`, LIMITS.diceTerms);
  }
  const formula: DiceFormula = { terms: [], modifier: 0 };
  for (const part of parts) {
    const sign = part.startsWith('-') ? -1 : 1;
    // "2 d6" is one term, and "d6 3" is not d63.
    if (/\d\s+\d/.test(part)) return unreadable();
    const body = part.replace(/^[+-]/, '').replaceAll(/\s/g, '');
    const dice = DICE.exec(body);
    if (dice) formula.terms.push(termOf(sign, dice));
    else if (/^\d+$/.test(body)) formula.modifier += sign * Number(body);
    else return unreadable();
  }
  return faultOf(formula) ?? formula;
}

function termOf(sign: 1 | -1, [, count, sides, which, kept]: RegExpExecArray): DiceTerm {
  const term = { sign, count: count ? Number(count) : 1, sides: sides === '%' ? 100 : Number(sides) };
  return which === 'h' || which === 'l' ? { ...term, keep: { which, count: kept ? Number(kept) : 1 } } : term;
}

function faultOf({ terms, modifier }: DiceFormula): Refusal | undefined {
  if (terms.reduce((sum, term) => sum + term.count, 0) > LIMITS.diceCount) {
    return refuse('dice-too-many', `A roll has at most ${LIMITS.diceCount} dice.`, LIMITS.diceCount);
  }
  if (terms.some((term) => term.sides > LIMITS.diceSides)) {
    return refuse('dice-too-large', `A die has at most ${LIMITS.diceSides} sides.`, LIMITS.diceSides);
  }
  if (!(Math.abs(modifier) <= LIMITS.diceModifier)) {
    return refuse('dice-too-large', `A modifier is at most ${LIMITS.diceModifier}.`, LIMITS.diceModifier);
  }
  const hollow = ({ count, sides, keep }: DiceTerm): boolean =>
    count < 1 || sides < 1 || (keep !== undefined && (keep.count < 1 || keep.count > count));
  return terms.length === 0 || terms.some(hollow) ? unreadable() : undefined;
}

export function printDice({ terms, modifier }: DiceFormula): string {
  const dice = terms.map(
    ({ sign, count, sides, keep }) =>
      `${sign < 0 ? '-' : '+'}${count}d${sides}${keep ? `k${keep.which}${keep.count}` : ''}`,
  );
  const flat = modifier === 0 ? '' : `${modifier > 0 ? '+' : ''}${modifier}`;
  return (dice.join('') + flat).replace(/^\+/, '');
}
