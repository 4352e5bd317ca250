import {
  fillEncounter,
  LIMITS,
  partyBudget,
  SIDES,
  type Band,
  type RulingsView,
  type Tier,
} from '@ai-dm/shared';
import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { GiRollingDices } from 'react-icons/gi';
import { useCommand } from '../table/live/use-command.ts';
import { useTable } from '../table/live/use-table.ts';
import { bandInput, BandRow } from './band-row.tsx';
import { Bestiary, searched, useBestiary } from './bestiary.tsx';
import { Budget } from './budget.tsx';
import { NumberField, wholeIn } from './fields.tsx';

const USUAL_PARTY = [1, 1, 1, 1];

/** The party at the table, until the GM states another. */
function useParty(): { levels: number[]; fields: ReactNode } {
  const t = useTranslations('rulings.builder');
  const seated = useTable().view.rulings?.levels ?? [];
  const real = seated.length > 0 ? seated : USUAL_PARTY;
  const mean = Math.round(real.reduce((sum, level) => sum + level, 0) / real.length);
  const [stated, state] = useState<{ size: string; level: string }>();
  const shown = stated ?? { size: String(real.length), level: String(mean) };
  const [size, level] = [wholeIn(shown.size, 1, LIMITS.players), wholeIn(shown.level, 1, 20)];
  const valid = size !== undefined && level !== undefined;
  return {
    levels: stated && valid ? Array.from({ length: size }, () => level) : real,
    fields: (
      <>
        {(['size', 'level'] as const).map((key) => (
          <NumberField
            key={key}
            label={t(key)}
            className="w-16"
            value={shown[key]}
            onChange={(value) => {
              state({ ...shown, [key]: value });
            }}
          />
        ))}
        {!valid && (
          <p role="alert" className="order-last w-full text-sm text-bad">
            {t('partyRange', { most: LIMITS.players })}
          </p>
        )}
      </>
    ),
  };
}

export function Builder({
  from,
  close,
}: {
  from?: RulingsView['encounters'][number];
  close: () => void;
}): ReactNode {
  const t = useTranslations('rulings.builder');
  const { encounters = [] } = useTable().view.rulings ?? {};
  const { command, working, alert } = useCommand();
  const { monsters, notice } = useBestiary();
  const { levels, fields } = useParty();
  const [ownTitle, setTitle] = useState(from?.title ?? '');
  const [bands, setBands] = useState<Band[]>(from?.monsters ?? []);
  const [surprised, setSurprised] = useState(from?.surprised);
  const [aim, setAim] = useState<Tier>('moderate');
  const [typed, type] = useState('');
  const [unfilled, setUnfilled] = useState(false);

  const kindOf = ({ monsterId }: Band): (typeof monsters)[number] | undefined =>
    monsters.find(({ id }) => id === monsterId);
  const total = bands.reduce((sum, band) => sum + band.count * (kindOf(band)?.experience ?? 0), 0);
  const room = bands.reduce((sum, { count }) => sum + count, 0) < LIMITS.monsters;
  const budget = partyBudget(aim, levels);
  const [leader] = bands;
  const title =
    ownTitle.trim() || (leader ? (kindOf(leader)?.name.slice(0, LIMITS.nameCharacters) ?? '') : '');
  const taken = encounters.some((other) => other.prepared && other.id !== from?.id && other.title === title);
  const allHeld = bands.length > 0 && bands.every(({ reserve }) => reserve);
  const add = (monsterId: string): void => {
    const same = bands.find((band) => band.monsterId === monsterId && !band.reserve && !band.name);
    setBands(
      same
        ? bands.map((band) => (band === same ? { ...band, count: band.count + 1 } : band))
        : [...bands, { monsterId, count: 1 }],
    );
  };
  const fill = (): void => {
    const kinds = typed.trim() ? searched(monsters, typed) : monsters.filter(({ aquatic }) => !aquatic);
    const drawn = fillEncounter(kinds, budget, levels.length, Math.random);
    setUnfilled(drawn.length === 0);
    if (drawn.length > 0) setBands(drawn);
  };
  return (
    <div className="grid gap-x-6 gap-y-4 sm:grid-cols-2">
      <div className="min-w-0 space-y-3">
        <div className="flex flex-wrap items-end gap-1.5">
          {fields}
          <button type="button" className="button grow px-3" disabled={monsters.length === 0} onClick={fill}>
            <GiRollingDices aria-hidden className="size-5" />
            {t('fill')}
          </button>
        </div>
        <Budget levels={levels} total={total} aim={aim} onAim={setAim} />
        {unfilled && (
          <p role="alert" className="text-sm text-bad">
            {t('unfilled')}
          </p>
        )}
        <ul className="space-y-2 empty:hidden">
          {bands.map((band, index) => (
            <BandRow
              key={index}
              holdable
              band={band}
              room={room}
              kind={kindOf(band)?.name ?? ''}
              onChange={(next) => {
                setBands(bands.with(index, next).filter(({ count }) => count > 0));
              }}
            />
          ))}
        </ul>
        {!room && <p className="text-sm text-soft">{t('full', { most: LIMITS.monsters })}</p>}
        {allHeld && <p className="text-sm text-bad">{t('allHeld')}</p>}
      </div>
      <div className="min-w-0">
        <Bestiary monsters={monsters} typed={typed} type={type} upTo={budget} add={room ? add : undefined} />
        {notice}
      </div>
      <form
        className="flex flex-wrap items-end gap-2 border-t border-rule pt-3 sm:col-span-2"
        onSubmit={(event) => {
          event.preventDefault();
          command('prepare-encounter', { title, surprised, monsters: bands.map(bandInput) }, close);
        }}
      >
        <label className="min-w-40 flex-2">
          <span className="block text-xs text-soft">{t('title')}</span>
          <input
            className="field"
            maxLength={LIMITS.nameCharacters}
            placeholder={title}
            value={ownTitle}
            onChange={({ target }) => {
              setTitle(target.value);
            }}
          />
        </label>
        <label className="min-w-32 flex-1">
          <span className="block text-xs text-soft">{t('surprised')}</span>
          <select
            className="field"
            value={surprised ?? ''}
            onChange={({ target }) => {
              setSurprised(SIDES.find((side) => side === target.value));
            }}
          >
            <option value="">{t('sides.none')}</option>
            {SIDES.map((side) => (
              <option key={side} value={side}>
                {t(`sides.${side}`)}
              </option>
            ))}
          </select>
        </label>
        <button
          className="button button-main max-sm:w-full"
          disabled={working || bands.length === 0 || allHeld}
        >
          {t(taken ? 'replace' : 'save')}
        </button>
        <div className="w-full empty:hidden">{alert}</div>
      </form>
    </div>
  );
}
