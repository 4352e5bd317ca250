import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { LuMic, LuMicOff, LuPhoneOff } from 'react-icons/lu';
import { Modal } from '../../ui/modal.tsx';
import { deferred } from '../../ui/deferred.tsx';
import { useChannel } from './channel.tsx';
import { DoingIcon, steady } from './marks.tsx';
import { ChannelNotices } from './notices.tsx';
import { useMembers, type Member } from './use-members.ts';

const ChannelPanel = deferred(async () => (await import('./panel.tsx')).ChannelPanel);

/** On a phone, ten of them fit in one row as initials. */
function Chip({ member: { name, doing } }: { member: Member }): ReactNode {
  return (
    <span
      title={name}
      data-doing={doing}
      className={`relative flex h-6 min-w-6 items-center justify-center gap-1 rounded-full border text-xs text-ink sm:px-2 sm:text-sm ${doing === 'speaking' ? 'border-good ring-2 ring-good' : 'border-edge'}`}
    >
      <span className="sm:hidden">{/^.{1,2}/su.exec(name)?.[0]}</span>
      <span className="max-w-24 truncate max-sm:hidden">{name}</span>
      <DoingIcon
        doing={doing}
        className={`size-3.5 max-sm:absolute max-sm:-right-0.5 max-sm:-bottom-2 max-sm:rounded-full max-sm:bg-page ${doing === 'listening' ? 'max-sm:hidden' : ''}`}
      />
    </span>
  );
}

export function ChannelStatus(): ReactNode {
  const t = useTranslations('channel');
  const { joined, muted, setMuted, leave } = useChannel();
  const members = useMembers();
  const Microphone = muted ? LuMicOff : LuMic;
  const mute = t(muted ? 'unmute' : 'mute');
  const roll = members.map(({ name, doing }) =>
    steady(doing) === 'listening' ? name : `${name} (${t(`doing.${doing}`)})`,
  );
  return (
    <>
      {members.length > 0 && (
        <div className="flex min-w-0 items-center">
          {joined && (
            <button
              type="button"
              className="button-quiet"
              aria-label={mute}
              title={mute}
              onClick={() => {
                setMuted(!muted);
              }}
            >
              <Microphone aria-hidden className={`size-5 ${muted ? 'text-bad' : 'text-good'}`} />
            </button>
          )}
          <Modal
            title={t('title')}
            preload={ChannelPanel.preload}
            trigger={
              <button type="button" className="button-quiet px-1 py-1">
                <span className="sr-only">
                  {t('title')}: {roll.join(', ')}
                </span>
                <span aria-hidden className="flex flex-wrap gap-x-0.5 gap-y-2 sm:gap-1.5">
                  {members.map((member) => (
                    <Chip key={member.id} member={member} />
                  ))}
                </span>
                {!joined && <b className="shrink-0 text-accent">{t('joinShort')}</b>}
              </button>
            }
          >
            {(close) => <ChannelPanel onJoin={close} />}
          </Modal>
          {joined && (
            <button
              type="button"
              className="button-quiet"
              aria-label={t('leave')}
              title={t('leave')}
              onClick={leave}
            >
              <LuPhoneOff aria-hidden className="size-5" />
            </button>
          )}
        </div>
      )}
      <ChannelNotices />
    </>
  );
}
