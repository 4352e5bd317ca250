import type { OutputOf } from '@ai-dm/shared';
import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { LuChevronDown, LuPlus } from 'react-icons/lu';
import { StatBlock } from '../gm/stat-block.tsx';
import { useAnswer } from '../journal/use-answer.tsx';
import { useHomebrew } from '../table-packs/use-homebrew.ts';
import { useTable } from '../table/live/use-table.ts';
import { ask } from '../ui/ask.ts';
import { SearchField } from '../ui/search-field.tsx';
import { matches } from './fields.tsx';
import { ROUTES } from '../ui/routes.ts';

export type Monster = OutputOf<'srdMonsters'>['items'][number];

const SHOWN = 30;
const FRACTIONS: Record<number, string> = { 0.125: '1/8', 0.25: '1/4', 0.5: '1/2' };

export function useBestiary(): { monsters: Monster[]; notice: ReactNode } {
  const { language } = useTable().view.table;
  const { value, notice } = useAnswer(language, () => ask(ROUTES.srdMonsters, '', { language }));
  const homebrew = useHomebrew();
  const { compare } = new Intl.Collator(language);
  return {
    monsters: [...homebrew.monsters, ...(value?.items ?? [])].sort((a, b) => compare(a.name, b.name)),
    notice: value ? homebrew.notice : notice,
  };
}

/** By its name in the table's language, or by its English id or creature type. */
export const searched = (monsters: Monster[], typed: string): Monster[] =>
  monsters.filter(({ id, name, type }) => matches(`${name} ${id.replace('srd:', '')} ${type}`, typed));

const isHomebrew = ({ id }: Monster): boolean => !id.startsWith('srd:');

function Row({ monster, add }: { monster: Monster; add?: () => void }): ReactNode {
  const t = useTranslations('rulings.bestiary');
  const [open, setOpen] = useState(false);
  const { id, name, challengeRating, experience, armorClass, hitPoints } = monster;
  const rating = FRACTIONS[challengeRating] ?? String(challengeRating);
  return (
    <li className="border-b border-rule last:border-0">
      <div className="flex items-center gap-1">
        <button
          type="button"
          aria-expanded={open}
          className="flex min-h-12 min-w-0 flex-1 items-center gap-2 text-left leading-tight -outline-offset-2"
          onClick={() => {
            setOpen(!open);
          }}
        >
          <LuChevronDown aria-hidden className={`size-4 shrink-0 text-soft ${open ? 'rotate-180' : ''}`} />
          <span>
            {name}
            <span className="block text-xs text-soft">
              {t('figures', { rating, experience, armorClass, hitPoints })}
            </span>
          </span>
        </button>
        <button
          type="button"
          className="button-quiet"
          aria-label={t('add', { name })}
          disabled={!add}
          onClick={add}
        >
          <LuPlus aria-hidden className="size-5" />
        </button>
      </div>
      {open && (
        <div className="mb-2 rounded-lg bg-raised/60 p-3">
          <StatBlock id={id} />
        </div>
      )}
    </li>
  );
}

interface Props {
  monsters: Monster[];
  typed: string;
  type: (text: string) => void;
  /** With nothing typed, the list begins with the table's homebrew, and then the strongest that cost no more than this. */
  upTo: number;
  /** Without it, no more fit. */
  add?: (monsterId: string) => void;
}

export function Bestiary({ monsters, typed, type, upTo, add }: Props): ReactNode {
  const t = useTranslations('rulings.bestiary');
  const found = typed.trim()
    ? searched(monsters, typed).sort((a, b) => a.experience - b.experience)
    : monsters
        .filter((monster) => isHomebrew(monster) || monster.experience <= upTo)
        .sort((a, b) => Number(isHomebrew(b)) - Number(isHomebrew(a)) || b.experience - a.experience);
  return (
    <div className="min-w-0">
      <SearchField label={t('search')} value={typed} onChange={type} />
      <ul className="mt-1 max-h-64 overflow-y-auto sm:max-h-[26rem]">
        {found.slice(0, SHOWN).map((monster) => (
          <Row key={monster.id} monster={monster} add={add?.bind(null, monster.id)} />
        ))}
      </ul>
      {monsters.length > 0 && (found.length === 0 || found.length > SHOWN) && (
        <p className="mt-1 text-xs text-soft">{t('more', { count: Math.max(0, found.length - SHOWN) })}</p>
      )}
    </div>
  );
}
