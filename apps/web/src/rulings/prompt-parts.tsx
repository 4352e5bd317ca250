import type { PromptView } from '@ai-dm/shared';
import { useFormatter, useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { GiGavel } from 'react-icons/gi';
import { useTable } from '../table/live/use-table.ts';
import { signed } from '../ui/wording.ts';
import { NumberField, wholeIn } from './fields.tsx';

export function Odds({
  test,
  bonus,
  dc,
  odds = 0,
}: Pick<PromptView, 'test' | 'bonus' | 'dc' | 'odds'>): ReactNode {
  const t = useTranslations();
  if (bonus === undefined) return null;
  const numbers = { bonus: signed(bonus), dc: dc ?? 0, odds };
  if (dc === undefined) return <p>{t('rulings.dice.open', numbers)}</p>;
  return <p>{t(test === 'attack' ? 'rulings.dice.attack' : 'prompt.numbers', numbers)}</p>;
}

/** Where a player types the faces of real dice. */
export function TypedDice({ promptId, dice }: { promptId: string; dice: number[] }): ReactNode {
  const t = useTranslations();
  const { run, working } = useTable();
  const [typed, setTyped] = useState<string[]>([]);
  const faces = dice.map((sides, index) => wholeIn(typed[index] ?? '', 1, sides));
  const wrong = dice.find((_, index) => typed[index] && faces[index] === undefined);
  return (
    <form
      className="mt-3"
      onSubmit={(event) => {
        event.preventDefault();
        run('type-dice', { promptId, faces });
      }}
    >
      <fieldset className="flex min-w-0 flex-wrap items-end gap-2">
        <legend className="mb-1 text-sm">{t('rulings.dice.ask', { count: dice.length })}</legend>
        {dice.map((sides, index) => (
          <NumberField
            key={index}
            label={t('cards.sides', { sides })}
            className="w-16"
            value={typed[index] ?? ''}
            onChange={(value) => {
              setTyped(dice.map((_, place) => (place === index ? value : (typed[place] ?? ''))));
            }}
          />
        ))}
        <button className="button button-main grow" disabled={working || faces.includes(undefined)}>
          {t('rulings.dice.enter')}
        </button>
      </fieldset>
      {wrong && (
        <p role="alert" className="mt-1 text-sm text-bad">
          {t('rulings.dice.range', { sides: wrong })}
        </p>
      )}
    </form>
  );
}

/** What the human GM can do about a roll that the table waits for. */
export function WaitingRoll({ promptId }: { promptId: string }): ReactNode {
  const t = useTranslations('rulings.waiting');
  const format = useFormatter();
  const { view, run, working } = useTable();
  const { decidable, awaited = [] } = view.rulings ?? {};
  if (!decidable && awaited.length === 0) return null;
  return (
    <div className="mt-3 flex flex-wrap items-center gap-x-1 border-t border-rule pt-2">
      {awaited.length > 0 && (
        <p className="w-full text-sm text-soft">{t('awaited', { names: format.list(awaited) })}</p>
      )}
      {decidable &&
        (['success', 'failure'] as const).map((outcome) => (
          <button
            key={outcome}
            type="button"
            className="button-quiet"
            disabled={working}
            onClick={() => {
              run('decide-roll', { promptId, outcome });
            }}
          >
            <GiGavel aria-hidden />
            {t(outcome, { name: decidable })}
          </button>
        ))}
      {awaited.length > 1 && (
        <button
          type="button"
          className="button-quiet"
          disabled={working}
          onClick={() => {
            run('roll-for-the-rest');
          }}
        >
          {t('rest')}
        </button>
      )}
    </div>
  );
}
