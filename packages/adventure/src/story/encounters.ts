import {
  MONSTER,
  befall,
  beginFight,
  companyOf,
  creatureOf,
  nameOf,
  newMonster,
  partyOf,
  standingOn,
  type Creature,
  type Op,
  type Setting,
} from '@ai-dm/rules';
import { must } from '@ai-dm/table';
import { MARKS } from '../cartography/fight-map.ts';
import type { Encounter } from '../format/adventure.ts';
import { PREPARED } from '../rulings/state.ts';
import { line } from '../scripted/lines.ts';
import { groundFor, surroundingsOf } from './ground.ts';
import { resolveEncounter } from './outcomes.ts';
import { adventureOf, isSet, setFlag, type Game, type GameState } from './state.ts';
import type { GameStep, StoryStep } from './steps.ts';

export const MOST_IMPROVISED_FOES = 8;

/** Puts foes on ground that fits the scene, for a fight that the author did not plan. `later` are the stat blocks of those who may join it. */
export function inventEncounter(
  game: Game,
  id: string,
  foes: Encounter['foes'][string][],
  later: string[] = [],
): GameStep[] {
  const encounter: Encounter = {
    ...groundFor(game.state, [...foes.map(({ statBlock }) => statBlock), ...later]),
    foes: Object.fromEntries(foes.map((foe, index) => [MARKS.charAt(index), foe])),
    parley: { skill: 'intimidation', dc: 15 },
    won: {},
    spared: {},
    fled: { minutes: 15 },
  };
  game.emit({ type: 'encounter-invented', id, encounter });
  return [{ step: 'encounter', encounterId: id }];
}

/** A monster that the GM has renamed gets a face that tells nothing of its kind. */
export const portraitOf = (id: string, statBlock: string, disguised: boolean): string =>
  disguised ? `unknown/${id}` : `${statBlock}/${id}/${MONSTER.of(statBlock).type}`;

export function beginEncounter(
  game: Game,
  { encounterId, ambush, surprised }: Extract<StoryStep, { step: 'encounter' }>,
  onShownMap: (game: Game, foes: Creature[], setting: Setting) => GameStep[] | undefined,
): GameStep[] {
  const ambushed = ambush && !isSet(game.state, `fought:${encounterId}`) ? 'foes' : undefined;
  const { npcs, encounters } = adventureOf(game.state);
  const encounter = must(encounters, encounterId);
  const { map, foes, underwater, storm } = encounter;
  // The author's later prose counts on everyone whose death the author has not written.
  const named = encounterId.startsWith('brawl-') ? 'knocks-out' : 'choice';
  const living = Object.entries(foes).filter(([, { npc }]) => !npc || !isSet(game.state, `dead:${npc}`));
  const creatures = living.map(([mark, { statBlock, npc, name, morale }], index) => {
    const kind = `${nameOf(statBlock, game.state.table.language)}${living.length > 1 ? ` ${index + 1}` : ''}`;
    const id = npc ?? `${encounterId}-${mark}`;
    const identity = {
      id,
      name: npc ? must(npcs, npc).name : (name ?? kind),
      portrait: npcs[id]?.portrait
        ? `${npcs[id].portrait}/${id}/${MONSTER.of(statBlock).type}`
        : portraitOf(id, statBlock, name !== undefined && encounterId.startsWith(PREPARED)),
    };
    return { mark: mark.charAt(0), creature: newMonster(identity, statBlock, morale, npc ? named : 'kills') };
  });
  game.emit({ type: 'encounter-began', encounterId });
  const setting = { underwater, storm, surprised: surprised ?? ambushed };
  const there = onShownMap(
    game,
    creatures.map(({ creature }) => creature),
    setting,
  );
  if (there) return there;
  return beginFight(game, map, creatures, {
    ...surroundingsOf(game.state, encounter, creatures),
    ...setting,
  });
}

export function foesYield(game: Game, how: 'yielded' | 'fled'): void {
  for (const { id } of standingOn(game.state, 'foes'))
    game.emit({ type: 'creature-withdrew', creatureId: id, how });
}

/** Carries a finished fight into the story. `fight` is how it last stood. */
export function closeEncounter(
  game: Game,
  heroId: string,
  encounterId: string,
  fight: GameState['rules']['fight'],
): GameStep[] {
  const encounter = must(adventureOf(game.state).encounters, encounterId);
  const result = game.state.rules.lastFight ?? 'lost';
  const victory = result === 'won' || result === 'spared';
  game.emit({ type: 'encounter-closed' });
  for (const { npc } of Object.values(encounter.foes)) {
    if (npc && game.state.rules.creatures[npc]?.life === 'dead') setFlag(game, `dead:${npc}`);
    if (npc && victory) setFlag(game, `beaten:${npc}`);
  }
  if (result === 'lost') return defeat(game, heroId);
  // Beating up a bystander earns nothing.
  if (victory && !encounterId.startsWith('brawl-')) resolveEncounter(game, encounterId);
  return [
    ...(victory ? comingRound(game, heroId, encounter, fight) : []),
    { step: 'outcome', heroId, outcome: encounter[result] },
  ];
}

/** The story goes on to let its people speak, so those who were knocked out wake first. */
function comingRound(
  { state }: Game,
  heroId: string,
  { foes }: Encounter,
  fight: GameState['rules']['fight'],
): GameStep[] {
  return Object.values(foes).flatMap(({ npc }) => {
    if (!npc || fight?.out[npc] !== 'knocked-out') return [];
    const text = line(state.table.language, 'tell.comes-round', { name: creatureOf(state, npc).name });
    return [{ step: 'outcome', heroId, outcome: { text } }];
  });
}

const HALF = '(maxhp+1)/2';
const COMING_ROUND: Op[] = [
  { do: 'end', traits: ['srd:incapacitated', 'srd:no-healing', 'srd:drained'] },
  {
    do: 'if',
    test: ['self.dead'],
    then: [
      { do: 'revive', hitPoints: HALF },
      { do: 'effect', trait: 'srd:exhaustion', duration: 'lasting', when: ['count[srd:exhaustion]<5'] },
    ],
  },
  { do: 'heal', amount: HALF, when: ['hp=0'] },
];

/**
 * The whole party is down or has yielded, and the table's setting says what follows.
 * A hero who is captured or rescued after three failed saves lives, with a level of Exhaustion.
 */
export function defeat(game: Game, heroId: string): GameStep[] {
  const party = partyOf(game.state);
  const { onDefeat } = game.state.table.settings;
  const fate = onDefeat === 'replaced' && party.some(({ life }) => life === 'alive') ? 'captured' : onDefeat;
  if (fate === 'replaced')
    for (const { id, leaderId } of companyOf(game.state))
      game.emit(
        leaderId ? { type: 'creature-left', creatureId: id } : { type: 'figure-released', figureId: id },
      );
  const waking = companyOf(game.state).map(({ id }) => befall(id, 'stable', COMING_ROUND));
  // Once the clock has stopped the story is in its last scene, and there is no way back to it.
  const stays = {
    text: line(game.state.table.language, fate === 'replaced' ? 'tell.stays-replaced' : 'tell.stays'),
  };
  return [
    ...waking,
    {
      step: 'outcome',
      heroId,
      outcome: isSet(game.state, 'clock-stopped') ? stays : adventureOf(game.state).defeat[fate],
    },
  ];
}
