import { valueAt } from '@ai-dm/shared';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Faction } from './faction.tsx';
import { Figures } from './figures.tsx';
import { JsonEditor } from './json-editor.tsx';
import { Texts } from './text.tsx';
import { useDesk } from './use-desk.ts';
import { ROUTES } from '../ui/routes.ts';

/** One entry of the file: its texts, its figures, and the ways to change it. */
export function Part({ path, removable = false }: { path: string[]; removable?: boolean }): ReactNode {
  const t = useTranslations('author');
  const { file, changes, change, send } = useDesk();
  const value = valueAt(file, path);
  const part = path.join('.');
  return (
    <div className="space-y-3">
      <Figures path={path} />
      {path[0] === 'factions' ? <Faction path={path} /> : <Texts path={path} />}
      <div className="flex flex-wrap items-center gap-1">
        <button
          type="button"
          className="button-quiet text-accent"
          disabled={changes.length > 0}
          title={changes.length > 0 ? t('saveFirst') : undefined}
          onClick={() => {
            send(ROUTES.regeneratePart, { part });
          }}
        >
          {t('regenerate')}
        </button>
        {typeof value === 'object' && (
          <JsonEditor
            title={part}
            trigger={t('mechanics')}
            value={value}
            onApply={(next) => {
              change(path, next);
            }}
          />
        )}
        {removable && (
          <button
            type="button"
            className="button-quiet ml-auto"
            onClick={() => {
              change(path, null);
            }}
          >
            {t('remove')}
          </button>
        )}
      </div>
    </div>
  );
}
