import { RARITIES, type Customs, type HeroLimits } from '@ai-dm/shared';
import { useFormatter, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { LuCheck, LuTriangleAlert } from 'react-icons/lu';
import { ApiError, codeOf } from '../ui/api-error.ts';
import { Checkbox } from '../ui/checkbox.tsx';
import { useCoins, useTroubleText } from '../ui/wording.ts';
import type { Copying } from './use-copy.ts';

interface Props {
  name: string;
  copying: Copying;
  /** Given for the host alone. It gets the limits that would let all of the hero in. */
  onLoosen?: (limits: Partial<HeroLimits>) => void;
}

/** What of a hero comes along, and what is over the table's limits. */
export function CustomsCard({ name, copying, onLoosen }: Props): ReactNode {
  const t = useTranslations('multiverse');
  const troubleText = useTroubleText();
  const { customs, error } = copying;
  return (
    <section aria-labelledby="customs" className="card max-w-3xl">
      <h2 id="customs" className="font-title text-2xl font-bold wrap-anywhere">
        {t('brings', { name })}
      </h2>
      {customs && <Findings customs={customs} copying={copying} />}
      <p
        role="status"
        className={`wrap-anywhere ${copying.passes || !(customs ?? error) ? 'text-soft' : 'font-bold text-bad'}`}
      >
        {error === undefined && !customs?.barredPacks.length
          ? t(!customs ? 'checking' : copying.passes ? 'passes' : onLoosen ? 'over' : 'overAsk')
          : troubleText({ code: error === undefined ? 'homebrew-barred' : codeOf(error) })}{' '}
        {error instanceof ApiError && codeOf(error) === 'illegal-build' && (
          <span lang="en">{error.message}</span>
        )}
      </p>
      {customs && customs.broken.length > 0 && (
        <div className="flex flex-wrap items-center justify-between gap-x-6 gap-y-2">
          <Checkbox
            checked={copying.copy.leaveExcess}
            onChange={(leaveExcess) => {
              copying.change({ leaveExcess });
            }}
            label={t('leaveExcess')}
          />
          {onLoosen && (
            <button
              type="button"
              className="button"
              onClick={() => {
                onLoosen(loosened(customs));
              }}
            >
              {t('loosen')}
            </button>
          )}
        </div>
      )}
    </section>
  );
}

const loosened = ({ limits, brings }: Customs): Partial<HeroLimits> =>
  Object.fromEntries(
    (['level', 'coins', ...RARITIES] as const).flatMap((key) =>
      brings[key] > limits[key] ? [[key, brings[key]]] : [],
    ),
  );

function Findings({ customs, copying: { copy, change } }: { customs: Customs; copying: Copying }): ReactNode {
  const t = useTranslations('multiverse');
  const homebrew = useTranslations('tablePacks')('title');
  const format = useFormatter();
  const coins = useCoins();
  const { limits, brings, broken, magicItems, keepsakes, memories, barredPacks } = customs;
  const places = RARITIES.filter((rarity) => limits[rarity] > 0).map(
    (rarity) => `${limits[rarity]} × ${t(`rarities.${rarity}`)}`,
  );
  const levelOver = broken.includes('level');
  const coinsOver = broken.includes('coins');
  return (
    <dl className="divide-y divide-rule">
      <Finding term={t('limits.level')} over={levelOver}>
        {t(levelOver ? 'levelOver' : 'within', { has: brings.level, most: limits.level })}
      </Finding>
      <Finding term={t('coins')} over={coinsOver}>
        {t(coinsOver ? 'coinsOver' : 'within', { has: coins(brings.coins), most: coins(limits.coins) })}
      </Finding>
      {magicItems.length > 0 && (
        <Finding term={t('magicItems')} over={RARITIES.some((rarity) => broken.includes(rarity))}>
          {places.length > 0 ? t('places', { places: format.list(places) }) : t('noPlaces')}
          {magicItems.map(({ id, name, rarity, count, passing }) => {
            const wanted = !copy.leave.includes(id);
            return (
              <div key={id} className="flex items-center justify-between gap-3">
                <Checkbox
                  label={`${count > 1 ? `${count} × ` : ''}${name} · ${t(`rarities.${rarity}`)}`}
                  checked={wanted}
                  onChange={(take) => {
                    change({ leave: take ? copy.leave.filter((left) => left !== id) : [...copy.leave, id] });
                  }}
                />
                {passing < count && (
                  <span className={`shrink-0 text-sm ${wanted ? 'font-medium text-bad' : 'text-soft'}`}>
                    {wanted ? t('noRoom', { passing }) : t('stays')}
                  </span>
                )}
              </div>
            );
          })}
        </Finding>
      )}
      {barredPacks.length > 0 && (
        <Finding term={homebrew} over>
          {format.list(barredPacks)}
        </Finding>
      )}
      {keepsakes.of > 0 && (
        <Finding term={t('keepsakes')}>
          {format.list(keepsakes.names)}
          <span className="block text-sm text-soft">
            {t('keepsakesHint', { left: keepsakes.of - keepsakes.names.length })}
          </span>
        </Finding>
      )}
      {memories.of > 0 && (
        <Finding term={t('memories')}>
          {t(memories.count < memories.of ? 'someMemories' : 'allMemories', memories)}
        </Finding>
      )}
    </dl>
  );
}

function Finding({ term, over, children }: { term: string; over?: boolean; children: ReactNode }): ReactNode {
  const Mark = over ? LuTriangleAlert : LuCheck;
  return (
    <div className="gap-3 py-2 sm:flex">
      <dt className="flex shrink-0 gap-2 font-bold sm:w-44">
        <Mark aria-hidden className={`mt-0.5 size-5 shrink-0 ${over ? 'text-bad' : 'text-good'}`} />
        {term}
      </dt>
      <dd className="min-w-0 wrap-anywhere max-sm:pl-7">{children}</dd>
    </div>
  );
}
