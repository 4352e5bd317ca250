import type { ReadyHero } from '@ai-dm/shared';
import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { HeroPicker } from '../../lobby/hero-picker.tsx';
import { Section } from '../../sheet/section.tsx';
import { SheetBody, SheetHead } from '../../sheet/sheet.tsx';
import { ask } from '../../ui/ask.ts';
import { Modal } from '../../ui/modal.tsx';
import { Portrait } from '../../ui/portrait.tsx';
import { useWork } from '../../ui/use-work.tsx';
import { useTable } from '../live/use-table.ts';
import { GrowButton } from '../moves/grow-button.tsx';
import { ROUTES } from '../../ui/routes.ts';

export function SheetPanel(): ReactNode {
  const t = useTranslations('sheet');
  const { hero, followers, fight, table, party } = useTable().view;
  if (!hero) return <p className="text-soft">{t('noHero')}</p>;
  return (
    <>
      <SheetHead hero={hero} />
      <GrowButton />
      <SheetBody hero={hero} />
      <Section title={t('followers')}>
        {followers.map(({ id, name, portrait, hitPoints, maxHitPoints }) => (
          <li key={id} className="flex items-center gap-3">
            <Portrait of={portrait} className="size-9" />
            <span className="mr-auto">{name}</span>
            {hitPoints} / {maxHitPoints}
          </li>
        ))}
      </Section>
      {!fight &&
        party.heroes.some(({ id, ownerId }) => id === party.acting?.id && ownerId === table.seatId) && (
          <SidekickButton
            level={hero.level}
            name={hero.name}
            has={followers.some(({ sidekick }) => sidekick)}
          />
        )}
    </>
  );
}

function SidekickButton({ level, name, has }: { level: number; name: string; has: boolean }): ReactNode {
  const t = useTranslations('sheet');
  const { view, run, working } = useTable();
  const { work, alert } = useWork();
  const [heroes, setHeroes] = useState<ReadyHero[]>([]);
  const [characterId, choose] = useState('');
  if (has)
    return (
      <button
        type="button"
        className="button w-full"
        disabled={working}
        onClick={() => {
          run('set-sidekick');
        }}
      >
        {t('dismissSidekick')}
      </button>
    );
  const load = (): void => {
    work(async () => {
      const lobby = await ask(ROUTES.lobby, '', { language: view.table.language, level });
      setHeroes(lobby.heroes.filter((hero) => hero.name !== name));
    });
  };
  return (
    <Modal
      title={t('addSidekick')}
      trigger={
        <button type="button" className="button w-full" onClick={load}>
          {t('addSidekick')}
        </button>
      }
    >
      {(close) => (
        <div className="space-y-3">
          <p className="text-soft">{t('sidekickHint')}</p>
          {alert}
          <HeroPicker heroes={heroes} chosen={characterId} onChoose={choose} />
          <button
            type="button"
            className="button button-main sticky bottom-0 w-full"
            disabled={!characterId || working}
            onClick={() => {
              run('set-sidekick', { characterId });
              close();
            }}
          >
            {t('takeSidekick')}
          </button>
        </div>
      )}
    </Modal>
  );
}
