import type { ActionView, Aim, MapSquare, MapToken, MapView, Reach, SightView } from '@ai-dm/shared';
import { useState } from 'react';
import { useTable } from '../../table/live/use-table.ts';
import { useVariant, type Variant } from '../../table/moves/variant.tsx';
import { heroOf } from '../../table/party/people.ts';
import { ask } from '../../ui/ask.ts';
import { keyOf } from '../canvas/squares.ts';
import { same, thingsOf, type Thing } from './things.ts';
import { useGesturing } from './use-gesturing.ts';
import { usePreview } from './use-preview.ts';
import { wayTo, type Way } from './ways.ts';
import { ROUTES } from '../../ui/routes.ts';

export type Mode =
  | { kind: 'look' }
  /** `grip` is the square of a large token by which it is held, from its top left. */
  | { kind: 'pick'; key: string; grip?: MapSquare; dragging?: boolean }
  | { kind: 'aim'; power: string }
  | { kind: 'ruler'; from?: MapSquare; to?: MapSquare }
  | { kind: 'ping' };

interface Cursor {
  at: MapSquare;
  by: 'mouse' | 'touch' | 'keys';
  /** The thing that it is on, where a square has several or a door lies beside it. */
  key?: string;
}

/** `dropped`: the token was taken up. `tapped`: so too, by a finger that has seen no preview. `stepped`: Enter on a square. */
type Resolve = 'dropped' | 'tapped' | 'stepped';

export interface Play {
  map: MapView;
  sight: SightView;
  mode: Mode;
  setMode: (mode: Mode) => void;
  cursor: Cursor | null;
  point: (cursor: Cursor | null) => void;
  things: Thing[];
  /** Whom distances are counted from. */
  self: MapToken | undefined;
  picked: Thing | undefined;
  /** The token that the next square is for. */
  walker: MapToken | undefined;
  held: boolean;
  reach: Reach | undefined;
  /** Where the walker's top left square would be. */
  goal: MapSquare | undefined;
  way: Way | undefined;
  /** What the actor can do to the token that is picked. */
  offers: ActionView[];
  /** One action for each thing that can be aimed. */
  powers: ActionView[];
  power: ActionView | undefined;
  variant: Variant;
  /** For the cursor's square. */
  aim: Aim | undefined;
  range: MapSquare[];
  failed: boolean;
  /** Whether picking it takes it up, for a move. */
  isCarried: (thing: Thing) => boolean;
  /** Each does nothing where the move or the aim is not legal. */
  move: (token: MapToken, to: MapSquare, resolve: Resolve) => void;
  strike: (at: MapSquare | undefined) => void;
  ping: (at: MapSquare) => void;
}

export const LOOK: Mode = { kind: 'look' };
const AIM_DELAY_MS = 60;
const AIMED = new Set<ActionView['kind']>(['attack', 'spell', 'feature', 'item']);

/** Where a token's top left square is, while the square `grip` of it is on `at`. */
export const heldAt = (at: MapSquare, grip: MapSquare): MapSquare => ({
  x: Math.max(0, at.x - grip.x),
  y: Math.max(0, at.y - grip.y),
});

export const isAimed = ({ id, kind, catches }: ActionView): boolean =>
  AIMED.has(kind) && (id.includes('@') || catches !== undefined);
export const targetOf = ({ id }: ActionView, { tokens }: SightView): MapToken | undefined =>
  tokens.find((token) => id.endsWith(`@${token.id}`));
export const powerOf = ({ id }: ActionView): string => id.split('@')[0] ?? id;

/** What one person is doing on the map. The server says what is legal, and this keeps its answers. */
export function usePlay(map: MapView, sight: SightView): Play {
  const { campaignId, view, working, run } = useTable();
  const { fight, party, table, actions, prompt } = view;
  const turn = `${fight?.round} ${fight?.order.find(({ current }) => current)?.id}`;
  const [chosen, choose] = useState({ mode: LOOK, turn });
  const [pointed, setCursor] = useState<Cursor | null>(null);
  const setMode = (mode: Mode): void => {
    choose({ mode, turn });
  };

  const selfId = party.acting?.id ?? heroOf(view, table.seatId)?.id;
  const self = sight.tokens.find(({ id }) => id === selfId);
  const things = thingsOf(map, sight, self);
  // The keys' cursor stays on a creature that moves.
  const tracked = pointed?.by === 'keys' ? things.find(({ key }) => key === pointed.key) : undefined;
  const cursor = pointed && tracked ? { ...pointed, at: tracked.at } : pointed;
  const aimable = fight?.left ? actions.filter(isAimed) : [];
  const powers = [...Map.groupBy(aimable, powerOf).values()].flatMap(
    (ways) => ways.find((action) => targetOf(action, sight)) ?? ways[0] ?? [],
  );
  const actionsAgainst = ({ id }: MapToken): ActionView[] =>
    actions.filter((action) => action.id.endsWith(`@${id}`));

  const wanted = chosen.turn === turn || chosen.mode.kind === 'ruler' ? chosen.mode : LOOK;
  const picked = wanted.kind === 'pick' ? things.find(({ key }) => key === wanted.key) : undefined;
  const power = wanted.kind === 'aim' ? powers.find((action) => powerOf(action) === wanted.power) : undefined;
  const mode = (wanted.kind === 'pick' && !picked) || (wanted.kind === 'aim' && !power) ? LOOK : wanted;

  const dragging = mode.kind === 'pick' && mode.dragging === true;
  const token = picked?.kind === 'token' ? picked.token : undefined;
  // A GM may move the hero that a monster is about to strike, but a tap on that hero asks for the strike.
  const isCarried = (thing: Thing): boolean =>
    thing.kind === 'token' &&
    thing.token.movable &&
    (thing.token === self || actionsAgainst(thing.token).length === 0);
  const held = picked !== undefined && token?.movable === true && (dragging || isCarried(picked));
  const ready = mode.kind === 'look' && self?.movable && (Boolean(fight?.left) || cursor?.by === 'keys');
  const walker = held ? token : ready ? self : undefined;
  const grip = (held && mode.kind === 'pick' ? mode.grip : undefined) ?? { x: 0, y: 0 };
  const goal = walker && cursor && (held || cursor.by === 'keys') ? heldAt(cursor.at, grip) : undefined;

  // Whatever can change a way or an aim.
  const situation = JSON.stringify([
    turn,
    fight?.left,
    prompt?.id,
    sight.tokens,
    sight.zones,
    map.grid,
    things.filter(({ kind }) => kind !== 'token'),
    map.walls.length,
  ]);
  const loadReach = (tokenId = walker?.id): Promise<Reach> => ask(ROUTES.mapReach, campaignId, { tokenId });
  const reach = usePreview(walker && !working ? `${walker.id} ${situation}` : null, loadReach);

  const variant = useVariant(power);
  const loadAim = (at = cursor?.at): Promise<Aim> =>
    ask(ROUTES.mapAim, campaignId, { actionId: variant.actionId, ...at });
  const aim = usePreview(
    power && !working ? `${variant.actionId} ${cursor && keyOf(cursor.at)} ${situation}` : null,
    loadAim,
    AIM_DELAY_MS,
  );

  const ping = useGesturing(
    held && goal && (dragging || cursor?.by === 'keys') ? { tokenId: token.id, to: goal } : undefined,
  );

  function finish(): void {
    setMode(LOOK);
    setCursor((last) => (last?.by === 'touch' ? null : last));
  }

  async function move({ id, at }: MapToken, to: MapSquare, resolve: Resolve): Promise<void> {
    if (working || same(to, at)) return;
    // A quick hand may drop a token before its ways are there.
    const way = wayTo((id === walker?.id ? reach.value : undefined) ?? (await loadReach(id)), to);
    // A GM puts a token anywhere, but only one that was taken up.
    const overrule = !way && table.role === 'gm' && resolve !== 'stepped';
    if (way ? resolve === 'tapped' && way.provokes.length > 0 : !overrule) return;
    finish();
    run('move-token', { tokenId: id, to, ...(overrule && { overrule }) });
  }

  async function strike(at: MapSquare | undefined): Promise<void> {
    if (working) return;
    const { actionId } = (same(at, cursor?.at) ? aim.value : undefined) ?? (await loadAim(at));
    if (actionId === null) return;
    finish();
    run('take-action', { actionId, round: fight?.round });
  }

  // The line below the map already says that a preview has failed.
  const ignore = (): undefined => undefined;
  return {
    map,
    sight,
    mode,
    setMode,
    cursor,
    point(next) {
      setCursor((last) =>
        same(last?.at, next?.at) && last?.by === next?.by && last?.key === next?.key ? last : next,
      );
    },
    things,
    self,
    picked,
    walker,
    held,
    reach: reach.value,
    goal,
    way: goal && reach.value && wayTo(reach.value, goal),
    powers,
    power,
    variant,
    aim: aim.value,
    range: aim.last?.range ?? [],
    failed: reach.failed || aim.failed,
    offers: token && !held ? actionsAgainst(token) : [],
    isCarried,
    move: (...given) => void move(...given).catch(ignore),
    strike: (at) => void strike(at).catch(ignore),
    ping,
  };
}
