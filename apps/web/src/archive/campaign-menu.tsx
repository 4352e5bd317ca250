'use client';

import { API_PREFIX } from '@ai-dm/shared';
import { useTranslations } from 'next-intl';
import { useRouter } from 'next/navigation';
import { useEffect, useState, type ReactNode } from 'react';
import { GiChest, GiQuillInk, GiWhiteBook } from 'react-icons/gi';
import { LuDownload, LuEllipsis } from 'react-icons/lu';
import { ask } from '../ui/ask.ts';
import { DeleteButton } from '../ui/delete-button.tsx';
import { Modal } from '../ui/modal.tsx';
import { dropStored } from './traces.ts';
import { ROUTES } from '../ui/routes.ts';

interface Props {
  id: string;
  title: string;
}

const DOWNLOADS = [
  { name: 'epub', route: ROUTES.storyAsEpub, Icon: GiWhiteBook },
  { name: 'markdown', route: ROUTES.storyAsMarkdown, Icon: GiQuillInk },
  { name: 'file', route: ROUTES.exportCampaign, Icon: GiChest },
] as const;

function Choices({ id, title }: Props): ReactNode {
  const t = useTranslations('archive');
  const router = useRouter();
  // A campaign that cannot be shown can still be saved or deleted.
  const [hosted, setHosted] = useState(true);
  useEffect(() => {
    ask(ROUTES.view, id).then(
      ({ table }) => {
        setHosted(table.host);
      },
      () => undefined,
    );
  }, [id]);
  return (
    <div className="space-y-3">
      {DOWNLOADS.filter(({ route }) => hosted || route.access === 'seat').map(({ name, route, Icon }) => (
        <a
          key={name}
          href={API_PREFIX + route.path.replace(':id', id)}
          download
          className="flex items-center gap-4 rounded-xl border border-rule bg-panel p-3 transition-colors hover:border-accent"
        >
          <Icon aria-hidden className="size-9 shrink-0 text-accent" />
          <span className="flex-1 leading-snug">
            <span className="block font-bold">{t(name)}</span>
            <span className="text-sm text-soft">{t(`${name}Hint`)}</span>
          </span>
          <LuDownload aria-hidden className="size-5 shrink-0 text-soft" />
        </a>
      ))}
      {hosted && (
        <DeleteButton
          label={t('delete')}
          title={t('deleteTitle', { title })}
          warning={t('deleteWarning')}
          confirm={t('deleteConfirm')}
          className="text-bad"
          onDelete={async () => {
            await ask(ROUTES.deleteCampaign, id);
            dropStored(id);
            router.refresh();
          }}
        />
      )}
    </div>
  );
}

/** It sits in the corner of a campaign's card. */
export function CampaignMenu({ id, title }: Props): ReactNode {
  const label = useTranslations('archive')('open', { title });
  return (
    <Modal
      title={title}
      trigger={
        <button
          type="button"
          className="button absolute top-2.5 right-2.5 size-11 rounded-full px-0"
          aria-label={label}
          title={label}
        >
          <LuEllipsis aria-hidden className="size-5" />
        </button>
      }
    >
      {() => <Choices id={id} title={title} />}
    </Modal>
  );
}
