import { useEffect, useEffectEvent } from 'react';
import { useStored } from '../ui/use-stored.ts';
import { useWide, useWidth } from '../ui/use-width.ts';
import type { LiveTable } from './live/use-table.ts';
import { tabsOf, type Tab } from './tabs.tsx';

export interface Layout {
  /** The story has a column of its own. */
  wide: boolean;
  tabs: Tab[];
  tab: string;
  /** On a very wide screen the map stays between the story and another tab's panel. */
  mapShown: boolean;
  choose: (tab: string) => void;
  closeMap: () => void;
}

/** On a desktop a map opens by itself, unless this browser has closed the last one. On a phone it is a tab. */
export function useLayout({ view, tab: asked, openTab }: LiveTable): Layout {
  const [wide, roomy] = [useWide(), useWidth(85)];
  const [closed, setClosed] = useStored('ai-dm:map-closed');
  const tabs = tabsOf(view, wide);
  const mapId = view.map?.id;
  const wanted = mapId !== undefined && wide && !closed;
  // Where there is room, a GM keeps the screen's panel beside the map.
  const first =
    wanted && !(roomy && view.table.role === 'gm') ? 'map' : tabs.find(({ id }) => id !== 'map')?.id;
  const tab = tabs.find(({ id }) => id === asked)?.id ?? first ?? 'story';

  const arrive = useEffectEvent(() => {
    if (wanted && !roomy) openTab('map');
    else if (mapId === undefined && asked === 'map') openTab('story');
  });
  useEffect(() => {
    arrive();
  }, [mapId]);

  // Nobody may miss a pause, and on a phone only the story shows it.
  const { paused } = view.table;
  useEffect(() => {
    if (paused && !wide) openTab('story');
  }, [paused, wide, openTab]);

  return {
    wide,
    tabs,
    tab,
    mapShown: tab === 'map' || (wanted && roomy),
    choose(id) {
      if (id === 'map') setClosed('');
      openTab(id);
    },
    closeMap() {
      setClosed('yes');
      if (tab === 'map') openTab('story');
    },
  };
}
