'use client';

import { DEFAULT_SETTINGS, LIMITS, type AdventureCard, type Lobby } from '@ai-dm/shared';
import { useLocale, useTranslations } from 'next-intl';
import { useState, useTransition, type ReactNode, type SyntheticEvent } from 'react';
import { createCampaign } from '../server/actions.ts';
import { LanguageSelect } from '../ui/preferences.tsx';
import { useTroubleText } from '../ui/wording.ts';
import { HeroPicker } from './hero-picker.tsx';
import { SettingsFields } from './settings-fields.tsx';

/** Without an `adventure` it begins the starter. */
export function NewCampaignForm({
  lobby: { heroes, adventures },
  adventure,
}: {
  lobby: Lobby;
  adventure?: AdventureCard;
}): ReactNode {
  const t = useTranslations('newCampaign');
  const language = useLocale();
  const troubleText = useTroubleText();
  const [characterId, setCharacterId] = useState(adventure?.heroes[0]?.characterId ?? heroes[0]?.id ?? '');
  const [name, setName] = useState(adventure?.heroes[0]?.name ?? '');
  const { tone, deadliness, offLimits } = adventure?.summary ?? DEFAULT_SETTINGS;
  const [settings, setSettings] = useState({ ...DEFAULT_SETTINGS, tone, deadliness, offLimits });
  const [code, setCode] = useState('');
  const [starting, start] = useTransition();

  const submit = (event: SyntheticEvent): void => {
    event.preventDefault();
    start(async () => {
      setCode(
        await createCampaign({
          adventureId: adventure?.id,
          characterId,
          heroName: name.trim() || undefined,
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
      <HeroPicker heroes={heroes} chosen={characterId} onChoose={setCharacterId} />
      <div className="grid items-end gap-4 sm:grid-cols-3">
        <label>
          <span className="font-bold">{t('name')}</span>
          <input
            className="field mt-1"
            maxLength={LIMITS.nameCharacters}
            value={name}
            placeholder={heroes.find(({ id }) => id === characterId)?.name}
            onChange={({ target }) => {
              setName(target.value);
            }}
          />
        </label>
        <div hidden={adventure !== undefined}>
          <span aria-hidden className="font-bold">
            {t('language')}
          </span>
          <LanguageSelect className="field mt-1" />
        </div>
        <button className="button button-main text-lg" disabled={starting}>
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
        </div>
      </details>
    </form>
  );
}
