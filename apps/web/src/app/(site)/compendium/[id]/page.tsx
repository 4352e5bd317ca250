import { ROUTES } from '@ai-dm/shared';
import { getLocale, getTranslations } from 'next-intl/server';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { Facts } from '../../../../compendium/facts.tsx';
import { Listings } from '../../../../compendium/listings.tsx';
import { SrdText } from '../../../../compendium/srd-text.tsx';
import { Shell } from '../../../../lobby/shell.tsx';
import { apiFor } from '../../../../server/api.ts';

export default async function Entry({ params }: { params: Promise<{ id: string }> }): Promise<ReactNode> {
  const [t, { id }, language] = await Promise.all([getTranslations('compendium'), params, getLocale()]);
  const { kind, name, context, summary, text, parts, ...facts } = await apiFor(
    ROUTES.compendiumEntry,
    decodeURIComponent(id),
    { language },
  );
  return (
    <Shell>
      <article className="mx-auto max-w-2xl space-y-5">
        <header>
          <p className="eyebrow">
            <Link href="/compendium" className="link">
              {t('title')}
            </Link>{' '}
            · {t(`kinds.${kind}`)}
          </p>
          <h1 className="font-title text-4xl font-bold">{name}</h1>
          {!text?.startsWith(`_${context}_`) && (
            <p lang="en" className="text-soft">
              {context}
            </p>
          )}
        </header>
        {summary && <p className="card">{summary}</p>}
        <Facts {...facts} />
        {text && <SrdText markdown={text} />}
        <Listings items={parts} />
        {text && (
          <p className="text-sm text-soft">
            {t.rich('source', {
              link: (words) => (
                <Link href="/about" className="link">
                  {words}
                </Link>
              ),
            })}
          </p>
        )}
      </article>
    </Shell>
  );
}
