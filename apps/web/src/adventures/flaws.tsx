import type { Flaw } from '@ai-dm/shared';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';

export function Flaws({ flaws }: { flaws: Flaw[] }): ReactNode {
  const t = useTranslations('author.flaws');
  return (
    <ul className="space-y-2 wrap-anywhere">
      {flaws.map(({ code, path, reason }, index) => (
        <li key={index}>
          <strong>{t(code)}</strong> <code className="text-xs">{path}</code>
          <span lang="en" className="block text-sm text-soft">
            {reason}
          </span>
        </li>
      ))}
    </ul>
  );
}
