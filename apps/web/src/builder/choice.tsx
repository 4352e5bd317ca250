import type { BuilderChoice, Character } from '@ai-dm/shared';
import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { LuMinus, LuPlus } from 'react-icons/lu';
import { SearchField } from '../ui/search-field.tsx';
import { CARD_GRID, OptionCard } from './cards.tsx';

/** A longer list gets a filter, and shows only what is picked once it is full. */
const LONG = 14;

const without = (picks: string[], id: string): string[] =>
  picks.filter((_, index) => index !== picks.lastIndexOf(id));

interface Props {
  choice: BuilderChoice;
  character: Character;
  onChange: (change: Pick<Character, 'picks'>) => void;
}

export const isMade = ({ key, count }: BuilderChoice, { picks }: Character): boolean =>
  (picks[key]?.length ?? 0) >= count;

export function Choice({ choice, character, onChange }: Props): ReactNode {
  const t = useTranslations('builder');
  const [filter, setFilter] = useState('');
  const { key, kind, feature, count, options, kept, swaps } = choice;
  const picked = character.picks[key] ?? [];
  const full = picked.length >= count;
  const pick = (picks: string[]): void => {
    onChange({ picks: { ...character.picks, [key]: picks } });
  };
  const locked = (id: string): boolean =>
    kept.includes(id) && picked.includes(id) && kept.filter((old) => !picked.includes(old)).length >= swaps;
  const long = options.length > LONG;
  const shown = options.filter(({ id, name, summary }) =>
    long && full && count > 1
      ? picked.includes(id)
      : `${name} ${summary}`.toLowerCase().includes(filter.trim().toLowerCase()),
  );
  return (
    <fieldset data-choice={key} className="min-w-0 space-y-2">
      <legend className="flex w-full items-baseline justify-between gap-3">
        <span className="font-title text-xl leading-tight font-bold">
          {t(`kinds.${kind}`)}{' '}
          <span className="font-sans text-base font-normal text-soft">· {feature.name}</span>
        </span>
        <span className={`shrink-0 text-sm ${full ? 'text-good' : 'font-bold text-accent'}`}>
          {t('picked', { picked: picked.length, count })}
        </span>
      </legend>
      <p className="text-sm leading-snug text-soft">
        {t(`hints.${kind}`, { summary: feature.summary })}{' '}
        {kept.length > 0 && swaps > 0 && t(swaps > 1 ? 'swapAny' : 'swapOne')}{' '}
        {long && full && count > 1 && t('untick')}
      </p>
      {long && (!full || count === 1) && (
        <SearchField label={t('filter')} value={filter} onChange={setFilter} />
      )}
      <div className={kind === 'ability' ? 'grid gap-2 @lg:grid-cols-3' : CARD_GRID}>
        {shown.map((option) => {
          const { id, name, most = 1 } = option;
          const times = picked.filter((other) => other === id).length;
          return kind === 'ability' ? (
            <div
              key={id}
              className={`flex items-center rounded-xl border bg-panel py-1 pr-1 pl-3 ${times > 0 ? 'border-accent' : 'border-rule'}`}
            >
              <span className="mr-auto font-bold">{name}</span>
              <button
                type="button"
                className="button-quiet"
                aria-label={t('lower', { name })}
                disabled={times === 0}
                onClick={() => {
                  pick(without(picked, id));
                }}
              >
                <LuMinus aria-hidden />
              </button>
              +{times}
              <button
                type="button"
                className="button-quiet"
                aria-label={t('raise', { name })}
                disabled={full || times >= most}
                onClick={() => {
                  pick([...picked, id]);
                }}
              >
                <LuPlus aria-hidden />
              </button>
            </div>
          ) : (
            <OptionCard
              key={id}
              group={key}
              option={option}
              single={count === 1}
              checked={times > 0}
              disabled={count > 1 && (times > 0 ? locked(id) : full)}
              onToggle={() => {
                pick(count === 1 ? [id] : times > 0 ? without(picked, id) : [...picked, id]);
              }}
            />
          );
        })}
      </div>
    </fieldset>
  );
}
