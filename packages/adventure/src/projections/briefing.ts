import { creatureOf, feetBetween, labelOf, partyOf, sheetOf } from '@ai-dm/rules';
import type { Briefing, HeroState, Sheet } from '@ai-dm/shared';
import { must, type Message } from '@ai-dm/table';
import { asNoticed } from '../board/unnoticed.ts';
import { sharedVantage } from '../board/vantage.ts';
import { homebrewFoesAt } from '../packs/knowledge.ts';
import { heroAt } from '../party/spotlight.ts';
import { actionsOf } from '../story/actions.ts';
import type { ListedAction } from '../story/rules-actions.ts';
import {
  adventureOf,
  describeItem,
  isSet,
  sceneOf,
  secretsByHandle,
  type GameState,
} from '../story/state.ts';
import { ALONE } from '../story/travel.ts';
import { promptViewOf } from './prompt-view.ts';
import { endingOf, fightViewOf, followersOf, journalOf, sceneViewOf } from './view.ts';

/** Those who died before them are recalled when they are named. */
const LATEST_DEPARTED = 12;

/** What the model is told: the players' own views, and the handles of this scene's secrets. */
export function briefingOf(whole: GameState, messages: Message[] = []): Briefing {
  const state = asNoticed(whole);
  const { title, blurb, language, npcs, clock } = adventureOf(state);
  const sheets = partyOf(state).flatMap(
    (hero) => sheetOf(state, hero, language, (id) => describeItem(state, id)) ?? [],
  );
  const { tone, deadliness, offLimits } = state.table.settings;
  const [scene, journal, followers] = [sceneViewOf(state), journalOf(state), followersOf(state)];
  const fight = fightViewOf(
    state,
    (sheets.find(({ id }) => id === state.rules.fight?.current) ?? sheets[0])?.id,
    sharedVantage(state).eyes,
  );
  const handles = secretsByHandle(state).filter(
    ({ id, secret }) => secret.scene === state.story.sceneId && !isSet(state, `knows:${id}`),
  );
  const foes = Object.keys(homebrewFoesAt(state));
  const omen = Object.entries(clock).findLast(([id]) => isSet(state, `omen:${id}`));
  return {
    campaign: {
      title,
      premise: blurb,
      language,
      tone,
      deadliness,
      offLimits,
      heroes: sheets.map((sheet) => ({
        name: sheet.name,
        title: sheet.title,
        features: sheets.length > 1 ? [] : featuresOf(sheet),
        personality: creatureOf(state, sheet.id).personality,
      })),
      foesForStartEncounter: foes.length > 0 ? foes : undefined,
    },
    situation: {
      place: { name: scene.name, time: scene.time, looks: sceneOf(state).look },
      people: scene.people.map(({ id, name, role }) => ({ name, role, manner: must(npcs, id).manner })),
      dead: [
        ...state.story.departed
          .slice(-LATEST_DEPARTED)
          .filter((dead) => Object.values(npcs).every(({ name }) => name !== dead)),
        ...Object.entries(npcs).flatMap(([id, { name }]) => (isSet(state, `dead:${id}`) ? name : [])),
      ],
      secrets: handles.map(({ handle, secret: { cue, cover } }) => ({ id: handle, subject: cue, cover })),
      quests: journal.quests.filter(({ status }) => status === 'open').map(({ id, goal }) => ({ id, goal })),
      known: journal.clues,
      threat: isSet(state, 'clock-stopped') ? undefined : omen?.[1].outcome.text,
      fight: fight?.order.map(({ name, health, distance, effects }) => ({
        name,
        health,
        distance,
        effects,
      })),
      heroes:
        sheets.length > 1
          ? partyLines(state, sheets, messages)
          : sheets.map((sheet) => heroLine(state, sheet)),
      followers: followers.length > 0 ? followers.map(({ name }) => name) : undefined,
      ending: endingOf(state) ?? undefined,
    },
  };
}

const MOST_AIMED = 24;

/** A long menu keeps each power at its nearest targets. The actions nearest to a message are named to the model besides. */
function menuOf(state: GameState, heroId: string): ListedAction[] {
  const actions = actionsOf(state, heroId).filter(
    ({ view }) => view.kind !== 'gear' || !view.id.startsWith('remove:'),
  );
  const aimed = [
    ...Map.groupBy(
      actions.filter(({ targetId }) => targetId),
      ({ view }) => view.id.split('@')[0],
    ).values(),
  ];
  const far = ({ targetId = heroId }: ListedAction): number => feetBetween(state, heroId, targetId);
  const dropped = aimed.flatMap((same) =>
    same
      .toSorted((a, b) => far(a) - far(b))
      .slice(same[0]?.view.kind === 'manoeuvre' ? 1 : Math.max(1, Math.floor(MOST_AIMED / aimed.length))),
  );
  return actions.filter((action) => !dropped.includes(action));
}

/** Twice what a hero of level 20 has. No prompt cuts a lone hero's features, and a pack's may be of any length. */
const FEATURE_CHARACTERS = 3500;

function featuresOf({ features, spells }: Sheet): string[] {
  let left = FEATURE_CHARACTERS;
  return [...features, ...spells]
    .map(({ id, name }) => {
      const { remainder } = labelOf(id, 'en');
      return remainder ? `${name} (yours to rule on: ${remainder})` : name;
    })
    .filter((text) => (left -= text.length) >= 0);
}

function actionLines(state: GameState, heroId: string): HeroState['actions'] {
  return Object.fromEntries(
    menuOf(state, heroId).flatMap(({ view: { id, kind, label, target, cost, price, options } }) => {
      const words = [
        label,
        target,
        kind === 'option' && cost ? `${cost} check` : cost,
        price && `${price / 100} gp`,
      ];
      const lines: [string, string][] = [[id, words.filter(Boolean).join(', ')]];
      if (options?.some((option) => option.id === ALONE))
        lines.push([`${id}~${ALONE}`, 'without the others']);
      return lines;
    }),
  );
}

function conditionLine(state: GameState, hero: Sheet): HeroState {
  return {
    name: hero.name,
    hitPoints: `${hero.hitPoints}/${hero.maxHitPoints}`,
    effects: hero.effects.map(({ name }) => name),
    left: [],
    gold: undefined,
    carries: [],
    waitingFor:
      state.table.prompt?.figureId === hero.id ? promptViewOf(state, state.table.prompt).label : undefined,
    actions: {},
  };
}

const heroLine = (state: GameState, hero: Sheet): HeroState => ({
  ...conditionLine(state, hero),
  left: hero.resources.map(({ name, left }) => `${name} ${left}`),
  gold: hero.coins / 100,
  carries: hero.inventory.map(({ name, count }) => (count > 1 ? `${name} x${count}` : name)),
  actions: actionLines(state, hero.id),
});

/** In lines said and told, for each hero in the scene: about two rounds of the table. */
const QUIET_LINES = 3;

/** Only those who have spoken come in full, and what is open to all is listed once. */
function partyLines(state: GameState, sheets: Sheet[], messages: Message[]): HeroState[] {
  const { figures, seats, spoken, lastSpoke } = state.table;
  const speaking = messages.map(({ seatId }) => heroAt(state, seatId));
  const listed = new Set<string>();
  return sheets.map((sheet) => {
    if (!speaking.includes(sheet.id)) {
      const seatId = must(figures, sheet.id).controller ?? '';
      const silent = spoken - (lastSpoke[seatId] ?? 0) >= QUIET_LINES * sheets.length;
      return {
        ...conditionLine(state, sheet),
        quiet: (silent && seats[seatId]?.role === 'player') || undefined,
      };
    }
    const line = heroLine(state, sheet);
    const actions = Object.entries(line.actions).filter(([id]) => !listed.has(id));
    for (const [id] of actions) if (/^(?:option|go|buy|rest|attack):/.test(id)) listed.add(id);
    return { ...line, features: featuresOf(sheet), actions: Object.fromEntries(actions) };
  });
}
