import { ITEM, MONSTER, groundCost, SIZES, xpBudget } from '@ai-dm/rules';
import type { Flaw, Scenery } from '@ai-dm/shared';
import { findMark, layoutOf, own, routesFrom, sameSquare, type Square } from '@ai-dm/table';
import type { Adventure, Encounter, Outcome } from '../format/adventure.ts';
import { outcomesOf } from '../format/places-in-file.ts';
import { flaw } from './flaw.ts';
import { bars } from './moves.ts';

const MOST_SQUARES_ACROSS = 40;
const MOST_SCENERY = { walls: 500, lights: 50, props: 1000 };
const MOST_FOES = 26;
const GOLD_AT_LEVEL_ONE = 200;

export const xpOf = (foes: { statBlock: string }[]): number =>
  foes.reduce((sum, { statBlock }) => sum + MONSTER.of(statBlock).experience, 0);

/** The squares along one side of its space. */
export const spanOfBlock = (id: string): number => Math.max(1, SIZES.indexOf(MONSTER.of(id).size) - 1);

export const squaresFrom = ({ x, y }: Square, span: number): Square[] =>
  Array.from({ length: span ** 2 }, (_, index) => ({
    x: x + (index % span),
    y: y + Math.floor(index / span),
  }));

function sceneryFault({ walls, lights, props }: Scenery, map: string[]): string | undefined {
  if (
    walls.length > MOST_SCENERY.walls ||
    lights.length > MOST_SCENERY.lights ||
    props.length > MOST_SCENERY.props
  )
    return `A fight has at most ${MOST_SCENERY.walls} walls, ${MOST_SCENERY.lights} lights and ${MOST_SCENERY.props} props.`;
  const ids = [...walls, ...lights].map(({ id }) => id);
  if (new Set(ids).size < ids.length) return 'Two of its walls or lights have the same id.';
  const columns = Math.max(0, ...map.map(({ length }) => length));
  const points = [
    ...walls.flatMap(({ from, to }) => [from, to]),
    ...lights.map(({ at }) => at),
    ...props.map(({ at, width, height }) => ({ x: at.x + width, y: at.y + height })),
  ];
  return points.some(({ x, y }) => x > columns || y > map.length)
    ? 'Some of it lies off the map.'
    : undefined;
}

function mapFault({ map, scenery, foes }: Encounter, partySize: number): string | undefined {
  if (map.length > MOST_SQUARES_ACROSS || map.some(({ length }) => length > MOST_SQUARES_ACROSS))
    return `A map is at most ${MOST_SQUARES_ACROSS} squares across.`;
  const marks = Object.keys(foes);
  if (marks.length === 0 || marks.some((mark) => !/^[a-z]$/.test(mark)))
    return `A fight has 1 to ${MOST_FOES} foes, each under a small letter.`;
  const people = Object.values(foes).flatMap(({ npc }) => npc ?? []);
  if (new Set(people).size < people.length) return 'One person stands on the map twice.';
  const start = findMark(map, '@');
  if (!start) return 'The map has no @ for the heroes.';
  // Anyone can open a door that is not locked.
  const walls = scenery?.walls.filter(({ kind, locked }) => kind !== 'door' || locked) ?? [];
  const ground = layoutOf({ grid: map, walls });
  const floor = routesFrom(ground, start, Infinity);
  const lost = marks.find((mark) => {
    const square = findMark(map, mark);
    return !square || !floor.some(({ end }) => sameSquare(end, square));
  });
  if (lost) return `The foe "${lost}" is not on the map, or is walled off from the heroes.`;
  const open = new Set(floor.map(({ end }) => `${end.x} ${end.y}`));
  const spans = Object.values(foes).map(({ statBlock }) => spanOfBlock(statBlock));
  const widest = Math.max(...spans);
  const fits = (end: Square): boolean =>
    squaresFrom(end, widest).every(({ x, y }) => open.has(`${x} ${y}`)) &&
    groundCost(ground, { ...end, span: widest }, true) === 1;
  if (!floor.some(({ end }) => fits(end)))
    return `Its largest foe needs ${widest} by ${widest} open squares.`;
  return floor.length < spans.reduce((sum, span) => sum + span ** 2, partySize)
    ? 'The map has no room for the party.'
    : undefined;
}

const priceOf = (items: string[]): number => items.reduce((sum, id) => sum + (ITEM.find(id)?.price ?? 0), 0);
const worth = ({ coins = 0, give = [] }: Outcome): number => Math.max(0, coins + priceOf(give));

/** What pays each time that it is repeated. A sale does not, unless it pays more than the thing costs. */
function wellsOf({ options, scenes, items }: Adventure): string[] {
  const pays = (when: string[], outcome: Outcome, entered?: string): boolean => {
    const sold = (outcome.take ?? []).filter((id) => when.includes(`has:${id}`));
    const isLast = bars(when, outcome, entered) || sold.some((id) => own(items, id));
    return !isLast && (outcome.xp !== undefined || worth(outcome) > priceOf(sold));
  };
  return [
    ...Object.entries(options).flatMap(([id, { repeatable, when, outcome, failure = {} }]) =>
      repeatable && (pays(when, outcome) || pays(when, failure)) ? [`options.${id}`] : [],
    ),
    ...Object.entries(scenes).flatMap(([id, { onEnter }]) =>
      Object.entries(onEnter).flatMap(([key, { when, outcome }]) =>
        pays(when, outcome, id) ? [`scenes.${id}.onEnter.${key}`] : [],
      ),
    ),
  ];
}

/** In gold pieces. */
export const treasureBudget = ({ level, partySize }: Adventure): number =>
  GOLD_AT_LEVEL_ONE * level ** 2 * partySize;

function treasureFlaws(adventure: Adventure): Flaw[] {
  // Of one roll's or one fight's results only one comes to pass, and only one ending.
  const finds = new Map<string, number>();
  for (const [path, outcome] of outcomesOf(adventure)) {
    const source = outcome.end ? 'endings' : path.replace(/\.\w+$/, '');
    finds.set(source, Math.max(finds.get(source) ?? 0, worth(outcome)));
  }
  const gold = [...finds.values()].reduce((sum, coins) => sum + coins, 0) / 100;
  const most = treasureBudget(adventure);
  return [
    ...(gold > most
      ? [flaw('treasure', '', `Its treasure is worth ${gold} gp, and the budget is ${most} gp.`, most)]
      : []),
    ...wellsOf(adventure).map((path) =>
      flaw('treasure', path, 'It can be repeated, and pays each time.', most),
    ),
  ];
}

export function budgetFlaws(adventure: Adventure): Flaw[] {
  const most = xpBudget('high', adventure.level, adventure.partySize);
  return [
    ...Object.entries(adventure.encounters).flatMap(([id, encounter]) => {
      const xp = xpOf(Object.values(encounter.foes));
      const misfit = encounter.scenery && sceneryFault(encounter.scenery, encounter.map);
      const fault = misfit ?? mapFault(encounter, adventure.partySize);
      const reason = `Its foes are worth ${xp} XP, and the party's high budget is ${most}.`;
      return [
        ...(xp > most ? [flaw('xp-budget', `encounters.${id}.foes`, reason, most)] : []),
        ...(fault ? [flaw('map', `encounters.${id}.${misfit ? 'scenery' : 'map'}`, fault)] : []),
      ];
    }),
    ...treasureFlaws(adventure),
  ];
}
