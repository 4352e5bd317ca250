import { DAMAGE_TYPES, type Language } from '@ai-dm/shared';
import { distanceIn, nameOf } from '../names/names.ts';
import type { Activity } from '../vocabulary/activity.ts';
import { amountFrom, printAmount, type Formula } from '../vocabulary/formula.ts';
import { allOps, type Op } from '../vocabulary/ops.ts';
import { TRAIT } from './content.ts';

const DIE_LETTERS: Record<Language, string> = { en: 'd', de: 'W', 'pt-BR': 'd' };

/** Nothing, where it depends on more than the slot. */
function printed(formula: Formula, up: number): string | undefined {
  const asked: string[] = [];
  const text = printAmount(
    amountFrom(formula, ({ name }) => {
      asked.push(name);
      return name === 'up' ? up : 0;
    }),
  );
  return asked.every((name) => name === 'up') ? text : undefined;
}

function figureOf(op: Op, language: Language, up: number): string | undefined {
  const named = (id: string): string => nameOf(id, language);
  switch (op.do) {
    case 'attack':
      return typeof op.bonus === 'number' ? `${named('attack-roll')} +${op.bonus}` : undefined;
    case 'save':
      return `${named('saving-throw')} ${[op.ability].flat().map(named).join('/')}${typeof op.dc === 'number' ? ` ${op.dc}` : ''}`;
    case 'repeat': {
      const count = printed(op.count, up);
      return count && `${count} ×`;
    }
    case 'damage': {
      const amount = printed(op.amount, up);
      const type = DAMAGE_TYPES.find((known) => known === op.type);
      return amount && `${amount} ${named(type ?? 'damage')}`;
    }
    case 'effect':
      return TRAIT.find(op.trait)?.category === 'condition' ? named(op.trait) : undefined;
    case 'cast':
      return named(op.spell);
    default:
      return undefined;
  }
}

/** An activity's numbers in a line, as a stat block gives them. What holds only in some cases is left to its summary. */
export function figuresOf({ target, uses, steps = [] }: Activity, language: Language, up = 0): string {
  const sometimes = allOps(allOps(steps).filter((op) => op.when ?? op.do === 'if'));
  const plain = allOps(steps).filter((op) => !sometimes.includes(op));
  const granted = steps.flatMap((op) => (op.do === 'grant' ? [Number(op.count ?? 1)] : []));
  const far = (feet: unknown): string | undefined =>
    typeof feet === 'number' && feet > 0 ? distanceIn(feet, language) : undefined;
  const size = far(target?.area?.size);
  return [
    granted.length > 0 && granted.every(Number.isInteger) && `${granted.reduce((a, b) => a + b)} ×`,
    far(target?.range),
    target?.area && size && `${nameOf(`area-${target.area.shape}`, language)} ${size}`,
    ...plain.map((op) => figureOf(op, language, up)),
    (uses?.recharge ?? 0) > 1 && `${nameOf('recharge', language)} ${uses?.recharge}+`,
  ]
    .filter(Boolean)
    .join(' · ')
    .replaceAll('× ·', '×')
    .replaceAll(/(?<=\d)d(?=\d)/g, DIE_LETTERS[language]);
}
