import type { View } from '@ai-dm/shared';
import * as Tabs from '@radix-ui/react-tabs';
import { useTranslations } from 'next-intl';
import { Activity, type ReactNode } from 'react';
import type { IconType } from 'react-icons';
import {
  GiBarbute,
  GiConversation,
  GiKnapsack,
  GiOpenBook,
  GiQuillInk,
  GiThreeFriends,
  GiTreasureMap,
  GiWizardFace,
} from 'react-icons/gi';
import { DueMark, MapMark, UnreadMark } from './party/marks.tsx';
import { isShared } from './party/people.ts';
import { deferred, deferredScript, type Deferred } from '../ui/deferred.tsx';

const GmTab = deferredScript(async () => (await import('../gm/gm-tab.tsx')).GmTab);
const SheetPanel = deferredScript(async () => (await import('./panels/sheet.tsx')).SheetPanel);
const Pack = deferred(async () => (await import('./panels/pack.tsx')).Pack);
const ChatPanel = deferred(async () => (await import('./chat/chat-panel.tsx')).ChatPanel);
const PartyPanel = deferred(async () => (await import('./party/party-panel.tsx')).PartyPanel);
const Journal = deferred(async () => (await import('../journal/journal.tsx')).Journal);

export interface Tab {
  id: 'story' | 'map' | 'gm' | 'hero' | 'pack' | 'chat' | 'party' | 'journal';
  Icon: IconType;
  /** The story and the map have places of their own. */
  Panel?: Deferred<object>;
  /** Without it, every seat has the tab. */
  shownTo?: (view: View) => boolean;
  /** Behind another tab the panel keeps its place and asks the server nothing. */
  kept?: true;
  /** It sits on the icon. */
  Mark?: () => ReactNode;
}

const hasSheet = ({ table, hero }: View): boolean => table.role === 'player' || hero !== null;

/** A desktop opens with the first panel that the seat has. */
const TABS: readonly Tab[] = [
  { id: 'story', Icon: GiOpenBook, Mark: DueMark },
  {
    id: 'map',
    Icon: GiTreasureMap,
    Mark: MapMark,
    shownTo: ({ map }) => map !== null,
  },
  {
    id: 'gm',
    Icon: GiWizardFace,
    Panel: GmTab,
    kept: true,
    shownTo: ({ table }) => table.role === 'gm',
  },
  { id: 'hero', Icon: GiBarbute, Panel: SheetPanel, shownTo: hasSheet },
  { id: 'pack', Icon: GiKnapsack, Panel: Pack, shownTo: hasSheet },
  {
    id: 'chat',
    Icon: GiConversation,
    Panel: ChatPanel,
    Mark: UnreadMark,
    shownTo: isShared,
  },
  {
    id: 'party',
    Icon: GiThreeFriends,
    Panel: PartyPanel,
    shownTo: (view) => isShared(view) || view.habits.length > 0,
  },
  { id: 'journal', Icon: GiQuillInk, Panel: Journal, kept: true },
];

export const tabsOf = (view: View, wide: boolean): Tab[] =>
  TABS.filter(({ id, shownTo }) => !(wide && id === 'story') && (shownTo?.(view) ?? true));

export function TabList({ tabs }: { tabs: Tab[] }): ReactNode {
  const t = useTranslations();
  const labels = {
    story: t('table.tabs.story'),
    map: t('battleMap.tab'),
    gm: t('gm.tab'),
    hero: t('table.tabs.hero'),
    pack: t('table.tabs.pack'),
    chat: t('party.chat.tab'),
    party: t('party.tab'),
    journal: t('table.tabs.journal'),
  };
  const roomy = tabs.filter(({ id }) => id !== 'story').length < 4;
  return (
    <Tabs.List className="flex h-full">
      {tabs.map(({ id, Icon, Panel, Mark }) => (
        <Tabs.Trigger
          key={id}
          value={id}
          onPointerEnter={() => void Panel?.preload()}
          className={`flex min-h-12 min-w-0 flex-auto flex-col items-center justify-center border-transparent text-xs leading-tight text-soft -outline-offset-2 hover:text-ink data-[state=active]:border-accent data-[state=active]:font-bold data-[state=active]:text-accent max-lg:border-t-2 lg:border-b-2 ${roomy ? 'basis-0 lg:flex-row lg:gap-1.5 lg:text-base' : ''} ${id === 'story' ? 'lg:hidden' : ''}`}
        >
          <span className="relative">
            <Icon aria-hidden className="size-5 shrink-0" />
            {Mark && <Mark />}
          </span>
          <span className="max-w-full truncate">{labels[id]}</span>
        </Tabs.Trigger>
      ))}
    </Tabs.List>
  );
}

const PANEL = 'relative h-full overflow-y-auto p-5 -outline-offset-2';

export function Panels({ tabs, open }: { tabs: Tab[]; open: string }): ReactNode {
  return tabs.map(
    ({ id, Panel, kept }) =>
      Panel &&
      (kept ? (
        <Tabs.Content key={id} value={id} forceMount hidden={open !== id} className={PANEL}>
          <Activity mode={open === id ? 'visible' : 'hidden'}>
            <Panel />
          </Activity>
        </Tabs.Content>
      ) : (
        <Tabs.Content key={id} value={id} className={`${PANEL} space-y-6`}>
          <Panel />
        </Tabs.Content>
      )),
  );
}
