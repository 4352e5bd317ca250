import { REFUSAL_STATUS, type RefusalCode } from '@ai-dm/shared';
import { useFormatter, useTranslations } from 'next-intl';
import { coinsOf } from './coins.ts';

export interface Trouble {
  code: string;
  limit?: number;
}

export const signed = (value: number): string => (value < 0 ? `−${-value}` : `+${value}`);

const isCode = (code: string): code is RefusalCode => code in REFUSAL_STATUS;

export function useTroubleText(): (trouble: Trouble) => string {
  const t = useTranslations('refusals');
  return ({ code, limit = 0 }) => t(isCode(code) ? code : 'internal', { limit });
}

/** A turn costs a fraction of a cent, so small sums keep two digits that count. */
export function useDollars(): (dollars: number) => string {
  const format = useFormatter();
  return (dollars) =>
    format.number(dollars, {
      style: 'currency',
      currency: 'USD',
      ...(dollars > 0 && dollars < 0.1 ? { maximumSignificantDigits: 2 } : {}),
    });
}

export function useCoins(): (copper: number) => string {
  const t = useTranslations('coins');
  return (copper) =>
    coinsOf(copper)
      .map(([coin, count]) => t(coin, { count }))
      .join(' ') || t('gold', { count: 0 });
}

/** Dice as the reader writes them: 2d6 is 2W6 in German. */
export function useDiceText(): (notation: string) => string {
  const letter = useTranslations('fight')('dieLetter');
  return (notation) => notation.replaceAll(/(?<![a-z])d(?=\d)/g, letter);
}
