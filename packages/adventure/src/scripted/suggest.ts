import { must } from '@ai-dm/table';
import { actionsOf } from '../story/actions.ts';
import { openOptions, waysFrom } from '../story/conditions.ts';
import { adventureOf, isSet, type GameState } from '../story/state.ts';

/** Two things to do here and the most promising way on, in the author's order. */
export function suggest(state: GameState, heroId: string): string[] {
  const actions = actionsOf(state, heroId);
  if (state.rules.fight) return [];
  const ways = [...waysFrom(state)].slice(1);
  const pull = ([sceneId, way]: [string, string[]]): number => {
    const earned = openOptions(state, heroId, sceneId).filter(([, { when }]) =>
      when.some((term) => term.startsWith('has:') || term.includes('!')),
    );
    const lure = isSet(state, `been:${sceneId}`)
      ? Math.min(1, earned.filter(([, { weighty }]) => weighty).length) * 6 + Math.min(1, earned.length)
      : 10;
    return lure / (1 + way.length / 10);
  };
  const firstHops = [...new Set(ways.sort((a, b) => pull(b) - pull(a)).map(([, [hop]]) => hop))];
  const exits = firstHops.flatMap((hop) =>
    actions.filter(({ view, about }) => view.kind === 'travel' && about === hop),
  );
  const options = actions.filter(({ view }) => view.kind === 'option');
  const rests = actions.filter(({ view }) => view.id === 'rest:short');
  // While the way on is barred, the third suggestion is another way through and not the way back.
  const barred =
    Object.keys(must(adventureOf(state).scenes, state.story.sceneId).exits).length > exits.length &&
    ways.every(([id]) => isSet(state, `been:${id}`));
  const lead = barred ? 3 : 2;
  return [
    ...options.slice(0, lead),
    ...exits.slice(0, 1),
    ...options.slice(lead),
    ...exits.slice(1),
    ...rests,
  ]
    .slice(0, 3)
    .map(({ view }) => view.label);
}
