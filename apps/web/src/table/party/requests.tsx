import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { useTable } from '../live/use-table.ts';
import { gmOf, heroOf, isKeeper } from './people.ts';
import { useNames } from './use-names.ts';
import { deferred } from '../../ui/deferred.tsx';

const SheetButton = deferred(async () => (await import('../../gm/lens.tsx')).SheetButton);

type Answer = [label: string, command: string, input: object];

interface Props {
  text: string;
  answers: Answer[];
  urgent?: true;
  children?: ReactNode;
}

function Request({ text, answers, urgent, children }: Props): ReactNode {
  const { run, working } = useTable();
  return (
    <section
      data-urgent={urgent}
      className="flex flex-wrap items-center gap-2 rounded-xl border border-rule bg-panel px-4 py-2.5"
    >
      <p role="status" className="min-w-48 flex-1 leading-snug wrap-anywhere">
        {text}
      </p>
      {children}
      {answers.map(([label, command, input], index) => (
        <button
          key={label}
          type="button"
          className={`button ${index === 0 && answers.length > 1 ? 'button-main' : ''}`}
          disabled={working}
          onClick={() => {
            run(command, input);
          }}
        >
          {label}
        </button>
      ))}
    </section>
  );
}

/** Why the player's own hero is not theirs to play just now. */
function OwnHero(): ReactNode {
  const t = useTranslations('party.hero');
  const nameOf = useNames();
  const { view } = useTable();
  const { seatId, role } = view.table;
  const own = heroOf(view, seatId);
  if (!own || role !== 'player') return null;
  const { id: heroId, name: hero, away, controllerId } = own;
  const withdraw: Answer = [t('chooseAnother'), 'turn-down-hero', { heroId }];
  const admit: Answer = [t('bringBack'), 'admit-hero', { heroId }];
  if (away === 'unapproved')
    return (
      <Request
        text={t('unapprovedText', { hero })}
        answers={
          gmOf(view) && view.table.settings.approveHeroes
            ? [withdraw]
            : [[t('enter'), 'admit-hero', { heroId }], withdraw]
        }
      />
    );
  if (away === 'parked') return <Request text={t('parkedText', { hero })} answers={[admit]} />;
  if (controllerId === seatId) return null;
  return (
    <Request
      text={controllerId ? t('heldText', { hero, name: nameOf(controllerId) }) : t('engineText', { hero })}
      answers={[[t('takeBack'), 'hand-hero', { heroId, seatId }]]}
    />
  );
}

/** A turn has no deadline, so the fight would wait for ever. */
function AbsentPlayer(): ReactNode {
  const t = useTranslations('party.hero');
  const nameOf = useNames();
  const { view, present } = useTable();
  const { seatId, role } = view.table;
  const due = view.fight?.order.find(({ current }) => current);
  const hero = view.party.heroes.find(({ id }) => id === due?.id);
  const isHere = (seat: string): boolean => present.some(({ id }) => id === seat);
  // Until this seat is listed itself, nothing is known of the others.
  if (!hero?.controllerId || !isKeeper(view) || !isHere(seatId) || isHere(hero.controllerId)) return null;
  const engine: Answer = [t('toEngine'), 'hand-hero', { heroId: hero.id }];
  return (
    <Request
      text={t('absent', { name: nameOf(hero.controllerId), hero: hero.name })}
      answers={
        role === 'spectator' ? [engine] : [[t('standIn'), 'hand-hero', { heroId: hero.id, seatId }], engine]
      }
    />
  );
}

/** What waits for this seat's word, beside the game. */
export function Requests(): ReactNode {
  const t = useTranslations('party');
  const nameOf = useNames();
  const { table, party } = useTable().view;
  return (
    <>
      {party.hostOffer === table.seatId && (
        <Request
          urgent
          text={t('hosting.offer')}
          answers={[
            [t('hosting.accept'), 'answer-host-offer', { accept: true }],
            [t('hosting.decline'), 'answer-host-offer', { accept: false }],
          ]}
        />
      )}
      {party.heroes
        .filter(({ away }) => away === 'unapproved' && table.role === 'gm')
        .map(({ id: heroId, name: hero, ownerId }) => (
          <Request
            key={heroId}
            urgent
            text={t('hero.brings', { hero, name: nameOf(ownerId) })}
            answers={[
              [t('hero.approve'), 'admit-hero', { heroId }],
              [t('hero.turnDown'), 'turn-down-hero', { heroId }],
            ]}
          >
            <SheetButton seatId={ownerId} name={hero} />
          </Request>
        ))}
      <AbsentPlayer />
      <OwnHero />
    </>
  );
}
