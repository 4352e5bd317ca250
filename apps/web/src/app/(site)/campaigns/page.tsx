import { ROUTES } from '@ai-dm/shared';
import { getFormatter, getTranslations } from 'next-intl/server';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { CampaignMenu } from '../../../archive/campaign-menu.tsx';
import { ImportCampaign } from '../../../archive/import-campaign.tsx';
import { Shell } from '../../../lobby/shell.tsx';
import { api, currentAccount } from '../../../server/api.ts';
import { Cover } from '../../../ui/cover.tsx';
import { Portrait } from '../../../ui/portrait.tsx';

export default async function Campaigns(): Promise<ReactNode> {
  const [t, format, account] = await Promise.all([
    getTranslations('campaigns'),
    getFormatter(),
    currentAccount(),
  ]);
  const { items } = account ? await api(ROUTES.listCampaigns) : { items: [] };
  return (
    <Shell>
      <div className="flex flex-wrap items-center justify-between gap-4">
        <h1 className="font-title text-4xl font-bold">{t('title')}</h1>
        <div className="flex flex-wrap gap-3">
          <Link href="/adventures" className="button">
            {t('invent')}
          </Link>
          <Link href="/new/table" className="button">
            {(await getTranslations('gm.lobby'))('link')}
          </Link>
          <Link href="/new" className="button button-main">
            {t('new')}
          </Link>
        </div>
      </div>
      {items.length === 0 && <p className="prose-story mt-8 text-soft">{t('empty')}</p>}
      {account?.guest && items.length > 0 && (
        <p className="mt-3 text-soft">
          {t.rich('guest', {
            link: (text) => (
              <Link href="/account" className="link">
                {text}
              </Link>
            ),
          })}
        </p>
      )}
      <ul className="mt-8 grid gap-6 sm:grid-cols-2 lg:grid-cols-3">
        {items.map(({ id, title, cover, heroes, place, ending, updatedAt, language }) => (
          <li key={id} className="relative min-w-0">
            <Link
              href={`/play/${id}`}
              className="block overflow-hidden rounded-2xl border border-rule bg-panel transition-colors hover:border-accent"
            >
              <Cover of={cover} className="aspect-[16/8] w-full" />
              <div className="flex items-center gap-3 p-4">
                {heroes[0] && <Portrait of={heroes[0].portrait} className="size-13" />}
                <div className="min-w-0">
                  <h2 lang={language} className="font-title text-xl leading-tight font-bold">
                    {title}
                  </h2>
                  <p className="truncate">{heroes.map(({ name }) => name).join(', ')}</p>
                  <p className="text-sm text-soft">
                    {ending ? t('ended', { ending }) : place} ·{' '}
                    {format.relativeTime(new Date(updatedAt), new Date())}
                  </p>
                </div>
              </div>
            </Link>
            <CampaignMenu id={id} title={title} />
          </li>
        ))}
      </ul>
      <ImportCampaign />
    </Shell>
  );
}
