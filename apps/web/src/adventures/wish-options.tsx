import {
  DEADLINESS,
  LANGUAGES,
  LENGTHS,
  LIMITS,
  STRUCTURES,
  TONES,
  type AdventureRequest,
  type Lobby,
} from '@ai-dm/shared';
import { useLocale, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Backstories } from './backstories.tsx';

export type Options = Omit<AdventureRequest, 'prompt' | 'sequelTo' | 'usualLanguage'>;

interface SelectProps<Value> {
  label: string;
  values: readonly Value[];
  value: Value;
  name: (value: NonNullable<Value>) => string;
  onChange: (value: Value) => void;
}

function Select<Value extends string | number | undefined>({
  label,
  values,
  value,
  name,
  onChange,
}: SelectProps<Value>): ReactNode {
  const t = useTranslations('adventures');
  return (
    <label>
      <span className="font-bold">{label}</span>
      <select
        className="field mt-1"
        value={values.indexOf(value)}
        onChange={({ target }) => {
          for (const [index, option] of values.entries())
            if (index === target.selectedIndex) onChange(option);
        }}
      >
        {values.map((option, index) => (
          <option key={index} value={index}>
            {option === undefined ? t('fromPrompt') : name(option)}
          </option>
        ))}
      </select>
    </label>
  );
}

const upTo = (most: number): number[] => Array.from({ length: most }, (_, index) => index + 1);

interface Props {
  lobby: Lobby;
  /** The table decides the party and the language. */
  isSequel: boolean;
  options: Options;
  onChange: (options: Options) => void;
}

export function WishOptions({ lobby, isSequel, options, onChange }: Props): ReactNode {
  const t = useTranslations();
  const languages = new Intl.DisplayNames(useLocale(), { type: 'language' });
  const setter =
    <Key extends keyof Options>(key: Key) =>
    (value: Options[Key]): void => {
      onChange({ ...options, [key]: value });
    };
  return (
    <div className="grid grid-cols-2 gap-4 pt-2 pb-4 sm:grid-cols-4">
      <Select
        label={t('adventures.structure')}
        values={[undefined, ...STRUCTURES]}
        value={options.structure}
        name={(id) => t(`adventures.structures.${id}`)}
        onChange={setter('structure')}
      />
      <Select
        label={t('adventures.length')}
        values={[undefined, ...LENGTHS]}
        value={options.length}
        name={(id) => t(`adventures.lengths.${id}`)}
        onChange={setter('length')}
      />
      <Select
        label={t('settings.tone')}
        values={[undefined, ...TONES]}
        value={options.tone}
        name={(id) => t(`settings.tones.${id}`)}
        onChange={setter('tone')}
      />
      <Select
        label={t('settings.deadliness')}
        values={[undefined, ...DEADLINESS]}
        value={options.deadliness}
        name={(id) => t(`settings.deadlinesses.${id}`)}
        onChange={setter('deadliness')}
      />
      {!isSequel && (
        <>
          <Select
            label={t('adventures.partySize')}
            values={[undefined, ...upTo(LIMITS.players).slice(Math.max(0, options.heroes.length - 1))]}
            value={options.partySize}
            name={String}
            onChange={setter('partySize')}
          />
          <Select
            label={t('adventures.level')}
            values={[undefined, ...upTo(lobby.highestLevel)]}
            value={options.level}
            name={String}
            onChange={setter('level')}
          />
          <Select
            label={t('common.language')}
            values={[undefined, ...LANGUAGES]}
            value={options.language}
            name={(id) => languages.of(id) ?? id}
            onChange={setter('language')}
          />
        </>
      )}
      <label>
        <span className="font-bold">{t('adventures.seed')}</span>
        <input
          className="field mt-1"
          maxLength={100}
          placeholder={t('adventures.random')}
          value={options.seed ?? ''}
          onChange={({ target }) => {
            setter('seed')(target.value.trim() || undefined);
          }}
        />
      </label>
      <label className="col-span-full">
        <span className="font-bold">{t('settings.offLimits')}</span>
        <input
          className="field mt-1"
          maxLength={LIMITS.offLimitsCharacters}
          value={options.offLimits}
          onChange={({ target }) => {
            setter('offLimits')(target.value);
          }}
        />
      </label>
      {!isSequel && (
        <Backstories
          ready={lobby.heroes}
          heroes={options.heroes}
          onChange={(heroes) => {
            onChange({
              ...options,
              heroes,
              partySize: options.partySize && Math.max(heroes.length, options.partySize),
            });
          }}
        />
      )}
      {lobby.model && (
        <label className="col-span-full flex min-h-11 items-center gap-3">
          <input
            type="checkbox"
            className="size-6 shrink-0 accent-accent"
            checked={options.tablesOnly}
            onChange={({ target }) => {
              setter('tablesOnly')(target.checked);
            }}
          />
          {t('adventures.tablesOnly')}
        </label>
      )}
    </div>
  );
}
