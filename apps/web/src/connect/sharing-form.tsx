import type { Connections } from '@ai-dm/shared';
import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { ask } from '../ui/ask.ts';
import { DollarsField } from '../ui/dollars-field.tsx';
import { useDollars } from '../ui/wording.ts';
import { useWork } from '../ui/use-work.tsx';
import { ROUTES } from '../ui/routes.ts';

interface Props {
  server: NonNullable<Connections['server']>;
  onChange: (connections: Connections) => void;
}

export function SharingForm({ server, onChange }: Props): ReactNode {
  const t = useTranslations();
  const dollars = useDollars();
  const { working, alert, work } = useWork();
  const [shared, setShared] = useState(server.shared);
  const [monthlyCap, setCap] = useState(server.monthlyCap);
  return (
    <form
      className="card"
      onSubmit={(event) => {
        event.preventDefault();
        work(async () => {
          onChange(await ask(ROUTES.changeSharing, '', { shared, monthlyCap }));
        });
      }}
    >
      <h2 className="font-title text-2xl font-bold">{t('connect.sharingTitle')}</h2>
      <label className="flex min-h-11 items-center gap-3">
        <input
          type="checkbox"
          className="size-6 shrink-0 accent-accent"
          checked={shared}
          onChange={({ target }) => {
            setShared(target.checked);
          }}
        />
        {t('connect.shared')}
      </label>
      <DollarsField
        label={t('connect.monthlyCap')}
        hint={t('connect.spent', { dollars: dollars(server.spentThisMonth) })}
        initial={server.monthlyCap}
        onChange={setCap}
      />
      <button
        className="button"
        disabled={working || (shared === server.shared && monthlyCap === server.monthlyCap)}
      >
        {t('common.save')}
      </button>
      {alert}
    </form>
  );
}
