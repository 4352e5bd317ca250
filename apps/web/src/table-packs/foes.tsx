import { TABLE_PACK_LIMITS } from '@ai-dm/shared';
import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { GiCrossedSwords } from 'react-icons/gi';
import { StatBlockButton } from '../gm/stat-block.tsx';
import { searched, type Monster } from '../rulings/bestiary.tsx';
import { useCommand } from '../table/live/use-command.ts';
import { useTable } from '../table/live/use-table.ts';
import { SearchField } from '../ui/search-field.tsx';

const SHOWN = 12;
const COUNTS = Array.from({ length: TABLE_PACK_LIMITS.foes }, (_, index) => index + 1);

/** The host's own monsters, at a table where no person is the GM. */
export function Foes({ monsters, onFight }: { monsters: Monster[]; onFight: () => void }): ReactNode {
  const t = useTranslations('tablePacks.foes');
  const { view } = useTable();
  const { command, working, alert } = useCommand();
  const [count, setCount] = useState(1);
  const [typed, setTyped] = useState('');
  if (monsters.length === 0) return null;
  const busy = view.fight !== null || view.prompt !== null;
  return (
    <section className="space-y-2">
      <div className="flex items-end justify-between gap-3 border-b border-rule pb-1">
        <h3 className="eyebrow">{t('title')}</h3>
        <label className="flex items-center gap-2 text-sm whitespace-nowrap">
          {t('count')}
          <select
            className="field w-auto"
            value={count}
            onChange={({ target }) => {
              setCount(Number(target.value));
            }}
          >
            {COUNTS.map((each) => (
              <option key={each}>{each}</option>
            ))}
          </select>
        </label>
      </div>
      <p className="text-sm text-soft">{t(busy ? 'busy' : 'hint')}</p>
      {monsters.length > SHOWN && <SearchField label={t('search')} value={typed} onChange={setTyped} />}
      {alert}
      <ul className="space-y-2">
        {searched(monsters, typed)
          .slice(0, SHOWN)
          .map(({ id, name, armorClass, hitPoints, experience }) => (
            <li key={id} className="flex items-center justify-between gap-3">
              <div className="min-w-0 leading-tight wrap-anywhere">
                <b>{name}</b>
                <p className="text-sm text-soft">
                  {t('figures', { armorClass, hitPoints, experience })} ·{' '}
                  <StatBlockButton id={id} name={name} />
                </p>
              </div>
              <button
                type="button"
                className="button shrink-0"
                aria-label={`${t('fight')}: ${name}`}
                disabled={working || busy}
                onClick={() => {
                  command('fight-homebrew', { monsterId: id, count }, onFight);
                }}
              >
                <GiCrossedSwords aria-hidden className="size-5 text-accent" />
                {t('fight')}
              </button>
            </li>
          ))}
      </ul>
    </section>
  );
}
