import {
  companyOf,
  creatureOf,
  effectNameId,
  maxHitPointsOf,
  distanceIn,
  feetBetween,
  feetLeft,
  has,
  healthOf,
  isMarked,
  nameOf,
  readyHeroes,
  sheetOf,
  type Creature,
} from '@ai-dm/rules';
import type { CampaignSummary, FightView, View } from '@ai-dm/shared';
import { aiRoleOf, aiRuns, isListening, mayRetell, must, ownedBy, reused } from '@ai-dm/table';
import { isUnnoticed } from '../board/unnoticed.ts';
import { isInView, vantageAt } from '../board/vantage.ts';
import { mapViewOf, sightViewOf } from '../board/view.ts';
import { occasionFor } from '../commands/growth.ts';
import { joinRefusal } from '../commands/play.ts';
import { mapsViewOf } from '../editor/view.ts';
import type { Npc } from '../format/adventure.ts';
import { nextGmTask } from '../game.ts';
import { livesOf, type TableLife } from '../multiverse/lives.ts';
import { packsViewOf } from '../packs/view.ts';
import { heroAt, seenBy } from '../party/spotlight.ts';
import { habitsOf, lootViewOf, partyViewOf } from '../party/view.ts';
import { behindTheScreen } from '../screen/view.ts';
import { askedOf } from '../rulings/calls.ts';
import { rulingsViewOf } from '../rulings/view.ts';
import { suggest } from '../scripted/suggest.ts';
import { actionsOf, isForTheGm } from '../story/actions.ts';
import { npcsIn } from '../story/conditions.ts';
import { newcomerLevel } from '../party/level.ts';
import { adventureOf, describeItem, isSet, sceneOf, secondsPlayed, type GameState } from '../story/state.ts';
import { promptViewOf } from './prompt-view.ts';

const personOf = ([id, { name, role, portrait, statBlock }]: [
  string,
  Npc,
]): View['scene']['people'][number] => ({
  id,
  name,
  role,
  portrait: `${portrait ?? statBlock}/${id}`,
});

const shownSheet = reused((state: GameState, hero: Creature) =>
  sheetOf(state, hero, state.table.language, (id) => describeItem(state, id)),
);

const suggested = reused((state: GameState, { id }: Creature) => suggest(state, id));

export const endingOf = (state: GameState): string | null =>
  state.story.endingId ? must(adventureOf(state).endings, state.story.endingId).title : null;

/** All that one seat may see, built by allowlist. `model` is the first on the table's ladder. */
export function viewOf(whole: GameState, seatId: string, model: string | null): View {
  const state = seenBy(whole, seatId);
  const { table, story } = state;
  const { language, settings, prompt, paused } = table;
  const { title, cover } = adventureOf(state);
  const { role } = must(table.seats, seatId);
  const ownId = ownedBy(table, seatId);
  const heroId = heroAt(state, seatId);
  const shownId = heroId ?? ownId;
  const free = heroId !== undefined && !prompt && !story.endingId;
  const told = table.newsThrough <= table.toldThrough && table.suggestions.length > 0;
  const asked =
    askedOf(state, seatId) ?? (prompt && (prompt.figureId === heroId || role === 'gm') ? prompt : null);
  const host = seatId === table.hostId;
  return {
    table: {
      title,
      cover,
      language,
      seatId,
      role,
      host,
      aiRole: aiRoleOf(table),
      settings,
      ending: endingOf(state),
      paused,
    },
    gm: gmViewOf(whole, seatId, model),
    scene: sceneViewOf(state),
    party: partyViewOf(whole, seatId),
    loot: lootViewOf(state),
    habits: habitsOf(state, seatId),
    hero: shownId ? shownSheet(state, creatureOf(state, shownId)) : null,
    growth: heroId && heroId === ownId ? growthOf(state, heroId) : null,
    followers: followersOf(state),
    heroChoices: joinRefusal(state, seatId) ? [] : readyHeroes(language, newcomerLevel(state)),
    actions: free
      ? actionsOf(state, heroId)
          .filter((action) => !action.unlisted && (role === 'gm' || !isForTheGm(state, action)))
          .map(({ view }) => view)
      : [],
    suggestions:
      !free || state.rules.fight || !aiRuns(table)
        ? []
        : told
          ? table.suggestions
          : suggested(state, creatureOf(state, heroId)),
    prompt: asked && promptViewOf(state, asked),
    fight: fightViewOf(state, heroId, role === 'gm' ? undefined : (vantageAt(state, seatId)?.eyes ?? [])),
    map: mapViewOf(state, seatId),
    sight: sightViewOf(state, seatId),
    ...behindTheScreen(state, seatId),
    maps: role === 'gm' ? mapsViewOf(state) : null,
    rulings: role === 'gm' ? rulingsViewOf(state) : null,
    packs: packsViewOf(state, seatId),
    journal: journalOf(state),
  };
}

function gmViewOf(whole: GameState, seatId: string, model: string | null): View['gm'] {
  const { seats, hostId, turn, paused } = whole.table;
  const state = seenBy(whole, seatId);
  const listening = isListening(whole.table, seatId);
  const task = listening ? nextGmTask(whole, model !== null) : undefined;
  // Nobody else learns that the AI is answering a whisper.
  const busy = task !== undefined && task !== 'confide';
  const keeper = seatId === hostId || must(seats, seatId).role === 'gm';
  return {
    busy,
    model,
    narrator: state.table.passage?.narrator ?? null,
    unanswered: busy || state.table.prompt ? null : unansweredOf(state, seatId),
    canRetell: mayRetell(whole.table, seatId) && !busy && !paused,
    undo: turn && keeper && listening ? { text: turn.text, rolls: diceShown(state, seatId) } : null,
  };
}

/** A die's key begins with the id of its creature. */
function diceShown({ table, story }: GameState, seatId: string): number {
  const unnoticed = must(table.seats, seatId).role === 'gm' ? [] : story.fog.unnoticed;
  return Object.entries(table.turn?.seenDice ?? {})
    .filter(([key]) => !unnoticed.some((id) => key.startsWith(`${id} `)))
    .flatMap(([, faces]) => faces).length;
}

export const sceneViewOf = (state: GameState): View['scene'] => ({
  name: sceneOf(state).name,
  ...timeOf(state),
  people: npcsIn(state).map(personOf),
});

export const followersOf = (state: GameState): View['followers'] =>
  companyOf(state)
    .filter(({ leaderId, life }) => leaderId && life !== 'dead')
    .map((follower) => {
      const { id, name, portrait, hitPoints, build } = follower;
      return {
        id,
        name,
        portrait,
        hitPoints,
        maxHitPoints: maxHitPointsOf(follower),
        sidekick: build.kind === 'character',
      };
    });

function growthOf(state: GameState, heroId: string): View['growth'] {
  const hero = creatureOf(state, heroId);
  const occasion = occasionFor(state, hero);
  return occasion && hero.build.kind === 'character' ? { occasion, character: hero.build.character } : null;
}

function unansweredOf({ table: { passage } }: GameState, seatId: string): string | null {
  if (passage?.narrator.kind !== 'scripted' || !passage.narrator.standIn || passage.after < passage.through)
    return null;
  return passage.messages.find((message) => message.seatId === seatId)?.text ?? null;
}

function timeOf(state: GameState): { time: string; day: number } {
  const minutes = adventureOf(state).startsAt + Math.floor(secondsPlayed(state) / 60);
  return {
    time: new Date(minutes * 60_000).toISOString().slice(11, 16),
    day: Math.floor(minutes / 1440) + 1,
  };
}

export function journalOf(state: GameState): View['journal'] {
  const { quests, secrets, npcs } = adventureOf(state);
  return {
    quests: Object.entries(state.story.quests).map(([id, status]) => ({ id, ...must(quests, id), status })),
    clues: state.story.flags
      .filter((flag) => flag.startsWith('knows:'))
      .map((flag) => must(secrets, flag.slice('knows:'.length)).body),
    people: Object.entries(npcs)
      .filter(([id]) => isSet(state, `met:${id}`))
      .map(personOf),
  };
}

/** With `eyes`, it has no unnoticed foe, and a distance only to those whom they see. */
export function fightViewOf(
  state: GameState,
  heroId: string | undefined,
  eyes?: Creature[],
): FightView | null {
  const { fight } = state.rules;
  if (!fight) return null;
  const { language } = state.table;
  const order = fight.order
    .filter((id) => fight.out[id] !== 'vanished' && !(eyes && isUnnoticed(state, id)))
    .map((id) => {
      const creature = creatureOf(state, id);
      const gone = id in fight.out;
      const hidden = creature.side === 'foes' && has(creature, 'srd:hide/hidden');
      const effects = hidden ? ['srd:hide/hidden'] : creature.effects.map(effectNameId);
      return {
        id,
        name: creature.name,
        portrait: creature.portrait,
        hero: creature.side === 'heroes',
        current: id === fight.current,
        health: gone ? ('gone' as const) : healthOf(creature),
        effects: [...new Set(effects.map((effect) => nameOf(effect, language)))],
        distance:
          heroId &&
          id !== heroId &&
          !gone &&
          !hidden &&
          creature.life !== 'dead' &&
          (!eyes || isInView(state, eyes, creature))
            ? distanceIn(feetBetween(state, heroId, id), language)
            : undefined,
      };
    });
  const left =
    heroId !== undefined && fight.current === heroId
      ? {
          action: !isMarked(state, 'action') || fight.credits.some(({ action }) => action),
          bonus: !isMarked(state, 'bonus'),
          reaction: !fight.reacted.includes(heroId),
          movement: distanceIn(feetLeft(state, creatureOf(state, heroId)), language),
        }
      : null;
  return { round: fight.round, order, left };
}

export type Summary = Omit<CampaignSummary, 'id' | 'updatedAt'> & { lives: TableLife[] };

export function summaryOf(state: GameState): Summary {
  const { title, cover, language, scenes } = adventureOf(state);
  return {
    title,
    cover,
    language,
    heroes: Object.keys(state.table.figures)
      .map((id) => creatureOf(state, id))
      .map(({ name, portrait }) => ({ name, portrait })),
    // Every seat reads the list of campaigns.
    place: must(scenes, state.story.split?.before.sceneId ?? state.story.sceneId).name,
    ending: endingOf(state),
    lives: livesOf(state),
  };
}
