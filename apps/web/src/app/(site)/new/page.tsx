import { ROUTES } from '@ai-dm/shared';
import { getLocale } from 'next-intl/server';
import type { ReactNode } from 'react';
import { NewCampaignForm } from '../../../lobby/new-campaign-form.tsx';
import { Shell } from '../../../lobby/shell.tsx';
import { copyableOf } from '../../../multiverse/life-facts.tsx';
import { api, apiFor, currentAccount } from '../../../server/api.ts';
import { ownPacks } from '../../../table-packs/own-packs.ts';

export default async function NewCampaign({
  searchParams,
}: {
  searchParams: Promise<{ adventure?: string; hero?: string; pack?: string }>;
}): Promise<ReactNode> {
  const [{ adventure: id, hero, pack }, language, account, packs] = await Promise.all([
    searchParams,
    getLocale(),
    currentAccount(),
    ownPacks(),
  ]);
  const adventure = id ? await apiFor(ROUTES.adventure, id) : undefined;
  const lobby = await api(ROUTES.lobby, { language, level: adventure?.level ?? 1 });
  const library = account ? (await api(ROUTES.listCharacters, { language })).items : [];
  const family = account ? (await api(ROUTES.listLives, { language })).items : [];
  const lives = copyableOf(family).filter(({ campaign }) => campaign);
  const chosen = [...library, ...lives.filter(({ state }) => state === 'ready')].find(
    ({ id }) => id === hero,
  );
  const shelf = lives.length > 0 ? (await api(ROUTES.listAdventures)).items : [];
  const others = [
    ...(adventure ? lobby.adventures.map(({ title, level }) => ({ title, level })) : []),
    ...shelf.flatMap((card) =>
      card.playable && card.id !== adventure?.id
        ? [{ id: card.id, title: card.title, level: card.level }]
        : [],
    ),
  ];
  return (
    <Shell>
      <NewCampaignForm
        key={id}
        lobby={lobby}
        others={others}
        library={library}
        lives={lives}
        heroId={chosen?.id}
        adventure={adventure}
        packs={packs}
        packId={packs.find((each) => each.id === pack)?.id}
      />
    </Shell>
  );
}
