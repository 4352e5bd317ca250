import { LIMITS, type Band } from '@ai-dm/shared';
import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { useCommand } from '../table/live/use-command.ts';
import { bandInput, BandRow } from './band-row.tsx';
import { Bestiary, useBestiary } from './bestiary.tsx';

export function Latecomers({ close }: { close: () => void }): ReactNode {
  const t = useTranslations('rulings.fight');
  const { command, working, alert } = useCommand();
  const { monsters, notice } = useBestiary();
  const [typed, type] = useState('');
  const [band, setBand] = useState<Band>();
  const add = (monsterId: string): void => {
    setBand(
      band?.monsterId === monsterId
        ? { ...band, count: Math.min(LIMITS.monsters, band.count + 1) }
        : { monsterId, count: 1 },
    );
  };
  return (
    <div className="space-y-3">
      <Bestiary monsters={monsters} typed={typed} type={type} upTo={200} add={add} />
      {notice}
      {band && (
        <ul>
          <BandRow
            band={band}
            kind={monsters.find(({ id }) => id === band.monsterId)?.name ?? ''}
            room={band.count < LIMITS.monsters}
            onChange={(next) => {
              setBand(next.count > 0 ? next : undefined);
            }}
          />
        </ul>
      )}
      {alert}
      <button
        type="button"
        className="button button-main w-full"
        disabled={working || !band}
        onClick={() => {
          if (band) command('send-reinforcements', bandInput(band), close);
        }}
      >
        {t('send')}
      </button>
    </div>
  );
}
