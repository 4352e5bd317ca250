import { freeRollOf } from '@ai-dm/shared';
import { useFormatter, useTranslations } from 'next-intl';
import Link from 'next/link';
import { useRef, useState, type ReactNode, type SyntheticEvent } from 'react';
import { GiFeather, GiLightBulb, GiSilence, GiTalk } from 'react-icons/gi';
import { UndoButton } from '../table/composer.tsx';
import { useTable } from '../table/live/use-table.ts';
import { ask } from '../ui/ask.ts';
import { Modal } from '../ui/modal.tsx';
import { useWork } from '../ui/use-work.tsx';
import { useTroubleText } from '../ui/wording.ts';
import { append } from '../voice/dictation/append.ts';
import { DictationStatus } from '../voice/dictation/status.tsx';
import { TalkButton } from '../voice/dictation/talk-button.tsx';
import { useDictation } from '../voice/dictation/use-dictation.ts';
import { Ideas } from './ideas.tsx';
import { useDraft } from './use-draft.ts';
import { ROUTES } from '../ui/routes.ts';

/** The GM's page of the book: a draft that nobody else reads until it is published. */
export function GmComposer(): ReactNode {
  const t = useTranslations('gm.composer');
  const format = useFormatter();
  const troubleText = useTroubleText();
  const { campaignId, view, trouble, working, run, openTab } = useTable();
  const { text, fromEngine, fresh, notice, write, addFresh, clear } = useDraft();
  const writer = useWork();
  const [unanswered, setUnanswered] = useState(false);
  const box = useRef<HTMLTextAreaElement>(null);
  const dictation = useDictation({
    box,
    onText(spoken) {
      write(append(text, spoken));
    },
  });
  const { aiRole } = view.table;
  const owes = aiRole !== 'table' && Boolean(view.desk?.untold ?? view.desk?.waiting.length);

  const { heroes } = view.party;
  const readers = heroes.flatMap(({ name, away }) => (away ? [] : name));
  const split = heroes.some(({ away }) => away === 'apart');

  const publish = (event: SyntheticEvent): void => {
    event.preventDefault();
    if (working) return;
    const notation = freeRollOf(text);
    setUnanswered(false);
    if (notation === undefined) run('narrate', { text }, clear);
    else run('roll-dice', { notation }, clear);
  };
  const suggest = async (): Promise<void> => {
    const passage = await ask(ROUTES.suggestPassage, campaignId);
    setUnanswered(!passage.model);
    // What the GM has typed is never replaced.
    if (passage.model) write(fromEngine || !text ? passage.text : `${text}\n\n${passage.text}`);
  };
  return (
    <div className="@container mx-auto w-full max-w-[43rem] px-3 pt-1 sm:px-5">
      <div className="mb-1 space-y-1 px-1 text-sm empty:hidden">
        {trouble && (
          <p role="alert" className="text-bad">
            {troubleText(trouble)}
          </p>
        )}
        {view.desk?.issueWaiting && (
          <Link href={`/play/${campaignId}/newspaper`} prefetch={false} className="link block py-0.5">
            {t('issueWaiting')}
          </Link>
        )}
        {split && <p className="text-soft">{t('readers', { names: format.list(readers) })}</p>}
        {writer.alert}
        {notice}
        {unanswered && <p role="status">{t('noModel')}</p>}
        {fresh && (
          <p className="flex items-center gap-2">
            <span className="line-clamp-2 flex-1 leading-tight text-soft">
              <b>{t('fresh')}</b> {fresh}
            </span>
            <button type="button" className="button-quiet text-accent" onClick={addFresh}>
              {t('add')}
            </button>
          </p>
        )}
      </div>
      <DictationStatus dictation={dictation} />
      <form
        onSubmit={publish}
        className="rounded-2xl border border-edge bg-panel p-1.5 has-[textarea:focus]:border-accent has-[textarea:focus]:ring-1 has-[textarea:focus]:ring-accent"
      >
        <textarea
          ref={box}
          rows={1}
          value={text}
          lang={view.table.language}
          aria-label={t('label')}
          placeholder={t('placeholder')}
          readOnly={writer.working}
          onChange={({ target }) => {
            write(target.value);
          }}
          onKeyDown={(event) => {
            if (event.key === 'Enter' && (event.ctrlKey || event.metaKey)) publish(event);
          }}
          className={`mb-1 block field-sizing-content min-h-10 w-full resize-none px-2.5 py-2 font-story text-[1rem] outline-none placeholder:text-soft ${view.fight ? 'max-h-[11dvh] lg:max-h-[18dvh]' : 'max-h-[22dvh] lg:max-h-[32dvh]'}`}
        />
        <div className="flex items-center gap-1">
          <p className="min-w-0 flex-1 px-2.5 text-xs leading-tight text-soft">{text && t('private')}</p>
          {owes && (
            <button
              type="button"
              className="button-quiet"
              title={t('aloudHint')}
              disabled={working}
              onClick={() => {
                run('mark-told');
              }}
            >
              <GiTalk aria-hidden className="size-4 shrink-0" />
              {t('aloud')}
            </button>
          )}
          <TalkButton dictation={dictation} disabled={writer.working} />
          <button
            className="button button-main min-h-10 rounded-xl px-3"
            disabled={working || writer.working || !text.trim()}
          >
            {t('publish')}
          </button>
        </div>
      </form>
      <div className="flex flex-wrap items-center justify-between @lg:justify-start @lg:gap-2">
        <Modal
          title={t('ideas')}
          trigger={
            <button type="button" className="button-quiet">
              <GiLightBulb aria-hidden />
              {t('ideas')}
            </button>
          }
        >
          {() => <Ideas />}
        </Modal>
        {aiRole !== 'off' && view.gm.model && (
          <button
            type="button"
            className="button-quiet"
            disabled={writer.working || dictation.phase !== 'idle'}
            onClick={() => {
              writer.work(suggest);
            }}
          >
            <GiFeather aria-hidden className={writer.working ? 'animate-pulse' : ''} />
            {t(writer.working ? 'drafting' : 'draft')}
          </button>
        )}
        <button
          type="button"
          className="button-quiet"
          disabled={view.party.seats.length < 2}
          onClick={() => {
            openTab('chat');
          }}
        >
          <GiSilence aria-hidden />
          {t('whisper')}
        </button>
        <span className="@lg:ml-auto">
          <UndoButton />
        </span>
      </div>
    </div>
  );
}
