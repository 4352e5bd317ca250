import {
  ABILITIES,
  FORM_CHOICES,
  monsterFormSchema,
  type FormChoices,
  type HomebrewDraft,
  type HomebrewPreview,
} from '@ai-dm/shared';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Label } from '../sheet/label.tsx';
import { signed } from '../ui/wording.ts';
import { useEffectLines } from './use-effect-lines.ts';
import { useProse } from './use-prose.ts';

const Rule = (): ReactNode => (
  <div aria-hidden className="my-2.5 h-1 bg-accent [clip-path:polygon(0_0,100%_50%,0_100%)]" />
);

export const PLATE =
  'border-y-4 border-accent bg-panel px-5 py-4 font-story text-[0.95rem] leading-snug shadow-lg wrap-anywhere';

function Lines({ facts }: Pick<HomebrewPreview, 'facts'>): ReactNode {
  return (
    <dl className="space-y-0.5">
      {facts.map(({ name, value }, index) => (
        <div key={index}>
          <dt className="inline font-bold text-accent">{name}</dt> <dd className="inline">{value}</dd>
        </div>
      ))}
    </dl>
  );
}

interface Props {
  preview: HomebrewPreview;
  /** What it was made of. */
  draft: HomebrewDraft;
  choices: FormChoices;
}

/** An entry as a page of a monster manual. Its figures and labels are those that the engine will play. */
export function StatBlock({ preview, draft, choices }: Props): ReactNode {
  const t = useTranslations('homebrew');
  const prose = useProse(choices);
  const effects = useEffectLines(draft, choices);
  const { name, summary, facts, entries, automation, remainder } = preview;
  const form = draft.kind === 'monster' ? monsterFormSchema.safeParse(draft.form).data : undefined;
  const abilities = ABILITIES.map((ability) => choices.terms[ability]);
  const first = facts.findIndex((fact) => abilities.includes(fact.name));
  const monster = first >= 0;
  const skills = Object.entries(form?.skills ?? {}).map(
    ([id, bonus]) => `${choices.terms[id] ?? id} ${signed(bonus)}`,
  );
  const below = [
    ...(skills.length > 0 ? [{ name: t('fields.skills'), value: skills.join(', ') }] : []),
    ...facts.slice(first + 6),
  ];
  // A form's actions are the last of the entries, in their order.
  const worded = entries.map((entry, index) => {
    const action = form?.actions[index - entries.length + form.actions.length];
    return { ...entry, figures: action ? prose(action) : entry.figures && `${entry.figures}.` };
  });
  return (
    <article aria-label={t('preview')} className={PLATE}>
      <h2 className="font-title text-3xl font-bold text-accent [font-variant-caps:small-caps]">{name}</h2>
      {monster ? (
        <p className="italic">{facts[0]?.value}</p>
      ) : (
        <Label automation={automation} remainder={remainder} />
      )}
      <Rule />
      <Lines facts={monster ? facts.slice(1, first) : [...facts, ...effects]} />
      {monster && (
        <>
          <Rule />
          <dl className="grid grid-cols-6 text-center">
            {facts.slice(first, first + 6).map((fact) => (
              <div key={fact.name}>
                <dt className="font-bold text-accent uppercase">
                  <span aria-hidden>{fact.name.slice(0, 3)}</span>
                  <span className="sr-only">{fact.name}</span>
                </dt>
                <dd>
                  {fact.value}{' '}
                  <span className="text-xs whitespace-nowrap text-soft max-sm:block">
                    ({signed(Math.floor((Number(fact.value) - 10) / 2))})
                  </span>
                </dd>
              </div>
            ))}
          </dl>
          <Rule />
          <Lines facts={below} />
        </>
      )}
      {[undefined, ...FORM_CHOICES.timing].map((timing) => {
        const listed = worded.filter((entry) => entry.timing === timing);
        return (
          listed.length > 0 && (
            <section key={timing ?? 'traits'} className="mt-3 space-y-2">
              <h3 className="border-b border-accent font-title text-xl text-accent [font-variant-caps:small-caps]">
                {t(`headings.${timing ?? 'traits'}`)}
              </h3>
              {listed.map(({ id, figures, ...entry }) => (
                <p key={id}>
                  <b className="italic">{entry.name}.</b> {figures} {entry.summary}{' '}
                  <span className="font-sans">
                    <Label automation={entry.automation} remainder={entry.remainder} />
                  </span>
                </p>
              ))}
            </section>
          )
        );
      })}
      {summary && (
        <p className="mt-3 border-t border-rule pt-2 whitespace-pre-line text-soft italic">{summary}</p>
      )}
    </article>
  );
}
