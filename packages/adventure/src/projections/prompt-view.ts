import {
  checkOrSave,
  creatureOf,
  describe,
  distanceIn,
  edgeOf,
  feetBetween,
  incoming,
  nameOf,
  oddsOf,
  powersOf,
  sumOf,
  usesLeft,
  verdictOf,
  type StepOf,
} from '@ai-dm/rules';
import type { PromptView } from '@ai-dm/shared';
import type { OpenPrompt } from '@ai-dm/table';
import { habitKeyOf } from '../party/habits.ts';
import { callWording } from '../rulings/call-view.ts';
import { line, type LineKey } from '../scripted/lines.ts';
import { readiedChoice, wayLabel } from '../story/rules-actions.ts';
import type { GameState } from '../story/state.ts';
import { gameStepSchema, type GameStep } from '../story/steps.ts';

type Wording = Omit<PromptView, 'id' | 'withdrawable' | 'choices'>;

function rollWording(state: GameState, step: StepOf<'test'>): Wording {
  const named = (id: string): string => nameOf(id, state.table.language);
  const test = checkOrSave(state, step);
  const edge = edgeOf(test);
  const label =
    named(test.nameId) + (edge === 'none' ? '' : ` (${named(edge)}: ${test[edge].map(named).join(', ')})`);
  return {
    kind: 'roll',
    label,
    test: test.test,
    bonus: sumOf(test.bonuses),
    dc: test.dc,
    odds: test.dc === undefined ? undefined : oddsOf(test),
    detail: step.risk,
  };
}

function wordingOf(state: GameState, step: GameStep, heroId: string): Wording {
  const { language } = state.table;
  const who = (id: string): string => creatureOf(state, id).name;
  const say = (key: LineKey, values?: Record<string, string | number>): string => line(language, key, values);
  const reaction = (label: string, detail?: string): Wording => ({ kind: 'reaction', label, detail });
  switch (step.step) {
    case 'test':
      return rollWording(state, step);
    case 'call':
      return callWording(state, step, rollWording);
    case 'rolled': {
      const { total, dc = 0, success, critical } = verdictOf(state, step);
      const attack = step.test === 'attack';
      const figures = say(
        attack ? (critical ? 'prompt.critical' : 'prompt.against-armor') : 'prompt.against-dc',
        { total, dc },
      );
      if (attack && success && step.otherId === heroId)
        return reaction(say('prompt.hit', { foe: who(step.creatureId) }), figures);
      return reaction(
        say(success ? 'prompt.succeeds' : 'prompt.fails', {
          name: who(step.creatureId),
          test: nameOf(step.nameId, language),
        }),
        figures,
      );
    }
    case 'attack':
      return reaction(say('prompt.attacks', { name: who(step.use.actorId), foe: who(step.use.targetId) }));
    case 'hit':
      return {
        kind: 'choice',
        label: say('prompt.hits', { name: who(step.use.actorId), foe: who(step.use.targetId) }),
      };
    case 'damage':
      return reaction(say('prompt.damage', { name: who(step.use.targetId), amount: incoming(step) }));
    case 'drop':
      return reaction(say('prompt.drops', { name: who(step.use.targetId) }));
    case 'release':
      return reaction(
        say('prompt.casts', { name: who(step.use.actorId), spell: nameOf(step.use.nameId, language) }),
      );
    case 'move':
      return reaction(
        nameOf('opportunity-attack', language),
        say('prompt.opportunity', { foe: who(step.creatureId) }),
      );
    case 'fell':
      return { kind: 'knock-out', label: say('prompt.mercy', { foe: who(step.use.targetId) }) };
    case 'temporary':
      return {
        kind: 'choice',
        label: nameOf('temporary-hit-points', language),
        detail: describe('temporary-hit-points', language).summary,
      };
    case 'hit-dice':
      return {
        kind: 'choice',
        label: nameOf('hit-dice', language),
        detail: describe('hit-dice', language).summary,
      };
    case 'moment': {
      const { on, subjectId, otherId } = step.moment;
      if (state.rules.fight && subjectId !== heroId && (on === 'moved' || on === 'turn-end'))
        return {
          kind: 'choice',
          label: say(on === 'moved' ? 'prompt.moves' : 'prompt.ends-turn', { foe: who(subjectId) }),
          detail: say('prompt.away', {
            distance: distanceIn(feetBetween(state, heroId, subjectId), language),
          }),
        };
      const other = subjectId === heroId ? otherId : subjectId;
      return {
        kind: 'choice',
        label: say('prompt.chance'),
        detail: other && other !== heroId ? who(other) : undefined,
      };
    }
    default:
      throw new Error(`The step ${step.step} asks no question.`);
  }
}

function choiceOf(
  state: GameState,
  heroId: string,
  id: string,
  kind: Wording['kind'],
): PromptView['choices'][number] {
  const { language } = state.table;
  if (kind === 'choice' && id === 'decline') return { id, label: line(language, 'prompt.not-now') };
  if (kind === 'roll')
    return {
      id,
      label: id === 'srd:guidance' ? line(language, 'prompt.with-guidance') : nameOf(id, language),
    };
  const readied = readiedChoice(state, heroId, id);
  if (readied) return { id, label: readied };
  const [powerId, key] = id.split('^');
  const hero = creatureOf(state, heroId);
  const power = powersOf(hero).find((known) => known.id === powerId);
  if (!power) return { id, label: nameOf(id, language) };
  // A choice that names no way takes the cheapest that is left.
  const way = power.ways.find((known) =>
    key ? known.key === key : !known.cost || usesLeft(hero, known.cost.resource) > 0,
  );
  const price = way && (key ?? power.level) ? wayLabel(state, power, way) : undefined;
  const { name, summary } = describe(power.nameId, language);
  return {
    id,
    label: price ? `${name} (${price})` : name,
    hint: key || power.kind === 'attack' ? undefined : summary,
  };
}

/** Shows the question, and nothing of the stack behind it. */
export function promptViewOf(
  state: GameState,
  { id, figureId, choices, withdrawable, stack }: OpenPrompt,
): PromptView {
  const step = gameStepSchema.parse(stack[0]);
  const wording = wordingOf(state, step, figureId);
  return {
    ...wording,
    id,
    withdrawable,
    choices: choices.map((choice) => ({
      ...choiceOf(state, figureId, choice, wording.kind),
      habit: habitKeyOf(step, choice),
    })),
  };
}
