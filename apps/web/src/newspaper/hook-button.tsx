import { NEWSPAPER_LIMITS, type Hook, type HookStatus } from '@ai-dm/shared';
import { useTranslations } from 'next-intl';
import { useRouter } from 'next/navigation';
import { useState, type ReactNode } from 'react';
import { ApiError } from '../ui/api-error.ts';
import { ask } from '../ui/ask.ts';
import { useWork } from '../ui/use-work.tsx';
import { ROUTES } from '../ui/routes.ts';

const TAKE_HOOK = { ...ROUTES.command, path: ROUTES.command.path.replace(':name', 'take-hook') };

interface Props {
  campaignId: string;
  hook: Hook;
  status: HookStatus;
}

export function HookButton({ campaignId, hook, status }: Props): ReactNode {
  const t = useTranslations('newspaper');
  const router = useRouter();
  const { working, alert, work } = useWork();
  const [full, setFull] = useState(false);
  const take = async (): Promise<void> => {
    try {
      await ask(TAKE_HOOK, campaignId, { hookId: hook.id });
    } catch (error) {
      if (!(error instanceof ApiError && error.problem.code === 'not-legal')) throw error;
      // Otherwise another player was first, which the fresh page shows.
      setFull(error.problem.limit !== undefined);
    }
    router.refresh();
  };
  return (
    <div className="mt-1.5 text-left font-sans text-sm hyphens-none print:hidden">
      {status === 'offered' && (
        <button
          type="button"
          className="button min-h-10 text-accent"
          aria-label={t('takeNamed', { title: hook.title })}
          disabled={working}
          onClick={() => {
            work(take);
          }}
        >
          {t('take')}
        </button>
      )}
      <p
        role="status"
        className={status === 'open' || status === 'done' ? 'font-bold text-good' : 'text-soft'}
      >
        {status === 'offered' ? full && t('full', { most: NEWSPAPER_LIMITS.openHooks }) : t(`hook.${status}`)}
      </p>
      {alert}
    </div>
  );
}
