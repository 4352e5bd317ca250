import { ENTRY_KINDS, LIMITS, ROUTES, type EntryKind } from '@ai-dm/shared';
import { getLocale, getTranslations } from 'next-intl/server';
import Form from 'next/form';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { Listings } from '../../../compendium/listings.tsx';
import { Shell } from '../../../lobby/shell.tsx';
import { api } from '../../../server/api.ts';

const PAGE = 40;

export default async function Compendium({
  searchParams,
}: {
  searchParams: Promise<Record<string, string | string[] | undefined>>;
}): Promise<ReactNode> {
  const [t, asked, language] = await Promise.all([getTranslations('compendium'), searchParams, getLocale()]);
  const q = String(asked.q ?? '').slice(0, LIMITS.queryCharacters);
  const kind = ENTRY_KINDS.find((one) => one === asked.kind);
  const page = Number(/^[1-9]\d{0,3}$/.exec(String(asked.page))?.[0] ?? 1);
  const wanted = (shelf?: EntryKind): Record<string, string> => ({
    ...(q && { q }),
    ...(shelf && { kind: shelf }),
  });
  const { items, total, fullText } = await api(ROUTES.searchCompendium, {
    ...wanted(kind),
    language,
    limit: PAGE,
    offset: (page - 1) * PAGE,
  });
  const turn = (to: number, label: string): ReactNode => (
    <Link href={{ query: { ...wanted(kind), page: to } }} className="button">
      {label}
    </Link>
  );
  return (
    <Shell>
      <div className="mx-auto max-w-2xl space-y-4">
        <h1 className="font-title text-4xl font-bold">{t('title')}</h1>
        <Form action="/compendium" role="search" className="flex gap-2">
          <input
            key={q}
            type="search"
            name="q"
            defaultValue={q}
            maxLength={LIMITS.queryCharacters}
            aria-label={t('search')}
            placeholder={t('example')}
            className="field"
          />
          {kind && <input type="hidden" name="kind" value={kind} />}
          <button className="button button-main">{t('search')}</button>
        </Form>
        <nav aria-label={t('filter')} className="flex flex-wrap gap-1">
          {[undefined, ...ENTRY_KINDS].map((shelf) => (
            <Link
              key={shelf ?? ''}
              href={{ pathname: '/compendium', query: wanted(shelf) }}
              prefetch={false}
              aria-current={shelf === kind}
              className="button-quiet aria-[current=true]:bg-raised aria-[current=true]:font-bold aria-[current=true]:text-ink"
            >
              {shelf ? t(`kinds.${shelf}`) : t('all')}
            </Link>
          ))}
        </nav>
        <p role="status" className="text-soft">
          {t('count', { total })} {!fullText && t.rich('short', { code: (text) => <code>{text}</code> })}
        </p>
        <Listings items={items} />
        <div className="flex justify-center gap-2">
          {page > 1 && turn(page - 1, t('back'))}
          {page * PAGE < total && turn(page + 1, t('next'))}
        </div>
      </div>
    </Shell>
  );
}
