import { useEffect, useRef, useState } from 'react';
import { becomeGuest } from '../server/actions.ts';
import { ApiError } from '../ui/api-error.ts';
import { sendFile } from '../ui/send-file.ts';
import { ROUTES } from '../ui/routes.ts';

export interface Upload {
  key: number;
  name: string;
  /** Without it, the file waits for its turn. */
  share?: number;
  /** The book that it has turned out to be. */
  knownId?: string;
  error?: unknown;
  /** It also stops the sending. */
  remove: () => void;
}

export const isOpen = ({ knownId, error }: Upload): boolean => !knownId && error === undefined;

/** Sends files one after another, and goes on while other pages of the app are read. */
export function useUploads(
  megabytes: number,
  onStored: () => Promise<void>,
): { uploads: Upload[]; add: (files: File[]) => void } {
  const [uploads, setUploads] = useState<Upload[]>([]);
  const line = useRef({ count: 0, last: Promise.resolve() });

  const sending = uploads.some(isOpen);
  useEffect(() => {
    if (!sending) return;
    const warn = (event: Event): void => {
      event.preventDefault();
    };
    addEventListener('beforeunload', warn);
    return () => {
      removeEventListener('beforeunload', warn);
    };
  }, [sending]);

  function start(file: File): Upload {
    const key = line.current.count++;
    const stopping = new AbortController();
    const change = (changes: Partial<Upload>): void => {
      setUploads((all) => all.map((upload) => (upload.key === key ? { ...upload, ...changes } : upload)));
    };
    const remove = (): void => {
      stopping.abort();
      setUploads((all) => all.filter((upload) => upload.key !== key));
    };
    const upload = { key, name: file.name, remove };
    if (file.size > megabytes * 2 ** 20) return { ...upload, error: ApiError.tooLarge(megabytes) };
    const showProgress = (share: number): void => {
      change({ share });
    };
    line.current.last = line.current.last
      .then(async () => {
        showProgress(0);
        await becomeGuest();
        const { id, known } = await sendFile(ROUTES.uploadBook, file, showProgress, stopping.signal);
        await onStored();
        if (known) change({ knownId: id });
        else remove();
      })
      .catch((error: unknown) => {
        change({ error });
      });
    return upload;
  }

  return {
    uploads,
    add(files) {
      const started = files.map(start);
      setUploads((all) => [...all.filter(isOpen), ...started]);
    },
  };
}
