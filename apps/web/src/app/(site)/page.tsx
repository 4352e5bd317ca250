import { ROUTES } from '@ai-dm/shared';
import { getLocale, getTranslations } from 'next-intl/server';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { GiBookmarklet, GiDiceTwentyFacesTwenty, GiScales } from 'react-icons/gi';
import { Barred } from '../../join/barred.tsx';
import { Shell } from '../../lobby/shell.tsx';
import { play } from '../../server/actions.ts';
import { api, currentAccount } from '../../server/api.ts';
import { barrier } from '../../server/registration.ts';
import { Cover } from '../../ui/cover.tsx';

const PROMISES = [
  ['dice', GiDiceTwentyFacesTwenty],
  ['rules', GiScales],
  ['saved', GiBookmarklet],
] as const;

export default async function Landing(): Promise<ReactNode> {
  const t = await getTranslations('landing');
  const {
    adventures: [starter],
    model,
  } = await api(ROUTES.lobby, { language: await getLocale() });
  const [latest] = (await currentAccount())
    ? (await api(ROUTES.listCampaigns)).items.filter(({ ending }) => !ending)
    : [];
  const barred = await barrier();
  return (
    <Shell>
      <section className="grid items-center gap-10 py-4 lg:grid-cols-[1fr_1.05fr] lg:gap-14 lg:py-14">
        <div>
          <p className="eyebrow">{t('eyebrow')}</p>
          <h1 className="mt-3 font-title text-5xl leading-[1.03] font-bold text-balance sm:text-6xl">
            {t('title')}
          </h1>
          <p className="prose-story mt-5 max-w-[34rem] text-soft">{t('lead')}</p>
          {barred ? (
            <Barred code={barred} />
          ) : (
            <>
              <form action={play} className="mt-7 flex flex-wrap gap-3">
                {latest && (
                  <Link href={`/play/${latest.id}`} className="button button-main min-h-13 px-8 text-xl">
                    {t('continue')}
                  </Link>
                )}
                <button className={`button min-h-13 text-xl ${latest ? '' : 'button-main px-12'}`}>
                  {t(latest ? 'playNew' : 'play')}
                </button>
                <Link href="/adventures" className="button min-h-13 text-xl">
                  {t('invent')}
                </Link>
              </form>
              <Link href="/new/table" className="link mt-3 inline-block py-1">
                {(await getTranslations('gm.lobby'))('link')}
              </Link>
              <p className="mt-4 text-sm text-soft">
                {t('free')}{' '}
                {model
                  ? t('model', { model })
                  : t.rich('scripted', {
                      link: (text) => (
                        <Link href="/connect" className="link">
                          {text}
                        </Link>
                      ),
                    })}
              </p>
            </>
          )}
        </div>
        {starter && (
          <figure className="overflow-hidden rounded-2xl border border-rule bg-panel shadow-2xl shadow-black/25">
            <Cover of={starter.cover} className="aspect-[16/10] w-full" />
            <figcaption className="p-5 sm:p-6">
              <p className="eyebrow">{t('starter', { minutes: starter.minutes, level: starter.level })}</p>
              <p className="mt-1 font-title text-2xl font-bold">{starter.title}</p>
              <p className="mt-1 font-story text-sm leading-relaxed text-soft">{starter.blurb}</p>
            </figcaption>
          </figure>
        )}
      </section>
      <ul className="mt-8 grid gap-8 border-t border-rule pt-9 sm:grid-cols-3 lg:mt-0">
        {PROMISES.map(([key, Icon]) => (
          <li key={key}>
            <h2 className="flex items-center gap-2.5 font-title text-xl font-bold">
              <Icon aria-hidden className="size-7 text-accent" />
              {t(`${key}Title`)}
            </h2>
            <p className="mt-1.5 text-soft">{t(`${key}Text`)}</p>
          </li>
        ))}
      </ul>
    </Shell>
  );
}
