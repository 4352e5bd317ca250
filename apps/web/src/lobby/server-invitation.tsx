'use client';

import { useTranslations } from 'next-intl';
import { useState, useSyncExternalStore, useTransition, type ReactNode } from 'react';
import { CopyField } from '../tokens/copy-field.tsx';
import { codeOf } from '../ui/api-error.ts';
import { ask } from '../ui/ask.ts';
import { useTroubleText } from '../ui/wording.ts';
import { ROUTES } from '../ui/routes.ts';

const never = () => () => undefined;

export function ServerInvitation({ initial }: { initial: string | null }): ReactNode {
  const t = useTranslations('account');
  const troubleText = useTroubleText();
  const origin = useSyncExternalStore(
    never,
    () => location.origin,
    () => '',
  );
  const [code, setCode] = useState(initial);
  const [refusal, setRefusal] = useState('');
  const [waiting, start] = useTransition();
  const toggle = (): void => {
    if (waiting) return;
    start(async () => {
      try {
        setCode((await ask(code ? ROUTES.revokeServerInvitation : ROUTES.renewServerInvitation)).code);
        setRefusal('');
      } catch (error) {
        setRefusal(codeOf(error));
      }
    });
  };
  return (
    <>
      {code && <CopyField label={t('invitationLink')} text={`${origin}/welcome/${code}`} />}
      {refusal && (
        <p role="alert" className="text-bad">
          {troubleText({ code: refusal })}
        </p>
      )}
      <button type="button" className="button" aria-disabled={waiting} onClick={toggle}>
        {t(code ? 'invitationEnd' : 'invitationMake')}
      </button>
    </>
  );
}
