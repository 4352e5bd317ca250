import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Portrait } from '../../ui/portrait.tsx';
import { useTable } from '../live/use-table.ts';

/** For one who holds several heroes. In a fight the turn order switches between them. */
export function HeroSwitch(): ReactNode {
  const t = useTranslations('party.hero');
  const { view, run, working } = useTable();
  const held = view.party.heroes.filter(
    ({ controllerId, away }) => controllerId === view.table.seatId && !away,
  );
  if (held.length < 2) return null;
  return (
    <div role="group" aria-label={t('playing')} className="mt-2 flex flex-wrap items-center gap-2">
      <span aria-hidden className="text-sm text-soft">
        {t('playing')}
      </span>
      {held.map(({ id, name, portrait }) => (
        <button
          key={id}
          type="button"
          disabled={working}
          aria-pressed={id === view.party.acting?.id}
          className="button min-h-9 max-w-full pr-3 pl-1.5 text-sm aria-pressed:border-accent aria-pressed:text-accent"
          onClick={() => {
            run('turn-to-hero', { heroId: id });
          }}
        >
          <Portrait of={portrait} className="size-6" />
          <span className="truncate">{name}</span>
        </button>
      ))}
    </div>
  );
}
