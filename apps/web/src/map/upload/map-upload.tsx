'use client';

import { useTranslations } from 'next-intl';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { LuArrowLeft } from 'react-icons/lu';
import { useAnswer } from '../../journal/use-answer.tsx';
import { ask } from '../../ui/ask.ts';
import { DraftForm } from './draft-form.tsx';
import { EarlierUploads } from './earlier-uploads.tsx';
import { FileDrop } from './file-drop.tsx';
import { ROUTES } from '../../ui/routes.ts';

interface Props {
  campaignId: string;
  onAdded: (mapId: string) => void;
}

function Choice({ onChoose }: { onChoose: (uploadId: string) => void }): ReactNode {
  const [deleted, setDeleted] = useState(0);
  const { value: library, notice } = useAnswer(String(deleted), () => ask(ROUTES.listUploads));
  return (
    <>
      <FileDrop megabytes={library?.fileMegabytes} onStored={onChoose} />
      {library && (
        <EarlierUploads
          library={library}
          onChoose={onChoose}
          onDeleted={() => {
            setDeleted((count) => count + 1);
          }}
        />
      )}
      {notice}
    </>
  );
}

function Chosen({ uploadId, onBack, ...rest }: Props & { uploadId: string; onBack: () => void }): ReactNode {
  const t = useTranslations('mapUpload');
  const { value: draft, notice } = useAnswer(uploadId, () => ask(ROUTES.uploadedMap, uploadId));
  const back = useRef<HTMLButtonElement>(null);
  // What had the focus has just gone.
  useEffect(() => back.current?.focus(), []);
  return (
    <div className="space-y-2">
      <button ref={back} type="button" className="button-quiet -ml-2" onClick={onBack}>
        <LuArrowLeft aria-hidden />
        {t('another')}
      </button>
      {draft && <DraftForm {...rest} draft={draft} />}
      {notice}
    </div>
  );
}

/** From a file or an earlier upload, through a preview, to a map of the campaign. */
export function MapUpload(props: Props): ReactNode {
  const [uploadId, setUploadId] = useState<string>();
  return (
    <div className="space-y-5">
      {uploadId ? (
        <Chosen
          {...props}
          uploadId={uploadId}
          onBack={() => {
            setUploadId(undefined);
          }}
        />
      ) : (
        <Choice onChoose={setUploadId} />
      )}
    </div>
  );
}
