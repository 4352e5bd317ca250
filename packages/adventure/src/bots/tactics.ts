import type { ActionView, View } from '@ai-dm/shared';
import type { BotTable } from './bot-table.ts';

function meanOf(dice = ''): number {
  const [, count = 0, sides = 0, flat = 0] = (/(\d+)d(\d+)([+-]\d+)?/.exec(dice) ?? []).map(
    (part) => Number(part) || 0,
  );
  return (count * (sides + 1)) / 2 + flat;
}

/** Dice that are not aimed at a foe are healing. */
const heals = ({ dice, id }: ActionView, foes: string[]): boolean =>
  dice !== undefined && !foes.some((foe) => id.endsWith(`@${foe}`));

export const isHurt = ({ hero }: View): boolean => hero !== null && hero.hitPoints * 2 <= hero.maxHitPoints;

export const selfHealing = (view: View): ActionView | undefined =>
  isHurt(view) ? view.actions.find(({ dice, odds, target }) => dice && !odds && !target) : undefined;

/** A plain player: lifts a fallen friend, heals when bloodied, and else hits the weakest foe as hard as it can. */
function fightAction(view: View): string {
  const { actions, fight } = view;
  const order = fight?.order ?? [];
  const foes = order.filter(({ hero }) => !hero).map(({ id }) => id);
  const healthOf = ({ id }: ActionView): string | undefined =>
    order.find((creature) => id.endsWith(`@${creature.id}`))?.health;
  const worth = (action: ActionView): number =>
    (action.odds ?? 1) * meanOf(action.dice) * (healthOf(action) === 'bloodied' ? 1.5 : 1);
  const [blow] = actions
    .filter((action) => action.dice && !heals(action, foes))
    .sort((a, b) => worth(b) - worth(a));
  const rescue = actions.find((action) => heals(action, foes) && healthOf(action) === 'down');
  const walk = fight?.left?.action ? actions.find(({ id }) => id.startsWith('close-in@')) : undefined;
  return (rescue ?? selfHealing(view) ?? blow ?? walk)?.id ?? 'end-turn';
}

/** Answers the open prompt as the page recommends, or makes one move in the fight. */
export function takeCall(table: BotTable, seatId: string): void {
  const view = table.view(seatId);
  if (view.prompt)
    table.send(seatId, 'answer-prompt', { promptId: view.prompt.id, choice: view.prompt.choices[0]?.id });
  else table.send(seatId, 'take-action', { actionId: fightAction(view) });
}
