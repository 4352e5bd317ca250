import { LIMITS } from '@ai-dm/shared';
import { useTranslations } from 'next-intl';
import Link from 'next/link';
import { useState, type ReactNode, type SyntheticEvent } from 'react';
import { DiceCheckbox } from '../dice/preference.tsx';
import { SettingsFields } from '../lobby/settings-fields.tsx';
import { TableLimitsFields } from '../multiverse/limits-fields.tsx';
import { HomebrewButton } from '../table-packs/homebrew-button.tsx';
import { ThemeButton } from '../ui/preferences.tsx';
import { useTable } from './live/use-table.ts';
import { InviteButton } from './party/invite-button.tsx';
import { heroOf, isShared } from './party/people.ts';

export function TableSettingsForm({ onDone }: { onDone: () => void }): ReactNode {
  const t = useTranslations();
  const { view, run, campaignId } = useTable();
  const [settings, setSettings] = useState(view.table.settings);
  const own = view.table.role === 'player' ? heroOf(view, view.table.seatId) : undefined;
  const [name, setName] = useState(own?.name ?? '');
  const save = (event: SyntheticEvent): void => {
    event.preventDefault();
    run('change-settings', { ...settings, homebrewHeroes: view.table.settings.homebrewHeroes });
    if (name.trim() && name !== own?.name) run('rename-hero', { name });
    onDone();
  };
  return (
    <form onSubmit={save} className="space-y-4">
      {!isShared(view) && <InviteButton labelled className="link min-h-6 sm:hidden" />}
      <HomebrewButton labelled className="link block min-h-6 sm:hidden" onCalled={onDone} />
      {own && (
        <label className="block">
          <span className="font-bold">{t('newCampaign.name')}</span>
          <input
            className="field mt-1"
            maxLength={LIMITS.nameCharacters}
            value={name}
            onChange={({ target }) => {
              setName(target.value);
            }}
          />
        </label>
      )}
      <SettingsFields settings={settings} onChange={setSettings} />
      <TableLimitsFields
        campaignId={campaignId}
        set={settings.heroLimits}
        onChange={(heroLimits) => {
          setSettings({ ...settings, heroLimits });
        }}
      />
      <DiceCheckbox />
      <Link href="/compendium" className="link block sm:hidden">
        {t('common.compendium')}
      </Link>
      <div className="flex items-center justify-between">
        <Link href={`/connect?table=${campaignId}`} className="link">
          {t('common.connect')}
        </Link>
        <span className="sm:hidden">
          <ThemeButton />
        </span>
      </div>
      <button className="button button-main w-full">{t('common.save')}</button>
    </form>
  );
}
