import type { ScreenView } from '@ai-dm/shared';
import { useFormatter, useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { JournalContext, useOpenJournal } from '../journal/use-journal.ts';
import { useTable } from '../table/live/use-table.ts';
import { Checkbox } from '../ui/checkbox.tsx';
import { useCoins } from '../ui/wording.ts';
import { Dealings } from './dealings.tsx';
import { dotted, first, ScreenEntry, ScreenList } from './entry.tsx';
import { CommandButton } from './forms.tsx';
import { heroNames } from './names.ts';
import { StatBlockButton } from './stat-block.tsx';

export function Secrets({ secrets, scenes }: ScreenView): ReactNode {
  const t = useTranslations('gm.secrets');
  const format = useFormatter();
  const { view } = useTable();
  const hereId = scenes.find(({ current }) => current)?.id;
  return (
    <ScreenList empty={t('empty')}>
      {first(secrets, ({ sceneId }) => sceneId === hereId).map(
        ({ id, text, sceneId, holder, dc, known, knownBy }) => (
          <ScreenEntry
            key={id}
            text={text}
            marked={sceneId === hereId && !known}
            note={dotted(scenes.find((scene) => scene.id === sceneId)?.name, holder, t('dc', { dc }))}
          >
            {!known && (
              <CommandButton command="disclose-secret" input={{ secretId: id }} about={text}>
                {t('reveal')}
              </CommandButton>
            )}
            <span className={`text-sm ${knownBy.length > 0 ? 'text-good' : 'text-soft'}`}>
              {knownBy.length > 0
                ? t('knownBy', { names: format.list(heroNames(view, knownBy)) })
                : t(known ? 'revealed' : 'hidden')}
            </span>
          </ScreenEntry>
        ),
      )}
    </ScreenList>
  );
}

export function Scenes({ scenes }: ScreenView): ReactNode {
  const t = useTranslations('gm.scenes');
  const format = useFormatter();
  const { view } = useTable();
  const [choice, choose] = useState<{ staying: string[]; among: string }>();
  const present = view.party.heroes.filter(({ away }) => !away);
  // Those who stayed behind last time must not be left out of the next move.
  const among = present.map(({ id }) => id).join();
  if (choice && choice.among !== among) choose(undefined);
  const staying = choice?.staying ?? [];
  const split = view.party.heroes.some(({ away }) => away === 'apart');
  const going = present.map(({ id }) => id).filter((id) => !staying.includes(id));
  const some = going.length < present.length;
  return (
    <>
      {present.length > 1 && (
        <fieldset className="flex flex-wrap gap-x-5">
          <legend className="text-sm text-soft">{t('who')}</legend>
          {present.map(({ id, name }) => (
            <Checkbox
              key={id}
              label={name}
              checked={going.includes(id)}
              onChange={(goes) => {
                choose({ among, staying: goes ? staying.filter((other) => other !== id) : [...staying, id] });
              }}
            />
          ))}
        </fieldset>
      )}
      <ul className="space-y-4">
        {scenes.map(({ id, name, look, current, visited, heroIds }) => (
          <ScreenEntry
            key={id}
            title={name}
            text={look}
            marked={current}
            note={format.list(heroNames(view, heroIds)) || t(visited ? 'visited' : 'unvisited')}
          >
            {!current && !(some && going.length === 0) && (
              <CommandButton
                command="move-party"
                input={{ sceneId: id, heroIds: some ? going : undefined }}
                about={name}
              >
                {some || split ? t('moveSome', { names: format.list(heroNames(view, going)) }) : t('move')}
              </CommandButton>
            )}
          </ScreenEntry>
        ))}
      </ul>
    </>
  );
}

export function People({ people }: ScreenView): ReactNode {
  const t = useTranslations('gm.people');
  const { openTab } = useTable();
  const journal = useOpenJournal(
    () => {
      openTab('journal');
    },
    () => undefined,
  );
  return (
    <ScreenList empty={t('empty')}>
      {first(people, ({ status }) => status === 'here').map(
        ({ id, name, role, manner, portrait, statBlock, status, attitude }) => (
          <ScreenEntry
            key={id}
            title={name}
            note={dotted(role, t(`statuses.${status}`))}
            text={manner}
            marked={status === 'here'}
          >
            {status !== 'unmet' && status !== 'dead' && (
              <JournalContext value={journal}>
                <p className="w-full text-sm font-bold">{t(`attitudes.${attitude}`)}</p>
                <Dealings portrait={portrait} />
              </JournalContext>
            )}
            {status !== 'here' && status !== 'dead' && (
              <CommandButton command="move-npc" input={{ npcId: id }} about={name}>
                {t('move')}
              </CommandButton>
            )}
            <StatBlockButton id={statBlock} name={name} />
          </ScreenEntry>
        ),
      )}
    </ScreenList>
  );
}

export function Loot({ scenes }: ScreenView): ReactNode {
  const t = useTranslations('gm.loot');
  const coinsIn = useCoins();
  return (
    <ScreenList empty={t('empty')}>
      {scenes.flatMap(({ id, name, current, loot: { coins, items } }) => {
        const things = dotted(
          coins > 0 && coinsIn(coins),
          ...items.map((item) => (item.count > 1 ? `${item.count} × ${item.name}` : item.name)),
        );
        return things ? <ScreenEntry key={id} title={name} note={things} marked={current} /> : [];
      })}
    </ScreenList>
  );
}
