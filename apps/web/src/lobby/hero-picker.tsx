import type { ReadyHero } from '@ai-dm/shared';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Portrait } from '../ui/portrait.tsx';

interface Props {
  heroes: ReadyHero[];
  chosen: string;
  onChoose: (id: string) => void;
}

export function HeroPicker({ heroes, chosen, onChoose }: Props): ReactNode {
  const t = useTranslations('newCampaign');
  return (
    <div role="radiogroup" aria-label={t('title')} className="@container">
      <div className="grid gap-3 @4xl:grid-cols-4 @4xl:gap-4">
        {heroes.map(({ id, name, portrait, title, pitch, hitPoints, armorClass }) => (
          <label
            key={id}
            className="relative flex items-center gap-4 rounded-2xl border border-rule bg-panel p-3.5 transition-colors hover:border-accent has-checked:border-accent has-checked:ring-1 has-checked:ring-accent has-focus-visible:outline-2 has-focus-visible:outline-offset-2 has-focus-visible:outline-accent @4xl:flex-col @4xl:p-6 @4xl:text-center"
          >
            <input
              type="radio"
              name="hero"
              className="absolute inset-0 size-full cursor-pointer opacity-0"
              checked={id === chosen}
              onChange={() => {
                onChoose(id);
              }}
            />
            <Portrait of={portrait} className="size-16 @4xl:size-28" />
            <span>
              <span className="block font-title text-xl leading-tight font-bold @4xl:text-2xl">{name}</span>
              <span className="block font-medium text-accent">{title}</span>
              <span className="block text-sm leading-snug text-soft @4xl:mt-2">{pitch}</span>
              <span className="mt-1 block text-sm @4xl:mt-3">{t('stats', { hitPoints, armorClass })}</span>
            </span>
          </label>
        ))}
      </div>
    </div>
  );
}
