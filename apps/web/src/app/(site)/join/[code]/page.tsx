import { ROUTES } from '@ai-dm/shared';
import { getTranslations } from 'next-intl/server';
import { redirect } from 'next/navigation';
import type { ReactNode } from 'react';
import { Barred } from '../../../../join/barred.tsx';
import { ClosedDoor, Doorway } from '../../../../join/doorway.tsx';
import { JoinForm } from '../../../../join/join-form.tsx';
import { api, currentAccount, filled, unless } from '../../../../server/api.ts';
import { barrier } from '../../../../server/registration.ts';

export default async function Join({ params }: { params: Promise<{ code: string }> }): Promise<ReactNode> {
  const { code } = await params;
  const [t, account, invite] = await Promise.all([
    getTranslations('party.join'),
    currentAccount(),
    api(filled(ROUTES.previewInvite, code)).catch(unless('not-found')),
  ]);
  if (!invite) return <ClosedDoor why="invite" />;
  if (invite.campaignId) redirect(`/play/${invite.campaignId}`);
  const barred = await barrier();
  return (
    <Doorway table={invite} eyebrow={t('invited')}>
      {barred === 'registration-closed' ? (
        <Barred code={barred} />
      ) : (
        <JoinForm code={code} free={invite.free} knownAs={account?.guest ? undefined : account?.name} />
      )}
    </Doorway>
  );
}
