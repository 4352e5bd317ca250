import {
  canAct,
  checkOrSave,
  creatureOf,
  foesOf,
  isMarked,
  ITEMS,
  legalActions,
  mayRestLong,
  MONSTERS,
  nameOf,
  oddsOf,
  REST_SECONDS,
  type Creature,
  type LegalAction,
} from '@ai-dm/rules';
import type { ActionView } from '@ai-dm/shared';
import { must } from '@ai-dm/table';
import { ROLL_MINUTES, type Option, type Outcome } from '../format/adventure.ts';
import { line } from '../scripted/lines.ts';
import { holds, npcsIn, openOptions } from './conditions.ts';
import { checkStep } from './outcomes.ts';
import { adventureOf, isSet, sceneOf, secondsPlayed, type GameState } from './state.ts';
import type { GameStep } from './steps.ts';

export interface GameAction {
  view: ActionView;
  /** The option, scene, item, NPC or rules content that it is about. */
  about: string;
  targetId?: string;
  /** Legal, but no button offers it. */
  unlisted?: boolean;
  steps: GameStep[];
}

/** All that a hero may do now, in the story and under the rules. */
export function actionsOf(state: GameState, heroId: string): GameAction[] {
  const hero = creatureOf(state, heroId);
  if (state.story.endingId || !canAct(hero)) return [];
  const byRules = legalActions(state, heroId).map((action) => rulesAction(state, action));
  if (state.rules.fight) return byRules.length > 0 ? [...byRules, ...parley(state, hero)] : [];
  return [
    ...options(state, heroId),
    ...exits(state, heroId),
    ...shop(state, hero),
    ...byRules,
    ...rests(state, hero),
    ...brawls(state),
  ];
}

function rulesAction(
  state: GameState,
  { nameId, variant, targetId, costId, steps, ...view }: LegalAction,
): GameAction {
  const { language } = state.table;
  const label = nameOf(nameId, language) + (variant ? ` (${nameOf(variant, language)})` : '');
  const cost =
    costId === undefined
      ? undefined
      : costId === nameId
        ? line(language, 'label.one-use')
        : nameOf(costId, language);
  return {
    view: { ...view, label, cost, target: targetId && creatureOf(state, targetId).name },
    about: nameId,
    targetId,
    steps,
  };
}

/** `check` replaces the option's own, for an approach that the author did not list. */
export function optionSteps(
  state: GameState,
  heroId: string,
  id: string,
  option: Option,
  check = option.check,
): GameStep[] {
  const done = (outcome: Outcome): Outcome => ({
    // A spell cast just before a fight must last into it.
    minutes: outcome.fight ? undefined : check ? ROLL_MINUTES : 2,
    ...outcome,
    set: [`did:${id}`, ...(outcome.set ?? [])],
  });
  if (!check) return [{ step: 'outcome', heroId, outcome: done(option.outcome) }];
  return [
    checkStep(state, heroId, check),
    { step: 'fork', heroId, success: done(option.outcome), failure: done(option.failure ?? {}) },
  ];
}

function options(state: GameState, heroId: string): GameAction[] {
  return openOptions(state, heroId).map(([id, option]) => ({
    view: {
      id: `option:${id}`,
      kind: 'option',
      label: option.label,
      cost: option.check && nameOf(option.check.skill, state.table.language),
      odds: option.check && oddsOf(checkOrSave(state, checkStep(state, heroId, option.check))),
    },
    about: id,
    steps: optionSteps(state, heroId, id, option),
  }));
}

function exits(state: GameState, heroId: string): GameAction[] {
  return Object.entries(sceneOf(state).exits)
    .filter(([, { when }]) => holds(state, when))
    .map(([go, { minutes }]) => ({
      view: {
        id: `go:${go}`,
        kind: 'travel',
        label: must(adventureOf(state).scenes, go).goLabel,
        cost: line(state.table.language, 'label.minutes', { minutes }),
      },
      about: go,
      steps: [{ step: 'outcome', heroId, outcome: { go, minutes } }],
    }));
}

/** A shop sells at list price, and pays half for the kinds of things that it sells. */
function shop(state: GameState, hero: Creature): GameAction[] {
  if (npcsIn(state).length === 0) return [];
  return sceneOf(state).shop.flatMap((id) => {
    const { price, bundle = 1 } = must(ITEMS, id);
    const label = nameOf(id, state.table.language) + (bundle > 1 ? ` (${bundle})` : '');
    const trade = (kind: 'buy' | 'sell', coins: number, count: number): GameAction => ({
      view: { id: `${kind}:${id}`, kind, label, price: Math.abs(coins) },
      about: id,
      steps: [{ step: 'trade', heroId: hero.id, coins, items: { [id]: count } }],
    });
    return [
      ...(hero.coins >= price ? [trade('buy', -price, bundle)] : []),
      ...((hero.items[id] ?? 0) >= bundle && price > 1
        ? [trade('sell', Math.floor(price / 2), -bundle)]
        : []),
    ];
  });
}

export function wouldSleepThroughIt(state: GameState): boolean {
  const waking = secondsPlayed(state) + REST_SECONDS.long;
  return (
    !isSet(state, 'clock-stopped') &&
    Object.values(adventureOf(state).clock).some(({ after, outcome }) => outcome.end && after * 60 <= waking)
  );
}

function rests(state: GameState, hero: Creature): GameAction[] {
  const { language } = state.table;
  const quiet = sceneOf(state).safe || !openOptions(state, hero.id).some(([, { outcome }]) => outcome.fight);
  const rest = (kind: 'short' | 'long', hours: number): GameAction => ({
    view: {
      id: `rest:${kind}`,
      kind: 'rest',
      label: nameOf(`${kind}-rest`, language),
      cost: line(language, 'label.hours', { hours }),
    },
    about: `${kind}-rest`,
    steps: [{ step: 'rest', kind }],
  });
  return quiet
    ? [
        rest('short', 1),
        ...(mayRestLong(state, hero) && !wouldSleepThroughIt(state) ? [rest('long', 8)] : []),
      ]
    : [];
}

/** Anyone can be attacked. Where the author has written that fight, the option for it is the way in. */
function brawls(state: GameState): GameAction[] {
  const { encounters } = adventureOf(state);
  const written = openOptions(state).flatMap(([, { outcome }]) =>
    outcome.fight ? Object.values(must(encounters, outcome.fight).foes) : [],
  );
  return npcsIn(state)
    .filter(([id]) => !written.some(({ npc }) => npc === id))
    .map(([npcId, { name }]) => ({
      view: {
        id: `attack:${npcId}`,
        kind: 'attack',
        label: line(state.table.language, 'label.attack', { name }),
      },
      about: npcId,
      unlisted: true,
      steps: [{ step: 'pick-fight', npcId }],
    }));
}

function parley(state: GameState, hero: Creature): GameAction[] {
  const listening = foesOf(state, hero).every(
    ({ build }) => build.kind === 'monster' && must(MONSTERS, build.monsterId).talks,
  );
  if (!state.story.encounterId || !listening || isMarked(state, 'action')) return [];
  const check = checkStep(
    state,
    hero.id,
    must(adventureOf(state).encounters, state.story.encounterId).parley,
  );
  return [
    {
      view: {
        id: 'parley',
        kind: 'leave',
        label: nameOf('parley', state.table.language),
        activation: 'action',
        odds: oddsOf(checkOrSave(state, check)),
      },
      about: 'parley',
      steps: [check, { step: 'spend-action' }, { step: 'parley-result' }],
    },
  ];
}
