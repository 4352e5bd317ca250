import {
  contentOf,
  heroMoved,
  idIn,
  offeredIn,
  oneOfEach,
  partyOf,
  sealedPackSchema,
  type SealedPack,
} from '@ai-dm/rules';
import { isRefusal, refuse, TABLE_PACK_LIMITS, type Refusal } from '@ai-dm/shared';
import { beginTurn, gmOf, own, PROMPT_OPEN, runSteps } from '@ai-dm/table';
import { z } from 'zod';
import { ADVENTURE_OVER, define } from '../commands/acting.ts';
import { freeHeroOf } from '../party/loot.ts';
import { beginRuling } from '../rulings/interrupt.ts';
import { inventEncounter } from '../story/encounters.ts';
import { MACHINE } from '../story/machine.ts';
import { adventureOf, describeItem, type Game, type GameState } from '../story/state.ts';
import { offeredPacks, offerPack, packsFor } from './content.ts';

const differ = (a: unknown, b: unknown): boolean => JSON.stringify(a) !== JSON.stringify(b);

function moveHeroes(game: Game, pack: SealedPack): void {
  const { state } = game;
  const moved = Object.values(state.rules.creatures).flatMap((hero) => {
    if (hero.build.kind !== 'character') return [];
    const next = heroMoved(
      pack,
      hero,
      contentOf(oneOfEach([pack, ...packsFor(state, hero.build.character)])),
    );
    return differ(hero, next) ? next : [];
  });
  // The pack outlives an undo. What heroes hold is part of the story, so an undo takes this back, and nothing before it.
  if (moved.length > 0) beginRuling(game, pack.file.name);
  for (const hero of moved) game.emit({ type: 'hero-updated', hero });
}

function moveEncounters(game: Game, pack: SealedPack): void {
  const content = contentOf([pack]);
  for (const [id, encounter] of Object.entries(game.state.story.rulings.prepared)) {
    const monsters = encounter.monsters.map((band) => {
      const monsterId = idIn(pack, band.monsterId);
      return offeredIn(content, 'monsters', monsterId) ? { ...band, monsterId } : band;
    });
    if (differ(monsters, encounter.monsters))
      game.emit({ type: 'encounter-prepared', lasting: true, id, encounter: { ...encounter, monsters } });
  }
}

function addPackAt(game: Game, pack: SealedPack, seatId: string): Refusal | undefined {
  const { table, rules, story } = game.state;
  const replaces = story.packs.some(({ file, digest }) => file.id === pack.file.id && digest !== pack.digest);
  if (replaces && (rules.fight ?? table.prompt ?? story.rulings.replay))
    return refuse('pack-in-use', 'A pack changes its version when no fight is running and no roll waits.');
  const refusal = offerPack(game, pack, seatId);
  if (refusal ?? !replaces) return refusal;
  moveHeroes(game, pack);
  moveEncounters(game, pack);
  return undefined;
}

/** Only the server runs it, since it takes the pack from the person's library. */
const addPack = define({
  name: 'add-pack',
  summary: 'Add a content pack to the campaign, or put another version in its place.',
  input: z.object({ pack: sealedPackSchema, seatId: z.string() }),
  rights: ['gm:server'],
  whilePaused: true,
  decide(game, { pack, seatId }) {
    const { seats, hostId } = game.state.table;
    return seatId === hostId || own(seats, seatId)?.role === 'gm'
      ? addPackAt(game, pack, seatId)
      : refuse('forbidden', 'The host or the GM adds a pack.');
  },
});

/** The packs whose monsters and items a seat may read: all for the GM, and for anyone else those that they added. */
export const packsOpenTo = (state: GameState, seatId: string): SealedPack[] =>
  offeredPacks(state, (offer) => offer.seatId === seatId || gmOf(state.table) === seatId);

const fightHomebrew = define({
  name: 'fight-homebrew',
  summary:
    'At a table with no human GM: start a fight with a monster of a pack that you have added. The table is told that the host called for it.',
  input: z.object({
    monsterId: z.string().max(200),
    count: z.int().min(1).max(TABLE_PACK_LIMITS.foes).default(1),
  }),
  rights: ['host:person'],
  decide(game, { monsterId, count }) {
    const { state } = game;
    if (gmOf(state.table)) return refuse('not-legal', 'At this table the GM starts the fights.');
    const [, ...mine] = contentOf(packsOpenTo(state, game.actor.seatId ?? ''));
    if (!offeredIn(mine, 'monsters', monsterId))
      return refuse('not-found', 'None of the packs that you have added here has that monster.');
    if (state.story.endingId) return ADVENTURE_OVER;
    if (state.table.prompt) return PROMPT_OPEN;
    if (state.rules.fight) return refuse('not-legal', 'A fight is running already.');
    if (!partyOf(state).some(({ life }) => life === 'alive'))
      return refuse('not-legal', 'No hero is here to fight.');
    beginTurn(game, '');
    game.emit({ type: 'foes-called', monsterId });
    const foes = Array.from({ length: count }, () => ({ statBlock: monsterId, morale: 'fights' as const }));
    const id = `fight-${Object.keys(adventureOf(state).encounters).length}`;
    runSteps(MACHINE, game, inventEncounter(game, id, foes));
    return undefined;
  },
});

const takeHomebrew = define({
  name: 'take-homebrew',
  summary:
    'At a table with no human GM: give your hero an item of a pack that you have added. The table is told that the host called for it.',
  input: z.object({ itemId: z.string().max(200) }),
  rights: ['host:person'],
  decide(game, { itemId }) {
    const { state } = game;
    if (gmOf(state.table)) return refuse('not-legal', 'At this table the GM gives the items.');
    const [, ...mine] = contentOf(packsOpenTo(state, game.actor.seatId ?? ''));
    if (!offeredIn(mine, 'items', itemId))
      return refuse('not-found', 'None of the packs that you have added here has that item.');
    const creatureId = freeHeroOf(game);
    if (isRefusal(creatureId)) return creatureId;
    beginTurn(game, describeItem(state, itemId).name);
    game.emit({ type: 'item-called', itemId });
    game.emit({
      type: 'goods-changed',
      creatureId,
      coins: 0,
      items: { [itemId]: 1 },
      used: false,
      passed: true,
      ruled: true,
    });
    return undefined;
  },
});

export const PACK_COMMANDS = [addPack, fightHomebrew, takeHomebrew];
