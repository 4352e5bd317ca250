import { NEWSPAPER_LIMITS } from '@ai-dm/shared';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { GiCandleFlame } from 'react-icons/gi';
import { ask } from '../ui/ask.ts';
import { useWork } from '../ui/use-work.tsx';
import { ROUTES } from '../ui/routes.ts';

export function EndEvening({ campaignId, onEnded }: { campaignId: string; onEnded: () => void }): ReactNode {
  const t = useTranslations('newspaper');
  const { working, alert, work } = useWork();
  return (
    <div className="space-y-2">
      <button
        type="button"
        className="button button-main w-full"
        disabled={working}
        onClick={() => {
          work(() => ask(ROUTES.endEvening, campaignId).then(onEnded));
        }}
      >
        <GiCandleFlame aria-hidden className="size-5" />
        {t('end')}
      </button>
      <p className="text-sm text-soft">{t('endNote', { hours: NEWSPAPER_LIMITS.quietHours })}</p>
      {alert}
    </div>
  );
}
