import { ROUTES } from '@ai-dm/shared';
import { getLocale, getTranslations } from 'next-intl/server';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { ImportButton } from '../../../adventures/import-button.tsx';
import { WishForm } from '../../../adventures/wish-form.tsx';
import { Shell } from '../../../lobby/shell.tsx';
import { api, apiFor, currentAccount } from '../../../server/api.ts';
import { Cover } from '../../../ui/cover.tsx';

export default async function Adventures({
  searchParams,
}: {
  searchParams: Promise<{ sequel?: string }>;
}): Promise<ReactNode> {
  const [t, adaptation, account, { sequel }, language] = await Promise.all([
    getTranslations('adventures'),
    getTranslations('adaptation'),
    currentAccount(),
    searchParams,
    getLocale(),
  ]);
  const [lobby, { items }, before] = await Promise.all([
    api(ROUTES.lobby, { language }),
    account ? api(ROUTES.listAdventures) : { items: [] },
    sequel ? apiFor(ROUTES.view, sequel) : undefined,
  ]);
  const shown = items.filter(({ sequelTo }) => !sequel || sequelTo === sequel);
  return (
    <Shell>
      <WishForm
        lobby={lobby}
        sequel={sequel && before ? { campaignId: sequel, title: before.table.title } : undefined}
      />
      <section hidden={Boolean(sequel) && shown.length === 0} className="mt-12 border-t border-rule pt-8">
        <div className="flex flex-wrap items-center justify-between gap-4">
          <h2 className="font-title text-3xl font-bold">{t('shelf')}</h2>
          {!sequel && (
            <div className="flex flex-wrap items-start gap-3">
              <Link href="/adventures/adapt" className="button">
                {adaptation('link')}
              </Link>
              <ImportButton />
            </div>
          )}
        </div>
        {shown.length === 0 && <p className="mt-4 text-soft">{t('empty')}</p>}
        <ul className="mt-6 grid grid-cols-1 gap-6 sm:grid-cols-2 lg:grid-cols-3">
          {shown.map(({ id, title, prompt, status, summary, playable, language: lang, partySize }) => (
            <li key={id}>
              <Link
                href={`/adventures/${id}`}
                className="block h-full overflow-hidden rounded-2xl border border-rule bg-panel transition-colors hover:border-accent"
              >
                {summary ? (
                  <Cover of={summary.cover} className="aspect-[16/8] w-full" />
                ) : (
                  <div className="aspect-[16/8] bg-raised" />
                )}
                <div className="p-4">
                  <h3
                    lang={lang}
                    className="line-clamp-2 font-title text-xl leading-tight font-bold wrap-anywhere"
                  >
                    {title || prompt || t('surprise')}
                  </h3>
                  <p className="text-sm text-soft">
                    {!summary
                      ? t(`statuses.${status}`)
                      : playable
                        ? t('brief', { minutes: summary.minutes, partySize })
                        : adaptation('awaits')}
                  </p>
                </div>
              </Link>
            </li>
          ))}
        </ul>
      </section>
    </Shell>
  );
}
