'use client';

import type { Connections } from '@ai-dm/shared';
import { useTranslations } from 'next-intl';
import Link from 'next/link';
import { useState, type ReactNode } from 'react';
import { ProviderCard } from './provider-card.tsx';
import { SharingForm } from './sharing-form.tsx';

const ORDER = ['openrouter', 'groq', 'custom'];

/** `table` is the campaign that the visitor came from. */
export function ConnectionSettings({ initial, table }: { initial: Connections; table?: string }): ReactNode {
  const t = useTranslations('connect');
  const [{ items, model, server }, setConnections] = useState(initial);
  const causes = useTranslations('causes');
  const trouble = items.flatMap(({ resting }) => resting).find((failure) => failure.model === model);
  return (
    <>
      <p role="status" className="border-l-2 border-accent pl-3 wrap-anywhere">
        {trouble ? (
          <span className="text-bad">{causes(trouble.cause, trouble)}</span>
        ) : model ? (
          t('nowModel', { model })
        ) : (
          t('nowScripted')
        )}{' '}
        <Link
          href={table ? `/play/${encodeURIComponent(table)}` : '/campaigns'}
          prefetch={false}
          className="link"
        >
          {t(table ? 'backToTable' : 'back')}
        </Link>
      </p>
      <p className="text-soft">{t(server ? 'asOwner' : 'asPlayer')}</p>
      {ORDER.flatMap((provider) => items.filter((item) => item.provider === provider)).map((connection) => (
        <ProviderCard key={connection.provider} connection={connection} onChange={setConnections} />
      ))}
      {server ? (
        <SharingForm server={server} onChange={setConnections} />
      ) : (
        <section className="card">
          <h2 className="font-title text-2xl font-bold">{t('custom.title')}</h2>
          <p className="text-soft">{t('ownerOnly')}</p>
        </section>
      )}
    </>
  );
}
