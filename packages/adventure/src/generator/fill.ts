import { own } from '@ai-dm/table';

export type Gender = 'female' | 'male';
export type Values = Record<string, string | number | { name: string; gender: Gender } | undefined>;

/**
 * `{town}` becomes that value, with a capital at the start of a sentence. `{ward|she|he}` follows that person's
 * gender. It makes one pass, so braces in a value stay text, and so does a placeholder with no value.
 */
export function fill(template: string, values: Values): string {
  return template.replaceAll(
    /\{(\w+)(?:\|([^|{}]*)\|([^|{}]*))?\}/g,
    (whole, key: string, female: string | undefined, male: string, offset: number) => {
      const value = own(values, key);
      if (value === undefined) return whole;
      if (female !== undefined) return typeof value === 'object' && value.gender === 'female' ? female : male;
      const text = typeof value === 'object' ? value.name : String(value);
      return /(?:^|[.!?]\s|\n)[“„]?$/.test(template.slice(0, offset)) ? capitalised(text) : text;
    },
  );
}

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);
