import { useTranslations } from 'next-intl';
import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { LuUserPlus } from 'react-icons/lu';
import { ask } from '../../ui/ask.ts';
import { useWork } from '../../ui/use-work.tsx';
import { useTable } from '../live/use-table.ts';
import { LinkField } from './link-field.tsx';
import { NameField, SeatLink } from './own-seat.tsx';
import { ROUTES } from '../../ui/routes.ts';

export function Invite(): ReactNode {
  const t = useTranslations('party.invite');
  const { campaignId, view } = useTable();
  const { work, working, alert } = useWork();
  const [code, setCode] = useState<string | null>(null);
  const call = (route: typeof ROUTES.invite | typeof ROUTES.currentInvite): void => {
    work(async () => {
      setCode((await ask<{ code: string | null }>(route, campaignId)).code);
    });
  };
  const load = useEffectEvent(() => {
    call(ROUTES.currentInvite);
  });
  // A removal ends the invite.
  useEffect(() => {
    load();
  }, [view.party.seats.length]);
  const revoke = (): void => {
    work(async () => {
      await ask(ROUTES.revokeInvite, campaignId);
      setCode(null);
    });
  };
  return (
    <div className="space-y-1.5">
      {code ? (
        <>
          <LinkField key={code} label={t('link')} path={`/join/${code}`} />
          <p className="text-sm leading-snug text-soft">
            {t('text')}{' '}
            <button type="button" className="link min-h-6" disabled={working} onClick={revoke}>
              {t('revoke')}
            </button>
          </p>
        </>
      ) : (
        <button
          type="button"
          className="button w-full"
          disabled={working}
          onClick={() => {
            call(ROUTES.invite);
          }}
        >
          <LuUserPlus aria-hidden />
          {t('make')}
        </button>
      )}
      {alert}
    </div>
  );
}

export function Invitation(): ReactNode {
  const t = useTranslations('party.invite');
  const { seatId } = useTable().view.table;
  return (
    <div className="space-y-4">
      <p className="text-soft">{t('lead')}</p>
      <NameField />
      <Invite />
      <SeatLink seatId={seatId} className="button-quiet" />
    </div>
  );
}
