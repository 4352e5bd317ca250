import { ROUTES } from '@ai-dm/shared';
import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { Shell } from '../../lobby/shell.tsx';
import { api } from '../../server/api.ts';

const WAYS = {
  openRouter: 'OPENROUTER_API_KEY=sk-or-…',
  groq: 'GROQ_API_KEY=gsk_…',
  local: 'LLM_BASE_URL=http://localhost:11434/v1\nLLM_MODEL=…',
} as const;

export default async function Connect(): Promise<ReactNode> {
  const [t, { model }] = await Promise.all([getTranslations('connect'), api(ROUTES.lobby)]);
  return (
    <Shell>
      <article className="mx-auto max-w-2xl space-y-5">
        <h1 className="font-title text-4xl font-bold">{t('title')}</h1>
        <p className="rounded-xl border border-rule bg-panel p-4">
          {model ? t('nowModel', { model }) : t('nowScripted')}
        </p>
        <p className="prose-story">
          {t.rich('how', { code: (text) => <code className="font-mono text-[0.85em]">{text}</code> })}
        </p>
        {(['openRouter', 'groq', 'local'] as const).map((way) => (
          <section key={way}>
            <h2 className="font-title text-2xl font-bold">{t(`${way}Title`)}</h2>
            <p className="text-soft">{t(`${way}Text`)}</p>
            <pre className="mt-2 rounded-lg bg-raised p-3 font-mono text-xs whitespace-pre-wrap">
              {WAYS[way]}
            </pre>
          </section>
        ))}
        <p className="text-soft">{t('privacy')}</p>
      </article>
    </Shell>
  );
}
