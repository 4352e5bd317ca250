import { ROUTES } from '@ai-dm/shared';
import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { ClosedDoor, Doorway } from '../../../../join/doorway.tsx';
import { TakeOverForm } from '../../../../join/take-over-form.tsx';
import { api, filled, unless } from '../../../../server/api.ts';

/** The link needs a press, so that a chat program's preview of it does not use it up. */
export default async function Seat({ params }: { params: Promise<{ code: string }> }): Promise<ReactNode> {
  const { code } = await params;
  const [t, link] = await Promise.all([
    getTranslations('party.link'),
    api(filled(ROUTES.previewSeatLink, code)).catch(unless('link-used')),
  ]);
  if (!link) return <ClosedDoor why="link" />;
  return (
    <Doorway table={link} eyebrow={t('here')}>
      <p className="text-soft">{t('moves')}</p>
      {link.host && <p>{t('youHost')}</p>}
      <TakeOverForm code={code} name={link.name} />
    </Doorway>
  );
}
