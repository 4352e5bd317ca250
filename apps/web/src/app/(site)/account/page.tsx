import { ROUTES } from '@ai-dm/shared';
import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { DeleteAccount } from '../../../archive/delete-account.tsx';
import { AccountForm } from '../../../lobby/account-form.tsx';
import { ServerInvitation } from '../../../lobby/server-invitation.tsx';
import { Shell } from '../../../lobby/shell.tsx';
import { leave, signInWith } from '../../../server/actions.ts';
import { api, currentAccount } from '../../../server/api.ts';
import { configuredProviders } from '../../../server/auth.ts';
import { barrier } from '../../../server/registration.ts';
import { PersonalTokens } from '../../../tokens/personal-tokens.tsx';

const PROVIDER_NAMES = { github: 'GitHub', google: 'Google', discord: 'Discord' };

async function Tokens(): Promise<ReactNode> {
  const [tokens, campaigns] = await Promise.all([api(ROUTES.listTokens), api(ROUTES.listCampaigns)]);
  return <PersonalTokens initial={tokens.items} campaigns={campaigns.items} />;
}

async function Newcomers(): Promise<ReactNode> {
  const [t, { registration }, { code }] = await Promise.all([
    getTranslations('account'),
    api(ROUTES.registration),
    api(ROUTES.serverInvitation),
  ]);
  return (
    <section className="space-y-3 border-t border-rule pt-6">
      <h2 className="font-title text-2xl font-bold">{t('newcomers')}</h2>
      <p className="text-soft">{t(`registration.${registration}`)}</p>
      {registration === 'invite' && <ServerInvitation initial={code} />}
    </section>
  );
}

export default async function AccountPage({
  searchParams,
}: {
  searchParams: Promise<{ error?: string }>;
}): Promise<ReactNode> {
  const [t, refusals, account, barred, { error }] = await Promise.all([
    getTranslations('account'),
    getTranslations('refusals'),
    currentAccount(),
    barrier(),
    searchParams,
  ]);
  return (
    <Shell>
      <div className="mx-auto max-w-md space-y-4">
        {error && (
          <p role="alert" className="text-bad">
            {error === 'too-many-newcomers' ? refusals(error) : t('providerFailed')}
          </p>
        )}
        {barred && <p className="rounded-xl border border-rule bg-panel p-4">{refusals(barred)}</p>}
        {account && !account.guest ? (
          <form action={leave} className="space-y-4">
            <h1 className="font-title text-4xl font-bold">{t('title')}</h1>
            <p className="wrap-anywhere">{t('signedInAs', { name: account.email ?? account.name })}</p>
            <button className="button">{t('signOut')}</button>
          </form>
        ) : (
          <>
            <AccountForm guest={account !== undefined} mayCreate={!barred} />
            {configuredProviders().map((id) => (
              <form key={id} action={signInWith.bind(null, id)}>
                <button className="button w-full">
                  {t('continueWith', { provider: PROVIDER_NAMES[id] })}
                </button>
              </form>
            ))}
          </>
        )}
        {account?.owner && <Newcomers />}
        {account && <Tokens />}
        {account && <DeleteAccount owner={account.owner} />}
      </div>
    </Shell>
  );
}
