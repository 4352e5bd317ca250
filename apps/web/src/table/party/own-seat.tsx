import { LIMITS } from '@ai-dm/shared';
import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { ask } from '../../ui/ask.ts';
import { useWork } from '../../ui/use-work.tsx';
import { useCommand } from '../live/use-command.ts';
import { useTable } from '../live/use-table.ts';
import { LinkField } from './link-field.tsx';
import { ROUTES } from '../../ui/routes.ts';

/** It saves when the field is left. */
export function NameField(): ReactNode {
  const t = useTranslations('party.join');
  const { table, party } = useTable().view;
  const { command, alert } = useCommand();
  const name = party.seats.find(({ id }) => id === table.seatId)?.name;
  return (
    <div>
      <label>
        <b>{t('name')}</b>
        <input
          className="field mt-1"
          maxLength={LIMITS.nameCharacters}
          defaultValue={name}
          onBlur={({ target: { value } }) => {
            if (value.trim() && value.trim() !== name) command('rename-seat', { name: value });
          }}
          onKeyDown={({ key, currentTarget }) => {
            if (key === 'Enter' || key === 'Escape') currentTarget.blur();
          }}
        />
      </label>
      {alert}
    </div>
  );
}

/** Makes the link that moves a seat: one's own, or for the host a friend's. */
export function SeatLink({ seatId, className }: { seatId: string; className: string }): ReactNode {
  const t = useTranslations('party.link');
  const { campaignId, view } = useTable();
  const { work, working, alert } = useWork();
  const [code, setCode] = useState('');
  const mine = seatId === view.table.seatId;
  const make = (): void => {
    work(async () => {
      setCode((await ask(ROUTES.makeSeatLink, [campaignId, seatId])).code);
    });
  };
  return code ? (
    <div className="space-y-1.5">
      <p className="text-sm leading-snug">
        {t(mine ? 'ownText' : 'friendText', { minutes: LIMITS.seatLinkMinutes })}{' '}
        {mine && view.table.host && t('hostText')}
      </p>
      <LinkField label={t('seat')} path={`/seat/${code}`} />
    </div>
  ) : (
    <>
      <button type="button" className={className} disabled={working} onClick={make}>
        {t(mine ? 'own' : 'friend')}
      </button>
      {alert}
    </>
  );
}
