import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { GiTwoCoins } from 'react-icons/gi';
import { useCoins } from '../../ui/wording.ts';
import { useTable } from '../live/use-table.ts';
import { Entry, Section } from './section.tsx';

export function Pack(): ReactNode {
  const t = useTranslations('sheet');
  const coins = useCoins();
  const { hero } = useTable().view;
  if (!hero) return <p className="text-soft">{t('noHero')}</p>;
  return (
    <>
      <p className="flex items-center gap-3 text-2xl font-bold">
        <GiTwoCoins aria-hidden className="size-8 text-accent" />
        {coins(hero.coins)}
      </p>
      <Section title={t('carried')}>
        {hero.inventory.map(({ id, count, ...item }) => (
          <Entry key={id} {...item} aside={count > 1 ? `× ${count}` : ''} />
        ))}
      </Section>
    </>
  );
}
