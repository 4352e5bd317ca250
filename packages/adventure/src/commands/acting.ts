import { isRefusal, refuse, type Refusal } from '@ai-dm/shared';
import { commandsOf, figureOf } from '@ai-dm/table';
import { z } from 'zod';
import type { GameEvent } from '../story/events.ts';
import type { Game, GameState } from '../story/state.ts';

export const define = commandsOf<GameState, GameEvent>();

export const citation = {
  messageId: z
    .string()
    .optional()
    .describe('The message that asks for this. Needed when several players have spoken.'),
};

/** A player acts with their own hero. The GM acts only for a hero whose player has just asked. */
export function heroOf({ state, actor }: Game, messageId?: string): string | Refusal {
  const messages = state.table.plan?.messages ?? [];
  const speakers = new Set(messages.map(({ seatId }) => seatId));
  const cited =
    speakers.size === 1 ? messages[0] : messages.find((message) => message.messageId === messageId);
  const seatId = actor.role === 'gm' ? cited?.seatId : actor.seatId;
  if (!seatId) return refuse('forbidden', "An action for a hero must cite a message of that hero's player.");
  return figureOf(state.table, seatId) ?? refuse('not-legal', 'That seat has no hero yet.');
}

/** The plan's last entry was a move in this fight, and the hero's next turn has come since. */
function isNextTurn({ table: { plan }, rules: { fight } }: GameState): boolean {
  const last = plan?.ran.at(-2);
  const moved =
    last?.command === 'take-action' && !/^(?:option|attack|go):/.test(String(last.input.actionId));
  return moved && fight?.marks.length === 0 && fight.movedFeet === 0;
}

/** The acting hero, if the table is free for something new to happen. */
export function readyHeroOf(game: Game, messageId?: string): string | Refusal {
  const heroId = heroOf(game, messageId);
  if (isRefusal(heroId)) return heroId;
  if (game.state.story.endingId) return refuse('adventure-over', 'The adventure has ended.');
  if (game.actor.role === 'gm' && isNextTurn(game.state))
    return refuse('not-legal', "That turn is over, and the next one is the player's to choose.");
  return game.state.table.prompt
    ? refuse('prompt-open', 'A roll or a reaction is waiting for its answer.')
    : heroId;
}
