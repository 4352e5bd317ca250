'use client';

import { packProblemSchema, type PackDetails, type PackFlaw } from '@ai-dm/shared';
import { useLocale, useTranslations } from 'next-intl';
import { useRouter } from 'next/navigation';
import { useState, type ReactNode } from 'react';
import { becomeGuest } from '../server/actions.ts';
import { ApiError } from '../ui/api-error.ts';
import { ask } from '../ui/ask.ts';
import { DeleteButton } from '../ui/delete-button.tsx';
import { FileButton } from '../ui/file-button.tsx';
import { Modal } from '../ui/modal.tsx';
import { useWork } from '../ui/use-work.tsx';
import { ROUTES } from '../ui/routes.ts';

const DETAILS = { name: 60, description: 500, author: 100, license: 100 } as const;

function DetailsForm({ pack, close }: { pack?: PackDetails & { id: string }; close: () => void }): ReactNode {
  const [t, language, router] = [useTranslations('homebrew.pack'), useLocale(), useRouter()];
  const { working, alert, work } = useWork();
  return (
    <form
      className="space-y-3"
      onSubmit={(event) => {
        event.preventDefault();
        const details = Object.fromEntries(new FormData(event.currentTarget));
        work(async () => {
          if (pack) {
            await ask(ROUTES.describePack, pack.id, details);
            router.refresh();
          } else {
            await becomeGuest();
            router.push(
              `/homebrew/packs/${(await ask(ROUTES.createPack, '', { ...details, language })).packId}`,
            );
          }
          close();
        });
      }}
    >
      {(['name', 'description', 'author', 'license'] as const).map((key) => (
        <label key={key} className="block">
          <span className="font-bold">{t(key)}</span>
          <input
            name={key}
            required={key === 'name'}
            maxLength={DETAILS[key]}
            defaultValue={pack?.[key]}
            className="field mt-1"
          />
        </label>
      ))}
      {alert}
      <button className="button button-main" disabled={working}>
        {t('save')}
      </button>
    </form>
  );
}

/** Makes a pack, or changes what one says of itself. */
export function DetailsButton({ pack }: { pack?: PackDetails & { id: string } }): ReactNode {
  const title = useTranslations('homebrew.pack')(pack ? 'details' : 'new');
  return (
    <Modal
      title={title}
      trigger={
        <button type="button" className="button">
          {title}
        </button>
      }
    >
      {(close) => <DetailsForm pack={pack} close={close} />}
    </Modal>
  );
}

/** Runs a request, and keeps the flaws for which a pack is refused. */
function useFlaws(): [ReactNode, <Result>(request: Promise<Result>) => Promise<Result>] {
  const t = useTranslations('homebrew.pack');
  const [flaws, setFlaws] = useState<PackFlaw[]>([]);
  return [
    flaws.length > 0 && (
      <ul
        key="flaws"
        className="w-full space-y-1.5 border-l-2 border-bad pl-3 text-sm leading-snug wrap-anywhere"
      >
        {flaws.map(({ entry, field, reason }, index) => (
          <li key={index}>
            <b>{entry || t('file')}</b> {field && <code className="text-xs text-soft">{field}</code>}
            <span lang="en" className="block">
              {reason}
            </span>
          </li>
        ))}
      </ul>
    ),
    (request) => {
      setFlaws([]);
      return request.catch((error: unknown) => {
        if (error instanceof ApiError) setFlaws(packProblemSchema.parse(error.problem).flaws ?? []);
        throw error;
      });
    },
  ];
}

export function ImportButton(): ReactNode {
  const [t, router] = [useTranslations('homebrew.pack'), useRouter()];
  const { working, alert, work } = useWork();
  const [flaws, watched] = useFlaws();
  return (
    <>
      <FileButton
        accept=".json,application/json"
        disabled={working}
        onFile={(file) => {
          work(async () => {
            await becomeGuest();
            router.push(`/homebrew/packs/${(await watched(ask(ROUTES.importPack, '', file))).id}`);
          });
        }}
      >
        {t('import')}
      </FileButton>
      {alert && <div className="w-full">{alert}</div>}
      {flaws}
    </>
  );
}

export function DeletePack({ id, name }: { id: string; name: string }): ReactNode {
  const [t, router] = [useTranslations('homebrew.pack'), useRouter()];
  return (
    <DeleteButton
      label={t('delete')}
      warning={t('deleteWarning', { name })}
      onDelete={async () => {
        await ask(ROUTES.deletePack, id);
        router.push('/homebrew');
      }}
    />
  );
}

export function RemoveEntry({ pack, id }: { pack: string; id: string }): ReactNode {
  const [t, router] = [useTranslations('homebrew.pack'), useRouter()];
  const [flaws, watched] = useFlaws();
  return (
    <>
      <DeleteButton
        label={t('removeEntry')}
        warning={t('removeWarning')}
        onDelete={async () => {
          await watched(ask(ROUTES.removeEntry, pack, { id }));
          router.push(`/homebrew/packs/${pack}`);
        }}
      />
      {flaws}
    </>
  );
}
