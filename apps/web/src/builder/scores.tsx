import {
  ABILITIES,
  POINT_BUDGET,
  POINT_COSTS,
  STANDARD_ARRAY,
  type Ability,
  type Character,
  type CharacterDraft,
} from '@ai-dm/shared';
import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { becomeGuest } from '../server/actions.ts';
import { ask } from '../ui/ask.ts';
import { useWork } from '../ui/use-work.tsx';
import { signed } from '../ui/wording.ts';
import { OneOf } from './cards.tsx';
import { ROUTES } from '../ui/routes.ts';

const METHODS = ['array', 'points', 'rolled'] as const;

/** The highest score goes to the class's most useful ability. */
export function arranged(
  { classes }: CharacterDraft,
  classId: string | undefined,
  scores: number[],
): Character['baseScores'] {
  const priorities = classes.find(({ id }) => id === classId)?.priorities ?? [...ABILITIES];
  const ranked = scores.toSorted((a, b) => b - a);
  const [str = 8, dex = 8, con = 8, int = 8, wis = 8, cha = 8] = ABILITIES.map(
    (ability) => ranked[priorities.indexOf(ability)],
  );
  return { str, dex, con, int, wis, cha };
}

export function Scores({
  draft,
  onChange,
}: {
  draft: CharacterDraft;
  onChange: (change: Partial<Character>) => void;
}): ReactNode {
  const t = useTranslations('builder.scores');
  const { work, alert } = useWork();
  const [rolls, setRolls] = useState<number[][]>([]);
  const { scoring, baseScores, classes } = draft.character;
  const left =
    POINT_BUDGET - ABILITIES.reduce((sum, ability) => sum + (POINT_COSTS[baseScores[ability]] ?? 0), 0);

  const chooseMethod = (id: string): void => {
    if (id !== 'rolled')
      onChange({
        scoring: id === 'points' ? id : 'array',
        baseScores: arranged(draft, classes[0], STANDARD_ARRAY),
      });
    else
      work(async () => {
        await becomeGuest();
        const rolled = await ask(ROUTES.rollScores);
        setRolls(rolled.rolls);
        onChange({ scoring: id, baseScores: arranged(draft, classes[0], rolled.scores) });
      });
  };
  const valuesFor = (ability: Ability): number[] =>
    scoring === 'points'
      ? Object.keys(POINT_COSTS)
          .map(Number)
          .filter((score) => (POINT_COSTS[score] ?? 0) <= left + (POINT_COSTS[baseScores[ability]] ?? 0))
      : [...new Set(Object.values(baseScores))];
  const set = (ability: Ability, score: number): void => {
    const other =
      scoring === 'points'
        ? undefined
        : ABILITIES.find((each) => each !== ability && baseScores[each] === score);
    onChange({
      baseScores: { ...baseScores, ...(other && { [other]: baseScores[ability] }), [ability]: score },
    });
  };
  return (
    <div className="space-y-3">
      <OneOf
        legend={t('method')}
        options={METHODS.map((id) => ({ id, name: t(`methods.${id}`), summary: t(`hints.${id}`) }))}
        chosen={scoring}
        onChoose={chooseMethod}
      />
      {alert}
      <p role="status" className="font-bold text-accent">
        {scoring === 'points' && t('left', { left })}
        {scoring === 'rolled' && rolls.map((dice) => dice.join(' ')).join('  ·  ')}
      </p>
      <div className={'grid gap-2 @lg:grid-cols-2'}>
        {draft.sheet.abilities.map(({ id, name, score, modifier }) => (
          <label
            key={id}
            className="flex items-center gap-3 rounded-xl border border-rule bg-panel px-3 py-2"
          >
            <span className="mr-auto leading-tight">
              <span className="block font-bold">{name}</span>
              <span className="text-sm text-soft">{t(`abilities.${id}`)}</span>
            </span>
            <select
              className="field w-17 shrink-0"
              aria-label={name}
              value={baseScores[id]}
              onChange={({ target }) => {
                set(id, Number(target.value));
              }}
            >
              {valuesFor(id)
                .sort((a, b) => b - a)
                .map((value) => (
                  <option key={value}>{value}</option>
                ))}
            </select>
            <span className="w-14 shrink-0 text-right whitespace-nowrap">
              {score} ({signed(modifier)})
            </span>
          </label>
        ))}
      </div>
    </div>
  );
}
