import { MAP_LIMITS } from '@ai-dm/shared';
import { useTranslations } from 'next-intl';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { GiTreasureMap } from 'react-icons/gi';
import { LuUpload } from 'react-icons/lu';
import { ApiError } from '../../ui/api-error.ts';
import { DropZone } from '../../ui/drop-zone.tsx';
import { Progress } from '../../ui/progress.tsx';
import { sendFile } from '../../ui/send-file.ts';
import { useMapWork } from './use-map-work.ts';
import { ROUTES } from '../../ui/routes.ts';

interface Props {
  megabytes?: number;
  onStored: (uploadId: string) => void;
}

export function FileDrop({ megabytes = MAP_LIMITS.megabytes, onStored }: Props): ReactNode {
  const t = useTranslations('mapUpload');
  const { working, alert, work } = useMapWork();
  const [{ name, share }, setSending] = useState({ name: '', share: 0 });
  const stopping = useRef<AbortController>(undefined);
  useEffect(() => () => stopping.current?.abort(), []);

  function take(files: Iterable<File> | null): void {
    const [file] = files ?? [];
    if (!file || working) return;
    const { signal } = (stopping.current = new AbortController());
    const showProgress = (sent: number): void => {
      setSending({ name: file.name, share: sent });
    };
    showProgress(0);
    work(async () => {
      if (file.size > megabytes * 2 ** 20) throw ApiError.tooLarge(megabytes);
      await sendFile(ROUTES.uploadMap, file, showProgress, signal).then(
        ({ id }) => {
          onStored(id);
        },
        (error: unknown) => {
          if (!signal.aborted) throw error;
        },
      );
    });
  }

  return (
    <div className="space-y-3">
      <DropZone className="min-h-56 justify-center rounded-xl p-5" onFiles={take}>
        <GiTreasureMap aria-hidden className="size-12 text-accent" />
        <p role="status" className="font-title text-xl wrap-anywhere">
          {working ? t(share < 1 ? 'sending' : 'reading', { name }) : t('drop')}
        </p>
        {working && (
          <>
            <Progress label={t('progress')} share={share < 1 ? share : undefined} />
            <button type="button" className="button-quiet" onClick={() => stopping.current?.abort()}>
              {t('cancel')}
            </button>
          </>
        )}
        <label
          className={`button cursor-pointer has-focus-visible:outline-2 has-focus-visible:outline-accent ${working ? 'sr-only' : ''}`}
        >
          <LuUpload aria-hidden />
          {t('choose')}
          {/* It has no `accept`, since a phone would grey out the endings that it does not know. */}
          <input
            type="file"
            className="sr-only"
            aria-disabled={working}
            onChange={({ target }) => {
              take(target.files);
              target.value = '';
            }}
          />
        </label>
        {!working && <p className="max-w-md text-sm text-soft">{t('kinds', { megabytes })}</p>}
      </DropZone>
      {alert}
    </div>
  );
}
