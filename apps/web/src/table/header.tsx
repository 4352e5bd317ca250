import { useTranslations } from 'next-intl';
import Link from 'next/link';
import { type ReactNode } from 'react';
import { GiBookCover, GiCog, GiDiceTwentyFacesTwenty, GiHearts } from 'react-icons/gi';
import { DiceButton } from '../dice/preference.tsx';
import { NewspaperButton } from '../newspaper/newspaper-button.tsx';
import { HomebrewButton } from '../table-packs/homebrew-button.tsx';
import { Modal } from '../ui/modal.tsx';
import { ThemeButton } from '../ui/preferences.tsx';
import { VoiceBar } from '../voice/voice-bar.tsx';
import { VoiceButton } from '../voice/voice-button.tsx';
import { useTable } from './live/use-table.ts';
import { InviteButton } from './party/invite-button.tsx';
import { isKeeper, isShared } from './party/people.ts';
import { PauseButton } from './pause.tsx';
import { deferred } from '../ui/deferred.tsx';

const TableSettingsForm = deferred(async () => (await import('./settings-form.tsx')).TableSettingsForm);

export function Header(): ReactNode {
  const t = useTranslations('table');
  const { view } = useTable();
  const { table, scene, hero } = view;
  return (
    <header className="col-start-1 row-start-1 flex flex-wrap items-center border-b border-rule px-1 pb-1 sm:gap-x-1 sm:px-4 sm:py-1.5 lg:col-end-3 max-sm:[&>button]:min-w-9">
      <Link
        href="/campaigns"
        prefetch={false}
        className="button-quiet"
        aria-label={t('leave')}
        title={t('leave')}
      >
        <GiDiceTwentyFacesTwenty aria-hidden className="size-7 text-accent" />
      </Link>
      <div className="min-w-0 flex-1 max-sm:contents">
        <h1
          lang={table.language}
          className="flex-1 truncate font-title text-[1rem] leading-tight font-bold sm:text-lg"
        >
          {table.title}
        </h1>
        <p className="flex gap-2 text-sm leading-tight max-sm:order-1 max-sm:w-full max-sm:px-2">
          {hero && (
            <span className="flex items-center gap-1 font-bold tabular-nums lg:hidden">
              <GiHearts aria-hidden className="text-bad" />
              <span className="sr-only">{t('hitPoints')}</span>
              {hero.hitPoints}/{hero.maxHitPoints}
            </span>
          )}
          <span lang={table.language} className="truncate text-soft">
            <time>{scene.time}</time> · {scene.name}
          </span>
        </p>
      </div>
      {!isShared(view) && <InviteButton className="button-quiet max-sm:hidden" />}
      <PauseButton />
      <VoiceButton />
      <NewspaperButton />
      <a
        href="/compendium"
        target="compendium"
        className="button-quiet max-sm:hidden"
        aria-label={t('compendium')}
        title={t('compendium')}
      >
        <GiBookCover aria-hidden className="size-5" />
      </a>
      {isKeeper(view) && <HomebrewButton className="button-quiet max-sm:hidden" />}
      <DiceButton />
      <span className={isKeeper(view) ? 'contents max-sm:hidden' : 'contents'}>
        <ThemeButton />
      </span>
      {isKeeper(view) && (
        <Modal
          title={t('settings')}
          preload={TableSettingsForm.preload}
          trigger={
            <button type="button" className="button-quiet" aria-label={t('settings')} title={t('settings')}>
              <GiCog aria-hidden className="size-5" />
            </button>
          }
        >
          {(close) => <TableSettingsForm onDone={close} />}
        </Modal>
      )}
      <VoiceBar />
    </header>
  );
}
