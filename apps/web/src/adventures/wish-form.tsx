'use client';

import { LIMITS, type Lobby } from '@ai-dm/shared';
import { useLocale, useTranslations } from 'next-intl';
import Link from 'next/link';
import { useRouter } from 'next/navigation';
import { useState, type ReactNode, type SyntheticEvent } from 'react';
import { becomeGuest } from '../server/actions.ts';
import { ask } from '../ui/ask.ts';
import { useStored } from '../ui/use-stored.ts';
import { useWork } from '../ui/use-work.tsx';
import { WishOptions, type Options } from './wish-options.tsx';
import { ROUTES } from '../ui/routes.ts';

const EXAMPLES = ['library', 'fair', 'mine'] as const;

export function WishForm({
  lobby,
  sequel,
}: {
  lobby: Lobby;
  sequel?: { campaignId: string; title: string };
}): ReactNode {
  const t = useTranslations('adventures');
  const usualLanguage = useLocale();
  const router = useRouter();
  const { working, alert, work } = useWork();
  const [prompt, setPrompt] = useStored(`ai-dm:wish:${sequel?.campaignId ?? ''}`);
  const [options, setOptions] = useState<Options>({
    offLimits: '',
    heroes: [],
    tablesOnly: false,
  });
  const length = Array.from(prompt).length;

  const submit = (event: SyntheticEvent): void => {
    event.preventDefault();
    work(async () => {
      await becomeGuest();
      const heroes = options.heroes.map((hero) => ({
        ...hero,
        name: hero.name.trim() || lobby.heroes.find(({ id }) => id === hero.characterId)?.name,
      }));
      const { id } = await ask(ROUTES.createAdventure, '', {
        ...options,
        heroes,
        prompt,
        usualLanguage,
        sequelTo: sequel?.campaignId,
      });
      setPrompt('');
      router.push(`/adventures/${id}`);
    });
  };
  return (
    <form onSubmit={submit} className="mx-auto max-w-3xl space-y-4">
      <div>
        {sequel && <p className="eyebrow">{t('sequelTo', { title: sequel.title })}</p>}
        <h1 className="font-title text-4xl font-bold">
          <label htmlFor="wish">{t(sequel ? 'sequelTitle' : 'title')}</label>
        </h1>
        <p className="mt-2 text-soft">{t(sequel ? 'sequelLead' : 'lead')}</p>
      </div>
      <textarea
        id="wish"
        rows={3}
        className="field block font-story text-lg"
        placeholder={sequel ? undefined : t('examples.library')}
        value={prompt}
        onChange={({ target }) => {
          setPrompt(target.value);
        }}
      />
      {length > LIMITS.promptCharacters * 0.9 && (
        <p
          className={`text-right text-sm tabular-nums ${length > LIMITS.promptCharacters ? 'text-bad' : 'text-soft'}`}
        >
          {length} / {LIMITS.promptCharacters}
        </p>
      )}
      {!sequel && (
        <ul aria-label={t('examplesLabel')} className="flex flex-wrap gap-2">
          {EXAMPLES.map((key) => (
            <li key={key}>
              <button
                type="button"
                className="button-quiet border border-rule py-1 text-left"
                onClick={() => {
                  setPrompt(t(`examples.${key}`));
                }}
              >
                {t(`examples.${key}`)}
              </button>
            </li>
          ))}
        </ul>
      )}
      <details className="border-y border-rule py-1">
        <summary className="py-2 font-medium text-soft">{t('options')}</summary>
        <WishOptions lobby={lobby} isSequel={sequel !== undefined} options={options} onChange={setOptions} />
      </details>
      {alert}
      <div className="flex flex-wrap items-center gap-x-5 gap-y-2">
        <button className="button button-main min-h-13 px-8 text-xl" disabled={working}>
          {t(prompt.trim() || sequel ? 'create' : 'surprise')}
        </button>
        <p className="min-w-60 flex-1 text-sm text-soft">
          {lobby.model
            ? t(options.tablesOnly ? 'byTables' : 'byModel', { model: lobby.model })
            : t.rich('noModel', {
                link: (text) => (
                  <Link href="/connect" className="link">
                    {text}
                  </Link>
                ),
              })}
        </p>
      </div>
    </form>
  );
}
