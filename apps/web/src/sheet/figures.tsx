import type { Bonus, Sheet } from '@ai-dm/shared';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Modal } from '../ui/modal.tsx';
import { signed } from '../ui/wording.ts';

interface Sum {
  name: string;
  total: string | number;
  parts: { source: string; value: string | number }[];
}

const signedParts = (parts: Bonus[]): Sum['parts'] =>
  parts.map(({ source, value }) => ({ source, value: signed(value) }));
const fromBase = (parts: Bonus[]): Sum['parts'] => [...parts.slice(0, 1), ...signedParts(parts.slice(1))];
export const bonusSum = (name: string, total: number, parts: Bonus[]): Sum => ({
  name,
  total: signed(total),
  parts: signedParts(parts),
});

/** A number that says, when it is pressed, what it is made of. */
export function Explained({
  sums,
  className = '',
  children,
}: {
  sums: [Sum, ...Sum[]];
  className?: string;
  children: ReactNode;
}): ReactNode {
  return (
    <Modal
      title={sums[0].name}
      trigger={
        <button type="button" className={`min-h-6 rounded-lg hover:bg-raised ${className}`}>
          {children}
        </button>
      }
    >
      {() =>
        sums.map(({ name, total, parts }) => (
          <dl key={name} className="mt-3">
            {[...parts, { source: name, value: total }].map(({ source, value }, index) => (
              <div
                key={index}
                className="flex justify-between gap-4 py-0.5 last:border-t last:border-rule last:font-bold"
              >
                <dt>{source}</dt>
                <dd>{value}</dd>
              </div>
            ))}
          </dl>
        ))
      }
    </Modal>
  );
}

export function Vitals({ hero }: { hero: Sheet }): ReactNode {
  const t = useTranslations('sheet');
  const { hitPoints, maxHitPoints, temporaryHitPoints, armorClass, speed, initiative, deathSaves, parts } =
    hero;
  const figures: Sum[] = [
    { name: t('armorClass'), total: armorClass, parts: fromBase(parts.armorClass) },
    bonusSum(t('initiative'), initiative, parts.initiative),
    { name: t('speed'), total: speed, parts: parts.speed },
  ];
  return (
    <div>
      <div className="flex items-end gap-x-3 leading-tight">
        <Explained
          className="mr-auto shrink-0 text-left"
          sums={[{ name: t('hitPoints'), total: maxHitPoints, parts: fromBase(parts.maxHitPoints) }]}
        >
          <span className="block text-xs text-soft">{t('hitPoints')}</span>
          <span data-testid="hit-points" className="text-2xl font-bold">
            {hitPoints}
            <span className="text-base font-normal text-soft">
              {' '}
              / {maxHitPoints}
              {temporaryHitPoints > 0 && ` +${temporaryHitPoints}`}
            </span>
          </span>
        </Explained>
        {figures.map((sum) => (
          <Explained key={sum.name} sums={[sum]}>
            <span className="block text-xs leading-tight text-soft">{sum.name}</span>
            <span className="text-2xl font-bold whitespace-nowrap">{sum.total}</span>
          </Explained>
        ))}
      </div>
      <div aria-hidden className="mt-1.5 h-2 overflow-hidden rounded-full bg-raised print:hidden">
        <div
          className={`h-full transition-[width] duration-500 ${hitPoints * 2 > maxHitPoints ? 'bg-good' : 'bg-bad'}`}
          style={{ width: `${(hitPoints / maxHitPoints) * 100}%` }}
        />
      </div>
      {hero.concentration && (
        <p className="mt-2 font-bold text-accent">{t('concentration', { spell: hero.concentration })}</p>
      )}
      {deathSaves && <p className="mt-2 font-bold text-bad">{t('deathSaves', deathSaves)}</p>}
    </div>
  );
}

export function Abilities({ hero }: { hero: Sheet }): ReactNode {
  const t = useTranslations('sheet');
  return (
    <div className="grid grid-cols-3 gap-2 text-center">
      {hero.abilities.map(({ id, name, score, modifier, save, scoreParts, saveParts }) => (
        <Explained
          key={id}
          className="border border-rule py-1.5 leading-tight"
          sums={[{ name, total: score, parts: fromBase(scoreParts) }, bonusSum(t('save'), save, saveParts)]}
        >
          <span className="block text-xs text-soft">{name}</span>
          <span className="block text-xl leading-tight font-bold">{signed(modifier)}</span>
          <span className="block text-xs leading-tight text-soft">
            {t('scoreAndSave', { score, save: signed(save) })}
          </span>
        </Explained>
      ))}
    </div>
  );
}
