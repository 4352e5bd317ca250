import { LIMITS, type JournalSection, type Memory } from '@ai-dm/shared';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { LuArrowLeft } from 'react-icons/lu';
import { useTable } from '../table/live/use-table.ts';
import { ask } from '../ui/ask.ts';
import { Entries, usePages } from './entries.tsx';
import { Entry } from './entry.tsx';
import { useAnswer } from './use-answer.tsx';
import { useJournal } from './use-journal.ts';
import { ROUTES } from '../ui/routes.ts';

const FIRST = 20;
const SECTION_OF: Partial<Record<Memory['kind'], JournalSection>> = {
  person: 'people',
  place: 'places',
  faction: 'factions',
};

/** Someone may die or be renamed while their page is open. */
async function readAgain(campaignId: string, { id, kind }: Memory): Promise<Memory | null> {
  const limit = LIMITS.feedPage;
  for (let offset = 0; ; offset += limit) {
    const { items, total } = await ask(ROUTES.journal, campaignId, {
      section: SECTION_OF[kind],
      limit,
      offset,
    });
    const found = items.find((item) => item.id === id);
    if (found || offset + limit >= total) return found ?? null;
  }
}

/** What is known of a person, a place or a faction. */
export function Subject({ subject, onBack }: { subject: Memory; onBack: () => void }): ReactNode {
  const t = useTranslations('journal');
  const { campaignId } = useTable();
  const { revision } = useJournal();
  const { value: current = subject } = useAnswer(revision, () => readAgain(campaignId, subject));
  const { items: known, footer } = usePages({ about: subject.id }, FIRST);
  return (
    <section tabIndex={-1} aria-label={subject.name} className="space-y-2 outline-none">
      <button type="button" autoFocus className="button-quiet -ml-2" onClick={onBack}>
        <LuArrowLeft aria-hidden />
        {t('back')}
      </button>
      {current ? (
        <>
          <ul>
            <Entry entry={current} heading />
          </ul>
          <h2 className="eyebrow border-b border-rule pt-3 pb-1">{t('known')}</h2>
          {known &&
            (known.length > 0 ? (
              <Entries items={known} />
            ) : (
              <p className="text-sm text-soft">{t('unknown')}</p>
            ))}
          {footer}
        </>
      ) : (
        <p className="text-soft">{t('momentGone')}</p>
      )}
    </section>
  );
}
