import type { OutputOf } from '@ai-dm/shared';
import { useTranslations } from 'next-intl';
import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { LuHistory, LuX } from 'react-icons/lu';
import { useTable } from '../table/live/use-table.ts';
import { ask } from '../ui/ask.ts';
import { Modal } from '../ui/modal.tsx';
import { useStored } from '../ui/use-stored.ts';
import { withoutMarkdown } from './matches.ts';
import { useAnswer } from './use-answer.tsx';
import { ROUTES } from '../ui/routes.ts';

const AWAY_MS = 4 * 3_600_000;

type Recap = OutputOf<'recap'>;

function Lines({ lines }: Pick<Recap, 'lines'>): ReactNode {
  const t = useTranslations('journal.recap');
  const { language } = useTable().view.table;
  return (
    <dl className="grid items-baseline gap-x-4 sm:grid-cols-[auto_1fr] sm:gap-y-2">
      {lines.map(({ topic, text }) => (
        <div key={topic} className="contents">
          <dt className="eyebrow max-sm:mt-2">{t(`topics.${topic}`)}</dt>
          <dd lang={language} className="font-story text-[0.95rem] leading-snug wrap-anywhere">
            {withoutMarkdown(text)}
          </dd>
        </div>
      ))}
    </dl>
  );
}

/** Greets a player who returns after some hours, until the story goes on. */
export function RecapCard(): ReactNode {
  const t = useTranslations('journal.recap');
  const { campaignId, view, items, more, moves } = useTable();
  const [dismissed, dismiss] = useStored(`ai-dm:recap:${campaignId}`);
  const [recap, setRecap] = useState<Recap & { position: string }>();
  const position = `${moves} ${items.at(-1)?.id ?? ''}`;
  const begun = more || items.some(({ kind }) => kind === 'message' || kind === 'action');

  const greet = useEffectEvent(async () => {
    if (document.hidden || !begun) return;
    // The table works without it, and the journal offers it again.
    const answer = await ask(ROUTES.recap, campaignId).catch(() => undefined);
    if (answer && Date.now() - Date.parse(answer.playedAt) > AWAY_MS) setRecap({ ...answer, position });
  });
  // A tab that was left open overnight is a return too.
  useEffect(() => {
    const onReturn = (): void => void greet();
    onReturn();
    document.addEventListener('visibilitychange', onReturn);
    return () => {
      document.removeEventListener('visibilitychange', onReturn);
    };
  }, []);

  if (recap?.position !== position || recap.playedAt === dismissed || recap.lines.length === 0) return null;
  return (
    <section
      data-recap
      data-urgent={view.prompt ? true : undefined}
      aria-label={t('title')}
      className="mt-2 animate-rise rounded-2xl border border-rule bg-panel px-4 pt-2 pb-4"
    >
      <div className="flex items-center justify-between sm:mb-1">
        <h2 className="font-title text-2xl font-bold">{t('title')}</h2>
        <button
          type="button"
          className="button-quiet -mr-2"
          aria-label={t('dismiss')}
          onClick={({ currentTarget }) => {
            currentTarget.closest<HTMLElement>('[role=region]')?.focus();
            dismiss(recap.playedAt);
          }}
        >
          <LuX aria-hidden className="size-5" />
        </button>
      </div>
      <Lines lines={recap.lines} />
    </section>
  );
}

function FreshRecap(): ReactNode {
  const { campaignId } = useTable();
  const { value, notice } = useAnswer(campaignId, () => ask(ROUTES.recap, campaignId));
  return value ? <Lines lines={value.lines} /> : notice;
}

export function RecapButton(): ReactNode {
  const t = useTranslations('journal.recap');
  return (
    <Modal
      title={t('title')}
      trigger={
        <button type="button" className="button-quiet">
          <LuHistory aria-hidden />
          {t('title')}
        </button>
      }
    >
      {() => <FreshRecap />}
    </Modal>
  );
}
