import { VOICE_LIMITS, type Language } from '@ai-dm/shared';
import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { useTable } from '../../table/live/use-table.ts';
import { isShared } from '../../table/party/people.ts';
import { ask } from '../../ui/ask.ts';
import { DeleteButton } from '../../ui/delete-button.tsx';
import { NoTranscription } from '../no-transcription.tsx';
import { VoiceSection } from '../section.tsx';
import { useServices } from '../services.tsx';
import { isTalk } from './lines.ts';
import { TalkFault, useWhoIsTranscribed } from './status.tsx';
import { useTalk } from './use-talk.ts';
import { ROUTES } from '../../ui/routes.ts';

/** The server listens for it in the table's language, which may not be the page's. */
const CALLS: Record<Language, string> = { en: 'DM', de: 'Spielleiter', 'pt-BR': 'Mestre' };

function Consent(): ReactNode {
  const t = useTranslations('talk');
  const { role, language } = useTable().view.table;
  const services = useServices();
  const { consented, consent } = useTalk();
  const provider = services?.transcription?.provider;
  return (
    <>
      {services && !provider && <NoTranscription />}
      {provider && (
        <>
          <p className="text-sm text-soft">
            {t('purpose')} {role === 'player' && t('address', { dm: CALLS[language] })}
          </p>
          <ul className="list-disc space-y-1 pl-5 text-sm leading-snug">
            <li>{t(`terms.${provider}`)}</li>
            <li>{t('terms.text', { lines: VOICE_LIMITS.talkLines })}</li>
            <li>{t('terms.room')}</li>
          </ul>
        </>
      )}
      {(provider ?? consented) && (
        <button
          type="button"
          className="button"
          onClick={() => {
            consent(!consented);
          }}
        >
          {t(consented ? 'withdraw' : 'consent')}
        </button>
      )}
    </>
  );
}

function DeleteAll(): ReactNode {
  const t = useTranslations('talk.all');
  const { campaignId } = useTable();
  const [count, setCount] = useState<number>();
  return (
    <div className="-ml-2 flex flex-wrap items-center gap-x-2">
      <DeleteButton
        label={t('label')}
        warning={t('warning')}
        onDelete={async () => {
          setCount((await ask(ROUTES.deleteTalk, campaignId, { all: true })).deleted);
        }}
      />
      <p role="status" className="text-sm">
        {count !== undefined && t('done', { count })}
      </p>
    </div>
  );
}

export function TalkSettings(): ReactNode {
  const t = useTranslations('talk');
  const { view } = useTable();
  const { feed } = useTalk();
  const who = useWhoIsTranscribed();
  // Whoever is left alone at a table can still delete what they said.
  if (!isShared(view) && !feed.some(isTalk)) return null;
  return (
    <VoiceSection title={t('title')}>
      {isShared(view) && <Consent />}
      <TalkFault />
      <p className="text-sm text-soft">{who ?? t('nobody')}</p>
      <DeleteAll />
    </VoiceSection>
  );
}
