'use client';

import type { Sheet } from '@ai-dm/shared';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { GiTwoCoins } from 'react-icons/gi';
import { Portrait } from '../ui/portrait.tsx';
import { signed, useCoins, useDiceText } from '../ui/wording.ts';
import { Abilities, bonusSum, Explained, Vitals } from './figures.tsx';
import { Entry, Section } from './section.tsx';

/** Up to so many uses are drawn as marks. */
const MOST_PIPS = 6;

export function SheetHead({ hero }: { hero: Sheet }): ReactNode {
  const t = useTranslations('sheet');
  const { level, experience, nextLevelAt } = hero;
  return (
    <div className="flex items-center gap-4">
      <Portrait of={hero.portrait} className="size-18" />
      <div className="min-w-0">
        <h2 className="font-title text-2xl leading-tight font-bold wrap-anywhere">{hero.name}</h2>
        <p className="leading-tight text-accent">
          {hero.title} · {hero.background}
        </p>
        <p className="text-sm text-soft">
          {t('level', { level, experience })}{' '}
          {nextLevelAt !== null && t('nextLevel', { experience: nextLevelAt })}
        </p>
      </div>
    </div>
  );
}

function Resources({ hero }: { hero: Sheet }): ReactNode {
  const t = useTranslations('sheet');
  return (
    <Section title={t('resources')}>
      {hero.resources.map(({ id, name, left, max }) => (
        <li key={id} className="flex items-center justify-between gap-3 leading-tight">
          {name}
          <span role="img" aria-label={t('left', { left, max })} className="flex shrink-0 gap-2 pr-1">
            {Math.max(left, max) > MOST_PIPS
              ? `${left} / ${max}`
              : Array.from({ length: Math.max(left, max) }, (_, pip) => (
                  <span
                    key={pip}
                    className={`size-2.5 rotate-45 border border-accent ${pip < left ? 'bg-accent' : ''}`}
                  />
                ))}
          </span>
        </li>
      ))}
    </Section>
  );
}

export function SheetBody({ hero }: { hero: Sheet }): ReactNode {
  const t = useTranslations('sheet');
  const diceText = useDiceText();
  const row = 'flex w-full items-baseline justify-between gap-3 text-left leading-tight';
  return (
    <>
      <Vitals hero={hero} />
      <Abilities hero={hero} />
      <Section title={t('effects')}>
        {hero.effects.map(({ id, minutesLeft: left, ...effect }) => (
          <Entry
            key={id}
            {...effect}
            aside={left ? t('timeLeft', { hours: Math.floor(left / 60), minutes: left % 60 }) : undefined}
          />
        ))}
      </Section>
      <Resources hero={hero} />
      <Section title={t('attacks')}>
        {[
          ...hero.attacks.map(({ id, name, bonus, parts, damage, range }) => (
            <li key={id}>
              <Explained className={row} sums={[bonusSum(name, bonus, parts)]}>
                <span>
                  {name} <span className="text-xs text-soft">{range}</span>
                </span>
                <span className="shrink-0">
                  <b>{signed(bonus)}</b> · {diceText(damage)}
                </span>
              </Explained>
            </li>
          )),
          ...hero.casting.map(({ name, dc, attack, parts }) => (
            <li key={name}>
              <Explained
                className={row}
                sums={[
                  bonusSum(t('spellAttack'), attack, parts),
                  {
                    name: t('spellDc'),
                    total: dc,
                    parts: [
                      { source: t('base'), value: 8 },
                      { source: t('spellAttack'), value: signed(attack) },
                    ],
                  },
                ]}
              >
                <span>{t('spellsOf', { name })}</span>
                <span className="shrink-0">
                  <b>{signed(attack)}</b> · {t('dc', { dc })}
                </span>
              </Explained>
            </li>
          )),
        ]}
      </Section>
      <Section title={t('spells')}>
        {hero.spells.map(({ id, level, from, ...spell }) => (
          <Entry key={id} {...spell} detail={from.join(', ')} aside={t('spellLevel', { level })} />
        ))}
      </Section>
      <Section title={t('features')}>
        {hero.features.map(({ id, picks, ...feature }) => (
          <Entry key={id} {...feature} detail={picks.join(', ')} />
        ))}
      </Section>
      <Section whole title={t('skills')}>
        {hero.skills.map(({ name, bonus, proficient, parts }) => (
          <li key={name} className={`mb-0 ${proficient ? 'font-bold' : 'text-soft'}`}>
            <Explained className={row} sums={[bonusSum(name, bonus, parts)]}>
              {name}
              <span>{signed(bonus)}</span>
            </Explained>
          </li>
        ))}
      </Section>
      <Section title={t('more')}>
        {[
          <Entry
            key="proficiency"
            name={t('proficiency')}
            aside={signed(hero.proficiency)}
            summary={t('proficiencyHint')}
          />,
          <Entry
            key="passive"
            name={t('passivePerception')}
            aside={String(hero.passivePerception)}
            summary={t('passiveHint')}
          />,
          ...hero.notes.map(({ kind, names }) => (
            <Entry key={kind} name={t(`notes.${kind}`)} summary={names.join(', ')} />
          )),
        ]}
      </Section>
    </>
  );
}

export function Belongings({ hero: { coins, load, inventory } }: { hero: Sheet }): ReactNode {
  const t = useTranslations('sheet');
  const inCoins = useCoins();
  return (
    <>
      <div>
        <p className="flex items-center gap-3 text-2xl font-bold">
          <GiTwoCoins aria-hidden className="size-8 text-accent" />
          {inCoins(coins)}
        </p>
        <p className={`text-sm ${load.over ? 'font-bold text-bad' : 'text-soft'}`}>
          {t(load.over ? 'overloaded' : 'load', { carried: load.carried, capacity: load.capacity })}
        </p>
      </div>
      <Section title={t('carried')}>
        {inventory.map(({ id, count, worn, attuned, ...item }) => (
          <Entry
            key={id}
            {...item}
            aside={[worn && t('worn'), attuned && t('attuned'), count > 1 && `× ${count}`]
              .filter(Boolean)
              .join(' · ')}
          />
        ))}
      </Section>
    </>
  );
}
