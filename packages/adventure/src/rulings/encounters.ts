import { creatureOf, hasRoomFor, joinFight, nameOf, newMonster, partyOf, standingOn } from '@ai-dm/rules';
import {
  FIGHT_ENDINGS,
  isRefusal,
  LIMITS,
  nameSchema,
  refuse,
  SIDES,
  type Band,
  type Refusal,
} from '@ai-dm/shared';
import { beginTurn, GAME_MASTERS, own, PROMPT_OPEN, runSteps } from '@ai-dm/table';
import { z } from 'zod';
import { isUnnoticed } from '../board/unnoticed.ts';
import { ADVENTURE_OVER, define } from '../commands/acting.ts';
import { monsterNamed } from '../commands/rulings.ts';
import type { Encounter } from '../format/adventure.ts';
import { line } from '../scripted/lines.ts';
import { foesYield, inventEncounter, portraitOf } from '../story/encounters.ts';
import { MACHINE } from '../story/machine.ts';
import { adventureOf, type Game, type GameState } from '../story/state.ts';
import { beginRuling, interrupt } from './interrupt.ts';
import { announce } from './overrule.ts';
import { PREPARED } from './state.ts';

const bandInput = z.object({
  monsterId: z
    .string()
    .max(200)
    .describe("A monster's id, such as `srd:goblin-warrior`, or `mire:bog-hound` of a pack at the table."),
  count: z.int().min(1).max(LIMITS.monsters).default(1),
  name: nameSchema
    .optional()
    .describe('What the players see in place of its name and its face, such as "Old chest" for a mimic.'),
});
const title = nameSchema.describe("For the GM's eyes only.");
const surprised = z.enum(SIDES).optional().describe('The side that has Disadvantage on Initiative.');

export const TOO_MANY = refuse(
  'too-many-monsters',
  `A fight has at most ${LIMITS.monsters} monsters.`,
  LIMITS.monsters,
);
const NO_SUCH_ENCOUNTER = refuse('not-found', 'There is no such encounter.');
const NO_FIGHT = refuse('not-legal', 'No fight is running, or its Initiative has yet to be rolled.');

const headcount = (bands: Band[]): number => bands.reduce((sum, { count }) => sum + count, 0);

function known<Given extends Band>(state: GameState, bands: Given[]): Given[] | Refusal {
  const stranger = bands.find(({ monsterId }) => !monsterNamed(state, monsterId));
  return stranger
    ? refuse(
        'not-found',
        `The SRD has no monster ${JSON.stringify(stranger.monsterId)}, and no pack at this table does.`,
      )
    : bands.map((band) => ({ ...band, monsterId: monsterNamed(state, band.monsterId) ?? '' }));
}

const titled = ({ story }: GameState, title: string): string | undefined =>
  Object.entries(story.rulings.prepared).find(([, encounter]) => encounter.title === title)?.[0];

const prepareEncounter = define({
  name: 'prepare-encounter',
  summary: `Prepare a fight, for the human GM to start. Players learn nothing of it until then. It replaces the encounter of the same title. A campaign keeps ${LIMITS.preparedEncounters}, each of up to ${LIMITS.monsters} monsters. For its difficulty, compare the monsters' XP with the SRD's budget: a moderate fight is 75 XP for each hero of level 1, 225 at level 3 and 750 at level 5.`,
  input: z.object({
    title,
    monsters: z
      .array(
        bandInput.extend({
          reserve: z
            .boolean()
            .optional()
            .describe('Held back, until the GM brings them in as reinforcements.'),
        }),
      )
      .min(1)
      .max(LIMITS.monsters),
    surprised,
  }),
  rights: GAME_MASTERS,
  whilePaused: true,
  decide(game, encounter) {
    const monsters = known(game.state, encounter.monsters);
    if (isRefusal(monsters)) return monsters;
    if (headcount(monsters) > LIMITS.monsters) return TOO_MANY;
    if (monsters.every(({ reserve }) => reserve))
      return refuse('invalid-input', 'monsters: some must be there from the start.');
    const { prepared } = game.state.story.rulings;
    const most = LIMITS.preparedEncounters;
    const id = titled(game.state, encounter.title);
    if (!id && Object.keys(prepared).length >= most)
      return refuse('encounters-full', `A campaign keeps at most ${most} prepared encounters.`, most);
    game.emit({
      type: 'encounter-prepared',
      lasting: true,
      id: id ?? `${PREPARED}${game.newId().slice(-8)}`,
      encounter: { ...encounter, monsters },
    });
    return undefined;
  },
});

const discardEncounter = define({
  name: 'discard-encounter',
  summary: 'Throw away the prepared encounter of this title.',
  input: z.object({ title }),
  rights: ['gm:person'],
  whilePaused: true,
  decide(game, { title }) {
    const id = titled(game.state, title);
    if (!id) return NO_SUCH_ENCOUNTER;
    game.emit({ type: 'encounter-discarded', lasting: true, id });
    return undefined;
  },
});

/** One for each monster. Namesakes are numbered. */
function foesOf(bands: Band[]): Encounter['foes'][string][] {
  const all = bands.flatMap((band) => Array.from({ length: band.count }, () => band));
  return all.map(({ monsterId, name }, index) => ({
    statBlock: monsterId,
    morale: 'fights',
    name: name && all.filter((other) => other.name === name).length > 1 ? `${name} ${index + 1}` : name,
  }));
}

const beginFight = define({
  name: 'begin-fight',
  summary: "Start a prepared encounter, or one of the adventure's own, where the heroes are.",
  input: z.object({ encounterId: z.string().max(200), surprised }),
  rights: ['gm:person'],
  decide(game, { encounterId, surprised }) {
    const { table, rules, story } = game.state;
    if (story.endingId) return ADVENTURE_OVER;
    if (table.prompt) return PROMPT_OPEN;
    if (rules.fight) return refuse('not-legal', 'A fight is running already.');
    if (!partyOf(game.state).some(({ life }) => life === 'alive'))
      return refuse('not-legal', 'No hero is here to fight.');
    const prepared = own(story.rulings.prepared, encounterId);
    if (!prepared && !own(adventureOf(game.state).encounters, encounterId)) return NO_SUCH_ENCOUNTER;
    beginTurn(game, '');
    if (prepared) {
      const reserves = prepared.monsters.filter(({ reserve }) => reserve);
      const first = foesOf(prepared.monsters.filter(({ reserve }) => !reserve));
      const later = foesOf(reserves).map(({ statBlock }) => statBlock);
      inventEncounter(game, encounterId, first, later);
      game.emit({ type: 'reserves-changed', reserves });
    }
    runSteps(MACHINE, game, [
      { step: 'encounter', encounterId, surprised: surprised ?? prepared?.surprised },
    ]);
    return undefined;
  },
});

/** "Wolf" is the first of its kind, "Wolf 3" the third, and "Bear" none. */
function numberIn(name: string, kind: string): number {
  if (name === kind) return 1;
  const rest = name.startsWith(kind) ? name.slice(kind.length) : '';
  return /^ \d{1,3}$/.test(rest) ? Number(rest) : 0;
}

function reinforce(game: Game, encounterId: string, { monsterId, count, name }: Band): Refusal | undefined {
  const fighters = Object.keys(game.state.rules.fight?.positions ?? {});
  // Only namesakes and latecomers are counted: a count of all foes would give the hidden ones away.
  const kind = name ?? nameOf(monsterId, game.state.table.language);
  const highest = Math.max(0, ...fighters.map((id) => numberIn(creatureOf(game.state, id).name, kind)));
  const late = fighters.filter((id) => id.startsWith(`${encounterId}-late-`));
  const last = Math.max(0, ...late.map((id) => Number(id.split('-').at(-1))));
  const creatures = Array.from({ length: count }, (_, index) => {
    const id = `${encounterId}-late-${last + index + 1}`;
    const called = highest + count === 1 ? kind : `${kind} ${highest + index + 1}`;
    const identity = { id, name: called, portrait: portraitOf(id, monsterId, name !== undefined) };
    return newMonster(identity, monsterId, 'fights', 'kills');
  });
  beginRuling(game, line(game.state.table.language, 'label.ruling'));
  for (const creature of creatures) {
    game.emit({ type: 'creature-joined', creature });
    if (!hasRoomFor(game.state, creature)) return refuse('no-room', 'The field has no room for them.');
    joinFight(game, creature);
  }
  const seen = creatures.filter(({ id }) => !isUnnoticed(game.state, id));
  // With none in sight, the card is the GM's alone.
  const told = seen.length > 0 ? seen : creatures;
  const ruling = { what: 'reinforcements' as const, names: told.map((creature) => creature.name) };
  game.emit({ type: 'engine-overruled', ruling, targetId: told[0]?.id });
  game.emit({ type: 'reinforcements-came', encounterId, statBlocks: creatures.map(() => monsterId) });
  return undefined;
}

const sendReinforcements = define({
  name: 'send-reinforcements',
  summary:
    'Bring monsters into the running fight, out of its reserves if they are among them. They act last in the round, and add to its experience.',
  input: bandInput,
  rights: ['gm:person'],
  decide(game, given) {
    const { rules, story } = game.state;
    if (!rules.fight?.order.length || !story.encounterId) return NO_FIGHT;
    const bands = known(game.state, [given]);
    if (isRefusal(bands)) return bands;
    const [band = given] = bands;
    if (standingOn(game.state, 'foes').length + band.count > LIMITS.monsters) return TOO_MANY;
    const { reserves } = story.rulings;
    const held = reserves.find(({ monsterId, name }) => monsterId === band.monsterId && name === band.name);
    const refusal = reinforce(game, story.encounterId, band);
    const left = reserves.map((each) => (each === held ? { ...each, count: each.count - band.count } : each));
    if (held) game.emit({ type: 'reserves-changed', reserves: left.filter(({ count }) => count > 0) });
    return refusal;
  },
});

const endFight = define({
  name: 'end-fight',
  summary: 'End the running fight. Foes who yield or flee are overcome, and heroes who escape earn nothing.',
  input: z.object({ how: z.enum(FIGHT_ENDINGS) }),
  rights: ['gm:person'],
  decide(game, { how }) {
    const { fight } = game.state.rules;
    if (!fight?.order.length) return NO_FIGHT;
    announce(game, { what: 'fight', how });
    if (how !== 'heroes-escape') foesYield(game, how === 'foes-yield' ? 'yielded' : 'fled');
    else
      for (const id of fight.order)
        if (game.state.rules.creatures[id]?.side === 'heroes' && !fight.out[id])
          game.emit({ type: 'creature-withdrew', creatureId: id, how: 'fled' });
    interrupt(game, (waiting) => waiting);
    return undefined;
  },
});

export const ENCOUNTER_COMMANDS = [
  prepareEncounter,
  discardEncounter,
  beginFight,
  sendReinforcements,
  endFight,
];
