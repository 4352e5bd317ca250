import {
  isPlainPicture,
  isRefusal,
  MAP_LIMITS,
  mapFromDraft,
  uploadChoicesSchema,
  type OutputOf,
} from '@ai-dm/shared';
import { useTranslations } from 'next-intl';
import { useId, useMemo, useState, type ReactNode } from 'react';
import { LuInfo } from 'react-icons/lu';
import { ask } from '../../ui/ask.ts';
import { Checkbox } from '../../ui/checkbox.tsx';
import { Preview } from './preview.tsx';
import { useMapWork } from './use-map-work.ts';
import { ROUTES } from '../../ui/routes.ts';

interface Props {
  campaignId: string;
  draft: OutputOf<'uploadedMap'>;
  onAdded: (mapId: string) => void;
}

export function DraftForm({ campaignId, draft, onAdded }: Props): ReactNode {
  const t = useTranslations('mapUpload');
  const { working, alert, work } = useMapWork();
  const hintId = useId();
  const [name, setName] = useState(draft.map.name || t('untitled'));
  const [outlines, setOutlines] = useState(false);
  const [openDoors, setOpenDoors] = useState(false);
  const [across, setAcross] = useState<string>();
  const chosen = useMemo(() => {
    const squaresAcross = across === undefined ? undefined : Number(across);
    const { data: choices } = uploadChoicesSchema.safeParse({ outlines, openDoors, squaresAcross });
    const map = choices && mapFromDraft(draft, choices);
    return map && !isRefusal(map) ? { choices, map } : undefined;
  }, [draft, outlines, openDoors, across]);

  return (
    <form
      className="space-y-4"
      onSubmit={(event) => {
        event.preventDefault();
        if (!chosen) return;
        const input = { ...chosen.choices, uploadId: draft.id, name: name.trim() || t('untitled') };
        work(async () => {
          onAdded((await ask(ROUTES.addUpload, campaignId, input)).mapId);
        });
      }}
    >
      <Preview uploadId={draft.id} map={chosen?.map ?? draft.map} ruled={isPlainPicture(draft)} />
      {draft.warnings.length > 0 && (
        <ul aria-label={t('notes')} className="space-y-1.5 rounded-xl bg-raised p-3 text-sm">
          {draft.warnings.map(({ code, values }) => (
            <li key={code} className="flex gap-2">
              <LuInfo aria-hidden className="mt-1 shrink-0 text-accent" />
              {t(`warnings.${code}`, values)}
            </li>
          ))}
        </ul>
      )}
      {draft.outlines.length > 0 && (
        <Checkbox label={t('outlines')} checked={outlines} onChange={setOutlines} />
      )}
      {draft.map.walls.some(({ kind }) => kind === 'window') && (
        <Checkbox label={t('openDoors')} checked={openDoors} onChange={setOpenDoors} />
      )}
      <div className="flex flex-wrap items-end gap-3">
        <label className="min-w-40 flex-1">
          <span className="eyebrow">{t('name')}</span>
          <input
            className="field"
            maxLength={MAP_LIMITS.nameCharacters}
            value={name}
            onChange={({ target }) => {
              setName(target.value);
            }}
          />
        </label>
        {isPlainPicture(draft) && (
          <label className="w-40">
            <span className="eyebrow">{t('across')}</span>
            <input
              type="number"
              step="any"
              className="field"
              aria-invalid={!chosen}
              aria-describedby={chosen ? undefined : hintId}
              value={across ?? draft.map.grid[0]?.length}
              onChange={({ target }) => {
                setAcross(target.value);
              }}
            />
          </label>
        )}
        <button type="submit" className="button button-main max-sm:w-full" disabled={working || !chosen}>
          {t('add')}
        </button>
      </div>
      {!chosen && (
        <p id={hintId} role="alert" className="text-bad">
          {t('noSuchGrid', { limit: MAP_LIMITS.squaresAcross })}
        </p>
      )}
      {alert}
    </form>
  );
}
