import { LIMITS, refuse, ROLES, type Refusal, type Role } from '@ai-dm/shared';
import { z } from 'zod';
import { ANY_PERSON, commandsOf, type Command } from '../command.ts';
import { gmOf } from '../seats.ts';
import { own, type TableState } from '../state.ts';
import { extendPrompt } from '../steps.ts';
import { stopAiIfDismissed } from './gm-turn.ts';

const define = commandsOf();

export const seatIdSchema = z.string().max(100);
export const NO_SUCH_SEAT = refuse('not-found', 'There is no such seat at this table.');

export const TABLE_FULL = refuse(
  'table-full',
  `A table has at most ${LIMITS.players} players and heroes. Anyone else can watch.`,
  LIMITS.players,
);

const playersAt = ({ seats }: TableState): number =>
  Object.values(seats).filter(({ role }) => role === 'player').length;

/** Why nobody else can sit down in a role. */
function seatRefusal(table: TableState, role: Role): Refusal | undefined {
  if (Object.keys(table.seats).length >= LIMITS.seats)
    return refuse('seats-full', `A table has at most ${LIMITS.seats} seats.`, LIMITS.seats);
  return role === 'player' && playersAt(table) >= LIMITS.players ? TABLE_FULL : undefined;
}

const takeSeat = define({
  name: 'take-seat',
  summary: 'Seat someone who holds an invite.',
  input: z.object({ seatId: z.string(), name: z.string(), role: z.enum(['player', 'spectator']) }),
  rights: ['gm:server'],
  whilePaused: true,
  decide(draft, seat) {
    const refusal = seatRefusal(draft.state.table, seat.role);
    if (!refusal) draft.emit({ type: 'seat-taken', ...seat });
    return refusal;
  },
});

const changeRole = define({
  name: 'change-role',
  summary:
    "Play or watch. The host can do that for any seat, and the host or the GM can give the GM's seat to someone.",
  input: z.object({ seatId: seatIdSchema, role: z.enum(ROLES) }),
  rights: ANY_PERSON,
  whilePaused: true,
  decide(draft, { seatId, role }) {
    const { actor, state } = draft;
    const seat = own(state.table.seats, seatId);
    if (!seat) return NO_SUCH_SEAT;
    if (!actor.host && (role === 'gm' ? actor.role !== 'gm' : seatId !== actor.seatId))
      return refuse('forbidden', 'Only the host may do that.');
    if (seat.role === role) return undefined;
    if (role === 'player' && playersAt(state.table) >= LIMITS.players) return TABLE_FULL;
    const former = role === 'gm' ? gmOf(state.table) : undefined;
    draft.emit({ type: 'role-changed', seatId, role });
    if (former) {
      const full = playersAt(draft.state.table) >= LIMITS.players;
      draft.emit({ type: 'role-changed', seatId: former, role: full ? 'spectator' : 'player' });
    }
    stopAiIfDismissed(draft, state.table);
    extendPrompt(draft);
    return undefined;
  },
});

/** The host's models are paid by the host, so nobody becomes one unasked. */
const offerHost = define({
  name: 'offer-host',
  summary: 'Ask someone to become the host. With no seat, the offer is taken back.',
  input: z.object({ seatId: seatIdSchema.optional() }),
  rights: ['host:person'],
  whilePaused: true,
  decide(draft, { seatId = null }) {
    if (seatId !== null && !own(draft.state.table.seats, seatId)) return NO_SUCH_SEAT;
    draft.emit({ type: 'host-offered', seatId: seatId === draft.actor.seatId ? null : seatId });
    return undefined;
  },
});

const answerHostOffer = define({
  name: 'answer-host-offer',
  summary: "Become the host or decline. The table then uses the new host's models.",
  input: z.object({ accept: z.boolean() }),
  rights: ANY_PERSON,
  whilePaused: true,
  decide(draft, { accept }) {
    const { hostOffer: seatId } = draft.state.table;
    if (seatId === null || seatId !== draft.actor.seatId)
      return refuse('not-legal', 'You have not been asked to host.');
    draft.emit(accept ? { type: 'host-passed', seatId } : { type: 'host-offered', seatId: null });
    return undefined;
  },
});

export const MEMBERSHIP_COMMANDS: readonly Command[] = [takeSeat, changeRole, offerHost, answerHostOffer];
