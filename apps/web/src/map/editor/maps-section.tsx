import type { ListedMap } from '@ai-dm/shared';
import { useTranslations } from 'next-intl';
import Link from 'next/link';
import { useRouter } from 'next/navigation';
import type { ReactNode } from 'react';
import type { IconType } from 'react-icons';
import { GiQuillInk, GiRollingDices, GiTreasureMap } from 'react-icons/gi';
import { dotted, ScreenEntry, ScreenList } from '../../gm/entry.tsx';
import { CommandButton } from '../../gm/forms.tsx';
import { GmSection } from '../../gm/section.tsx';
import { useTable } from '../../table/live/use-table.ts';
import { ask } from '../../ui/ask.ts';
import { DeleteButton } from '../../ui/delete-button.tsx';
import { Modal } from '../../ui/modal.tsx';
import { deferred } from '../../ui/deferred.tsx';
import { ROUTES } from '../../ui/routes.ts';

const MapUpload = deferred(async () => (await import('../upload/map-upload.tsx')).MapUpload);
const NewMap = deferred(async () => (await import('./new-map.tsx')).NewMap);

function Listed({ map: { id: mapId, name, width, height, shown } }: { map: ListedMap }): ReactNode {
  const t = useTranslations('editor');
  const { campaignId, view } = useTable();
  const title = name || t('passing');
  return (
    <ScreenEntry
      title={title}
      marked={shown}
      note={dotted(t('shelf.squares', { width, height }), shown && t('shelf.shown'))}
    >
      {!view.fight && (
        <CommandButton command={shown ? 'put-map-away' : 'show-map'} input={{ mapId }} about={title}>
          {t(shown ? 'putAway' : 'show')}
        </CommandButton>
      )}
      <Link
        href={`/play/${campaignId}/maps/${mapId}`}
        prefetch={false}
        className="button-quiet"
        aria-label={`${t('shelf.edit')}: ${title}`}
      >
        {t('shelf.edit')}
      </Link>
      {!shown && (
        <DeleteButton
          label={t('shelf.delete')}
          title={title}
          warning={t('shelf.deleteWarning')}
          onDelete={async () => {
            await ask(ROUTES.command, [campaignId, 'delete-map'], { mapId });
          }}
        />
      )}
    </ScreenEntry>
  );
}

function Source({
  kind,
  Icon,
  children,
}: {
  kind: 'upload' | 'generate' | 'blank';
  Icon: IconType;
  children: ReactNode;
}): ReactNode {
  const t = useTranslations('editor.shelf');
  return (
    <Modal
      title={t(`titles.${kind}`)}
      className={kind === 'upload' ? 'sm:max-w-3xl' : undefined}
      preload={(kind === 'upload' ? MapUpload : NewMap).preload}
      trigger={
        <button type="button" className="button flex-col gap-0.5 px-1 py-2 text-sm">
          <Icon aria-hidden className="size-7 text-accent" />
          {t(kind)}
        </button>
      }
    >
      {() => children}
    </Modal>
  );
}

/** The leaf of the GM's screen that holds the campaign's maps. A new one opens in the editor. */
export function MapsSection(): ReactNode {
  const t = useTranslations('editor.shelf');
  const { campaignId, view } = useTable();
  const router = useRouter();
  const maps = view.maps ?? [];
  const open = (mapId: string): void => {
    router.push(`/play/${campaignId}/maps/${mapId}`);
  };
  return (
    <GmSection title={t('title')} open={maps.length > 0}>
      <ScreenList empty={t('empty')}>
        {maps.map((map) => (
          <Listed key={map.id} map={map} />
        ))}
      </ScreenList>
      <div className="grid grid-cols-3 gap-2">
        <Source kind="upload" Icon={GiTreasureMap}>
          <MapUpload campaignId={campaignId} onAdded={open} />
        </Source>
        <Source kind="generate" Icon={GiRollingDices}>
          <NewMap generated onMade={open} />
        </Source>
        <Source kind="blank" Icon={GiQuillInk}>
          <NewMap generated={false} onMade={open} />
        </Source>
      </div>
    </GmSection>
  );
}
