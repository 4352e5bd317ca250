import type { HeroLimits, ReadyHero } from '@ai-dm/shared';
import { useLocale, useTranslations } from 'next-intl';
import Link from 'next/link';
import { useSearchParams } from 'next/navigation';
import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { HeroPicker } from '../../lobby/hero-picker.tsx';
import { CustomsCard } from '../../multiverse/customs-card.tsx';
import { copyableOf, type Copyable } from '../../multiverse/life-facts.tsx';
import { LifePicker } from '../../multiverse/life-picker.tsx';
import { useCopy } from '../../multiverse/use-copy.ts';
import { ask } from '../../ui/ask.ts';
import { useWork } from '../../ui/use-work.tsx';
import { useTable } from '../live/use-table.ts';
import { ROUTES } from '../../ui/routes.ts';

const FIRST_SHOWN = 2;

/** For a seat with no hero: a ready one, or a copy of one of the player's own. */
export function NewHero({ heroes: ready, title }: { heroes: ReadyHero[]; title?: string }): ReactNode {
  const t = useTranslations();
  const language = useLocale();
  const { run, working, campaignId, view } = useTable();
  const { work, working: asking, alert } = useWork();
  // Two heroes of one name would be hard to tell apart.
  const heroes = ready.filter(({ name }) => !view.party.heroes.some((hero) => hero.name === name));
  // The builder sends its new hero back here.
  const built = useSearchParams().get('hero');
  const [picked, choose] = useState(built);
  const [lives, setLives] = useState<Copyable[]>([]);
  const load = useEffectEvent(() => {
    work(async () => {
      setLives(copyableOf((await ask(ROUTES.listLives, '', { language })).items));
    });
  });
  useEffect(() => {
    load();
  }, []);
  const { heroLimits, homebrewHeroes } = view.table.settings;
  const life = lives.find(({ id }) => id === picked);
  const chosen = (life ?? heroes.find(({ id }) => picked === null || id === picked))?.id ?? '';
  const [everyone, showEveryone] = useState(false);
  // The player's own heroes must not be a long way down.
  const shown =
    everyone || lives.length === 0
      ? heroes
      : heroes.filter(({ id }, index) => index < FIRST_SHOWN || id === chosen);
  const copying = useCopy(life?.id, { campaignId, heroLimits }, JSON.stringify([homebrewHeroes, view.packs]));
  const loosen = (wider: Partial<HeroLimits>): void => {
    run('change-settings', { heroLimits: { ...heroLimits, ...wider } });
  };
  const take = (): void => {
    work(async () => {
      await (copying
        ? ask(ROUTES.copyHero, '', { ...copying.copy, campaignId })
        : ask(ROUTES.command, [campaignId, 'take-hero'], { characterId: chosen }));
    });
  };
  const picker = (
    <>
      <HeroPicker heroes={shown} chosen={chosen} onChoose={choose} />
      {shown.length < heroes.length && (
        <button
          type="button"
          className="button"
          onClick={() => {
            showEveryone(true);
          }}
        >
          {t('newCampaign.everyone', { count: heroes.length })}
        </button>
      )}
    </>
  );
  return (
    <section className="space-y-3">
      {title && <h2 className="font-title text-2xl font-bold">{title}</h2>}
      <Link href={`/characters/new?table=${campaignId}`} className="button">
        {t('newCampaign.build')}
      </Link>
      {!built && picker}
      <LifePicker lives={lives} chosen={chosen} onChoose={choose} />
      {life && copying && (
        <CustomsCard name={life.name} copying={copying} onLoosen={view.table.host ? loosen : undefined} />
      )}
      {built && picker}
      <div className="sticky bottom-0 space-y-2 rounded-lg bg-page shadow-[0_1.5rem_0_0.5rem_var(--color-page)]">
        {alert}
        <button
          type="button"
          className="button button-main w-full"
          disabled={!chosen || working || asking || copying?.passes === false}
          onClick={take}
        >
          {t('table.takeHero')}
        </button>
      </div>
    </section>
  );
}
