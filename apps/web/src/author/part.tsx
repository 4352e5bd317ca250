import { PROSE_KEYS, proseOf, ROUTES, valueAt } from '@ai-dm/shared';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Figures } from './figures.tsx';
import { JsonEditor } from './json-editor.tsx';
import { useDesk } from './use-desk.ts';

const RESULTS = ['outcome', 'failure', 'won', 'spared', 'fled'] as const;

function Text({ path, value }: { path: string[]; value: string }): ReactNode {
  const t = useTranslations('author');
  const { change, card } = useDesk();
  const key = PROSE_KEYS.find((known) => known === path.at(-1)) ?? 'text';
  const result = key === 'text' ? RESULTS.find((known) => known === path.at(-2)) : undefined;
  return (
    <label className="block">
      <span className="eyebrow">{t(result ? `results.${result}` : `fields.${key}`)}</span>
      <textarea
        lang={card.language}
        rows={Math.ceil(value.length / 80)}
        className="field block field-sizing-content border-rule bg-page font-story text-sm leading-relaxed"
        value={value}
        onChange={({ target }) => {
          change(path, target.value);
        }}
      />
    </label>
  );
}

/** One entry of the file: its texts, its figures, and the ways to change it. */
export function Part({ path, removable = false }: { path: string[]; removable?: boolean }): ReactNode {
  const t = useTranslations('author');
  const { file, changes, change, send } = useDesk();
  const value = valueAt(file, path);
  const part = path.join('.');
  return (
    <div className="space-y-3">
      <Figures path={path} />
      {proseOf(file, path).map((text) => (
        <Text key={text.path.join('.')} {...text} />
      ))}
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
