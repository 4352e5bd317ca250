'use client';

import {
  BUILDER_STEPS,
  heroSchema,
  LIMITS,
  type BuilderStep,
  type CharacterDraft,
  type PackCard,
} from '@ai-dm/shared';
import { useLocale, useTranslations } from 'next-intl';
import { useRouter } from 'next/navigation';
import { useRef, useState, type ReactNode } from 'react';
import { GiPerspectiveDiceSixFacesRandom } from 'react-icons/gi';
import { LuCheck } from 'react-icons/lu';
import { becomeGuest } from '../server/actions.ts';
import { Belongings, SheetBody, SheetHead } from '../sheet/sheet.tsx';
import { BuilderPacks } from '../table-packs/builder-packs.tsx';
import { ask } from '../ui/ask.ts';
import { HERO_FACES } from '../ui/portrait.tsx';
import { useStored } from '../ui/use-stored.ts';
import { useWork } from '../ui/use-work.tsx';
import { OneOf } from './cards.tsx';
import { Choice, isMade } from './choice.tsx';
import { Level } from './level.tsx';
import { PersonaFields, type Persona } from './persona.tsx';
import { arranged, Scores } from './scores.tsx';
import { useDraft } from './use-draft.ts';
import { ROUTES } from '../ui/routes.ts';

const STEPS = [...BUILDER_STEPS, 'persona'] as const;
type Step = (typeof STEPS)[number];

const anyOf = <Entry,>(entries: readonly Entry[]): Entry | undefined =>
  entries[Math.floor(Math.random() * entries.length)];
const unfinishedSchema = heroSchema.extend({
  name: heroSchema.shape.personality,
  portrait: heroSchema.shape.personality,
});

interface Props {
  first: CharacterDraft;
  /** A character of the library that is being changed. */
  saved?: Persona & { id: string };
  /** The adventure that the hero is meant for. */
  adventure?: string;
  /** The campaign whose table waits for the hero. */
  table?: string;
  /** The person's content packs. */
  library: PackCard[];
}

export function Builder({ first, saved, adventure, table, library }: Props): ReactNode {
  const t = useTranslations('builder');
  const router = useRouter();
  const [persona, setPersona] = useState<Persona>(saved ?? { name: '', personality: '', portrait: '' });
  const [unfinished, keep] = useStored(`unfinished-hero${saved?.id ?? ''}`);
  const [touched, setTouched] = useState<Step[]>(saved ? [...STEPS] : []);
  const [packs, setPacks] = useState<string[]>([]);
  const {
    draft = first,
    revise,
    working,
    alert,
  } = useDraft({ language: useLocale(), campaignId: table, packs }, first, ({ character, name }) => {
    keep(JSON.stringify({ ...persona, character }));
    if (name) setPersona((before) => ({ ...before, name }));
  });
  const saving = useWork();
  const [step, setStep] = useState<Step>('species');
  const [description, setDescription] = useState('');
  const heading = useRef<HTMLHeadingElement>(null);
  const { character, choices, sheet, fault } = draft;
  const [classId = ''] = character.classes;
  // Until one is chosen, the face is that of the class's ready hero.
  const portrait = persona.portrait || `ai-dm:${/^srd:(.*)/.exec(classId)?.[1] ?? 'fighter'}/0`;

  const go = (next: Step): void => {
    setTouched([...touched, step]);
    setStep(next);
    heading.current?.focus();
    heading.current?.scrollIntoView({ block: 'nearest' });
  };
  const chooseMain = (id: string, choose: BuilderStep[] = []): void => {
    setTouched([...touched, step]);
    const scores = touched.includes('scores')
      ? {}
      : { baseScores: arranged(draft, id, Object.values(character.baseScores)) };
    revise(
      step === 'species'
        ? { speciesId: id }
        : step === 'background'
          ? { backgroundId: id }
          : { classes: character.classes.map(() => id), ...scores },
      { choose },
    );
  };
  const main = {
    species: [draft.species, character.speciesId],
    background: [draft.backgrounds, character.backgroundId],
    class: [draft.classes, classId],
  } as const;
  const [options, chosen] = step === 'species' || step === 'background' || step === 'class' ? main[step] : [];
  const open = (of: Step): boolean =>
    of === 'persona'
      ? persona.name.trim() === ''
      : choices.some((choice) => choice.step === of && !isMade(choice, character));
  const chooseForMe = (): void => {
    if (step === 'persona')
      setPersona({
        ...persona,
        name: persona.name || (anyOf(t('persona.names').split(', ')) ?? ''),
        portrait: `${anyOf(HERO_FACES) ?? ''}/${anyOf([0, 1, 2, 3]) ?? 0}`,
      });
    else if (options && !touched.includes(step)) chooseMain(anyOf(options)?.id ?? '', [step]);
    else revise({}, { choose: [step] });
  };
  const save = (): void => {
    saving.work(async () => {
      await becomeGuest();
      const { id } = await ask(saved ? ROUTES.changeCharacter : ROUTES.createCharacter, saved?.id, {
        ...persona,
        portrait,
        character,
        campaignId: table,
      });
      keep('');
      if (table) router.push(`/play/${encodeURIComponent(table)}?hero=${id}`);
      else
        router.push(adventure ? `/new?${new URLSearchParams({ adventure, hero: id })}` : `/characters/${id}`);
    });
  };
  const resume = (): void => {
    const { data } = unfinishedSchema.safeParse(JSON.parse(unfinished));
    setTouched([...STEPS]);
    if (data) setPersona({ name: data.name, personality: data.personality, portrait: data.portrait });
    revise(data?.character ?? {});
  };
  const next = STEPS[STEPS.indexOf(step) + 1];
  const missing = STEPS.filter(open);
  const hero = { ...sheet, name: persona.name || t('unnamed'), portrait };
  return (
    <div className="grid gap-8 lg:grid-cols-[minmax(0,1fr)_22rem]">
      <div className="@container min-w-0 space-y-5">
        <h1 className="font-title text-4xl font-bold">{t(saved ? 'editTitle' : 'title')}</h1>
        {draft !== first && (
          <p className="text-accent lg:hidden">
            {sheet.title} · {sheet.background}
          </p>
        )}
        {unfinished && draft === first && (
          <button type="button" className="button" onClick={resume}>
            {t('resume')}
          </button>
        )}
        {!saved && step === 'species' && (
          <form
            className="flex gap-2"
            onSubmit={(event) => {
              event.preventDefault();
              setTouched([...STEPS]);
              setPersona({ ...persona, personality: description.slice(0, LIMITS.personalityCharacters) });
              revise({}, { description });
              setStep('persona');
            }}
          >
            <input
              className="field"
              aria-label={t('describe')}
              placeholder={t('describeHint')}
              maxLength={LIMITS.promptCharacters}
              value={description}
              onChange={({ target }) => {
                setDescription(target.value);
              }}
            />
            <button className="button shrink-0" disabled={description.trim() === ''}>
              {t('make')}
            </button>
          </form>
        )}
        {step === 'species' && (
          <BuilderPacks
            library={library}
            offered={draft.packs}
            asked={packs}
            onAsk={(asked) => {
              setPacks(asked);
              revise({}, { packs: asked });
            }}
          />
        )}
        <nav aria-label={t('stepsLabel')} className="flex flex-wrap gap-1">
          {STEPS.map((each) => (
            <button
              key={each}
              type="button"
              aria-current={each === step && 'step'}
              className="button-quiet aria-[current=step]:bg-raised aria-[current=step]:font-bold aria-[current=step]:text-accent"
              onClick={() => {
                go(each);
              }}
            >
              {touched.includes(each) && !open(each) && (
                <LuCheck aria-label={t('done')} className="text-good" />
              )}
              {t(`steps.${each}`)}
            </button>
          ))}
        </nav>
        <div className="flex items-start justify-between gap-3">
          <div>
            <h2 ref={heading} tabIndex={-1} className="font-title text-2xl font-bold outline-none">
              {t(`steps.${step}`)}
            </h2>
            <p className="text-soft">{t(`intros.${step}`)}</p>
          </div>
          <button type="button" className="button shrink-0" onClick={chooseForMe}>
            <GiPerspectiveDiceSixFacesRandom aria-hidden className="size-5 text-accent" />
            {t('chooseForMe')}
          </button>
        </div>
        {options && (
          <OneOf legend={t(`steps.${step}`)} options={options} chosen={chosen} onChoose={chooseMain} />
        )}
        {step === 'class' && <Level character={character} onChange={revise} />}
        {step === 'scores' && (
          <Scores
            draft={draft}
            onChange={(change) => {
              setTouched([...touched, step]);
              revise(change);
            }}
          />
        )}
        {step === 'persona' && (
          <PersonaFields
            persona={{ ...persona, portrait }}
            onChange={(changed) => {
              setPersona(changed);
              keep(JSON.stringify({ ...changed, character }));
            }}
          />
        )}
        {choices
          .filter((choice) => choice.step === step)
          .map((choice) => (
            <Choice key={choice.key} choice={choice} character={character} onChange={revise} />
          ))}
        {step === 'spells' && !choices.some((choice) => choice.step === step) && (
          <p className="card">{t('noSpells')}</p>
        )}
        <div className="sticky bottom-0 -mx-1 space-y-2 px-1 border-t border-rule bg-page py-3">
          {alert}
          {saving.alert}
          {!working && fault && choices.every((choice) => isMade(choice, character)) && (
            <p role="alert" className="text-bad">
              {fault}
            </p>
          )}
          {!next && missing.length > 0 && (
            <p className="text-soft">
              {t('missing', { steps: missing.map((each) => t(`steps.${each}`)).join(', ') })}
            </p>
          )}
          <div className="flex justify-end gap-2">
            {missing.some((each) => each !== 'persona') && (
              <button
                type="button"
                className="button-quiet"
                onClick={() => {
                  revise({}, { choose: [...BUILDER_STEPS] });
                  setTouched([...STEPS]);
                  setStep('persona');
                }}
              >
                {t('chooseRest')}
              </button>
            )}
            {next ? (
              <button
                type="button"
                className="button button-main"
                onClick={() => {
                  go(next);
                }}
              >
                {t('next', { step: t(`steps.${next}`) })}
              </button>
            ) : (
              <button
                type="button"
                className="button button-main"
                disabled={working || saving.working || missing.length > 0 || fault !== null}
                onClick={save}
              >
                {t('save')}
              </button>
            )}
          </div>
        </div>
      </div>
      <aside
        aria-label={t('preview')}
        aria-busy={working}
        tabIndex={0}
        className="card space-y-6 self-start lg:sticky lg:top-4 lg:max-h-[calc(100dvh-2rem)] lg:overflow-y-auto"
      >
        <SheetHead hero={hero} />
        <SheetBody hero={hero} />
        <Belongings hero={hero} />
      </aside>
    </div>
  );
}
