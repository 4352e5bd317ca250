'use client';

import { changed, homebrewDraftSchema, type FormChoices, type HomebrewDraft } from '@ai-dm/shared';
import { useLocale, useTranslations } from 'next-intl';
import { useRouter } from 'next/navigation';
import { useState, type ReactNode } from 'react';
import { codeOf } from '../ui/api-error.ts';
import { ask } from '../ui/ask.ts';
import { DeleteButton } from '../ui/delete-button.tsx';
import { useStored } from '../ui/use-stored.ts';
import { Failure, useWork } from '../ui/use-work.tsx';
import { jsonIn, workIn, workKey, type Place, type Work } from './drafts.ts';
import { optionsOf } from './fields.tsx';
import { FormContext } from './form-context.tsx';
import { ItemForm } from './item-form.tsx';
import { MonsterForm } from './monster-form.tsx';
import { Notes } from './notes.tsx';
import { SpellForm } from './spell-form.tsx';
import { PLATE, StatBlock } from './stat-block.tsx';
import { usePreview } from './use-preview.ts';
import { ROUTES } from '../ui/routes.ts';

const FORMS = { monster: MonsterForm, spell: SpellForm, item: ItemForm };
const formSchema = homebrewDraftSchema.shape.form;

interface Props {
  place: Place;
  /** The entry as it is saved, or a fresh form. */
  start: HomebrewDraft;
  stamp?: string;
  choices: FormChoices;
  signedIn: boolean;
}

/** Whether any flaw stands at a field that shows. */
function focusFirstFlaw(): boolean {
  const text = document.querySelector<HTMLElement>('[data-flaw]');
  text?.scrollIntoView({ block: 'center' });
  document.getElementById(text?.dataset.flaw ?? '')?.focus({ preventScroll: true });
  return text !== null;
}

export function Editor({ place, start, stamp, choices, signedIn }: Props): ReactNode {
  const [t, language, router] = [useTranslations('homebrew'), useLocale(), useRouter()];
  const [stored, store] = useStored(workKey({ ...place, kind: start.kind }));
  const [tried, setTried] = useState(false);
  const [unplaced, setUnplaced] = useState(false);
  const [saved, setSaved] = useState<Work>();
  const { working, alert, work } = useWork();
  const current = saved ?? workIn(stored) ?? { draft: start, stamp };
  const { draft, notes, text } = current;
  const { kind } = draft;
  const keep = (more: Partial<Work>): void => {
    store(JSON.stringify({ ...current, ...more }));
  };
  const fault =
    text === undefined || formSchema.safeParse(jsonIn(text).value).success
      ? undefined
      : (jsonIn(text).fault ?? '');
  // A form shows its stat block before it has a name.
  const named = kind === 'json' || tried ? draft : { kind, form: { name: t('unnamed'), ...draft.form } };
  const { flaws, shown, error, check } = usePreview(place, signedIn || stored ? named : undefined, signedIn);
  const loose = flaws.filter(({ code }) => kind === 'json' || unplaced || code === 'invalid');
  const Form = kind === 'json' ? undefined : FORMS[kind];

  async function save(): Promise<void> {
    setTried(true);
    if ((await check(draft)).length > 0) {
      requestAnimationFrame(() => {
        setUnplaced(!focusFirstFlaw());
      });
      return;
    }
    const input = { packId: place.pack, entryId: place.id, stamp: current.stamp, draft, language };
    const { packId, entryId } = await ask(ROUTES.saveDraft, '', input).catch((failure: unknown) => {
      if (codeOf(failure) === 'entry-changed') router.refresh();
      throw failure;
    });
    setSaved(current);
    store('');
    router.push(`/homebrew/packs/${packId}?${new URLSearchParams({ saved: entryId })}`);
  }

  return (
    <form
      noValidate
      className="mt-5 grid items-start gap-x-10 gap-y-6 lg:grid-cols-[minmax(0,1fr)_27rem]"
      onSubmit={(event) => {
        event.preventDefault();
        work(save);
      }}
    >
      <div
        role="region"
        aria-label={t('preview')}
        tabIndex={0}
        className="min-w-0 space-y-3 lg:sticky lg:top-4 lg:col-start-2 lg:row-start-1 lg:max-h-[calc(100dvh-7rem)] lg:overflow-y-auto"
      >
        {error !== undefined && <Failure error={error} />}
        {shown && flaws.length > 0 && <p className="text-sm text-soft">{t('stale')}</p>}
        {shown ? (
          <StatBlock {...shown} choices={choices} />
        ) : (
          <p className={`${PLATE} text-soft italic`}>
            {t(flaws.length > 0 ? 'previewFlawed' : 'previewWaiting')}
          </p>
        )}
      </div>
      <div className="min-w-0 space-y-7 lg:row-start-1">
        {current.stamp !== stamp && (
          <div className="card border-accent">
            <p>{t('changedElsewhere')}</p>
            <button
              type="button"
              className="button"
              onClick={() => {
                keep({ stamp });
              }}
            >
              {t('keepMine')}
            </button>
          </div>
        )}
        {notes && <Notes notes={notes} />}
        {!place.id && !stored && kind !== 'json' && (
          <label className="block">
            <span className="text-xs text-soft">{t('fromSrd')}</span>
            <select
              className="field"
              value=""
              onChange={({ target: { value: id } }) => {
                work(async () => {
                  keep(await ask(ROUTES.draftFromSrd, '', { id, language }));
                });
              }}
            >
              <option value="">{t('pick')}</option>
              {optionsOf(choices.starts[kind])}
            </select>
          </label>
        )}
        {Form ? (
          <FormContext
            value={{
              values: draft.form,
              flaws,
              choices,
              set: (path, value) => {
                keep({
                  draft: {
                    kind,
                    form: formSchema.parse(
                      changed(draft.form, [{ path: path.split('.'), value: value ?? null }]),
                    ),
                  },
                });
              },
            }}
          >
            <Form />
          </FormContext>
        ) : (
          <label className="block">
            <span className="text-soft">{t('jsonHint')}</span>
            <textarea
              rows={26}
              spellCheck={false}
              className="field mt-2 font-mono text-xs"
              value={text ?? JSON.stringify(draft.form, null, 2)}
              onChange={({ target: { value } }) => {
                keep({
                  text: value,
                  draft: { kind, form: formSchema.safeParse(jsonIn(value).value).data ?? draft.form },
                });
              }}
            />
          </label>
        )}
      </div>
      <div className="sticky bottom-0 z-10 -mx-5 border-t border-rule bg-page px-5 py-2 sm:mx-0 sm:px-0 lg:col-span-2">
        <div
          role="status"
          className="max-h-32 overflow-y-auto text-sm text-bad wrap-anywhere"
          tabIndex={loose.length > 0 ? 0 : undefined}
        >
          {fault !== undefined && (
            <p>
              {t('notJson')} <span lang="en">{fault}</span>
            </p>
          )}
          {flaws.length > loose.length && <p>{t('flawed', { count: flaws.length - loose.length })}</p>}
          {loose.map(({ field, reason }, index) => (
            <p key={index} lang="en">
              <b>{field}</b> {reason}
            </p>
          ))}
        </div>
        {alert}
        <div className="flex items-center gap-3">
          <button
            className="button button-main"
            disabled={working || saved !== undefined || fault !== undefined}
          >
            {t(`save.${kind}`)}
          </button>
          {stored && (
            <DeleteButton
              label={t('discard')}
              warning={t('discardWarning')}
              onDelete={() => {
                store('');
                setTried(false);
                return Promise.resolve();
              }}
            />
          )}
          {stored && <span className="ml-auto text-sm text-soft max-sm:hidden">{t('kept')}</span>}
        </div>
      </div>
    </form>
  );
}
