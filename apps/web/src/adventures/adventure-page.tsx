'use client';

import type { AdventureCard, Flaw } from '@ai-dm/shared';
import { useTranslations } from 'next-intl';
import Link from 'next/link';
import { useRouter } from 'next/navigation';
import { useEffect, useState, type ReactNode } from 'react';
import { ask } from '../ui/ask.ts';
import { DeleteButton } from '../ui/delete-button.tsx';
import { useStored } from '../ui/use-stored.ts';
import { useWork } from '../ui/use-work.tsx';
import { BlurbCard } from './blurb-card.tsx';
import { Flaws } from './flaws.tsx';
import { Steps } from './steps.tsx';
import { isUnderWay, useJob } from './use-job.ts';
import { ROUTES } from '../ui/routes.ts';

/** Another try would end the same way. */
const FINAL = ['unsound', 'no-adventure', 'book-gone'];

function DeleteAdventure({ id }: { id: string }): ReactNode {
  const t = useTranslations('adventures');
  const router = useRouter();
  const remove = async (): Promise<void> => {
    await ask(ROUTES.deleteAdventure, id);
    router.replace('/adventures');
  };
  return (
    <DeleteButton
      label={t('delete')}
      title={t('deleteTitle')}
      warning={t('deleteText')}
      className="ml-auto"
      onDelete={remove}
    />
  );
}

function WhyUnsound({ id }: { id: string }): ReactNode {
  const [flaws, setFlaws] = useState<Flaw[]>([]);
  useEffect(() => {
    ask(ROUTES.manuscript, id).then(
      (manuscript) => {
        setFlaws(manuscript.flaws);
      },
      () => undefined,
    );
  }, [id]);
  return <Flaws flaws={flaws} />;
}

export function AdventurePage({ initial }: { initial: AdventureCard }): ReactNode {
  const t = useTranslations('adventures');
  const adaptation = useTranslations('adaptation');
  const asGm = useTranslations('gm.lobby')('link');
  const router = useRouter();
  const { card, setCard, lost } = useJob(initial);
  const { working, alert, work } = useWork();
  const { id, summary, sequelTo, prompt, title, failure, imported, adapted } = card;
  const [, setWish] = useStored(`ai-dm:wish:${sequelTo ?? ''}`);
  const button = (text: string, main: boolean, task: () => Promise<void>): ReactNode => (
    <button
      type="button"
      className={`button ${main ? 'button-main' : ''}`}
      disabled={working}
      onClick={() => {
        work(task);
      }}
    >
      {text}
    </button>
  );
  const retry = (tablesOnly: boolean) => async (): Promise<void> => {
    setCard(await ask(ROUTES.retryJob, id, { tablesOnly }));
  };

  const isFinal = failure !== null && FINAL.includes(failure.cause);

  if (summary && !card.playable)
    return (
      <div className="mx-auto max-w-3xl">
        <BlurbCard card={card} summary={summary}>
          <p className="border-l-2 border-accent pl-3">
            <strong>{adaptation('unapproved')}</strong> {adaptation('spoilers')}
          </p>
          {alert}
          <div className="flex flex-wrap items-center gap-3">
            <Link href={`/adventures/${id}/manuscript`} className="button button-main">
              {adaptation('toReview')}
            </Link>
            {button(adaptation('approveUnread'), false, async () => {
              setCard(await ask(ROUTES.approveAdventure, id, {}));
            })}
            <DeleteAdventure id={id} />
          </div>
        </BlurbCard>
      </div>
    );

  if (summary)
    return (
      <div className="mx-auto max-w-3xl">
        <BlurbCard card={card} summary={summary}>
          {alert}
          <div className="flex flex-wrap items-center gap-3">
            {sequelTo &&
              button(t('playOn'), true, async () => {
                await ask(ROUTES.beginSequel, sequelTo, { adventureId: id });
                router.push(`/play/${sequelTo}`);
              })}
            <Link
              href={`/new?adventure=${id}`}
              className={`button ${sequelTo ? '' : 'button-main px-10 text-xl'}`}
            >
              {t(sequelTo ? 'playFresh' : 'play')}
            </Link>
            <Link href={`/new/table?adventure=${id}`} className="button">
              {asGm}
            </Link>
            <Link href={`/adventures/${id}/manuscript`} className="button">
              {t('open')}
            </Link>
            <DeleteAdventure id={id} />
          </div>
        </BlurbCard>
      </div>
    );

  return (
    <section className="mx-auto max-w-xl space-y-5">
      <h1 className="font-title text-4xl font-bold">
        {adapted && !failure
          ? adaptation('making')
          : t(failure ? 'statuses.failed' : imported ? 'checking' : 'making')}
      </h1>
      {(prompt || title) && (
        <blockquote className="prose-story border-l-2 border-accent pl-4 whitespace-pre-line italic">
          {prompt || title}
        </blockquote>
      )}
      {failure && (
        <div role="alert" className="space-y-3">
          <p className={failure.cause === 'cancelled' ? '' : 'text-bad'}>{t(`failures.${failure.cause}`)}</p>
          {failure.cause === 'unsound' && <WhyUnsound id={id} />}
        </div>
      )}
      {failure?.cause !== 'no-adventure' && (
        <div className="card">
          <Steps card={card} />
        </div>
      )}
      {isUnderWay(card) && <p className="text-sm text-soft">{t(lost ? 'lost' : 'mayLeave')}</p>}
      {alert}
      <div className="flex flex-wrap items-center gap-3">
        {isUnderWay(card) ? (
          button(t('cancel'), false, async () => {
            setCard(await ask(ROUTES.cancelJob, id));
          })
        ) : (
          <>
            {!isFinal && button(t('retry'), true, retry(false))}
            {!isFinal &&
              !imported &&
              button(adapted ? adaptation('finishByCode') : t('finishByTables'), false, retry(true))}
            <Link
              href={
                adapted ? '/adventures/adapt' : sequelTo ? `/adventures?sequel=${sequelTo}` : '/adventures'
              }
              className="button"
              onClick={() => {
                if (prompt) setWish(prompt);
              }}
            >
              {adapted ? adaptation('again') : t(imported ? 'back' : 'reword')}
            </Link>
            <DeleteAdventure id={id} />
          </>
        )}
      </div>
    </section>
  );
}
