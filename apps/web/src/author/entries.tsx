import { valueAt } from '@ai-dm/shared';
import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { headingOf, keysAt, textAt } from './file.ts';
import { JsonEditor } from './json-editor.tsx';
import { Part } from './part.tsx';
import { useDesk } from './use-desk.ts';

function Entry({ section, id, sought }: { section: string; id: string; sought: boolean }): ReactNode {
  const t = useTranslations('author');
  const { file, card } = useDesk();
  const [open, setOpen] = useState(sought);
  return (
    <details
      open={open}
      id={`${section}.${id}`}
      className="scroll-mt-4 rounded-xl border border-rule bg-panel"
      onToggle={(event) => {
        if (event.target === event.currentTarget) setOpen(event.currentTarget.open);
      }}
    >
      <summary className="flex min-h-11 items-center gap-3 px-4 py-2">
        <span lang={card.language} className="line-clamp-2 flex-1 font-medium wrap-anywhere">
          {headingOf(file, [section, id])}
        </span>
        <code className="text-xs text-soft max-sm:hidden">{id}</code>
      </summary>
      {open && (
        <div className="space-y-3 px-3 pb-3 sm:px-4">
          <Part path={[section, id]} removable={section !== 'defeat'} />
          {section === 'scenes' && (
            <>
              <h3 className="font-title text-xl font-bold">{t('sections.options')}</h3>
              <Entries section="options" scene={id} />
            </>
          )}
        </div>
      )}
    </details>
  );
}

/** A section of the file. Options are listed under their `scene`. */
export function Entries({
  section,
  scene,
  sought,
}: {
  section: string;
  scene?: string;
  sought?: string;
}): ReactNode {
  const t = useTranslations('author');
  const { file, change } = useDesk();
  const all = keysAt(file, [section]);
  const scenes = keysAt(file, ['scenes']);
  // An option whose scene is gone shows under the first, so that it can be mended.
  const homeOf = (id: string): string | undefined =>
    scenes.find((one) => one === textAt(file, [section, id, 'scene'])) ?? scenes[0];
  const ids = all.filter((id) => !scene || homeOf(id) === scene);
  return (
    <div className="space-y-2">
      {ids.map((id) => (
        <Entry key={id} section={section} id={id} sought={id === sought} />
      ))}
      {section !== 'defeat' && (
        <JsonEditor
          title={t('addTitle')}
          trigger={t('add')}
          taken={all}
          value={valueAt(file, [section, ids.at(-1) ?? all.at(-1) ?? '']) ?? {}}
          onApply={(value, id) => {
            change([section, id], value);
          }}
        />
      )}
    </div>
  );
}
