import type { ActionView } from '@ai-dm/shared';
import { inSight, isEdge, remembered, squaresBetween, type Route } from '@ai-dm/table';
import type { Activity, ActivityStep } from '../model/activity.ts';
import type { Creature } from '../model/creature.ts';
import type { HasRules } from '../model/state.ts';
import type { RulesStep } from '../model/steps.ts';
import { activitiesOf } from '../sheet/activities.ts';
import { abilityBonus, statsOf } from '../sheet/stats.ts';
import { canAct, has, speedOf } from '../sheet/traits.ts';
import { attackRoll, checkOrSave, oddsOf } from './d20.ts';
import { routesOf, standingAt } from './movement.ts';
import { canAfford, costOf, hideCheck, saveAgainst, useOf } from './perform.ts';
import {
  alliesOf,
  creatureOf,
  FEET_PER_SQUARE,
  feetLeft,
  fightOf,
  foesOf,
  isMarked,
  isPlayed,
  squareOf,
} from './play.ts';

export interface LegalAction extends Pick<
  ActionView,
  'id' | 'kind' | 'activation' | 'odds' | 'dice' | 'moves'
> {
  nameId: string;
  variant?: 'thrown' | 'extra';
  targetId?: string;
  costId?: string;
  steps: RulesStep[];
}

/** What the rules let a creature do now. Buttons, the GM's menu, monsters' tactics and the tests all read this. */
export function legalActions(state: HasRules, creatureId: string): LegalAction[] {
  const known = menusOf(state);
  const actions = known.get(creatureId) ?? menuOf(state, creatureId);
  known.set(creatureId, actions);
  return actions;
}

/** A menu is worked out for the view, and needed again to check the choice. */
const menusOf = remembered<HasRules, Map<string, LegalAction[]>>(() => new Map());

function menuOf(state: HasRules, creatureId: string): LegalAction[] {
  const creature = creatureOf(state, creatureId);
  const { fight } = state.rules;
  if (
    !canAct(creature) ||
    (fight && (!fight.acting || fight.current !== creatureId || fight.out[creatureId]))
  )
    return [];
  const routes = fight ? routesOf(state, creature) : [];
  const activities = activitiesOf(creature)
    .filter((activity) => isReady(state, creature, activity))
    .flatMap((activity) =>
      aimsOf(state, creature, activity).flatMap((target) =>
        activityAction(state, creature, activity, target, routes),
      ),
    );
  return fight ? [...activities, ...footwork(state, creature, routes)] : activities;
}

function isReady(state: HasRules, creature: Creature, activity: Activity): boolean {
  if (activity.activation === 'reaction' || !canAfford(state, creature, activity)) return false;
  if (!state.rules.fight) return activity.calm ?? false;
  if (activity.activation !== 'free' && isMarked(state, activity.activation)) return false;
  if (!activity.weapon?.extra) return true;
  // The extra attack needs a second Light weapon, after an attack with the first.
  const first = fightOf(state).marks.find((name) => name.startsWith('light '));
  return (
    first !== undefined &&
    !isMarked(state, 'extra-attack') &&
    (first !== `light ${activity.nameId}` || (creature.items[activity.nameId] ?? 0) > 1)
  );
}

function aimsOf(state: HasRules, creature: Creature, { target, steps }: Activity): Creature[] {
  if (target.who === 'foe') return foesOf(state, creature);
  const candidates = target.who === 'self' || target.count ? [creature] : alliesOf(state, creature);
  return candidates.filter((ally) => steps.some((step) => helps(ally, step)));
}

function helps(ally: Creature, step: ActivityStep): boolean {
  if (step.do === 'heal') return ally.hitPoints < statsOf(ally).maxHitPoints;
  if (step.do === 'stabilise') return ally.life === 'dying';
  if (step.do === 'hide') return !has(ally, 'srd:hide');
  return step.do !== 'effect' || !has(ally, step.traitId);
}

const walk = (creatureId: string, route?: Route): RulesStep[] =>
  route?.path.length ? [{ step: 'move', creatureId, path: route.path }] : [];

/** The shortest walk after which the activity can be used. */
function approach(
  state: HasRules,
  creature: Creature,
  activity: Activity,
  target: Creature,
  routes: Route[],
): Route | undefined {
  const { grid } = fightOf(state);
  if (activity.steps[0]?.do === 'hide')
    return routes.find(({ end }) =>
      foesOf(state, creature).every(({ id }) => !inSight(grid, end, squareOf(state, id))),
    );
  if (target.id === creature.id) return routes[0];
  const goal = squareOf(state, target.id);
  return routes.find(
    ({ end }) =>
      squaresBetween(end, goal) * FEET_PER_SQUARE <= activity.target.range && inSight(grid, end, goal),
  );
}

function activityAction(
  state: HasRules,
  creature: Creature,
  activity: Activity,
  target: Creature,
  routes: Route[],
): LegalAction[] {
  const route = state.rules.fight ? approach(state, creature, activity, target, routes) : undefined;
  if (state.rules.fight && !route) return [];
  const there = route ? standingAt(state, creature.id, route.end) : state;
  const other = target.id !== creature.id;
  return [
    {
      id: other ? `${activity.id}@${target.id}` : activity.id,
      kind: activity.kind,
      nameId: activity.nameId,
      variant: activity.weapon?.extra ? 'extra' : activity.id.endsWith('+thrown') ? 'thrown' : undefined,
      targetId: other ? target.id : undefined,
      activation: state.rules.fight && activity.activation !== 'reaction' ? activity.activation : undefined,
      costId: costOf(state, creature, activity),
      odds: oddsFor(there, creature, activity, target.id),
      dice: diceOf(creature, activity),
      moves: Boolean(route?.path.length),
      steps: [
        ...walk(creature.id, route),
        { step: 'perform', creatureId: creature.id, activityId: activity.id, targetId: target.id },
      ],
    },
  ];
}

function oddsFor(
  state: HasRules,
  creature: Creature,
  activity: Activity,
  targetId: string,
): number | undefined {
  const [first] = activity.steps;
  const use = useOf(creature.id, activity, targetId);
  if (first?.do === 'attack') return oddsOf(attackRoll(state, use, first));
  if (first?.do === 'save')
    return Math.round((1 - oddsOf(checkOrSave(state, saveAgainst(state, use, first)))) * 100) / 100;
  return first?.do === 'hide' ? oddsOf(checkOrSave(state, hideCheck(creature.id))) : undefined;
}

function diceOf(creature: Creature, { steps: [first], ability }: Activity): string | undefined {
  const result = first?.do === 'attack' ? first.onHit[0] : first?.do === 'save' ? first.onFail[0] : first;
  if ((result?.do !== 'damage' && result?.do !== 'heal') || !result.dice) return undefined;
  const fixed = result.do === 'damage' ? (result.flat ?? 0) : result.addLevel ? statsOf(creature).level : 0;
  const flat = fixed + (result.addAbility && ability ? abilityBonus(creature, ability).value : 0);
  return flat === 0 ? result.dice : `${result.dice}${flat > 0 ? '+' : ''}${flat}`;
}

function footwork(state: HasRules, creature: Creature, routes: Route[]): LegalAction[] {
  const creatureId = creature.id;
  const foes = foesOf(state, creature);
  const theirs = foes.map(({ id }) => squareOf(state, id));
  const gap = ({ end }: Route): number => Math.min(...theirs.map((square) => squaresBetween(end, square)));
  const best = (score: (route: Route) => number): Route =>
    routes.map((route) => ({ route, points: score(route) })).reduce((a, b) => (b.points > a.points ? b : a))
      .route;
  const walkAction = (id: string, nameId: string, route: Route, targetId?: string): LegalAction[] =>
    route.path.length > 0
      ? [{ id, kind: 'manoeuvre', nameId, targetId, steps: walk(creatureId, route) }]
      : [];

  const actions = [
    ...foes.flatMap(({ id }) => {
      const goal = squareOf(state, id);
      const nearest = best(({ end }) => -squaresBetween(end, goal));
      return walkAction(`close-in@${id}`, 'close-in', nearest, id);
    }),
    ...(foes.length > 0 ? walkAction('back-away', 'back-away', best(gap)) : []),
  ];
  const canDash = !isMarked(state, 'action');
  const exits = routesOf(state, creature, feetLeft(state, creature) + (canDash ? speedOf(creature) : 0));
  const exit = exits.find((route) => isEdge(fightOf(state).grid, route.end) && gap(route) > 2);
  // Getting away takes the action, or the movement that is left after Disengage or Dash.
  if (exit && (canDash || has(creature, 'srd:disengage') || isMarked(state, 'dash'))) {
    // A hero who can reach the edge without Dash disengages. A monster whose nerve has broken just runs.
    const near = isPlayed(state, creatureId) && exit.cost * FEET_PER_SQUARE <= feetLeft(state, creature);
    const dash: RulesStep[] = canDash
      ? [
          {
            step: 'perform',
            creatureId,
            activityId: near ? 'srd:disengage' : 'srd:dash',
            targetId: creatureId,
          },
        ]
      : [];
    actions.push({
      id: 'flee',
      kind: 'leave',
      nameId: 'flee',
      activation: canDash ? 'action' : undefined,
      steps: [...dash, ...walk(creatureId, exit), { step: 'leave', creatureId, how: 'fled' }],
    });
  }
  return [
    ...actions,
    {
      id: 'surrender',
      kind: 'leave',
      nameId: 'surrender',
      steps: [{ step: 'leave', creatureId, how: 'yielded' }],
    },
    { id: 'end-turn', kind: 'end-turn', nameId: 'end-turn', steps: [{ step: 'end-turn', creatureId }] },
  ];
}
