import type { ReactNode } from 'react';
import type { IconType } from 'react-icons';
import {
  GiBandit,
  GiBarbute,
  GiBrute,
  GiCaptainHatProfile,
  GiCowled,
  GiDeathSkull,
  GiDwarfFace,
  GiGoblinHead,
  GiHoodedAssassin,
  GiHoodedFigure,
  GiMustache,
  GiNunFace,
  GiOrcHead,
  GiRat,
  GiSpectacles,
  GiWomanElfFace,
} from 'react-icons/gi';

const FACES: Record<string, IconType> = {
  'ai-dm:fighter': GiOrcHead,
  'ai-dm:rogue': GiHoodedAssassin,
  'ai-dm:cleric': GiDwarfFace,
  'ai-dm:wizard': GiWomanElfFace,
  'srd:bandit': GiBandit,
  'srd:giant-rat': GiRat,
  'srd:goblin-minion': GiGoblinHead,
  'srd:goblin-warrior': GiGoblinHead,
  'srd:guard': GiBarbute,
  'srd:skeleton': GiDeathSkull,
  'srd:tough': GiBrute,
  'srd:commoner': GiCowled,
  captain: GiCaptainHatProfile,
  merchant: GiMustache,
  shopkeeper: GiSpectacles,
  elder: GiNunFace,
};

/** `of` is a kind of face, optionally with `/` and a seed. The whole of it picks the colour. */
export function Portrait({ of, className }: { of: string; className: string }): ReactNode {
  const Face = FACES[of.split('/')[0] ?? ''] ?? GiHoodedFigure;
  const hue = Array.from(of).reduce((sum, letter) => (sum + letter.charCodeAt(0) * 139) % 360, 0);
  return (
    <span
      aria-hidden
      className={`inline-grid shrink-0 place-items-center rounded-full shadow-[inset_0_0_0_1px_#0005,inset_0_0_0_3px_#f3dfb533] ${className}`}
      style={{
        background: `radial-gradient(circle at 35% 25%, oklch(0.5 0.07 ${hue}), oklch(0.26 0.045 ${hue}))`,
        color: `oklch(0.93 0.035 85)`,
      }}
    >
      <Face className="size-[66%]" />
    </span>
  );
}
