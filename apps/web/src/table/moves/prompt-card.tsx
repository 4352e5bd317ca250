import type { PromptView } from '@ai-dm/shared';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { GiDiceTwentyFacesTwenty } from 'react-icons/gi';
import { Odds, TypedDice, WaitingRoll } from '../../rulings/prompt-parts.tsx';
import { useTable } from '../live/use-table.ts';
import { Countdown } from '../party/countdown.tsx';
import { PromptHabits } from '../party/habits.tsx';
import { isShared } from '../party/people.ts';

export function PromptCard({
  prompt: { id, kind, label, test, bonus, dc, odds, detail, choices, withdrawable, dice },
}: {
  prompt: PromptView;
}): ReactNode {
  const t = useTranslations('prompt');
  const { view, run, working } = useTable();
  const { waitingFor, acting } = view.party;
  const shared = isShared(view);
  const sheet = useTranslations('sheet');
  const dying = acting?.id === waitingFor?.id && view.hero?.deathSaves;
  return (
    <section
      aria-label={t('label')}
      data-urgent={waitingFor?.deadline ?? undefined}
      className="mt-2 animate-rise rounded-2xl border border-accent bg-panel p-4"
    >
      <div className="float-right">
        <Countdown />
      </div>
      <div role="status">
        <p className="eyebrow wrap-anywhere">
          {shared && waitingFor && `${waitingFor.name} · `}
          {t(`kinds.${test === 'check' || test === 'save' ? test : kind}`)}
        </p>
        <p className="font-title text-2xl leading-tight font-bold">{label}</p>
        <Odds test={test} bonus={bonus} dc={dc} odds={odds} />
        {dying && <p className="font-bold text-bad">{sheet('deathSaves', dying)}</p>}
        {detail && <p className="text-soft">{kind === 'roll' ? t('risk', { risk: detail }) : detail}</p>}
      </div>
      {choices.flatMap(({ id: key, label: name, hint }) =>
        hint
          ? [
              <p key={key} className="mt-1 text-sm leading-snug text-soft">
                <b>{name}.</b> {hint}
              </p>,
            ]
          : [],
      )}
      {dice && <TypedDice key={id} promptId={id} dice={dice} />}
      <div className="mt-3 flex flex-wrap gap-2">
        {choices.map((choice, index) => (
          <button
            key={choice.id}
            type="button"
            disabled={working}
            className={`button grow ${index === 0 && !dice ? 'button-main' : ''}`}
            onClick={() => {
              run('answer-prompt', { promptId: id, choice: choice.id });
            }}
          >
            {choice.id === 'roll' && <GiDiceTwentyFacesTwenty aria-hidden className="size-6" />}
            {dice && choice.id === 'roll' ? t('forMe') : choice.label}
          </button>
        ))}
        {withdrawable && (
          <button
            type="button"
            className="button-quiet px-3"
            disabled={working}
            onClick={() => {
              run('withdraw-check');
            }}
          >
            {t('withdraw')}
          </button>
        )}
      </div>
      {shared && acting?.id === waitingFor?.id && <PromptHabits choices={choices} />}
      <WaitingRoll promptId={id} />
    </section>
  );
}
