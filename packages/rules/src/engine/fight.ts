import type { FightResult } from '@ai-dm/shared';
import { findMark, isEdge, must, routesFrom, type Grid, type Square } from '@ai-dm/table';
import { ITEMS } from '../content/equipment.ts';
import { TRAITS } from '../content/traits.ts';
import type { Creature } from '../model/creature.ts';
import type { HasRules } from '../model/state.ts';
import type { RulesStep, StepOf } from '../model/steps.ts';
import { canAct, has, speedOf } from '../sheet/traits.ts';
import { checkOrSave, initiative, rollD20 } from './d20.ts';
import { beginEffect, endEffects } from './effects.ts';
import { creatureOf, fightOf, partyOf, present, squareOf, standingOn, type Play } from './play.ts';
import { passTime } from './time.ts';

const ROUND_SECONDS = 6;

/** The heroes gather around `@`. Each foe stands on its own mark. */
export function beginFight(
  play: Play,
  grid: Grid,
  foes: { mark: string; creature: Creature }[],
  foesSurprised: boolean,
): void {
  const spot = (mark: string): Square => {
    const square = findMark(grid, mark);
    if (!square) throw new Error(`The map has no ${mark}.`);
    return square;
  };
  const positions: Record<string, Square> = {};
  const heroes = partyOf(play.state).filter(({ life }) => life !== 'dead');
  const free = routesFrom(
    grid,
    spot('@'),
    heroes.length * 2,
    foes.map(({ mark }) => spot(mark)),
  );
  heroes.forEach(({ id }, index) => (positions[id] = free[index]?.end ?? spot('@')));
  for (const { mark, creature } of foes) {
    play.emit({ type: 'creature-joined', creature });
    positions[creature.id] = spot(mark);
  }
  play.emit({ type: 'fight-began', grid: [...grid], positions });

  // Identical monsters share one roll, and heroes win ties.
  const rolls = new Map<string, number>();
  const ranked = [...heroes, ...foes.map(({ creature }) => creature)].map((creature) => {
    const group = creature.build.kind === 'monster' ? creature.build.monsterId : creature.id;
    const total =
      rolls.get(group) ??
      rollD20(play, initiative(creature, foesSurprised && creature.side === 'foes')).roll.total;
    rolls.set(group, total);
    return { id: creature.id, total };
  });
  play.emit({ type: 'fight-ordered', order: ranked.sort((a, b) => b.total - a.total).map(({ id }) => id) });
}

function endTimedEffects(play: Play, edge: 'start' | 'end', creatureId: string): void {
  const { turn } = fightOf(play.state);
  endEffects(
    play,
    ({ endsOnTurn }) => endsOnTurn?.edge === edge && endsOnTurn.of === creatureId && turn > endsOnTurn.after,
  );
}

export function startTurn(play: Play): RulesStep[] {
  const { order, current, round } = fightOf(play.state);
  const index = (order.indexOf(current ?? '') + 1) % order.length;
  const creatureId = order[index] ?? '';
  if (index === 0 && round > 0) passTime(play, ROUND_SECONDS);
  play.emit({ type: 'fight-turn-began', creatureId, round: index === 0 ? round + 1 : round });
  endTimedEffects(play, 'start', creatureId);

  const creature = creatureOf(play.state, creatureId);
  if (creature.life === 'dying') return [{ step: 'death-save', creatureId }];
  standUp(play, creature);
  return [];
}

/** Standing costs half the Speed, and nobody here wants to stay down. */
export function standUp(play: Play, creature: Creature): void {
  if (
    !has(creature, 'srd:prone') ||
    !canAct(creature) ||
    speedOf(creature) === 0 ||
    fightOf(play.state).out[creature.id]
  )
    return;
  endEffects(play, ({ traitId }, holderId) => holderId === creature.id && traitId === 'srd:prone');
  play.emit({
    type: 'creature-moved',
    creatureId: creature.id,
    to: squareOf(play.state, creature.id),
    feet: Math.floor(speedOf(creature) / 2),
  });
}

export function endTurn(play: Play, { creatureId }: StepOf<'end-turn'>): RulesStep[] {
  for (const effect of present(play.state).find(({ id }) => id === creatureId)?.effects ?? []) {
    const { repeatSave } = must(TRAITS, effect.traitId);
    if (!repeatSave || effect.dc === undefined) continue;
    const { roll } = rollD20(
      play,
      checkOrSave(play.state, {
        step: 'test',
        creatureId,
        kind: 'save',
        ability: repeatSave.ability,
        dc: effect.dc,
      }),
    );
    play.emit({ type: 'effect-ended', creatureId, key: effect.key });
    if (roll.outcome === 'failure')
      beginEffect(play, creatureId, { ...effect, traitId: repeatSave.worsensTo });
  }
  endTimedEffects(play, 'end', creatureId);
  play.emit({ type: 'fight-turn-ended' });
  return [];
}

export function leave(play: Play, { creatureId, how }: StepOf<'leave'>): RulesStep[] {
  const { grid, out } = fightOf(play.state);
  const stopped = how === 'fled' && !isEdge(grid, squareOf(play.state, creatureId));
  if (!stopped && !out[creatureId] && canAct(creatureOf(play.state, creatureId)))
    play.emit({ type: 'creature-withdrew', creatureId, how });
  return [];
}

/** How the fight has ended, if it has. It goes on while a hero is still making Death Saving Throws. */
export function resultOf(state: HasRules): FightResult | undefined {
  const { order, out } = fightOf(state);
  const side = (name: Creature['side']): Creature[] =>
    order.map((id) => creatureOf(state, id)).filter((creature) => creature.side === name);
  if (standingOn(state, 'foes').length === 0)
    return side('foes').some(({ id, life }) => life === 'alive' && out[id] !== 'fled') ? 'spared' : 'won';
  if (standingOn(state, 'heroes').length > 0 || side('heroes').some(({ life }) => life === 'dying'))
    return undefined;
  return side('heroes').some(({ id }) => out[id] === 'fled') ? 'fled' : 'lost';
}

export function endFight(play: Play, result: FightResult): void {
  const { used, order } = fightOf(play.state);
  play.emit({ type: 'fight-ended', result });
  endEffects(
    play,
    ({ endsOnTurn, traitId }, holderId) =>
      endsOnTurn !== undefined ||
      ['srd:prone', 'srd:hide'].includes(traitId) ||
      (order.includes(holderId) && creatureOf(play.state, holderId).side === 'foes'),
  );
  if (result !== 'won' && result !== 'spared') return;
  // Those who hold the field pick up what they threw, and half of what they shot.
  for (const [creatureId, items] of Object.entries(used)) {
    const found = Object.entries(items)
      .map(
        ([id, count]) =>
          [id, ITEMS[id]?.weapon ? count : id === 'srd:arrow' ? Math.floor(count / 2) : 0] as const,
      )
      .filter(([, count]) => count > 0);
    if (found.length > 0)
      play.emit({
        type: 'goods-changed',
        creatureId,
        coins: 0,
        items: Object.fromEntries(found),
        used: false,
      });
  }
}
