import {
  armorClassOf,
  checkOrSave,
  creatureOf,
  deathSave,
  edgeOf,
  nameOf,
  oddsOf,
  sumOf,
  type D20Test,
} from '@ai-dm/rules';
import type { PromptView } from '@ai-dm/shared';
import type { OpenPrompt } from '@ai-dm/table';
import { line } from '../scripted/lines.ts';
import type { GameState } from '../story/state.ts';
import { gameStepSchema } from '../story/steps.ts';

const SHIELD_BONUS = 5;

/** Shows the question, and nothing of the stack behind it. */
export function promptViewOf(state: GameState, { id, choices, withdrawable, stack }: OpenPrompt): PromptView {
  const { language } = state.table;
  const named = (nameId: string): string => nameOf(nameId, language);
  const nameOfCreature = (creatureId: string): string => creatureOf(state, creatureId).name;
  const labelOf = (choice: string): string =>
    choice === 'srd:guidance' ? line(language, 'prompt.with-guidance') : named(choice);
  const base = {
    id,
    withdrawable,
    choices: choices.map((choice) => ({ id: choice, label: labelOf(choice) })),
  };
  const roll = (test: D20Test, risk?: string): PromptView => {
    const edge = edgeOf(test);
    const label =
      named(test.nameId) + (edge === 'none' ? '' : ` (${named(edge)}: ${test[edge].map(named).join(', ')})`);
    return {
      ...base,
      kind: 'roll',
      label,
      test: test.test,
      bonus: sumOf(test.bonuses),
      dc: test.dc,
      odds: oddsOf(test),
      detail: risk,
    };
  };

  const step = gameStepSchema.parse(stack[0]);
  switch (step.step) {
    case 'test':
      return roll(checkOrSave(state, step), step.risk);
    case 'death-save':
      return roll(deathSave(creatureOf(state, step.creatureId)));
    case 'hit': {
      const armorClass = armorClassOf(creatureOf(state, step.use.targetId));
      const turns = !step.use.hit?.critical && step.total < armorClass + SHIELD_BONUS;
      return {
        ...base,
        // The first choice is the one that the page recommends.
        choices: turns ? base.choices : base.choices.toReversed(),
        kind: 'reaction',
        label: line(language, 'prompt.hit', { foe: nameOfCreature(step.use.actorId) }),
        detail: line(language, turns ? 'prompt.shield-turns' : 'prompt.shield-fails', {
          total: step.total,
          armorClass: armorClass + SHIELD_BONUS,
        }),
      };
    }
    case 'opportunity':
      return {
        ...base,
        kind: 'reaction',
        label: named('opportunity-attack'),
        detail: line(language, 'prompt.opportunity', { foe: nameOfCreature(step.targetId) }),
      };
    case 'fell':
      return {
        ...base,
        kind: 'knock-out',
        label: line(language, 'prompt.mercy', { foe: nameOfCreature(step.use.targetId) }),
      };
    default:
      throw new Error(`The step ${step.step} asks no question.`);
  }
}
