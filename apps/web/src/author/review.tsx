import { GUESSES, type Guess } from '@ai-dm/shared';
import { useTranslations } from 'next-intl';
import { useRouter } from 'next/navigation';
import { useId, type ReactNode } from 'react';
import { ask } from '../ui/ask.ts';
import { useWork } from '../ui/use-work.tsx';
import { useDesk } from './use-desk.ts';
import { ROUTES } from '../ui/routes.ts';

/** A longer list starts folded, so that the few weighty guesses are seen first. */
const MOST_UNFOLDED = 4;

type OnOpen = (path: string) => void;

function Entry({
  guess: { code, path, subject, chosen, page },
  onOpen,
}: {
  guess: Guess;
  onOpen: OnOpen;
}): ReactNode {
  const t = useTranslations('adaptation');
  const id = useId();
  return (
    <li className="flex items-baseline gap-3 py-1">
      <p id={id} className="min-w-0 flex-1 font-story wrap-anywhere">
        {t(`guesses.${code}.line`, { subject, chosen, count: Number(chosen) })}{' '}
        {page && <span className="text-sm whitespace-nowrap text-soft">{t('page', { page })}</span>}
      </p>
      {path.includes('.') || path === 'opening' ? (
        <button
          type="button"
          className="button-quiet shrink-0 text-accent"
          aria-describedby={id}
          onClick={() => {
            onOpen(path);
          }}
        >
          {t('open')}
        </button>
      ) : null}
    </li>
  );
}

/** What was guessed when the adventure was drafted from a text, and its owner's approval. */
export function Review({ onOpen }: { onOpen: OnOpen }): ReactNode {
  const t = useTranslations('adaptation');
  const router = useRouter();
  const { card, manuscript, changes } = useDesk();
  const { working, alert, work } = useWork();
  const { guesses, revision } = manuscript;
  const approve = async (): Promise<void> => {
    await ask(ROUTES.approveAdventure, card.id, { revision });
    router.push(`/adventures/${card.id}`);
  };
  return (
    <div className="mx-auto max-w-3xl space-y-4">
      <p className="text-soft">{t('reviewLead', { count: guesses.length })}</p>
      <div className="divide-y divide-rule border-y border-rule">
        {GUESSES.map((code) => {
          const some = guesses.filter((guess) => guess.code === code);
          return (
            some.length > 0 && (
              <details key={code} open={some.length <= MOST_UNFOLDED} className="py-1">
                <summary className="py-2 font-title text-xl font-bold">
                  {t(`guesses.${code}.title`)}{' '}
                  {some.length > 1 && (
                    <span className="text-base font-normal text-soft">({some.length})</span>
                  )}
                </summary>
                <ul className="pb-2">
                  {some.map((guess, index) => (
                    <Entry key={index} guess={guess} onOpen={onOpen} />
                  ))}
                </ul>
              </details>
            )
          );
        })}
      </div>
      {alert}
      {card.adapted?.approved === false && (
        <div className="flex flex-wrap items-center gap-x-5 gap-y-2">
          <button
            type="button"
            className="button button-main min-h-13 px-8 text-xl"
            disabled={working || changes.length > 0}
            onClick={() => {
              work(approve);
            }}
          >
            {t('approve')}
          </button>
          {changes.length > 0 && <p className="text-sm text-soft">{t('saveFirst')}</p>}
        </div>
      )}
    </div>
  );
}
