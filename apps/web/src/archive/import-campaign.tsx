'use client';

import { CAMPAIGN_FILE_LIMITS, fileProblemSchema, type FileFault } from '@ai-dm/shared';
import { useTranslations } from 'next-intl';
import { useRouter } from 'next/navigation';
import { useState, type ReactNode } from 'react';
import { LuUpload } from 'react-icons/lu';
import { becomeGuest } from '../server/actions.ts';
import { ApiError } from '../ui/api-error.ts';
import { ask } from '../ui/ask.ts';
import { FileButton } from '../ui/file-button.tsx';
import { useWork } from '../ui/use-work.tsx';
import { ROUTES } from '../ui/routes.ts';

const { kilobytes, entries, depth } = CAMPAIGN_FILE_LIMITS;

/** A log shrinks to a fraction, which spares a slow line and passes a host's limit on requests. */
async function packed(file: File): Promise<File> {
  if (file.name.endsWith('.gz')) return file;
  const bytes = await new Response(file.stream().pipeThrough(new CompressionStream('gzip'))).blob();
  return new File([bytes], 'campaign.json.gz');
}

export function ImportCampaign(): ReactNode {
  const t = useTranslations('archive');
  const router = useRouter();
  const { working, alert, work } = useWork();
  const [fault, setFault] = useState<FileFault>();

  const send = async (file: File): Promise<FileFault | undefined> => {
    if (file.size > kilobytes * 1024) return 'too-large';
    await becomeGuest();
    try {
      router.push(`/play/${(await ask(ROUTES.importCampaign, '', await packed(file))).id}`);
      return undefined;
    } catch (error) {
      const found = error instanceof ApiError && fileProblemSchema.parse(error.problem).fault;
      if (!found) throw error;
      return found;
    }
  };
  return (
    <div className="mt-8 flex flex-wrap items-center gap-x-4 gap-y-2">
      <FileButton
        accept=".json,.gz,application/json"
        disabled={working}
        onFile={(file) => {
          setFault(undefined);
          work(() => send(file).then(setFault));
        }}
      >
        <LuUpload aria-hidden />
        {t('import')}
      </FileButton>
      <p role="status" className="text-soft">
        {working && t('importing')}
      </p>
      {alert}
      {fault && (
        <p role="alert" className="w-full text-bad">
          {t(`faults.${fault}`, { megabytes: kilobytes / 1024, entries, depth })} {t('nothingImported')}
        </p>
      )}
    </div>
  );
}
