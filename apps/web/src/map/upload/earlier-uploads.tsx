import type { OutputOf } from '@ai-dm/shared';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { ask } from '../../ui/ask.ts';
import { DeleteButton } from '../../ui/delete-button.tsx';
import { ROUTES } from '../../ui/routes.ts';

interface Props {
  library: OutputOf<'listUploads'>;
  onChoose: (uploadId: string) => void;
  onDeleted: () => void;
}

const inMegabytes = (bytes: number): number => Math.ceil((10 * bytes) / 2 ** 20) / 10;

export function EarlierUploads({ library, onChoose, onDeleted }: Props): ReactNode {
  const t = useTranslations('mapUpload');
  const { items, usedBytes, storageMegabytes } = library;
  return (
    <section className="space-y-1">
      <h3 className="eyebrow">{t('earlier')}</h3>
      {items.length === 0 && <p className="text-soft">{t('none')}</p>}
      <ul className="divide-y divide-rule">
        {items.map(({ id, name, bytes }) => (
          <li key={id} className="flex items-center gap-3">
            <button
              type="button"
              className="min-h-11 min-w-0 flex-1 text-left font-title text-lg wrap-anywhere hover:text-accent"
              onClick={() => {
                onChoose(id);
              }}
            >
              {name || t('untitled')}
            </button>
            <span className="text-sm text-soft">{t('megabytes', { megabytes: inMegabytes(bytes) })}</span>
            <DeleteButton
              label={t('delete')}
              title={t('deleteTitle', { name: name || t('untitled') })}
              warning={t('deleteWarning')}
              onDelete={() => ask(ROUTES.deleteUpload, id).then(onDeleted)}
            />
          </li>
        ))}
      </ul>
      {usedBytes > 0 && (
        <p className="text-sm text-soft">
          {t('used', { used: inMegabytes(usedBytes), limit: storageMegabytes })}
        </p>
      )}
    </section>
  );
}
