import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';

export function Section({ title, children }: { title: string; children: ReactNode[] }): ReactNode {
  if (children.length === 0) return null;
  return (
    <section>
      <h2 className="eyebrow mb-1.5 border-b border-rule pb-1">{title}</h2>
      <ul className="space-y-2">{children}</ul>
    </section>
  );
}

export function Entry({
  name,
  aside,
  summary,
  narrated,
}: {
  name: string;
  aside?: string;
  summary: string;
  narrated?: boolean;
}): ReactNode {
  const t = useTranslations('sheet');
  return (
    <li className="leading-tight wrap-anywhere">
      <p className="flex justify-between gap-3">
        <span className="font-medium">{name}</span>
        <span className="shrink-0 text-sm text-soft">{aside}</span>
      </p>
      <p className="text-sm leading-tight text-soft">
        {summary} {narrated && <em>{t('narrated')}</em>}
      </p>
    </li>
  );
}
