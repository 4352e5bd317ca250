import {
  armorClassOf,
  companyOf,
  creatureOf,
  effectNameId,
  maxHitPointsOf,
  nameOf,
  partyOf,
  passivePerception,
  type Creature,
} from '@ai-dm/rules';
import type { DeskView, ScreenView, View } from '@ai-dm/shared';
import { figureOf, own } from '@ai-dm/table';
import { isApart } from '../party/spotlight.ts';
import { NO_GOODS } from '../party/state.ts';
import { holds, npcsIn } from '../story/conditions.ts';
import { adventureOf, describeItem, isSet, secondsPlayed, type GameState } from '../story/state.ts';

/** Each part of the party, with where it is and what it knows. */
function partsOf(state: GameState): { sceneId: string; knows: string[]; heroIds: string[] }[] {
  const { sceneId, flags, split } = state.story;
  return [
    { sceneId, knows: flags, heroIds: partyOf(state).map(({ id }) => id) },
    ...(split?.waiting ?? []).map((part) => ({
      ...part,
      heroIds: part.heroIds.filter((id) => isApart(state, id)),
    })),
  ];
}

function attitudeOf(state: GameState, npcId: string): ScreenView['people'][number]['attitude'] {
  if (isSet(state, `beaten:${npcId}`)) return 'spared';
  const fought = Object.entries(adventureOf(state).encounters).some(
    ([id, { foes }]) => Object.values(foes).some(({ npc }) => npc === npcId) && isSet(state, `fought:${id}`),
  );
  return fought ? 'hostile' : 'neutral';
}

function peopleOf(state: GameState): ScreenView['people'] {
  const here = npcsIn(state).map(([id]) => id);
  return Object.entries(adventureOf(state).npcs).map(([id, { name, role, manner, statBlock, portrait }]) => ({
    id,
    name,
    role,
    manner,
    statBlock,
    portrait: `${portrait ?? statBlock}/${id}`,
    status: here.includes(id)
      ? 'here'
      : ((['dead', 'beaten', 'met'] as const).find((flag) => isSet(state, `${flag}:${id}`)) ?? 'unmet'),
    attitude: attitudeOf(state, id),
  }));
}

export function omensOf(state: GameState): ScreenView['omens'] {
  if (isSet(state, 'clock-stopped')) return [];
  return Object.entries(adventureOf(state).clock)
    .filter(([id]) => !isSet(state, `omen:${id}`))
    .map(([id, { after, when, outcome }]) => ({ id, after, text: outcome.text, held: !holds(state, when) }))
    .sort((a, b) => a.after - b.after);
}

function screenOf(state: GameState): ScreenView {
  const { secrets, scenes, npcs, quests, endings } = adventureOf(state);
  const parts = partsOf(state);
  return {
    secrets: Object.entries(secrets).map(([id, { body, scene, holder = '', dc }]) => ({
      id,
      text: body,
      sceneId: scene,
      holder: own(npcs, holder)?.name,
      dc,
      known: isSet(state, `knows:${id}`),
      knownBy: parts.flatMap(({ knows, heroIds }) => (knows.includes(`knows:${id}`) ? heroIds : [])),
    })),
    scenes: Object.entries(scenes).map(([id, { name, look }]) => {
      const { coins, items } = own(state.story.loot, id) ?? NO_GOODS;
      return {
        id,
        name,
        look,
        current: id === state.story.sceneId,
        visited: isSet(state, `been:${id}`),
        heroIds: parts.flatMap(({ sceneId, heroIds }) => (sceneId === id ? heroIds : [])),
        loot: {
          coins,
          items: Object.entries(items).map(([item, count]) => ({
            id: item,
            name: describeItem(state, item).name,
            count,
          })),
        },
      };
    }),
    people: peopleOf(state),
    omens: omensOf(state),
    quests: Object.entries(quests).map(([id, quest]) => ({
      id,
      ...quest,
      status: own(state.story.quests, id) ?? null,
    })),
    endings: Object.entries(endings).map(([id, { title, victory }]) => ({ id, title, victory })),
  };
}

function figuresOf(state: GameState, creature: Creature): DeskView['creatures'][number] {
  const { id, name, side, build, hitPoints, temporaryHitPoints, effects } = creature;
  return {
    id,
    name,
    foe: side === 'foes',
    statBlock: build.kind === 'monster' ? build.monsterId : undefined,
    hitPoints,
    maxHitPoints: maxHitPointsOf(creature),
    temporaryHitPoints,
    armorClass: armorClassOf(state, creature),
    passivePerception: passivePerception(state, id),
    effects: [...new Set(effects.map((effect) => nameOf(effectNameId(effect), state.table.language)))],
  };
}

function deskOf(state: GameState): DeskView {
  const { table, rules } = state;
  const ids = new Set([
    ...(rules.fight?.order.filter((id) => rules.fight?.out[id] === undefined) ?? []),
    ...companyOf(state).map(({ id }) => id),
    ...partsOf(state).flatMap(({ heroIds }) => heroIds),
  ]);
  return {
    waiting: table.inbox.map(({ messageId, seatId, speaker, text }) => ({
      messageId,
      heroId: figureOf(table, seatId),
      speaker,
      text,
    })),
    untold: table.newsThrough > table.toldThrough ? `${table.toldThrough}-${table.newsThrough}` : null,
    issueWaiting: state.story.world.proof !== null,
    minutesPlayed: Math.floor(secondsPlayed(state) / 60),
    creatures: [...ids].map((id) => figuresOf(state, creatureOf(state, id))),
  };
}

/** The sections of the view that only the GM's seat has. */
export function behindTheScreen(
  state: GameState,
  seatId: string,
): Pick<View, 'screen' | 'desk' | 'preparation'> {
  return own(state.table.seats, seatId)?.role === 'gm'
    ? { screen: screenOf(state), desk: deskOf(state), preparation: state.story.preparation }
    : { screen: null, desk: null, preparation: null };
}
