import { useTranslations } from 'next-intl';
import Link from 'next/link';
import { useRef, useState, type KeyboardEvent, type ReactNode, type SyntheticEvent } from 'react';
import { GiCycle, GiReturnArrow } from 'react-icons/gi';
import { LuArrowUp, LuSquare } from 'react-icons/lu';
import { Modal } from '../ui/modal.tsx';
import { isSendKey } from '../ui/send-key.ts';
import { useTroubleText } from '../ui/wording.ts';
import { append } from '../voice/dictation/append.ts';
import { DictationStatus } from '../voice/dictation/status.tsx';
import { TalkButton } from '../voice/dictation/talk-button.tsx';
import { useDictation } from '../voice/dictation/use-dictation.ts';
import { useSendAtOnce } from '../voice/dictation/use-send-at-once.ts';
import { useTable, useTyped } from './live/use-table.ts';
import { useTyping } from './live/use-typing.ts';
import { gmOf, isKeeper, isShared } from './party/people.ts';
import { SpendLine } from './spending.tsx';

export function Composer(): ReactNode {
  const t = useTranslations('table');
  const troubleText = useTroubleText();
  const { view, trouble, working, moves, type, say, run } = useTable();
  const typed = useTyped();
  const { model } = view.gm;
  const tell = useTyping('story');
  const box = useRef<HTMLTextAreaElement>(null);
  const [retoldAt, setRetoldAt] = useState(-1);

  const write = (text: string): void => {
    type(text);
    tell(text);
  };
  const send = (event: SyntheticEvent): void => {
    event.preventDefault();
    if (say(typed)) write('');
    else box.current?.focus();
  };
  const [atOnce] = useSendAtOnce();
  const dictation = useDictation({
    box,
    onText(text, whole) {
      // Words that go on from a draft, or that break off, are not the whole message.
      if (atOnce && whole && !typed.trim() && say(text)) write('');
      else write(append(typed, text));
    },
    // The DM waits for one who speaks as for one who types.
    onRecording() {
      tell('…');
    },
  });
  const onKeyDown = (event: KeyboardEvent): void => {
    if (isSendKey(event)) send(event);
  };
  return (
    <div className="mx-auto w-full max-w-[43rem] px-3 pt-1 sm:px-5">
      {trouble && (
        <p id="trouble" role="alert" className="mb-1 px-1 text-sm text-bad">
          {troubleText(trouble)}
        </p>
      )}
      {!model && retoldAt === moves && (
        <p role="status" className="mb-1 px-1 text-sm text-soft">
          {t('scriptedRetell')}
        </p>
      )}
      <DictationStatus dictation={dictation} />
      <form
        onSubmit={send}
        className="flex items-end gap-1.5 rounded-2xl border border-edge bg-panel p-1.5 has-[textarea:focus]:border-accent has-[textarea:focus]:ring-1 has-[textarea:focus]:ring-accent"
      >
        <textarea
          ref={box}
          rows={1}
          value={typed}
          enterKeyHint="send"
          aria-label={t('message')}
          aria-describedby={trouble && 'trouble'}
          placeholder={view.table.ending ? undefined : t('placeholder')}
          onChange={({ target }) => {
            write(target.value);
          }}
          onKeyDown={onKeyDown}
          className="field-sizing-content max-h-36 min-h-10 min-w-0 flex-1 resize-none px-2.5 py-2 font-story text-[1rem] outline-none placeholder:text-soft"
        />
        {view.gm.busy && model && (
          <button
            type="button"
            className="button min-h-10 rounded-xl px-3"
            onClick={() => {
              run('stop-turn');
            }}
          >
            <LuSquare aria-hidden className="size-3 fill-current" />
            {t('stop')}
          </button>
        )}
        <TalkButton dictation={dictation} />
        <button className="button button-main size-10 min-h-10 rounded-xl px-0" aria-label={t('send')}>
          <LuArrowUp aria-hidden className="size-5" />
        </button>
      </form>
      <div className="flex min-h-8 items-center">
        <NarratorLine />
        {view.table.aiRole === 'table' && (
          <button
            type="button"
            className="button-quiet"
            disabled={!view.gm.canRetell || working}
            onClick={() => {
              run('retell-passage');
              setRetoldAt(moves + 1);
            }}
          >
            <GiCycle aria-hidden />
            {t('retell')}
          </button>
        )}
        {isKeeper(view) && <UndoButton />}
      </div>
    </div>
  );
}

function NarratorLine(): ReactNode {
  const t = useTranslations('table');
  const party = useTranslations('party');
  const { view, campaignId, present } = useTable();
  const { narrator, model } = view.gm;
  const gm = gmOf(view);
  const gmAway = present.length > 0 && !present.some(({ id }) => id === gm?.id);
  if (gm && view.table.aiRole !== 'table')
    return (
      <div className="min-w-0 flex-1 px-1 text-xs leading-tight text-soft">
        <p role="status" className={gmAway ? 'font-bold text-accent' : 'truncate'}>
          {party(gmAway ? 'gmAway' : 'runBy', { name: gm.name })}
        </p>
        {isKeeper(view) && <SpendLine />}
      </div>
    );
  const scripted = !model || (narrator?.kind === 'scripted' && narrator.standIn);
  return (
    <div className="min-w-0 flex-1 px-1 pt-1 text-xs leading-tight text-soft">
      <p className="line-clamp-2 wrap-anywhere">
        {scripted
          ? t('scripted')
          : narrator?.kind === 'model'
            ? t('narrator', { model: narrator.model })
            : t('scriptedFor', { model })}
        {scripted && view.table.host && (
          <>
            {' · '}
            <Link href={`/connect?table=${campaignId}`} prefetch={false} className="link whitespace-nowrap">
              {t(model ? 'switchModel' : 'connect')}
            </Link>
          </>
        )}
      </p>
      <SpendLine />
    </div>
  );
}

export function UndoButton(): ReactNode {
  const t = useTranslations('table');
  const { view, working, run } = useTable();
  const { undo } = view.gm;
  const forAll = useTranslations('party')('undoAll');
  return (
    <Modal
      title={t('undoTitle')}
      trigger={
        <button type="button" className="button-quiet" disabled={!undo || working}>
          <GiReturnArrow aria-hidden />
          {t('undo')}
        </button>
      }
    >
      {(close) => (
        <div className="space-y-4">
          <blockquote className="border-l-2 border-accent pl-3 font-story italic wrap-anywhere">
            {undo?.text}
          </blockquote>
          <p className="text-soft">
            {t('undoText')} {isShared(view) && forAll}{' '}
            {undo && undo.rolls > 0 && !view.table.settings.rerolls && t('undoKeepsDice')}
          </p>
          <button
            type="button"
            className="button button-main w-full"
            onClick={() => {
              run('undo-turn');
              close();
            }}
          >
            {t('undoConfirm')}
          </button>
        </div>
      )}
    </Modal>
  );
}
