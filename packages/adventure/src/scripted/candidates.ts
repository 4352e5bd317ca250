import { creatureOf, feetBetween, NAMES } from '@ai-dm/rules';
import type { ActionKind } from '@ai-dm/shared';
import { must } from '@ai-dm/table';
import type { Option } from '../format/adventure.ts';
import type { Verb } from '../format/verbs.ts';
import { actionsOf, wouldSleepThroughIt, type GameAction } from '../story/actions.ts';
import { holds, npcsIn, openOptions, waysFrom } from '../story/conditions.ts';
import { adventureOf, isSet, sceneOf, type GameState } from '../story/state.ts';
import { subjectWords } from './lexicon.ts';
import { line } from './lines.ts';

/** Something that a player's words may mean. */
export interface Candidate {
  /** Typing this exactly always picks it. */
  label: string;
  /** The first is the most typical. */
  verbs: Verb[];
  words: string[];
  /** Whom it is aimed at. */
  personId?: string;
  /** It needs its verb, and no question or denial around it. */
  weighty: boolean;
  /** What it takes besides a verb: one of its words, or its person's name. */
  needs?: 'noun' | 'name';
  /** Settles ties between actions of one kind. */
  bias: number;
  /** The actions to take, in order. Without any, `reply` says why not. */
  actionIds: string[];
  reply?: string;
}

const VERBS_BY_KIND: Partial<Record<ActionKind, Verb[]>> = {
  buy: ['buy', 'take'],
  sell: ['sell'],
  rest: ['rest'],
  attack: ['attack', 'use', 'force'],
  spell: ['cast', 'use'],
  feature: ['use'],
  item: ['use'],
};
const VERBS_BY_ID: Record<string, Verb[]> = {
  flee: ['flee'],
  surrender: ['surrender'],
  parley: ['threaten', 'persuade', 'spare'],
  'end-turn': ['wait'],
  'close-in': ['go'],
  'back-away': ['go'],
  'srd:dodge': ['defend'],
  'srd:unarmed-strike': ['attack'],
  'srd:hide': ['sneak'],
  'srd:shove': ['force'],
  'srd:torch': ['light', 'use'],
  'srd:light': ['cast', 'light'],
};
const HEALS = ['srd:second-wind', 'srd:healing-word', 'srd:cure-wounds', 'srd:potion-of-healing'];

const VAGUE_VERBS = new Set<Verb | undefined>(['ask', 'use', 'cast', 'go', 'take', 'give']);
const needsNoun = ([verb]: Verb[]): Candidate['needs'] => (VAGUE_VERBS.has(verb) ? 'noun' : undefined);

export function candidatesOf(state: GameState, heroId: string): Candidate[] {
  const { options } = adventureOf(state);
  const actions = actionsOf(state, heroId).flatMap((action): Candidate[] => {
    if (action.view.kind === 'travel') return [];
    if (action.view.kind === 'option')
      return [{ ...fromOption(state, must(options, action.about)), actionIds: [action.view.id] }];
    return [action.unlisted ? fromBrawl(action) : fromRules(state, heroId, action)];
  });
  return state.rules.fight
    ? actions
    : [
        ...actions,
        ...journeys(state),
        ...closedOptions(state, heroId),
        ...tooDear(state, actions),
        ...noTimeToSleep(state),
      ];
}

function fromOption(
  state: GameState,
  { label, verbs, keywords, npc, weighty }: Option,
): Omit<Candidate, 'actionIds'> {
  const { language, npcs } = adventureOf(state);
  const name = npc ? subjectWords(language, must(npcs, npc).name) : [];
  return {
    label,
    verbs,
    words: subjectWords(language, `${label} ${keywords}`).filter((word) => !name.includes(word)),
    personId: npc,
    weighty,
    needs: needsNoun(verbs),
    bias: 0,
  };
}

function fromBrawl({ view, about }: GameAction): Candidate {
  return {
    label: view.label,
    verbs: ['attack'],
    words: [],
    personId: about,
    needs: 'name',
    weighty: true,
    bias: 0,
    actionIds: [view.id],
  };
}

function fromRules(state: GameState, heroId: string, { view, about, targetId }: GameAction): Candidate {
  const { language } = state.table;
  const keywords = [about, ...(view.id.match(/(?<=\+)\w+/) ?? [])]
    .map((id) => NAMES[language][id]?.keywords ?? '')
    .join(' ');
  const harms =
    view.kind === 'spell' &&
    targetId !== undefined &&
    view.dice !== undefined &&
    creatureOf(state, targetId).side === 'foes';
  const trade = view.kind === 'buy' || view.kind === 'sell';
  const usual = VERBS_BY_KIND[view.kind] ?? [];
  const verbs: Verb[] = trade
    ? usual
    : [
        ...(HEALS.includes(about) ? ['heal' as const] : []),
        ...(harms ? ['attack' as const] : []),
        ...(VERBS_BY_ID[about] ?? usual),
      ];
  // A bare "I attack" takes the best attack that costs nothing, on the nearest foe.
  const [count = 0, sides = 0, flat = 0] = view.dice?.match(/\d+/g)?.map(Number) ?? [];
  const worth = view.cost || view.kind === 'item' ? 0 : (view.odds ?? 1) * ((count * (sides + 1)) / 2 + flat);
  const bias =
    worth / 100 -
    (targetId ? feetBetween(state, heroId, targetId) / 10_000 : 0) -
    (view.id === 'rest:long' ? 0.2 : 0);
  const named = trade
    ? line(language, `label.${view.kind === 'buy' ? 'buy' : 'sell'}`, { name: view.label })
    : view.label;
  return {
    label: view.target ? `${named}: ${view.target}` : named,
    verbs,
    bias,
    personId: targetId,
    actionIds: [view.id],
    words: subjectWords(language, `${view.label} ${keywords}`),
    weighty: trade || view.kind === 'rest' || about === 'surrender',
    needs: trade || view.id === 'rest:long' || verbs[0] === 'light' ? 'noun' : needsNoun(verbs),
  };
}

/** A place that the hero knows of, or that lies next door. The walk stops at the first new place or barred way. */
function journeys(state: GameState): Candidate[] {
  const { scenes, language } = adventureOf(state);
  const open = waysFrom(state);
  const ways = new Map(open);
  for (const [from, way] of open)
    for (const to of Object.keys(must(scenes, from).exits)) if (!ways.has(to)) ways.set(to, way);
  return [...ways].slice(1).map(([id, way]) => {
    const { goLabel, name, keywords } = must(scenes, id);
    const fresh = way.findIndex((step) => !isSet(state, `been:${step}`));
    const met = npcsIn(state, id)
      .filter(([npcId]) => isSet(state, `met:${npcId}`))
      .map(([, npc]) => npc.name);
    const next = way.length === 1 && open.has(id);
    return {
      label: goLabel,
      verbs: must(scenes, id).shop.length > 0 ? ['go', 'buy'] : ['go', 'climb', 'sneak', 'flee'],
      words: subjectWords(language, [goLabel, name, keywords, ...met].join(' ')),
      weighty: false,
      needs: 'noun',
      bias: next ? 0 : -0.2 - way.length / 100,
      actionIds: (fresh < 0 ? way : way.slice(0, fresh + 1)).map((step) => `go:${step}`),
      reply: line(language, 'talk.barred'),
    };
  });
}

/** Options that are used up, or that need something which the hero does not carry. */
function closedOptions(state: GameState, heroId: string): Candidate[] {
  const { options, language } = adventureOf(state);
  const open = openOptions(state, heroId).map(([id]) => id);
  const here = npcsIn(state).map(([id]) => id);
  return Object.entries(options).flatMap(([id, option]) => {
    if (
      option.scene !== state.story.sceneId ||
      open.includes(id) ||
      (option.npc && !here.includes(option.npc))
    )
      return [];
    const done = isSet(state, `did:${id}`);
    const lacking = holds(
      state,
      option.when.filter((term) => !/^(has|coins):/.test(term)),
      heroId,
    );
    const reply = done
      ? line(language, option.check ? 'talk.tried' : 'talk.again')
      : line(language, 'talk.lacking');
    return done || lacking ? [{ ...fromOption(state, option), bias: -0.3, actionIds: [], reply }] : [];
  });
}

function tooDear(state: GameState, actions: Candidate[]): Candidate[] {
  const { language } = state.table;
  return sceneOf(state)
    .shop.filter((id) => !actions.some(({ actionIds }) => actionIds.includes(`buy:${id}`)))
    .map((id) => {
      const { name, keywords = '' } = must(NAMES[language], id);
      const label = line(language, 'label.buy', { name });
      return {
        label,
        verbs: ['buy'],
        words: subjectWords(language, `${name} ${keywords}`),
        weighty: true,
        needs: 'noun',
        bias: 0,
        actionIds: [],
        reply: line(language, 'talk.too-dear'),
      };
    });
}

function noTimeToSleep(state: GameState): Candidate[] {
  const { language } = state.table;
  const { name, keywords = '' } = must(NAMES[language], 'long-rest');
  const words = subjectWords(language, `${name} ${keywords}`);
  return wouldSleepThroughIt(state)
    ? [
        {
          label: name,
          verbs: ['rest'],
          words,
          weighty: true,
          needs: 'noun',
          bias: 0,
          actionIds: [],
          reply: line(language, 'talk.no-time'),
        },
      ]
    : [];
}
