import { FIGHT_ENDINGS, type RulingsView } from '@ai-dm/shared';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { GiCrossedSwords } from 'react-icons/gi';
import { LuPencil, LuPlus, LuTrash2 } from 'react-icons/lu';
import { useCommand } from '../table/live/use-command.ts';
import { useTable } from '../table/live/use-table.ts';
import { Modal } from '../ui/modal.tsx';
import { bandInput } from './band-row.tsx';
import { tierOf } from './budget.tsx';
import { CHIP, Group } from './fields.tsx';
import { useShowStory } from './use-show-story.ts';
import { deferred } from '../ui/deferred.tsx';

const Builder = deferred(async () => (await import('./builder.tsx')).Builder);
const Latecomers = deferred(async () => (await import('./latecomers.tsx')).Latecomers);

type Encounter = RulingsView['encounters'][number];

/** Its height is fixed, so that nothing moves under the pointer as monsters are added. */
const WIDE = 'h-[46rem] sm:max-w-4xl';

const bandText = ({ count, kind, name }: Encounter['monsters'][number]): string =>
  `${count > 1 ? `${count} × ` : ''}${name ? `${name} (${kind})` : kind}`;

function RunningFight({ reserves }: Pick<RulingsView, 'reserves'>): ReactNode {
  const t = useTranslations('rulings.fight');
  const { command, working, alert } = useCommand();
  return (
    <>
      <Group title={t('reinforcements')}>
        <div className="flex flex-wrap gap-1.5">
          {reserves.map((band, index) => (
            <button
              key={index}
              type="button"
              className={`${CHIP} text-left wrap-anywhere`}
              disabled={working}
              onClick={() => {
                command('send-reinforcements', bandInput(band));
              }}
            >
              {t('bringIn', { band: bandText(band) })}
            </button>
          ))}
          <Modal
            preload={Latecomers.preload}
            title={t('reinforcements')}
            trigger={
              <button type="button" className={CHIP}>
                <LuPlus aria-hidden />
                {t('others')}
              </button>
            }
          >
            {(close) => <Latecomers close={close} />}
          </Modal>
        </div>
      </Group>
      <Group title={t('end')}>
        <div className="flex flex-wrap gap-1.5">
          {FIGHT_ENDINGS.map((how) => (
            <button
              key={how}
              type="button"
              className={CHIP}
              disabled={working}
              onClick={() => {
                command('end-fight', { how });
              }}
            >
              {t(how)}
            </button>
          ))}
        </div>
      </Group>
      {alert}
    </>
  );
}

function Entry({
  encounter,
  levels,
  free,
}: {
  encounter: Encounter;
  levels: number[];
  free: boolean;
}): ReactNode {
  const t = useTranslations('rulings');
  const { command, working, alert } = useCommand();
  const showStory = useShowStory();
  const { id, prepared, monsters, surprised, experience, overcome } = encounter;
  const foes = monsters
    .map((band) => (band.reserve ? t('encounters.held', { band: bandText(band) }) : bandText(band)))
    .join(', ');
  const title = prepared ? encounter.title : foes;
  const facts = [
    t('budget.experience', { amount: experience }),
    levels.length > 0 && t(`budget.tiers.${tierOf(experience, levels)}`),
    surprised && t(`encounters.surprised.${surprised}`),
    overcome && t('encounters.overcome'),
  ];
  return (
    <li className="border-b border-rule pb-2 last:border-0">
      <p className="leading-snug font-bold wrap-anywhere">{title}</p>
      <p className="text-sm leading-snug text-soft wrap-anywhere">
        {prepared ? foes : t('encounters.authored')}
      </p>
      <div className="flex items-center">
        <p className="min-w-0 flex-1 text-xs leading-tight text-soft">{facts.filter(Boolean).join(' · ')}</p>
        {prepared && (
          <>
            <Modal
              title={t('encounters.discard', { title })}
              trigger={
                <button
                  type="button"
                  className="button-quiet"
                  aria-label={t('encounters.discard', { title })}
                >
                  <LuTrash2 aria-hidden />
                </button>
              }
            >
              {(close) => (
                <button
                  type="button"
                  className="button button-main w-full"
                  onClick={() => {
                    command('discard-encounter', { title });
                    close();
                  }}
                >
                  {t('encounters.discardForGood')}
                </button>
              )}
            </Modal>
            <Modal
              title={t('encounters.builder')}
              className={WIDE}
              preload={Builder.preload}
              trigger={
                <button type="button" className="button-quiet" aria-label={t('encounters.edit', { title })}>
                  <LuPencil aria-hidden />
                </button>
              }
            >
              {(close) => <Builder from={encounter} close={close} />}
            </Modal>
          </>
        )}
        <button
          type="button"
          className="button ml-1 min-h-10 px-3 text-sm"
          aria-label={t('encounters.startIt', { title })}
          disabled={working || !free}
          onClick={() => {
            command('begin-fight', { encounterId: id }, showStory);
          }}
        >
          <GiCrossedSwords aria-hidden />
          {t('encounters.start')}
        </button>
      </div>
      {alert}
    </li>
  );
}

export function Encounters(): ReactNode {
  const t = useTranslations('rulings.encounters');
  const { rulings, fight, prompt, table } = useTable().view;
  if (!rulings) return null;
  const { encounters, levels, reserves } = rulings;
  const free = !fight && !prompt && !table.ending && levels.length > 0;
  return (
    <>
      {fight && fight.order.length > 0 && <RunningFight reserves={reserves} />}
      <Modal
        title={t('builder')}
        className={WIDE}
        preload={Builder.preload}
        trigger={
          <button type="button" className="button w-full">
            <LuPlus aria-hidden />
            {t('build')}
          </button>
        }
      >
        {(close) => <Builder close={close} />}
      </Modal>
      {encounters.length === 0 && <p className="text-sm text-soft">{t('none')}</p>}
      <ul className="space-y-2 empty:hidden">
        {encounters.map((encounter) => (
          <Entry key={encounter.id} encounter={encounter} levels={levels} free={free} />
        ))}
      </ul>
    </>
  );
}
