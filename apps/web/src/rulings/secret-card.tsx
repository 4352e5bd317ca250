import { LIMITS } from '@ai-dm/shared';
import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { GiSemiClosedEye } from 'react-icons/gi';
import { v4 as uuid } from 'uuid';
import { DieFace, useBonusText } from '../table/cards/dice.tsx';
import { useCommand } from '../table/live/use-command.ts';
import { Modal } from '../ui/modal.tsx';
import type { CardOf } from './cards.tsx';
import { useDiceText } from '../ui/wording.ts';

function WhisperForm({ seatId, close }: { seatId: string; close: () => void }): ReactNode {
  const t = useTranslations('rulings.secret');
  const { command, working, alert } = useCommand();
  const [text, setText] = useState('');
  return (
    <form
      className="space-y-3"
      onSubmit={(event) => {
        event.preventDefault();
        command('send-chat', { messageId: uuid(), text, to: [seatId] }, close);
      }}
    >
      <label className="block">
        <span className="text-sm text-soft">{t('whisperHint')}</span>
        <textarea
          required
          rows={3}
          maxLength={LIMITS.messageCharacters}
          className="field mt-1 font-story"
          value={text}
          onChange={({ target }) => {
            setText(target.value);
          }}
        />
      </label>
      {alert}
      <button className="button button-main w-full" disabled={working}>
        {t('whisper')}
      </button>
    </form>
  );
}

export function SecretCard({ card: { label, test, rolls } }: { card: CardOf<'secret-roll'> }): ReactNode {
  const diceText = useDiceText();
  const t = useTranslations();
  const bonusText = useBonusText();
  return (
    <div data-card="secret-roll" className="rounded-xl border border-dashed border-edge px-3 py-2">
      <p className="flex flex-wrap items-center gap-x-2 wrap-anywhere">
        <GiSemiClosedEye aria-hidden className="size-5 text-accent" />
        <b>{test ? t(`cards.tests.${test}`, { label }) : diceText(label)}</b>
        <span className="text-sm text-soft">{t('rulings.secret.onlyYou')}</span>
      </p>
      <ul>
        {rolls.map(({ roller = '', seatId, dice, bonuses, total, dc, outcome }, index) => (
          <li key={index} className="flex items-center gap-2 pt-1">
            <span className="flex max-w-[70%] flex-wrap text-accent">
              {dice.map((die, place) => (
                <DieFace key={place} die={die} className="size-8" />
              ))}
            </span>
            <span className="min-w-0 flex-1 leading-tight wrap-anywhere">
              {roller}
              <span className="block text-xs text-soft">{bonusText(bonuses).join(' · ')}</span>
            </span>
            <span className="text-right leading-tight whitespace-nowrap">
              <b className="text-lg">{total}</b>{' '}
              {dc !== undefined && (
                <span className="text-xs text-soft">{t('cards.versusDifficulty', { dc })}</span>
              )}
              {outcome && (
                <b className={`block text-xs ${outcome === 'success' ? 'text-good' : 'text-bad'}`}>
                  {t(`cards.outcomes.${outcome}`)}
                </b>
              )}
            </span>
            {seatId && (
              <Modal
                title={t('rulings.secret.whisperTo', { name: roller })}
                trigger={
                  <button
                    type="button"
                    className="button-quiet"
                    aria-label={t('rulings.secret.whisperTo', { name: roller })}
                  >
                    {t('rulings.secret.whisper')}
                  </button>
                }
              >
                {(close) => <WhisperForm seatId={seatId} close={close} />}
              </Modal>
            )}
          </li>
        ))}
      </ul>
    </div>
  );
}
