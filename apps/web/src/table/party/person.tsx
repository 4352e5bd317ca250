import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { GiPerson, GiWizardFace } from 'react-icons/gi';
import { LuEllipsis, LuEye } from 'react-icons/lu';
import { Modal } from '../../ui/modal.tsx';
import { Portrait } from '../../ui/portrait.tsx';
import { VoiceMarks } from '../../voice/channel/marks.tsx';
import { useTable } from '../live/use-table.ts';
import { HeroActions } from './hero-actions.tsx';
import { heroOf, type Seat } from './people.ts';
import { SeatActions } from './seat-actions.tsx';
import { useNames } from './use-names.ts';

const ICONS = { gm: GiWizardFace, player: GiPerson, spectator: LuEye };

export function Person({ seat }: { seat: Seat }): ReactNode {
  const t = useTranslations('party');
  const health = useTranslations('fight.health');
  const nameOf = useNames();
  const { view, present } = useTable();
  const { id, role } = seat;
  const mine = id === view.table.seatId;
  const presence = present.find((other) => other.id === id);
  const here = mine || presence !== undefined;
  const hero = heroOf(view, id);
  const dueId = view.party.waitingFor?.id ?? view.fight?.order.find(({ current }) => current)?.id;
  const due = view.party.heroes.some((each) => each.id === dueId && each.controllerId === id);
  const Icon = ICONS[role];
  const titles = [
    mine && t('seat.you'),
    seat.host && t('seat.host'),
    view.party.hostOffer === id && t('hosting.asked'),
    role !== 'player' && t(`seat.${role}`),
    !here && t('seat.away'),
    !mine && presence?.typing && t('seat.typing'),
  ];
  const facts = hero
    ? [
        hero.name,
        hero.health && health(hero.health),
        hero.away && t(`hero.${hero.away}`),
        hero.controllerId === null && t('hero.byEngine'),
        hero.controllerId && hero.controllerId !== id && t('hero.by', { name: nameOf(hero.controllerId) }),
      ]
    : [role === 'player' && t('hero.choosing')];
  return (
    <li>
      <Modal
        title={nameOf(id)}
        trigger={
          <button
            type="button"
            data-present={here}
            className={`flex w-full items-center gap-3 rounded-xl border px-2 py-1.5 text-left hover:bg-raised ${due ? 'border-accent' : 'border-transparent'}`}
          >
            <span className="relative flex shrink-0">
              {hero ? (
                <Portrait
                  of={hero.portrait}
                  className={`size-11 ${hero.away ? 'opacity-50 grayscale' : ''}`}
                />
              ) : (
                <Icon aria-hidden className="size-11 rounded-full bg-raised p-2.5 text-soft" />
              )}
              <span
                className={`absolute right-0 bottom-0 size-3 rounded-full ring-2 ring-panel ${here ? 'bg-good' : 'border border-edge bg-panel'}`}
              />
            </span>
            <span className="min-w-0 flex-1 leading-tight wrap-anywhere">
              <b>{nameOf(id)}</b>{' '}
              <span className="text-xs text-soft">{titles.filter(Boolean).join(' · ')}</span>
              <span className="block text-sm leading-tight text-soft">
                {due && <b className="text-accent">{t('seat.due')} · </b>}
                {facts.filter(Boolean).join(' · ')}
              </span>
            </span>
            <VoiceMarks seatId={id} />
            <LuEllipsis aria-hidden className="size-5 shrink-0 text-soft" />
          </button>
        }
      >
        {(close) => (
          <div className="space-y-5">
            {hero && <HeroActions hero={hero} onDone={close} />}
            <SeatActions seat={seat} onDone={close} />
          </div>
        )}
      </Modal>
    </li>
  );
}
