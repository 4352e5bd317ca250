import { useTranslations } from 'next-intl';
import dynamic from 'next/dynamic';
import { useState, type ReactNode } from 'react';
import { Modal } from '../../ui/modal.tsx';
import { useTable } from '../live/use-table.ts';
import { heroOf } from '../party/people.ts';

const NewHero = dynamic(async () => (await import('./new-hero.tsx')).NewHero);

/** At a shared table the story goes on meanwhile, so the choice is made in a dialog. */
export function JoinHero(): ReactNode {
  const t = useTranslations('party.hero');
  const { view } = useTable();
  const own = heroOf(view, view.table.seatId);
  // A hero who is turned down just vanishes from the view.
  const [proposed, propose] = useState('');
  const waiting = own?.away === 'unapproved' ? own.name : '';
  if (own && waiting !== proposed) propose(waiting);
  if (view.heroChoices.length === 0) return null;
  return (
    <section className="card mt-2">
      <p className="wrap-anywhere">{own ? t('fallen', { hero: own.name }) : t('none')}</p>
      <Modal
        title={t('choose')}
        className="sm:max-w-3xl"
        defaultOpen={!own}
        trigger={
          <button type="button" className="button button-main w-full">
            {t('choose')}
          </button>
        }
      >
        {() => (
          <>
            {proposed && <p className="mb-3 wrap-anywhere">{t('turnedDown', { hero: proposed })}</p>}
            <NewHero heroes={view.heroChoices} />
          </>
        )}
      </Modal>
    </section>
  );
}
