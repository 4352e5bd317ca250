import {
  canAct,
  creatureOf,
  FEET_PER_SQUARE,
  foesOf,
  gapBetween,
  groundOf,
  HIDDEN,
  isPlaced,
  mapOf,
  nameOf,
  passivePerception,
  present,
  spaceOf,
  squaresOf,
  visionOf,
  type Creature,
  type Space,
} from '@ai-dm/rules';
import type { BattleMap, MapNotice, PlacedMonster, Trap, Wall } from '@ai-dm/shared';
import { remembered } from '@ai-dm/table';
import { placedOn } from '../board/tokens.ts';
import { line } from '../scripted/lines.ts';
import type { GameEvent } from '../story/events.ts';
import type { Game, GameState } from '../story/state.ts';
import type { GameStep } from '../story/steps.ts';
import { faces } from './doorways.ts';
import { spaceOfPlaced } from './places.ts';

const NOTICE_FEET = 10;
const SEARCH_FEET = 30;
/** SRD, Hide. A secret door or a lock with no DC of its own has it too. */
export const USUAL_DC = 15;
/** What Disadvantage takes from Passive Perception. */
const IN_THE_DARK = 5;

/** Something hidden on the map, and the event that lays it open. */
export interface Secret {
  id: string;
  dc: number;
  notice: Extract<MapNotice, `${string}-found`>;
  name?: string;
  event: GameEvent;
  isWithin: (state: GameState, seeker: Creature, squares: number) => boolean;
}

const levelAt = (state: GameState, seeker: Creature, { x, y }: Space): number =>
  visionOf(state, seeker)[y * groundOf(state).width + x] ?? 0;

/** It sees by a sense alone, if at all. */
export const isInTheDark = (state: GameState, seeker: Creature): boolean =>
  levelAt(state, seeker, spaceOf(state, seeker)) <= 1;

const seesWithin = (state: GameState, seeker: Creature, space: Space, squares: number): boolean =>
  gapBetween(spaceOf(state, seeker), space) <= squares &&
  squaresOf(space).some((square) => levelAt(state, seeker, { ...square, span: 1 }) > 0);

const trapSecret = ({ id, dc, name, at }: Trap): Secret => ({
  id,
  dc,
  name,
  notice: 'trap-found',
  event: { type: 'trap-changed', trapId: id, state: 'found' },
  isWithin: (state, seeker, squares) => seesWithin(state, seeker, { ...at, span: 1 }, squares),
});

const doorSecret = (wall: Wall): Secret => ({
  id: wall.id,
  dc: wall.dc ?? USUAL_DC,
  notice: 'door-found',
  event: { type: 'door-found', wallId: wall.id },
  isWithin: (state, seeker, squares) => {
    const doorstep = faces(groundOf(state), spaceOf(state, seeker), wall, squares);
    return doorstep !== undefined && levelAt(state, seeker, { ...doorstep, span: 1 }) > 0;
  },
});

const monsterSecret = ({ table }: GameState, placed: PlacedMonster): Secret => ({
  id: placed.id,
  dc: USUAL_DC,
  name: placed.name ?? nameOf(placed.monsterId, table.language),
  notice: 'monster-found',
  event: { type: 'monster-found', placedId: placed.id },
  isWithin: (state, seeker, squares) => seesWithin(state, seeker, spaceOfPlaced(placed), squares),
});

const builtIn = remembered(({ traps, walls }: BattleMap): Secret[] => [
  ...traps.filter(({ state }) => !state).map(trapSecret),
  ...walls.filter(({ kind }) => kind === 'secret-door').map(doorSecret),
]);

export const secretsOf = (state: GameState): Secret[] => [
  ...builtIn(mapOf(state)),
  ...placedOn(state)
    .filter(({ hidden }) => hidden)
    .map((placed) => monsterSecret(state, placed)),
];

export function layOpen(game: Game, { event, notice, name }: Secret): void {
  game.emit(event);
  game.emit({ type: 'map-noted', notice, name });
}

/** The heroes and followers who have their wits about them. */
export const watchersOf = (state: GameState): Creature[] =>
  present(state).filter((one) => one.side === 'heroes' && isPlaced(state, one.id) && canAct(one));

/** Passive Perception, for the traps and secret doors close by. Says whether it found any. */
export function noticeSecrets(game: Game): boolean {
  const { state } = game;
  const secrets = builtIn(mapOf(state));
  const watchers = secrets.length > 0 ? watchersOf(state) : [];
  const found = secrets.filter(({ isWithin, dc }) =>
    watchers.some(
      (watcher) =>
        isWithin(state, watcher, NOTICE_FEET / FEET_PER_SQUARE) &&
        passivePerception(state, watcher.id) - (isInTheDark(state, watcher) ? IN_THE_DARK : 0) >= dc,
    ),
  );
  for (const secret of found) layOpen(game, secret);
  return found.length > 0;
}

/** The step that brings a creature out of hiding. */
export function unhiding({ id, effects }: Creature, total = Infinity): GameStep[] {
  const ends = effects.flatMap(({ traitId, key, stored = 0 }) =>
    traitId === HIDDEN && stored <= total ? key : [],
  );
  return ends.length > 0 ? [{ step: 'overrule', creatureId: id, ends }] : [];
}

/** The roll has shown no DC, so a search that fails looks just like one with nothing to find. */
export function searchResult(game: Game, heroId: string): GameStep[] {
  const { state } = game;
  if (!state.rules.board || !isPlaced(state, heroId)) return [];
  const [seeker, total] = [creatureOf(state, heroId), state.story.exploring.checked];
  const squares = SEARCH_FEET / FEET_PER_SQUARE;
  const found = secretsOf(state).filter(
    ({ dc, isWithin }) => dc <= total && isWithin(state, seeker, squares),
  );
  const lurkers = foesOf(state, seeker).filter(
    (foe) => unhiding(foe, total).length > 0 && seesWithin(state, seeker, spaceOf(state, foe), squares),
  );
  const finds: { notice: Secret['notice']; name?: string }[] = [
    ...found,
    ...lurkers.map(({ name }) => ({ notice: 'monster-found' as const, name })),
  ];
  for (const { event } of found) game.emit(event);
  for (const { notice, name } of finds.length > 0
    ? finds
    : [{ notice: 'nothing-found' as const, name: seeker.name }]) {
    game.emit({ type: 'map-noted', notice, name });
    const text = line(state.table.language, `tell.${notice}`, { doer: seeker.name, name: name ?? '' });
    game.emit({ type: 'story-advanced', text });
  }
  return lurkers.flatMap((foe) => unhiding(foe, total));
}
