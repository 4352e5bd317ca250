'use client';

import {
  BLANK_ADVENTURE,
  DEFAULT_SETTINGS,
  LIMITS,
  type PackCard,
  type PackChoice,
  type TableSettings,
} from '@ai-dm/shared';
import { useLocale, useTranslations } from 'next-intl';
import Link from 'next/link';
import { useState, useTransition, type ReactNode, type SyntheticEvent } from 'react';
import { AiRoleField } from '../gm/ai-role.tsx';
import { createCampaign } from '../server/actions.ts';
import { PackPicker } from '../table-packs/pack-picker.tsx';
import { Checkbox } from '../ui/checkbox.tsx';
import { Cover } from '../ui/cover.tsx';
import { LanguageSelect } from '../ui/preferences.tsx';
import { useTroubleText } from '../ui/wording.ts';
import { SettingsFields } from './settings-fields.tsx';

export interface Runnable {
  id: string;
  title: string;
  cover: string;
  level: number;
  /** Set for an adventure of the shelf, which also has its own language. */
  settings?: Pick<TableSettings, 'tone' | 'deadliness' | 'offLimits'>;
}

interface Props {
  adventures: Runnable[];
  firstId: string;
  highestLevel: number;
  hasModel: boolean;
  packs: PackCard[];
  knownAs?: string;
}

/** Opens a table with the caller as its GM. */
export function NewTableForm({
  adventures,
  firstId,
  highestLevel,
  hasModel,
  packs,
  knownAs = '',
}: Props): ReactNode {
  const t = useTranslations('gm.lobby');
  const all = useTranslations();
  const language = useLocale();
  const troubleText = useTroubleText();
  const [adventureId, choose] = useState(firstId);
  const [name, setName] = useState(knownAs);
  const [ownTitle, setTitle] = useState('');
  const [level, setLevel] = useState(1);
  const [chosenPacks, choosePacks] = useState<PackChoice[]>([]);
  // What the GM has set stays when another adventure is chosen, and the rest follows the adventure.
  const [changed, setChanged] = useState<Partial<TableSettings>>({});
  const [code, setCode] = useState('');
  const [starting, start] = useTransition();
  const preset = adventures.find(({ id }) => id === adventureId)?.settings;
  const settings = { ...DEFAULT_SETTINGS, ...preset, ...changed };
  const blank = adventureId === BLANK_ADVENTURE;
  const change = (next: Partial<TableSettings>): void => {
    const differing = Object.entries(next).filter(([key, value]) => Reflect.get(settings, key) !== value);
    setChanged({ ...changed, ...Object.fromEntries(differing) });
  };
  const submit = (event: SyntheticEvent): void => {
    event.preventDefault();
    start(async () => {
      setCode(
        await createCampaign({
          role: 'gm',
          hostName: name.trim() || t('nameless'),
          adventureId,
          ...(blank && { level, title: ownTitle.trim() || undefined }),
          packs: chosenPacks,
          language,
          settings,
        }),
      );
    });
  };
  const choices = [
    ...adventures.map((adventure) => ({ ...adventure, note: t('level', { level: adventure.level }) })),
    { id: BLANK_ADVENTURE, title: t('blank'), cover: 'library', note: t('blankNote') },
  ];
  return (
    <form onSubmit={submit} className="space-y-7">
      <div>
        <h1 className="font-title text-4xl font-bold">{t('title')}</h1>
        <p className="prose-story mt-2 max-w-[40rem] text-soft">{t('lead')}</p>
      </div>
      <fieldset className="min-w-0">
        <legend className="eyebrow mb-2">{t('adventure')}</legend>
        <div className="grid grid-cols-2 gap-3 lg:grid-cols-4">
          {choices.map(({ id, title, cover, note }) => (
            <label
              key={id}
              className="relative overflow-hidden rounded-xl border border-rule bg-panel has-checked:border-accent has-checked:ring-2 has-checked:ring-accent has-focus-visible:outline-2 has-focus-visible:outline-offset-4 has-focus-visible:outline-accent"
            >
              <input
                type="radio"
                name="adventure"
                className="absolute inset-0 z-10 size-full cursor-pointer opacity-0"
                checked={id === adventureId}
                onChange={() => {
                  choose(id);
                }}
              />
              <Cover of={cover} className="aspect-[16/8] w-full" />
              <span className="block p-3 leading-tight wrap-anywhere">
                <span className="block font-title text-lg leading-tight font-bold">{title}</span>
                <span className="text-sm text-soft">{note}</span>
              </span>
            </label>
          ))}
        </div>
        <Link href="/adventures" className="link mt-2 inline-block text-sm">
          {t('more')}
        </Link>
      </fieldset>
      <div className="grid gap-x-10 gap-y-6 lg:grid-cols-2">
        <section>
          <h2 className="eyebrow mb-2">{all('gm.ai.title')}</h2>
          <AiRoleField
            value={settings.aiRole}
            hasModel={hasModel}
            onChange={(aiRole) => {
              change({ aiRole });
            }}
          />
        </section>
        <section className="space-y-4">
          <h2 className="eyebrow mb-2">{t('table')}</h2>
          <label className="block">
            <span className="font-bold">{all('party.join.name')}</span>
            <input
              className="field mt-1"
              autoComplete="given-name"
              maxLength={LIMITS.nameCharacters}
              placeholder={t('nameless')}
              value={name}
              onChange={({ target }) => {
                setName(target.value);
              }}
            />
          </label>
          {blank && (
            <label className="block">
              <span className="font-bold">{all('gm.quests.name')}</span>
              <input
                className="field mt-1"
                maxLength={LIMITS.nameCharacters}
                value={ownTitle}
                onChange={({ target }) => {
                  setTitle(target.value);
                }}
              />
            </label>
          )}
          {blank && (
            <label className="block">
              <span className="font-bold">{t('heroLevel')}</span>
              <select
                className="field mt-1"
                value={level}
                onChange={({ target }) => {
                  setLevel(Number(target.value));
                }}
              >
                {Array.from({ length: highestLevel }, (_, index) => (
                  <option key={index}>{index + 1}</option>
                ))}
              </select>
            </label>
          )}
          <div hidden={preset !== undefined}>
            <span aria-hidden className="font-bold">
              {all('newCampaign.language')}
            </span>
            <LanguageSelect className="field mt-1" />
          </div>
          <Checkbox
            label={t('approve')}
            checked={settings.approveHeroes}
            onChange={(approveHeroes) => {
              change({ approveHeroes });
            }}
          />
          <PackPicker library={packs} chosen={chosenPacks} onChoose={choosePacks} />
          <button className="button button-main w-full text-lg" disabled={starting}>
            {starting ? all('newCampaign.starting') : t('open')}
          </button>
          {code && (
            <p role="alert" className="text-bad">
              {troubleText({ code })}
            </p>
          )}
        </section>
      </div>
      <details className="border-t border-rule pt-3">
        <summary className="py-2 font-medium text-soft">{t('houseRules')}</summary>
        <div className="mt-3 grid gap-5 lg:grid-cols-3">
          <SettingsFields settings={settings} onChange={change} />
        </div>
      </details>
    </form>
  );
}
