import { useTranslations } from 'next-intl';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { useAnswer } from '../journal/use-answer.tsx';
import { useCommand } from '../table/live/use-command.ts';
import { useTable } from '../table/live/use-table.ts';
import { gmOf, isShared } from '../table/party/people.ts';
import { ask } from '../ui/ask.ts';
import { Checkbox } from '../ui/checkbox.tsx';
import { useWork } from '../ui/use-work.tsx';
import { Finds } from './finds.tsx';
import { Foes } from './foes.tsx';
import { useHomebrew } from './use-homebrew.ts';
import { ROUTES } from '../ui/routes.ts';

const HEADING = 'eyebrow mb-2 border-b border-rule pb-1';

function Row({ name, note, children }: { name: string; note: string; children?: ReactNode }): ReactNode {
  return (
    <li className="flex min-h-11 items-center justify-between gap-3 py-1">
      <p className="min-w-0 leading-tight wrap-anywhere">
        <b>{name}</b>
        <span className="block text-sm text-soft">{note}</span>
      </p>
      {children}
    </li>
  );
}

/** What every seat may know: which packs are in play. */
export function PacksInPlay(): ReactNode {
  const t = useTranslations('tablePacks');
  const { packs } = useTable().view;
  return (
    packs.length > 0 && (
      <section>
        <h2 className={HEADING}>{t('title')}</h2>
        <ul>
          {packs.map(({ id, name, version }) => (
            <Row key={id} name={name} note={t('version', { version })} />
          ))}
        </ul>
      </section>
    )
  );
}

function Calls({ onCalled }: { onCalled: () => void }): ReactNode {
  const { monsters, items, notice } = useHomebrew();
  return (
    <>
      {notice}
      <Foes monsters={monsters} onFight={onCalled} />
      <Finds items={items} onTaken={onCalled} />
    </>
  );
}

export function TablePacks({ onCalled }: { onCalled: () => void }): ReactNode {
  const t = useTranslations('tablePacks');
  const { view, campaignId } = useTable();
  const { value, notice } = useAnswer('library', () => ask(ROUTES.listPacks));
  const { work, working, alert } = useWork();
  const setting = useCommand();
  const library = value?.items ?? [];
  const others = library.filter(({ id }) => !view.packs.some((pack) => pack.id === id));
  const button = (label: string, { id, name, version }: (typeof library)[number]): ReactNode => (
    <button
      type="button"
      className="button shrink-0"
      aria-label={`${label}: ${name}`}
      disabled={working}
      onClick={() => {
        work(async () => {
          await ask(ROUTES.addPack, campaignId, { packId: id, version });
        });
      }}
    >
      {label}
    </button>
  );
  return (
    <div className="space-y-5">
      <section>
        <h3 className={HEADING}>{t('inPlay')}</h3>
        {view.packs.length === 0 && <p className="text-soft">{t('none')}</p>}
        <ul aria-live="polite">
          {view.packs.map(({ id, name, version }) => {
            const newer = library.find((pack) => pack.id === id && pack.version > version);
            const note = newer ? t('newer', { version, newer: newer.version }) : t('version', { version });
            return (
              <Row key={id} name={name} note={note}>
                {newer && button(t('update'), newer)}
              </Row>
            );
          })}
        </ul>
      </section>
      {view.table.host && !gmOf(view) && <Calls onCalled={onCalled} />}
      <section>
        <h3 className={HEADING}>{t('library')}</h3>
        {notice}
        <ul>
          {others.map((pack) => (
            <Row key={pack.id} name={pack.name} note={t('version', { version: pack.version })}>
              {button(t('add'), pack)}
            </Row>
          ))}
        </ul>
        {value && (
          <p className="mt-1 text-sm text-soft">
            {t(library.length === 0 ? 'empty' : 'copy')}{' '}
            <Link href="/homebrew" className="link">
              {t('make')}
            </Link>
          </p>
        )}
      </section>
      {alert}
      {isShared(view) && (
        <Checkbox
          label={t('allow')}
          checked={view.table.settings.homebrewHeroes ?? false}
          onChange={(homebrewHeroes) => {
            setting.command('change-settings', { homebrewHeroes });
          }}
        />
      )}
      {setting.alert}
    </div>
  );
}
