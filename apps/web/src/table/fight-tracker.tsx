import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { OverruleCreature } from '../rulings/overrule-creature.tsx';
import { Portrait } from '../ui/portrait.tsx';
import { useTable } from './live/use-table.ts';

/** Keeps the chip in sight, also when a panel or the window takes room from the row. */
function reveal(chip: HTMLElement | null): () => void {
  const observer = new ResizeObserver(() => {
    chip?.scrollIntoView({ block: 'nearest', inline: 'center' });
  });
  for (const box of [chip?.closest('section'), chip?.parentElement]) if (box) observer.observe(box);
  return () => {
    observer.disconnect();
  };
}

export function FightTracker(): ReactNode {
  const t = useTranslations('fight');
  const { fight } = useTable().view;
  // There is no order while Initiative is being rolled.
  if (!fight?.order.length) return null;
  return (
    <section
      aria-label={t('order')}
      tabIndex={0}
      className="shrink-0 overflow-x-auto border-b border-rule bg-panel -outline-offset-2"
    >
      <div className="mx-auto flex w-max items-center gap-2 px-3 py-1.5">
        <p className="eyebrow w-min text-center leading-tight">{t('round', { round: fight.round })}</p>
        <ol className="flex gap-1.5">
          {fight.order.map(({ id, name, portrait, current, health, effects, distance }) => (
            <li
              key={id}
              ref={current ? reveal : undefined}
              aria-current={current}
              className={`flex items-center gap-2 rounded-xl border py-1 pr-2.5 pl-1.5 ${current ? 'border-accent bg-raised' : 'border-transparent'}`}
            >
              <OverruleCreature id={id} className="flex items-center gap-2 rounded-lg text-left">
                <Portrait
                  of={portrait}
                  className={`size-9 ${health === 'down' || health === 'gone' ? 'opacity-40 grayscale' : ''}`}
                />
                <span className="text-xs leading-tight">
                  <span className="block max-w-36 truncate text-sm leading-tight font-bold">{name}</span>
                  <span className={health === 'bloodied' || health === 'down' ? 'text-bad' : 'text-soft'}>
                    {[t(`health.${health}`), distance, ...effects].filter(Boolean).join(' · ')}
                  </span>
                </span>
              </OverruleCreature>
            </li>
          ))}
        </ol>
      </div>
    </section>
  );
}
