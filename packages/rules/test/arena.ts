import { DEFAULT_SETTINGS } from '@ai-dm/shared';
import { answerPrompt, applyEvent, EMPTY_TABLE, findMark, runSteps } from '@ai-dm/table';
import {
  EMPTY_RULES,
  evolveRules,
  legalActions,
  newHero,
  newMonster,
  READY_HEROES,
  RULES_MACHINE,
} from '../src/index.ts';

const HEROES = { F: 'fighter', R: 'rogue', C: 'cleric', W: 'wizard' };
const MONSTERS = { g: 'goblin-warrior', b: 'bandit', c: 'bandit', t: 'tough', s: 'skeleton' };

/**
 * A fight drawn as a map. Capitals are the ready heroes, small letters are monsters, and a mark is its creature's id.
 * `order` is the initiative, and its first creature is about to act. Every call names its dice and must use exactly those.
 */
export function arena(map, order, changes = {}, settings = {}) {
  let state = {
    table: { ...EMPTY_TABLE, settings: { ...DEFAULT_SETTINGS, autoRoll: true, ...settings } },
    rules: EMPTY_RULES,
  };
  let faces = [];
  let ids = 0;
  const events = [];
  const draft = {
    get state() {
      return state;
    },
    newId: () => `id-${++ids}`,
    dice(sides) {
      const face = faces.shift();
      if (!(face <= sides))
        throw new Error(`The engine asked for a d${sides}, and the next face is ${face}.`);
      return face;
    },
    emit(event) {
      events.push(event);
      state = applyEvent({ evolve: ({ rules }, happened) => evolveRules(rules, happened) }, state, event, 1);
    },
  };
  const withDice = (dice, action) => {
    faces = [...dice];
    action();
    if (faces.length > 0) throw new Error(`The engine left these dice: ${faces}.`);
    return table;
  };
  const table = {
    events,
    get state() {
      return state;
    },
    get prompt() {
      return state.table.prompt;
    },
    get lastRoll() {
      return events.findLast(({ type }) => type === 'd20-rolled');
    },
    of: (id) => state.rules.creatures[id],
    effects: (id) => table.of(id).effects.map(({ traitId }) => traitId),
    legal: (id = state.rules.fight.current) => legalActions(state, id),
    can: (actionId) => table.legal().some(({ id }) => id === actionId),
    steps: (steps, ...dice) => withDice(dice, () => runSteps(RULES_MACHINE, draft, steps)),
    act: (actionId, ...dice) => table.steps(table.legal().find(({ id }) => id === actionId).steps, ...dice),
    answer: (choice, ...dice) =>
      withDice(dice, () =>
        answerPrompt(RULES_MACHINE, draft, {
          figureId: table.prompt.figureId,
          promptId: table.prompt.id,
          choice,
        }),
      ),
    /** Plain damage, from nobody in particular. */
    hurt: (id, flat, type, ...dice) =>
      table.steps(
        [
          {
            step: 'result',
            use: { actorId: id, targetId: id, nameId: 'hazard' },
            result: { do: 'damage', flat, type },
          },
        ],
        ...dice,
      ),
  };

  for (const id of order) {
    const identity = { id, name: id, portrait: id };
    const creature =
      id in HEROES
        ? newHero(identity, READY_HEROES[`ai-dm:${HEROES[id]}`])
        : newMonster(identity, `srd:${MONSTERS[id]}`, 'fights', 'kills');
    draft.emit({ type: 'creature-joined', creature: { ...creature, ...changes[id] } });
    if (id in HEROES) draft.emit({ type: 'figure-claimed', figureId: id, seatId: id });
  }
  if (map) {
    draft.emit({
      type: 'fight-began',
      grid: map,
      positions: Object.fromEntries([...order].map((id) => [id, findMark(map, id)])),
    });
    draft.emit({ type: 'fight-ordered', order: [...order] });
    draft.emit({ type: 'fight-turn-began', creatureId: order[0], round: 1 });
  }
  return table;
}

export const withEffect = (traitId, sourceId = 'nobody') => ({
  effects: [{ key: traitId, traitId, sourceId }],
});
