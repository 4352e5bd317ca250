'use client';

import { FORM_KINDS, HOMEBREW_LIMITS } from '@ai-dm/shared';
import { useTranslations } from 'next-intl';
import Link from 'next/link';
import { useRouter } from 'next/navigation';
import type { ReactNode } from 'react';
import { GiMagicSwirl, GiPotionBall, GiWolfHead } from 'react-icons/gi';
import { becomeGuest } from '../server/actions.ts';
import { ask } from '../ui/ask.ts';
import { useStored } from '../ui/use-stored.ts';
import { useWork } from '../ui/use-work.tsx';
import { editorPath, workIn, workKey } from './drafts.ts';
import { ROUTES } from '../ui/routes.ts';

const ICONS = { monster: GiWolfHead, spell: GiMagicSwirl, item: GiPotionBall };

function Starter({ pack, kind }: { pack?: string; kind: keyof typeof ICONS }): ReactNode {
  const t = useTranslations('homebrew');
  const [stored] = useStored(workKey({ pack, kind }));
  const name = workIn(stored)?.draft.form.name;
  const Icon = ICONS[kind];
  return (
    <Link
      href={editorPath({ pack, kind })}
      className="flex grow items-center gap-4 rounded-2xl border border-rule bg-panel p-3.5 transition-colors hover:border-accent"
    >
      <Icon aria-hidden className="size-11 shrink-0 text-accent" />
      <span className="min-w-0 leading-tight wrap-anywhere">
        <span className="block font-title text-xl font-bold">{t(`new.${kind}`)}</span>
        <span className="text-sm text-soft">
          {stored
            ? t('resume', { name: typeof name === 'string' ? name : t('unnamed') })
            : t(`hints.${kind}`)}
        </span>
      </span>
    </Link>
  );
}

/** The ways to a new entry: a pasted stat block, or a form. With no `pack` it goes into the first one. */
export function Starters({ pack }: { pack?: string }): ReactNode {
  const t = useTranslations('homebrew');
  const router = useRouter();
  const { working, alert, work } = useWork();
  const [text, setText] = useStored('ai-dm:homebrew:pasted');
  const [draft, store] = useStored(workKey({ pack, kind: 'monster' }));
  const limit = HOMEBREW_LIMITS.statBlockCharacters;
  return (
    <div className="grid gap-4 md:grid-cols-[3fr_2fr]">
      <form
        className="card min-w-0"
        onSubmit={(event) => {
          event.preventDefault();
          work(async () => {
            await becomeGuest();
            store(JSON.stringify(await ask(ROUTES.readStatBlock, '', { text })));
            setText('');
            router.push(editorPath({ pack, kind: 'monster' }));
          });
        }}
      >
        <label className="block">
          <span className="font-title text-2xl font-bold">{t('paste')}</span>
          <textarea
            required
            rows={6}
            spellCheck={false}
            className="field mt-2 block bg-page font-story text-sm"
            placeholder={t('pasteHint')}
            value={text}
            onChange={({ target }) => {
              setText(target.value);
            }}
          />
        </label>
        {text.length > limit && (
          <p role="alert" className="text-bad">
            {t('tooLong', { limit })}
          </p>
        )}
        {text && draft && <p className="text-sm text-soft">{t('replaces')}</p>}
        {alert}
        <button className="button button-main" disabled={working || text.length > limit}>
          {t('read')}
        </button>
      </form>
      <div className="flex min-w-0 flex-col gap-3">
        {FORM_KINDS.map((kind) => (
          <Starter key={kind} pack={pack} kind={kind} />
        ))}
      </div>
    </div>
  );
}
