import { LIMITS, type AdventureRequest, type ReadyHero } from '@ai-dm/shared';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';

type Hero = AdventureRequest['heroes'][number];

export function Backstories({
  ready,
  heroes,
  onChange,
}: {
  ready: ReadyHero[];
  heroes: Hero[];
  onChange: (heroes: Hero[]) => void;
}): ReactNode {
  const t = useTranslations('adventures');
  return (
    <div className="col-span-full space-y-3">
      {heroes.map((hero, index) => {
        const change = (part: Partial<Hero>): void => {
          onChange(heroes.with(index, { ...hero, ...part }));
        };
        return (
          <fieldset
            key={index}
            aria-label={t('hero', { number: index + 1 })}
            className="grid gap-3 rounded-xl border border-rule p-3 sm:grid-cols-[1fr_1fr_auto]"
          >
            <select
              aria-label={t('character')}
              className="field"
              value={hero.characterId}
              onChange={({ target }) => {
                change({ characterId: target.value });
              }}
            >
              {ready.map(({ id, title }) => (
                <option key={id} value={id}>
                  {title}
                </option>
              ))}
            </select>
            <input
              aria-label={t('heroName')}
              className="field"
              maxLength={LIMITS.nameCharacters}
              placeholder={ready.find(({ id }) => id === hero.characterId)?.name}
              value={hero.name}
              onChange={({ target }) => {
                change({ name: target.value });
              }}
            />
            <button
              type="button"
              className="button-quiet max-sm:order-last"
              onClick={() => {
                onChange(heroes.toSpliced(index, 1));
              }}
            >
              {t('removeHero')}
            </button>
            <textarea
              aria-label={t('backstory')}
              placeholder={t('backstoryHint')}
              rows={2}
              className="field col-span-full"
              maxLength={LIMITS.backstoryCharacters}
              value={hero.backstory}
              onChange={({ target }) => {
                change({ backstory: target.value });
              }}
            />
          </fieldset>
        );
      })}
      <button
        type="button"
        className="button"
        disabled={heroes.length >= LIMITS.players}
        onClick={() => {
          onChange([
            ...heroes,
            { name: '', characterId: ready[heroes.length % ready.length]?.id, backstory: '' },
          ]);
        }}
      >
        {t('addHero')}
      </button>
    </div>
  );
}
