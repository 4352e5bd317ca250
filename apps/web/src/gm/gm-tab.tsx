import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { MapsSection } from '../map/editor/maps-section.tsx';
import { RulingsSections } from '../rulings/sections.tsx';
import { Spoils } from '../rulings/spoils.tsx';
import { useTable } from '../table/live/use-table.ts';
import { useTroubleText } from '../ui/wording.ts';
import { Figures } from './figures.tsx';
import { Preparations } from './preparation.tsx';
import { GmSection } from './section.tsx';
import { deferred } from '../ui/deferred.tsx';

const AiRoleField = deferred(async () => (await import('./ai-role.tsx')).AiRoleField);
const Loot = deferred(async () => (await import('./lore.tsx')).Loot);
const People = deferred(async () => (await import('./lore.tsx')).People);
const Scenes = deferred(async () => (await import('./lore.tsx')).Scenes);
const Secrets = deferred(async () => (await import('./lore.tsx')).Secrets);
const Clock = deferred(async () => (await import('./plot.tsx')).Clock);
const Endings = deferred(async () => (await import('./plot.tsx')).Endings);
const Threads = deferred(async () => (await import('./plot.tsx')).Threads);
const TableBooks = deferred(async () => (await import('../lore/table-books.tsx')).TableBooks);
const ViewAs = deferred(async () => (await import('./view-as.tsx')).ViewAs);

/** The GM's screen, which no other seat has. */
export function GmTab(): ReactNode {
  const t = useTranslations('gm');
  const lore = useTranslations('lore');
  const troubleText = useTroubleText();
  const { view, trouble, run } = useTable();
  const { screen, desk, preparation } = view;
  if (!screen || !desk || !preparation) return null;
  return (
    <div>
      {/* On a phone this tab covers the place where the story shows a refusal. */}
      {trouble && (
        <p
          role="alert"
          className="sticky -top-3 z-10 mb-2 rounded-lg border border-bad bg-page px-3 py-2 text-sm text-bad lg:hidden"
        >
          {troubleText(trouble)}
        </p>
      )}
      <GmSection title={t('figures.title')} open>
        <Figures creatures={desk.creatures} />
        <Spoils />
      </GmSection>
      <RulingsSections />
      <MapsSection />
      <GmSection title={t('secrets.title')}>
        <Secrets {...screen} />
      </GmSection>
      <GmSection title={t('scenes.title')}>
        <Scenes {...screen} />
      </GmSection>
      <GmSection title={t('people.title')}>
        <People {...screen} />
      </GmSection>
      <GmSection title={t('quests.title')}>
        <Threads {...screen} />
      </GmSection>
      <GmSection title={t('clock.title')}>
        <Clock {...screen} minutesPlayed={desk.minutesPlayed} />
      </GmSection>
      <GmSection title={t('loot.title')}>
        <Loot {...screen} />
      </GmSection>
      <GmSection title={t('preparation.title')} open={screen.scenes.length === 1}>
        <Preparations entries={preparation} />
      </GmSection>
      <GmSection title={lore('button')}>
        <TableBooks />
      </GmSection>
      <GmSection title={t('viewAs.title')}>
        <ViewAs />
      </GmSection>
      <GmSection title={t('ai.title')}>
        <AiRoleField
          value={view.table.aiRole}
          hasModel={view.gm.model !== null}
          onChange={(aiRole) => {
            run('change-settings', { aiRole });
          }}
        />
      </GmSection>
      <GmSection title={t('endings.title')}>
        <Endings {...screen} />
      </GmSection>
    </div>
  );
}
