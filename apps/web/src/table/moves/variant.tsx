import type { ActionView } from '@ai-dm/shared';
import { useLocale, useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';

/** A longer list, such as a familiar's forms, is searched by name. */
const MOST_UNSORTED = 9;

interface PickProps {
  label: string;
  values: NonNullable<ActionView['ways']>;
  picked: string;
  onPick: (id: string) => void;
}

function Pick({ label, values, picked, onPick }: PickProps): ReactNode {
  const locale = useLocale();
  const listed =
    values.length > MOST_UNSORTED
      ? values.toSorted((a, b) => a.label.localeCompare(b.label, locale, { numeric: true }))
      : values;
  return (
    <select
      aria-label={label}
      value={(values.find(({ id }) => id === picked) ?? values[0])?.id}
      className="min-h-7 w-full min-w-0 rounded-md border border-rule bg-page px-1 text-xs"
      onChange={({ target }) => {
        onPick(target.value);
      }}
    >
      {listed.map(({ id, label: text }) => (
        <option key={id} value={id}>
          {text}
        </option>
      ))}
    </select>
  );
}

export interface Variant {
  /** With the option and the way to pay that are picked. */
  actionId: string;
  /** It is paid for in another way than the first, so the listed dice may be wrong. */
  otherWay: boolean;
  picks: ReactNode;
}

/** An action's options and ways to pay. Another action starts with its own first ones. */
export function useVariant(action: ActionView | undefined): Variant {
  const t = useTranslations('fight');
  const { id = '', label = '', options } = action ?? {};
  const [chosen, choose] = useState({ id, option: '', way: '' });
  const { option, way } = chosen.id === id ? chosen : { option: '', way: '' };
  const paying = (options?.find((known) => known.id === option) ?? options?.[0])?.ways;
  const ways = action?.ways?.filter((known) => paying?.includes(known.id) ?? true);
  const named = (mark: string, value: string, among: ActionView['ways']): string =>
    among?.slice(1).some((known) => known.id === value) ? mark + value : '';
  return {
    actionId: id.replace(/@|$/, (end) => named('~', option, options) + named('^', way, ways) + end),
    otherWay: named('^', way, ways) !== '',
    picks: (
      <>
        {options && (
          <Pick
            label={t('option', { label })}
            values={options}
            picked={option}
            onPick={(picked) => {
              choose({ id, option: picked, way });
            }}
          />
        )}
        {ways && (
          <Pick
            label={t('way', { label })}
            values={ways}
            picked={way}
            onPick={(picked) => {
              choose({ id, option, way: picked });
            }}
          />
        )}
      </>
    ),
  };
}
