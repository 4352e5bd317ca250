'use client';

import { API_PREFIX, LIMITS, type CampaignSummary, type OutputOf, type PersonalToken } from '@ai-dm/shared';
import { useTranslations } from 'next-intl';
import { useRef, useState, useSyncExternalStore, type ReactNode } from 'react';
import { ask } from '../ui/ask.ts';
import { CopyField } from './copy-field.tsx';
import { NewToken } from './new-token.tsx';
import { TokenForm } from './token-form.tsx';
import { TokenRow } from './token-row.tsx';
import { ROUTES } from '../ui/routes.ts';

const unchanging = (): (() => void) => () => undefined;

interface Props {
  initial: PersonalToken[];
  campaigns: CampaignSummary[];
}

export function PersonalTokens({ initial, campaigns }: Props): ReactNode {
  const t = useTranslations('tokens');
  const [tokens, setTokens] = useState(initial);
  const [asking, setAsking] = useState(false);
  const [made, setMade] = useState<OutputOf<'createToken'>>();
  const heading = useRef<HTMLHeadingElement>(null);
  const origin = useSyncExternalStore(
    unchanging,
    () => location.origin,
    () => '',
  );
  const address = origin + API_PREFIX + ROUTES.mcp.path;

  function close(): void {
    setAsking(false);
    setMade(undefined);
    heading.current?.focus();
  }

  return (
    <section className="mt-10 space-y-3 border-t border-rule pt-6">
      <h2 ref={heading} tabIndex={-1} className="font-title text-2xl font-bold outline-none">
        {t('title')}
      </h2>
      <p className="text-soft">{t('lead')}</p>
      <CopyField label={t('address')} text={address} />
      {made ? (
        <NewToken name={made.name} token={made.token} address={address} onDone={close} />
      ) : asking ? (
        <TokenForm
          campaigns={campaigns}
          onCancel={close}
          onMade={(token) => {
            setAsking(false);
            setMade(token);
            setTokens((others) => [token, ...others]);
          }}
        />
      ) : (
        <div className="flex flex-wrap items-center gap-x-4 gap-y-2">
          <button
            type="button"
            className="button"
            disabled={tokens.length >= LIMITS.personalTokens}
            onClick={() => {
              setAsking(true);
            }}
          >
            {t('new')}
          </button>
          <p className="text-sm text-soft">
            {t('count', { count: tokens.length, limit: LIMITS.personalTokens })}
          </p>
        </div>
      )}
      <ul className="divide-y divide-rule empty:hidden">
        {tokens.map((token) => (
          <TokenRow
            key={token.id}
            token={token}
            campaigns={campaigns}
            onRevoke={async () => {
              await ask(ROUTES.revokeToken, token.id);
              setTokens((all) => all.filter(({ id }) => id !== token.id));
              if (made?.id === token.id) setMade(undefined);
            }}
          />
        ))}
      </ul>
    </section>
  );
}
