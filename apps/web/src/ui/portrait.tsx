import type { ReactNode } from 'react';
import type { Face } from '../server/faces.ts';

/** What the builder offers. */
export const HERO_FACES = [
  'ai-dm:fighter',
  'ai-dm:rogue',
  'ai-dm:cleric',
  'ai-dm:wizard',
  'ai-dm:barbarian',
  'ai-dm:bard',
  'ai-dm:druid',
  'ai-dm:monk',
  'ai-dm:paladin',
  'ai-dm:ranger',
  'ai-dm:sorcerer',
  'ai-dm:warlock',
  'mage',
  'witch',
  'viking',
  'knight',
  'captain',
  'elder',
] satisfies Face[];

/** `of` is a kind of face, optionally with `/` and a seed, and a creature type to fall back on. The whole of it picks the colour. */
export function Portrait({ of, className }: { of: string; className: string }): ReactNode {
  const [kind = '', , type = ''] = of.split('/');
  const face = `/face.svg?${new URLSearchParams([
    ['of', kind],
    ['of', type],
  ])}`;
  const hue = Array.from(of).reduce((sum, letter) => (sum + letter.charCodeAt(0) * 139) % 360, 0);
  return (
    <span
      aria-hidden
      className={`inline-block shrink-0 [print-color-adjust:exact] forced-color-adjust-none rounded-full shadow-[inset_0_0_0_1px_#0005,inset_0_0_0_3px_#f3dfb533] ${className}`}
      style={{
        background: `url("${face}") center / 66% 66% no-repeat, radial-gradient(circle at 35% 25%, oklch(0.5 0.07 ${hue}), oklch(0.26 0.045 ${hue}))`,
      }}
    />
  );
}
