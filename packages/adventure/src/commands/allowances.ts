import { refuse, type Refusal } from '@ai-dm/shared';
import { adventureOf, type Game, type GameState } from '../story/state.ts';

const hour = ({ rules }: GameState): number => Math.floor(rules.clock / 3600);
const turn = ({ table }: GameState): number => table.turn?.seq ?? 0;
const level = (state: GameState): number => adventureOf(state).level;

/** How much the GM may hand out at its own discretion, and the period after which it refills. */
const ALLOWANCES = {
  advantage: { most: 2, per: 'game hour', period: hour },
  encounter: { most: 2, per: 'game hour', period: hour },
  hazard: { most: 1, per: 'turn', period: turn },
  coins: { most: 2500, per: 'level, in copper pieces', period: level },
  fact: { most: 5000, per: 'level', period: level },
  invention: { most: 200, per: 'level', period: level },
};

export function spendAllowance(
  game: Game,
  kind: keyof typeof ALLOWANCES,
  amount: number,
): Refusal | undefined {
  const { most, per, period } = ALLOWANCES[kind];
  const allowance = `${kind}:${period(game.state)}`;
  if ((game.state.story.allowancesSpent[allowance] ?? 0) + amount > most) {
    return refuse(
      'allowance-spent',
      `The ${kind} allowance is ${most} per ${per}, and this would pass it.`,
      most,
    );
  }
  game.emit({ type: 'allowance-spent', allowance, amount });
  return undefined;
}
