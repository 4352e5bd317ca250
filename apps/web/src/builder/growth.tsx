'use client';

import { BUILDER_STEPS, type Character, type Language, type Occasion } from '@ai-dm/shared';
import { useTranslations } from 'next-intl';
import { useEffect, useEffectEvent, type ReactNode } from 'react';
import { Entry, Section } from '../sheet/section.tsx';
import { Choice, isMade } from './choice.tsx';
import { useDraft } from './use-draft.ts';

interface Props {
  from: Character;
  occasion: Occasion;
  language: Language;
  /** The table whose packs the hero picks from. */
  campaignId?: string;
  onDone: (character: Character) => void;
}

/** A level-up, or the changes that a rest allows. It shows only what is new or may change. */
export function Growth({ from, occasion, language, campaignId, onDone }: Props): ReactNode {
  const t = useTranslations('growth');
  const common = useTranslations('builder');
  const { draft, revise, working, alert } = useDraft({ language, campaignId, change: { from, occasion } });
  const levelIn = (classId = from.classes.at(-1) ?? ''): void => {
    revise({}, { character: occasion === 'level' ? { ...from, classes: [...from.classes, classId] } : from });
  };
  const begin = useEffectEvent(levelIn);
  useEffect(() => {
    begin();
  }, []);
  if (!draft)
    return (
      <div role="status" className="min-h-40 text-soft">
        {alert || t('loading')}
      </div>
    );
  const { character, choices, sheet, gains, classes, fault } = draft;
  const ready = choices.every((choice) => isMade(choice, character));
  const due = (choice: (typeof choices)[number]): boolean => choice.kept.length < choice.count;
  const shown = (some: typeof choices): ReactNode =>
    some.map((choice) => <Choice key={choice.key} choice={choice} character={character} onChange={revise} />);
  return (
    <div className="@container space-y-5">
      {occasion === 'level' && (
        <>
          <label className="block">
            <span className="font-bold">{t('class', { level: character.classes.length })}</span>
            <select
              className="field mt-1"
              value={character.classes.at(-1)}
              onChange={({ target }) => {
                levelIn(target.value);
              }}
            >
              {classes.map(({ id, name, mayAdd }) => (
                <option key={id} value={id} disabled={!mayAdd}>
                  {name}
                </option>
              ))}
            </select>
            <span className="text-sm text-soft">{t('multiclass')}</span>
          </label>
          <p className="font-bold text-accent">{t('hitPoints', { hitPoints: sheet.maxHitPoints })}</p>
          <Section title={t('gains')}>
            {gains.map(({ id, ...gain }) => (
              <Entry key={id} {...gain} />
            ))}
          </Section>
        </>
      )}
      {shown(choices.filter((choice) => occasion !== 'level' || due(choice)))}
      {occasion === 'level' && !choices.every(due) && (
        <details>
          <summary className="py-2 font-medium text-soft">{t('optional')}</summary>
          <div className="space-y-5">{shown(choices.filter((choice) => !due(choice)))}</div>
        </details>
      )}
      <div className="sticky -bottom-6 -mx-1 space-y-2 px-1 border-t border-rule bg-page py-3 max-sm:-bottom-5">
        {alert}
        {ready && !working && fault && (
          <p role="alert" className="text-bad">
            {fault}
          </p>
        )}
        <div className="flex justify-end gap-2">
          {!ready && (
            <button
              type="button"
              className="button"
              onClick={() => {
                revise({}, { choose: [...BUILDER_STEPS] });
              }}
            >
              {common('chooseForMe')}
            </button>
          )}
          <button
            type="button"
            className="button button-main"
            disabled={working || fault !== null}
            onClick={() => {
              onDone(character);
            }}
          >
            {t(occasion === 'level' ? 'takeLevel' : 'keep')}
          </button>
        </div>
      </div>
    </div>
  );
}
