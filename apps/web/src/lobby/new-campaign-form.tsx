'use client';

import {
  DEFAULT_SETTINGS,
  LIMITS,
  type AdventureCard,
  type HeroLimits,
  type Lobby,
  type PackCard,
  type PackChoice,
  type ReadyHero,
} from '@ai-dm/shared';
import { useLocale, useTranslations } from 'next-intl';
import Link from 'next/link';
import { useState, useTransition, type ReactNode, type SyntheticEvent } from 'react';
import { CustomsCard } from '../multiverse/customs-card.tsx';
import { Destinations, type Destination } from '../multiverse/destination.tsx';
import type { Copyable } from '../multiverse/life-facts.tsx';
import { LifePicker } from '../multiverse/life-picker.tsx';
import { LimitsFields } from '../multiverse/limits-fields.tsx';
import { useCopy } from '../multiverse/use-copy.ts';
import { createCampaign } from '../server/actions.ts';
import { PackPicker } from '../table-packs/pack-picker.tsx';
import { LanguageSelect } from '../ui/preferences.tsx';
import { useTroubleText } from '../ui/wording.ts';
import { HeroPicker } from './hero-picker.tsx';
import { SettingsFields } from './settings-fields.tsx';

const FIRST_SHOWN = 6;

/** Without an `adventure` it begins the starter. */
export function NewCampaignForm({
  lobby: { heroes: ready, adventures },
  library,
  lives,
  others,
  heroId,
  adventure,
  packs,
  packId,
}: {
  lobby: Lobby;
  library: ReadyHero[];
  /** The heroes of the player's campaigns. */
  lives: Copyable[];
  /** The adventures that the player could begin instead. */
  others: Destination[];
  heroId?: string;
  adventure?: AdventureCard;
  packs: PackCard[];
  /** The one that is ticked from the start. */
  packId?: string;
}): ReactNode {
  const t = useTranslations('newCampaign');
  const otherHeroes = useTranslations('multiverse')('otherHeroes');
  const language = useLocale();
  const troubleText = useTroubleText();
  const heroes = [...library, ...ready];
  const [characterId, setCharacterId] = useState(
    heroId ?? adventure?.heroes[0]?.characterId ?? ready[0]?.id ?? '',
  );
  const [sidekickId, setSidekickId] = useState('');
  const [chosenPacks, choosePacks] = useState<PackChoice[]>(packId ? [{ packId }] : []);
  const [everyone, showEveryone] = useState(false);
  // Whoever came to copy a hero need not scroll past the others.
  const few = lives.some(({ id }) => id === heroId)
    ? []
    : heroes.filter(({ id }, index) => index < FIRST_SHOWN || id === characterId || id === ready[0]?.id);
  const [name, setName] = useState(heroId ? '' : (adventure?.heroes[0]?.name ?? ''));
  const { tone, deadliness, offLimits } = adventure?.summary ?? DEFAULT_SETTINGS;
  const [settings, setSettings] = useState({ ...DEFAULT_SETTINGS, tone, deadliness, offLimits });
  const [code, setCode] = useState('');
  const [starting, start] = useTransition();
  const { heroLimits } = settings;
  const life = lives.find(({ id }) => id === characterId);
  const copying = useCopy(life?.id, { adventureId: adventure?.id, heroLimits });
  const sidekicks = ready.filter((hero) => hero.id !== characterId && hero.name !== life?.name);
  const limit = (change: Partial<HeroLimits>): void => {
    setSettings({ ...settings, heroLimits: { ...heroLimits, ...change } });
  };

  const submit = (event: SyntheticEvent): void => {
    event.preventDefault();
    start(async () => {
      setCode(
        await createCampaign({
          adventureId: adventure?.id,
          ...(copying ? { copy: copying.copy } : { characterId }),
          sidekickId: sidekicks.find(({ id }) => id === sidekickId)?.id,
          heroName: name.trim() || undefined,
          packs: chosenPacks,
          language,
          settings,
        }),
      );
    });
  };
  return (
    <form onSubmit={submit} className="space-y-6">
      <div>
        <p className="eyebrow">{(adventure ?? adventures[0])?.title}</p>
        <h1 className="font-title text-4xl font-bold">{t('title')}</h1>
      </div>
      <HeroPicker heroes={everyone ? heroes : few} chosen={characterId} onChoose={setCharacterId} />
      <div className="flex flex-wrap gap-2">
        {!everyone && (
          <button
            type="button"
            className="button"
            onClick={() => {
              showEveryone(true);
            }}
          >
            {few.length > 0 ? t('everyone', { count: heroes.length }) : otherHeroes}
          </button>
        )}
        <Link
          href={adventure ? `/characters/new?adventure=${adventure.id}` : '/characters/new'}
          className="button"
        >
          {t('build')}
        </Link>
      </div>
      <LifePicker lives={lives} chosen={characterId} onChoose={setCharacterId} />
      {life && copying && <CustomsCard name={life.name} copying={copying} onLoosen={limit} />}
      {life && <Destinations lifeId={life.id} others={others} />}
      <PackPicker library={packs} chosen={chosenPacks} onChoose={choosePacks} />
      <div className="grid items-end gap-4 sm:grid-cols-2 lg:grid-cols-4">
        <label>
          <span className="font-bold">{t('name')}</span>
          <input
            className="field mt-1"
            maxLength={LIMITS.nameCharacters}
            value={name}
            placeholder={(life ?? heroes.find(({ id }) => id === characterId))?.name}
            onChange={({ target }) => {
              setName(target.value);
            }}
          />
        </label>
        <label>
          <span className="font-bold">{t('sidekick')}</span>
          <select
            className="field mt-1"
            value={sidekickId}
            onChange={({ target }) => {
              setSidekickId(target.value);
            }}
          >
            <option value="">{t('noSidekick')}</option>
            {sidekicks.map(({ id, name: sidekick, title }) => (
              <option key={id} value={id}>
                {sidekick}, {title}
              </option>
            ))}
          </select>
        </label>
        <div hidden={adventure !== undefined}>
          <span aria-hidden className="font-bold">
            {t('language')}
          </span>
          <LanguageSelect className="field mt-1" />
        </div>
        <button className="button button-main text-lg" disabled={starting || copying?.passes === false}>
          {t(starting ? 'starting' : 'begin')}
        </button>
      </div>
      {code && (
        <p role="alert" className="text-bad">
          {troubleText({ code })}
        </p>
      )}
      <details className="border-t border-rule pt-3">
        <summary className="py-2 font-medium text-soft">{t('settings')}</summary>
        <div className="mt-3 grid gap-5 lg:grid-cols-3">
          <SettingsFields settings={settings} onChange={setSettings} />
          <LimitsFields
            baseLevel={(adventure ?? adventures[0])?.level ?? 1}
            set={heroLimits}
            onChange={limit}
          />
        </div>
      </details>
    </form>
  );
}
