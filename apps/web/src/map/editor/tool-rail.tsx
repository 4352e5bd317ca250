import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { IconType } from 'react-icons';
import {
  GiBrickWall,
  GiFlyingFlag,
  GiGoblinHead,
  GiPaintBrush,
  GiSecretDoor,
  GiSemiClosedEye,
  GiTorch,
  GiWindow,
  GiWolfTrap,
  GiWoodenDoor,
} from 'react-icons/gi';
import { LuEraser, LuGrid3X3, LuMousePointer2, LuSquare } from 'react-icons/lu';
import { isTool, TOOLS, type Tool } from './tools.ts';

const ICONS: Record<Tool, IconType> = {
  select: LuMousePointer2,
  wall: GiBrickWall,
  room: LuSquare,
  door: GiWoodenDoor,
  'secret-door': GiSecretDoor,
  window: GiWindow,
  terrain: GiPaintBrush,
  light: GiTorch,
  trap: GiWolfTrap,
  monster: GiGoblinHead,
  start: GiFlyingFlag,
  erase: LuEraser,
  grid: LuGrid3X3,
  preview: GiSemiClosedEye,
};

export const toolsFor = (pictured: boolean): Tool[] =>
  Object.keys(TOOLS)
    .filter(isTool)
    .filter((tool) => pictured || tool !== 'grid');

interface Props {
  tools: Tool[];
  held: Tool;
  take: (tool: Tool) => void;
}

/** Radio buttons, so that it is one stop for the Tab key. On a phone all of them show, in two rows. */
export function ToolRail({ tools, held, take }: Props): ReactNode {
  const t = useTranslations('editor');
  return (
    <section
      aria-label={t('toolbox')}
      className="grid grid-cols-7 content-start gap-0.5 border-y border-rule bg-panel p-1 lg:col-start-1 lg:row-start-2 lg:grid-cols-1 lg:overflow-y-auto lg:border-y-0 lg:border-r lg:p-2"
    >
      {tools.map((tool) => {
        const Icon = ICONS[tool];
        return (
          <label
            key={tool}
            title={t(`tools.${tool}`)}
            className="relative flex min-h-11 items-center justify-center gap-2.5 rounded-lg px-2.5 text-sm text-soft hover:bg-raised hover:text-ink has-checked:bg-accent has-checked:font-bold has-checked:text-page has-focus-visible:outline-2 has-focus-visible:outline-offset-1 has-focus-visible:outline-accent lg:justify-start"
          >
            <input
              type="radio"
              name="tool"
              className="absolute inset-0 size-full cursor-pointer opacity-0"
              checked={tool === held}
              aria-keyshortcuts={TOOLS[tool]}
              onChange={() => {
                take(tool);
              }}
            />
            <Icon aria-hidden className="size-6 shrink-0" />
            <span className="leading-tight max-lg:sr-only lg:flex-1">{t(`tools.${tool}`)}</span>
            <kbd aria-hidden className="font-sans text-xs font-normal uppercase max-lg:hidden">
              {TOOLS[tool]}
            </kbd>
          </label>
        );
      })}
    </section>
  );
}
