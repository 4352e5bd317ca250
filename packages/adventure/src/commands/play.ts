import {
  creatureOf,
  gearOf,
  joinFight,
  newHero,
  partyOf,
  readyHero,
  READY_HEROES,
  type Creature,
} from '@ai-dm/rules';
import { isRefusal, LIMITS, nameSchema, refuse, type Hero, type Refusal } from '@ai-dm/shared';
import {
  answerPrompt,
  beginTurn,
  GAME_MASTERS,
  gmOf,
  own,
  ownedBy,
  PLAYERS,
  PROMPT_CLOSED,
  runSteps,
  TABLE_FULL,
  type Figure,
} from '@ai-dm/table';
import { z } from 'zod';
import { isUnnoticed } from '../board/unnoticed.ts';
import { newcomerLevel } from '../party/level.ts';
import { isAtRest } from '../party/spotlight.ts';
import { answerCall } from '../rulings/answers.ts';
import { callsIn } from '../rulings/steps.ts';
import { line } from '../scripted/lines.ts';
import { actionFor, isForTheGm } from '../story/actions.ts';
import { MACHINE } from '../story/machine.ts';
import type { GameAction } from '../story/rules-actions.ts';
import { adventureOf, type Game, type GameState } from '../story/state.ts';
import type { GameStep } from '../story/steps.ts';
import { citation, define, heroOf, readyHeroOf } from './acting.ts';
import { nextHeroId, NO_READY_HERO } from './growth.ts';

/** What a person chooses begins a turn, and is shown as the hero's deed. */
export function carryOut(game: Game, heroId: string, action: GameAction): void {
  if (game.actor.channel === 'person') {
    const { kind, label, target } = action.view;
    const deed =
      kind === 'buy' || kind === 'sell'
        ? line(game.state.table.language, `label.${kind}`, { name: label })
        : label;
    const text = target ? `${deed}: ${target}` : deed;
    // The host is told what an undo would take back.
    beginTurn(game, isUnnoticed(game.state, heroId) ? '' : text);
    const { name: speaker, side } = creatureOf(game.state, heroId);
    const seatId = own(game.state.table.figures, heroId)?.controller ?? undefined;
    if (side === 'heroes') game.emit({ type: 'action-declared', speaker, text, seatId });
  }
  runSteps(MACHINE, game, action.steps);
}

export const takeAction = define({
  name: 'take-action',
  summary:
    'Do one of the listed actions: an option, a journey, a purchase, a rest, an attack, a spell. The engine rolls what it needs.',
  input: z.object({
    actionId: z.string().max(600),
    keepTurn: z
      .boolean()
      .optional()
      .describe(
        'In a fight: the hero does more this turn. For the GM the turn otherwise ends with its action.',
      ),
    round: z
      .int32()
      .optional()
      .describe('The round that the caller was shown. In another round the action is refused.'),
    heroId: z.string().max(100).optional().describe('For a human GM: the hero who acts.'),
    ...citation,
  }),
  rights: [...PLAYERS, ...GAME_MASTERS],
  decide(game, { round, actionId, keepTurn = game.actor.channel === 'person', messageId, heroId: named }) {
    const heroId = readyHeroOf(game, messageId, named);
    if (isRefusal(heroId)) return heroId;
    if (round !== undefined && round !== game.state.rules.fight?.round)
      return refuse('not-legal', 'That round is over.');
    const action = actionFor(game.state, heroId, actionId);
    if (isRefusal(action)) return action;

    if (game.actor.role !== 'gm' && isForTheGm(game.state, action))
      return refuse('not-legal', 'Say what you try, and the GM moves the story.');
    const { plan } = game.state.table;
    const undisturbed = game.actor.channel === 'ai' ? plan?.messages.length === 1 : isAtRest(game.state);
    if (action.steps[0]?.step === 'part' && !undisturbed)
      return refuse('not-legal', 'A hero leaves the others once their moves have been answered.');

    const { fight } = game.state.rules;
    const finish: GameStep[] =
      fight && !keepTurn ? [{ step: 'finish-turn', creatureId: heroId, turn: fight.turn }] : [];
    carryOut(game, heroId, { ...action, steps: [...action.steps, ...finish] });
    return undefined;
  },
});

const answer = define({
  name: 'answer-prompt',
  summary: 'Answer the open prompt: roll, react or decline. A human GM can answer for anyone.',
  input: z.object({ promptId: z.string().max(200), choice: z.string().max(200), ...citation }),
  rights: [...PLAYERS, ...GAME_MASTERS],
  decide(game, { promptId, choice, messageId }) {
    const { prompt } = game.state.table;
    if (callsIn(prompt).some(({ id }) => id === promptId)) return answerCall(game, promptId, choice);
    if (prompt?.id !== promptId) return PROMPT_CLOSED;
    const { role, channel } = game.actor;
    const figureId = role === 'gm' && channel === 'person' ? prompt.figureId : heroOf(game, messageId);
    return isRefusal(figureId) ? figureId : answerPrompt(MACHINE, game, { figureId, promptId, choice });
  },
});

/** A ready hero comes at the party's level. A hero that was built has been checked by the caller. */
export function addHero(game: Game, seatId: string, who: string | Hero, name?: string): Refusal | undefined {
  if (typeof who === 'string' && !own(READY_HEROES, who)) return NO_READY_HERO;
  const template =
    typeof who === 'string'
      ? { ...readyHero(who, newcomerLevel(game.state)), portrait: who, personality: '' }
      : { ...who, ...gearOf(who.character) };
  const { portrait, personality } = template;
  const hero = newHero(
    {
      id: nextHeroId(game.state),
      name: name ?? template.name,
      portrait,
      personality: personality || undefined,
    },
    template,
  );
  seatHero(game, seatId, hero);
  return undefined;
}

export const needsApproval = ({ table }: GameState): boolean =>
  table.settings.approveHeroes && gmOf(table) !== undefined;

/** It takes the place of the seat's dead hero, and joins a fight that is running. */
export function seatHero(game: Game, seatId: string, hero: Creature): void {
  const fallen = ownedBy(game.state.table, seatId);
  if (fallen) game.emit({ type: 'figure-released', figureId: fallen });
  game.emit({ type: 'creature-joined', creature: hero });
  const away = needsApproval(game.state) ? 'unapproved' : undefined;
  game.emit({ type: 'figure-claimed', figureId: hero.id, seatId, away });
  if (away) return;
  joinFight(game, hero);
  handOnStoryItems(game, hero.id);
}

/** What the story needs passes from a lost or parked hero to the next. */
export function handOnStoryItems(game: Game, heirId: string): void {
  const isGone = (figure?: Figure): boolean => !figure || figure.away === 'parked';
  const heroes = Object.values(game.state.rules.creatures).filter(({ side }) => side === 'heroes');
  for (const lost of heroes.filter(({ id }) => isGone(own(game.state.table.figures, id)))) {
    const needed = Object.entries(lost.items).filter(([id]) => id in adventureOf(game.state).items);
    if (needed.length === 0) continue;
    game.emit({
      type: 'goods-changed',
      creatureId: lost.id,
      coins: 0,
      items: Object.fromEntries(needed.map(([id, count]) => [id, -count])),
      used: true,
    });
    game.emit({
      type: 'goods-changed',
      creatureId: heirId,
      coins: 0,
      items: Object.fromEntries(needed),
      used: false,
    });
  }
}

/** Why a seat cannot take a hero now. */
export function joinRefusal(state: GameState, seatId: string): Refusal | undefined {
  const { table, rules, story } = state;
  if (own(table.seats, seatId)?.role !== 'player') return refuse('forbidden', 'Only a player has a hero.');
  if (story.endingId) return refuse('not-legal', 'A hero cannot join after the ending.');
  const heroId = ownedBy(table, seatId);
  if (!heroId) return Object.keys(table.figures).length < LIMITS.players ? undefined : TABLE_FULL;
  // A party that has all fallen meets the table's `onDefeat` instead.
  const dead = !rules.fight && partyOf(state).some(({ id, life }) => id === heroId && life === 'dead');
  return dead ? undefined : refuse('not-legal', 'You have a hero already.');
}

const takeHero = define({
  name: 'take-hero',
  summary: 'Take a ready hero, on joining or after losing one.',
  input: z.object({ characterId: z.string().max(200), name: nameSchema.optional() }),
  rights: PLAYERS,
  decide(game, { characterId, name }) {
    const seatId = game.actor.seatId ?? '';
    const refusal = joinRefusal(game.state, seatId);
    if (refusal) return refusal;
    beginTurn(game, name ?? own(READY_HEROES, characterId)?.name ?? '');
    return addHero(game, seatId, characterId, name);
  },
});

const renameHero = define({
  name: 'rename-hero',
  summary: 'Give your hero another name.',
  input: z.object({ name: nameSchema }),
  rights: PLAYERS,
  decide(game, { name }) {
    const creatureId = ownedBy(game.state.table, game.actor.seatId ?? '');
    if (!creatureId) return refuse('not-legal', 'That seat has no hero yet.');
    game.emit({ type: 'creature-renamed', creatureId, name });
    return undefined;
  },
});

export const PLAY_COMMANDS = [takeAction, answer, takeHero, renameHero];
