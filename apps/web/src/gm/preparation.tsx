import { SCREEN_LIMITS, type Preparation } from '@ai-dm/shared';
import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { useTable } from '../table/live/use-table.ts';
import { ask } from '../ui/ask.ts';
import { DeleteButton } from '../ui/delete-button.tsx';
import { Modal } from '../ui/modal.tsx';
import { scrollTo } from '../ui/scroll-to.ts';
import { useStored } from '../ui/use-stored.ts';
import { useWork } from '../ui/use-work.tsx';
import { dotted, first, ScreenEntry, ScreenList } from './entry.tsx';
import { CommandButton, TextField } from './forms.tsx';
import { PreparationForm } from './preparation-form.tsx';
import { ROUTES } from '../ui/routes.ts';

const KINDS = ['npc', 'scene', 'secret', 'note'] as const;

function useDrafts(): boolean {
  const { table, gm } = useTable().view;
  return table.aiRole !== 'off' && gm.model !== null;
}

function PasteForm({ onDone }: { onDone: (drafted: number) => void }): ReactNode {
  const t = useTranslations('gm.preparation');
  const { campaignId } = useTable();
  const [text, setText] = useStored(`ai-dm:notes:${campaignId}`);
  const { working, alert, work } = useWork();
  const drafts = useDrafts();
  const most = SCREEN_LIMITS.noteCharacters;
  return (
    <form
      className="space-y-4"
      onSubmit={(event) => {
        event.preventDefault();
        work(async () => {
          const { drafted } = await ask(ROUTES.pasteNotes, campaignId, { text });
          setText('');
          onDone(drafted);
        });
      }}
    >
      <TextField
        long
        label={t('notes')}
        hint={t(drafts ? 'pasteHint' : 'pasteHintPlain', { most })}
        most={most}
        value={text}
        onChange={setText}
      />
      {alert}
      <button className="button button-main w-full" disabled={working}>
        {t(working ? 'reading' : 'keep')}
      </button>
    </form>
  );
}

function Prepared({ entry }: { entry: Preparation }): ReactNode {
  const t = useTranslations('gm.preparation');
  const { campaignId } = useTable();
  const { id, kind, by } = entry;
  const title = 'name' in entry ? entry.name : undefined;
  const text = entry.kind === 'npc' ? entry.manner : entry.kind === 'scene' ? entry.description : entry.text;
  return (
    <ScreenEntry
      title={title}
      text={text}
      plain
      note={dotted(t(`kinds.${kind}`), entry.kind === 'npc' && entry.role, by === 'ai' && t('byAi'))}
    >
      {kind !== 'note' && (
        <CommandButton command="bring-in" input={{ id }} about={title ?? text}>
          {t('bringIn')}
        </CommandButton>
      )}
      <Modal
        title={title ?? t(`kinds.${kind}`)}
        trigger={
          <button type="button" className="button-quiet">
            {t('edit')}
          </button>
        }
      >
        {(close) => <PreparationForm kind={kind} entry={entry} onDone={close} />}
      </Modal>
      <DeleteButton
        label={t('discard')}
        warning={t('discardWarning')}
        onDelete={async () => {
          await ask(ROUTES.command, [campaignId, 'discard-preparation'], { id });
        }}
      />
    </ScreenEntry>
  );
}

export function Preparations({ entries }: { entries: Preparation[] }): ReactNode {
  const t = useTranslations('gm.preparation');
  const drafts = useDrafts();
  const [pasted, setPasted] = useState<{ drafted: number; entries: number }>();
  return (
    <>
      <p className="text-sm leading-snug text-soft">{t('hint')}</p>
      <div className="grid grid-cols-2 gap-1.5">
        <Modal
          title={t('paste')}
          trigger={
            <button type="button" className="button col-span-2">
              {t('paste')}
            </button>
          }
        >
          {(close) => (
            <PasteForm
              onDone={(drafted) => {
                setPasted({ drafted, entries: entries.length });
                close();
              }}
            />
          )}
        </Modal>
        {KINDS.map((kind) => (
          <Modal
            key={kind}
            title={t(`new.${kind}`)}
            trigger={
              <button type="button" className="button min-h-9 px-2 text-sm leading-tight">
                {t(`new.${kind}`)}
              </button>
            }
          >
            {(close) => <PreparationForm kind={kind} onDone={close} />}
          </Modal>
        ))}
      </div>
      <p role="status" className="text-sm empty:hidden">
        {pasted && (
          <span key={pasted.entries} ref={scrollTo} className="block">
            <span className="text-good">{t('drafted', { count: pasted.drafted })}</span>{' '}
            {pasted.drafted === 0 && drafts && t('undrafted')}
          </span>
        )}
      </p>
      <ScreenList empty={t('empty')}>
        {first(entries, ({ kind }) => kind !== 'note').map((entry) => (
          <Prepared key={entry.id} entry={entry} />
        ))}
      </ScreenList>
    </>
  );
}
