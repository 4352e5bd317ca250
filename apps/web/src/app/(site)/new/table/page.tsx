import { BLANK_ADVENTURE, ROUTES } from '@ai-dm/shared';
import { getLocale } from 'next-intl/server';
import type { ReactNode } from 'react';
import { NewTableForm, type Runnable } from '../../../../lobby/new-table-form.tsx';
import { Shell } from '../../../../lobby/shell.tsx';
import { api, currentAccount } from '../../../../server/api.ts';
import { ownPacks } from '../../../../table-packs/own-packs.ts';

export default async function NewTable({
  searchParams,
}: {
  searchParams: Promise<{ adventure?: string }>;
}): Promise<ReactNode> {
  const [{ adventure: wanted }, language, account, packs] = await Promise.all([
    searchParams,
    getLocale(),
    currentAccount(),
    ownPacks(),
  ]);
  const lobby = await api(ROUTES.lobby, { language });
  const shelf = account ? (await api(ROUTES.listAdventures)).items : [];
  const adventures: Runnable[] = [
    ...lobby.adventures,
    ...shelf.flatMap(({ id, title, level, playable, summary }) => {
      if (!playable || !summary) return [];
      const { cover, tone, deadliness, offLimits } = summary;
      return { id, title, cover, level, settings: { tone, deadliness, offLimits } };
    }),
  ];
  const firstId = (adventures.find(({ id }) => id === wanted) ?? adventures[0])?.id ?? BLANK_ADVENTURE;
  return (
    <Shell>
      <NewTableForm
        adventures={adventures}
        firstId={firstId}
        packs={packs}
        knownAs={account?.guest ? undefined : account?.name}
        highestLevel={lobby.highestLevel}
        hasModel={lobby.model !== null}
      />
    </Shell>
  );
}
