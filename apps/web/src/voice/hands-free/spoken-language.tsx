import { NextIntlClientProvider, type Messages } from 'next-intl';
import { useEffect, useState, type ReactNode } from 'react';
import { useTable } from '../../table/live/use-table.ts';
import { Session, type SessionProps } from './session.tsx';
import { allTexts } from '../../ui/all-texts.tsx';

/** The voice and the transcription use the table's language, whatever the page's is. */
export function SessionInTableLanguage({ phase, onChange }: SessionProps): ReactNode {
  const { language } = useTable().view.table;
  const [messages, setMessages] = useState<Messages>();
  useEffect(() => {
    allTexts(language).then(setMessages, () => {
      onChange({ phase: 'off', trouble: { code: 'unreachable' } });
    });
  }, [language, onChange]);
  return (
    messages && (
      <NextIntlClientProvider locale={language} messages={messages}>
        <Session phase={phase} onChange={onChange} />
      </NextIntlClientProvider>
    )
  );
}
