import type { Card } from '@ai-dm/shared';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { RollMarks } from '../../rulings/cards.tsx';
import { DieFace, useBonusText } from './dice.tsx';
import { useDiceText } from '../../ui/wording.ts';

type CardOf<Kind extends Card['kind']> = Extract<Card, { kind: Kind }>;

const FRAME = 'flex items-center gap-3 rounded-xl border border-rule bg-panel px-3';

export function RollCard({ card, children }: { card: CardOf<'roll'>; children?: ReactNode }): ReactNode {
  const t = useTranslations('cards');
  const bonusText = useBonusText();
  const { test, roller, hero, label, target, dice, bonuses, advantage, disadvantage, total, dc, outcome } =
    card;
  const worked = outcome !== 'failure' && outcome !== 'miss';
  const tone = !outcome ? 'text-accent' : worked === hero ? 'text-good' : 'text-bad';
  const details = [
    ...bonusText(bonuses),
    ...(advantage.length > 0 ? [t('advantage', { sources: advantage.join(', ') })] : []),
    ...(disadvantage.length > 0 ? [t('disadvantage', { sources: disadvantage.join(', ') })] : []),
    ...(card.cover ? [t('cover', { bonus: card.cover })] : []),
  ];
  return (
    <div data-card="roll" className={`${FRAME} py-2`}>
      <div className={`flex ${tone}`}>
        {dice.map((die, index) => (
          <DieFace
            key={index}
            die={die}
            className={die.dropped || test === 'initiative' ? 'size-8 self-center' : 'size-11'}
          />
        ))}
      </div>
      <div className="min-w-0 flex-1 leading-tight">
        <p>
          <span className="font-bold">{t(`tests.${test}`, { label })}</span>{' '}
          <span className="inline-block text-sm text-soft">
            {target ? t('against', { roller, target }) : roller}
          </span>
        </p>
        <p className="text-xs leading-tight text-soft">{details.join(' · ')}</p>
        <RollMarks dice={dice} ruled={card.ruled} />
      </div>
      <div className="text-right leading-tight whitespace-nowrap">
        <p hidden={card.ruled && dice.length === 0}>
          <span className="text-xl font-bold">{total}</span>{' '}
          {dc !== undefined && (
            <span className="text-xs text-soft">
              {t(test === 'attack' ? 'versusArmor' : 'versusDifficulty', { dc })}
            </span>
          )}
        </p>
        {outcome && <p className={`text-sm leading-tight font-bold ${tone}`}>{t(`outcomes.${outcome}`)}</p>}
      </div>
      {children}
    </div>
  );
}

export function HitPointsCard({
  card: { change, name, hero, amount, label, dice, bonuses },
}: {
  card: CardOf<'hit-points'>;
}): ReactNode {
  const t = useTranslations('cards');
  const bonusText = useBonusText();
  const named = bonuses.some(({ source }) => source === label) ? [] : [label];
  const tone = (change === 'damage') === hero ? 'text-bad' : 'text-good';
  return (
    <div data-card="hit-points" className={`${FRAME} py-1.5`}>
      {dice.length > 0 && (
        <div className="flex max-w-[45%] flex-wrap text-soft">
          {dice.map((die, index) => (
            <DieFace key={index} die={die} className="size-8" />
          ))}
        </div>
      )}
      <div className="min-w-0 flex-1 leading-tight">
        <p className={`font-bold ${tone}`}>{t(change, { name, amount })}</p>
        <p className="text-xs leading-tight text-soft">{[...named, ...bonusText(bonuses)].join(' · ')}</p>
        <RollMarks dice={dice} />
      </div>
    </div>
  );
}

export function FreeRollCard({
  card: { roller, notation, dice, total },
}: {
  card: CardOf<'dice'>;
}): ReactNode {
  const diceText = useDiceText();
  return (
    <div data-card="dice" className={`${FRAME} py-2`}>
      <div className="min-w-0 flex-1">
        <p className="wrap-anywhere">
          <span className="font-bold">{diceText(notation)}</span>{' '}
          <span className="text-sm text-soft">{roller}</span>
        </p>
        <div className="flex flex-wrap text-accent">
          {dice.map((die, index) => (
            <DieFace key={index} die={die} className="size-9" />
          ))}
        </div>
      </div>
      <p className="text-2xl font-bold">{total}</p>
    </div>
  );
}
