import type { Sheet } from '@ai-dm/shared';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Portrait } from '../../ui/portrait.tsx';
import { signed } from '../../ui/wording.ts';
import { useTable } from '../live/use-table.ts';
import { Entry, Section } from './section.tsx';

export function SheetPanel(): ReactNode {
  const t = useTranslations('sheet');
  const { hero } = useTable().view;
  if (!hero) return <p className="text-soft">{t('noHero')}</p>;
  return (
    <>
      <div className="flex items-center gap-4">
        <Portrait of={hero.portrait} className="size-18" />
        <div className="min-w-0">
          <h2 className="font-title text-2xl leading-tight font-bold wrap-anywhere">{hero.name}</h2>
          <p className="leading-tight text-accent">{hero.title}</p>
          <p className="text-sm text-soft">
            {t('level', { level: hero.level, experience: hero.experience })}
          </p>
        </div>
      </div>
      <Vitals hero={hero} />
      <dl className="grid grid-cols-3 gap-2 text-center">
        {hero.abilities.map(({ id, name, score, modifier, save }) => (
          <div key={id} className="rounded-lg border border-rule py-1.5 leading-tight">
            <dt className="text-xs text-soft">{name}</dt>
            <dd className="text-xl leading-tight font-bold">{signed(modifier)}</dd>
            <dd className="text-xs leading-tight text-soft">
              {t('scoreAndSave', { score, save: signed(save) })}
            </dd>
          </div>
        ))}
      </dl>
      <Section title={t('effects')}>
        {hero.effects.map(({ id, ...effect }) => (
          <Entry key={id} {...effect} />
        ))}
      </Section>
      <Section title={t('resources')}>
        {hero.resources.map(({ name, left, max }) => (
          <li key={name} className="flex items-center justify-between gap-3 leading-tight">
            {name}
            <span role="img" aria-label={t('left', { left, max })} className="flex gap-2 pr-1">
              {Array.from({ length: max }, (_, index) => (
                <span
                  key={index}
                  className={`size-2.5 rotate-45 border border-accent ${index < left ? 'bg-accent' : ''}`}
                />
              ))}
            </span>
          </li>
        ))}
      </Section>
      <Section title={t('spells')}>
        {hero.spells.map(({ id, level, ...spell }) => (
          <Entry key={id} {...spell} aside={t('spellLevel', { level })} />
        ))}
      </Section>
      <Section title={t('features')}>
        {hero.features.map(({ id, ...feature }) => (
          <Entry key={id} {...feature} />
        ))}
      </Section>
      <Section title={t('skills')}>
        {hero.skills.map(({ name, bonus, proficient }) => (
          <li
            key={name}
            className={`flex justify-between leading-none ${proficient ? 'font-bold' : 'text-soft'}`}
          >
            {name}
            <span>{signed(bonus)}</span>
          </li>
        ))}
      </Section>
    </>
  );
}

function Vitals({
  hero: { hitPoints, maxHitPoints, temporaryHitPoints, armorClass, speed, deathSaves },
}: {
  hero: Sheet;
}): ReactNode {
  const t = useTranslations('sheet');
  return (
    <div>
      <dl className="flex items-end gap-5 leading-tight">
        <div className="mr-auto">
          <dt className="text-xs text-soft">{t('hitPoints')}</dt>
          <dd data-testid="hit-points" className="text-2xl font-bold">
            {hitPoints}
            <span className="text-base font-normal text-soft">
              {' '}
              / {maxHitPoints}
              {temporaryHitPoints > 0 && ` +${temporaryHitPoints}`}
            </span>
          </dd>
        </div>
        <div>
          <dt className="text-xs text-soft">{t('armorClass')}</dt>
          <dd className="text-2xl font-bold">{armorClass}</dd>
        </div>
        <div>
          <dt className="text-xs text-soft">{t('speed')}</dt>
          <dd className="text-2xl font-bold">{speed}</dd>
        </div>
      </dl>
      <div aria-hidden className="mt-1.5 h-2 overflow-hidden rounded-full bg-raised">
        <div
          className={`h-full transition-[width] duration-500 ${hitPoints * 2 > maxHitPoints ? 'bg-good' : 'bg-bad'}`}
          style={{ width: `${(hitPoints / maxHitPoints) * 100}%` }}
        />
      </div>
      {deathSaves && <p className="mt-2 font-bold text-bad">{t('deathSaves', deathSaves)}</p>}
    </div>
  );
}
