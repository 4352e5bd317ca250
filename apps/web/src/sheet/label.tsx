import type { Automation } from '@ai-dm/shared';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';

/** How much of a spell, feature or item the engine resolves. */
export function Label({ automation, remainder }: { automation?: Automation; remainder?: string }): ReactNode {
  const t = useTranslations('automation');
  if (!automation) return null;
  return (
    <span className="text-xs text-soft">
      <span
        title={t(`hints.${automation}`)}
        className={`rounded-full border px-1.5 whitespace-nowrap ${automation === 'automatic' ? 'border-rule' : 'border-accent text-accent'}`}
      >
        {t(automation)}
      </span>
      {remainder && ` ${t('remainder')} ${remainder}`}
    </span>
  );
}
