import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { leaveIfGone } from '../../archive/traces.ts';
import { ask } from '../../ui/ask.ts';
import { DeleteButton } from '../../ui/delete-button.tsx';
import { useCommand } from '../live/use-command.ts';
import { useTable } from '../live/use-table.ts';
import { NameField, SeatLink } from './own-seat.tsx';
import { isKeeper, type Seat } from './people.ts';
import { useNames } from './use-names.ts';
import { ROUTES } from '../../ui/routes.ts';

const WIDE = 'button w-full';

export function SeatActions({ seat, onDone }: { seat: Seat; onDone: () => void }): ReactNode {
  const t = useTranslations('party');
  const { campaignId, view, chat, openTab } = useTable();
  const { command, working, alert } = useCommand();
  const { host } = view.table;
  const { id: seatId, role } = seat;
  const name = useNames()(seatId);
  const mine = seatId === view.table.seatId;
  const offered = view.party.hostOffer === seatId;
  const offers = [
    ['seat.play', 'change-role', { seatId, role: 'player' }, mine && role === 'spectator'],
    ['seat.stepDown', 'change-role', { seatId, role: 'player' }, mine && role === 'gm'],
    ['seat.watch', 'change-role', { seatId, role: 'spectator' }, mine && role === 'player'],
    ['seat.makePlayer', 'change-role', { seatId, role: 'player' }, !mine && host && role !== 'player'],
    ['seat.makeSpectator', 'change-role', { seatId, role: 'spectator' }, !mine && host && role === 'player'],
    ['hosting.ask', 'offer-host', { seatId }, !mine && host && !offered],
    ['hosting.withdraw', 'offer-host', {}, host && offered],
  ] as const;
  return (
    <section className="space-y-2">
      <h3 className="eyebrow border-b border-rule pb-1">{t('seat.title')}</h3>
      {mine ? (
        <NameField />
      ) : (
        <button
          type="button"
          className={WIDE}
          onClick={() => {
            // The chat would else open with an answer to another's unread whisper.
            chat.markRead();
            chat.address(seatId);
            openTab('chat');
          }}
        >
          {t('chat.whisper')}
        </button>
      )}
      {offers.map(
        ([label, action, input, shown]) =>
          shown && (
            <button
              key={label}
              type="button"
              className={WIDE}
              disabled={working}
              onClick={() => {
                command(action, input, onDone);
              }}
            >
              {t(label)}
            </button>
          ),
      )}
      {alert}
      {(mine || host) && <SeatLink seatId={seatId} className={WIDE} />}
      <div className="flex flex-wrap justify-between gap-x-2">
        {isKeeper(view) && role !== 'gm' && (
          <DeleteButton
            label={t(mine ? 'seat.becomeGm' : 'seat.makeGm')}
            warning={t('seat.gmWarning', { name })}
            onDelete={async () => {
              await ask(ROUTES.command, [campaignId, 'change-role'], { seatId, role: 'gm' });
              onDone();
            }}
          />
        )}
        {host && !mine && (
          <DeleteButton
            label={t('seat.remove')}
            warning={t('seat.removeWarning', { name })}
            className="text-bad"
            onDelete={async () => {
              await ask(ROUTES.removeSeat, [campaignId, seatId]);
            }}
          />
        )}
        {mine && !host && (
          <DeleteButton
            label={t('seat.leave')}
            warning={t('seat.leaveWarning')}
            className="text-bad"
            onDelete={async () => {
              await ask(ROUTES.leaveTable, campaignId);
              await leaveIfGone(campaignId);
            }}
          />
        )}
      </div>
      {mine && host && <p className="text-sm leading-snug text-soft">{t('hosting.stays')}</p>}
    </section>
  );
}
