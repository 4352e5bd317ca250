import type { Listing } from '@ai-dm/shared';
import { useTranslations } from 'next-intl';
import Link from 'next/link';
import type { ReactNode } from 'react';

export function Listings({ items }: { items: Listing[] }): ReactNode {
  const t = useTranslations('compendium');
  return (
    <ul className="divide-y divide-rule border-y border-rule empty:hidden">
      {items.map(({ id, kind, name, context, summary }) => (
        <li key={id}>
          <Link
            href={`/compendium/${id.replaceAll('/', '%2F')}`}
            prefetch={false}
            className="block px-2 py-2.5 hover:bg-raised"
          >
            <span className="flex flex-wrap items-baseline justify-between gap-x-3">
              <span className="font-title text-xl font-bold">{name}</span>
              <span className="eyebrow shrink-0">{t(`kinds.${kind}`)}</span>
            </span>
            <span lang="en" className="block text-sm text-soft">
              {context}
            </span>
            <span className="line-clamp-2">{summary}</span>
          </Link>
        </li>
      ))}
    </ul>
  );
}
