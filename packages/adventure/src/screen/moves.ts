import { partyOf } from '@ai-dm/rules';
import { refuse, type GmMove, type Refusal } from '@ai-dm/shared';
import { must, own, type Message } from '@ai-dm/table';
import type { Outcome } from '../format/adventure.ts';
import { fill } from '../generator/fill.ts';
import { heroAt } from '../party/spotlight.ts';
import { nearestActions } from '../scripted/hints.ts';
import { read } from '../scripted/lexicon.ts';
import { isSilent } from '../scripted/match.ts';
import { actionsOf } from '../story/actions.ts';
import type { ListedAction } from '../story/rules-actions.ts';
import { adventureOf, describeItem, isSet, type GameState } from '../story/state.ts';
import { wordsAt } from './words.ts';

function resultOf(state: GameState, outcome: Outcome): GmMove['success'] {
  const { text = '', reveal = [], give = [], coins, hazard, go, fight, end } = outcome;
  const { secrets, scenes, endings } = adventureOf(state);
  const { brings } = wordsAt(state);
  return {
    text,
    brings: [
      ...reveal.flatMap((id) =>
        isSet(state, `knows:${id}`) ? [] : fill(brings.clue, { text: must(secrets, id).body }),
      ),
      ...give.map((id) => fill(brings.item, { name: describeItem(state, id).name })),
      coins ? brings.coins : '',
      hazard ? brings.hazard : '',
      go ? fill(brings.go, { name: must(scenes, go).name }) : '',
      fight ? brings.fight : '',
      end ? fill(brings.end, { name: must(endings, end).title }) : '',
    ].filter(Boolean),
  };
}

function stakesOf(
  state: GameState,
  { view, about }: ListedAction,
): Pick<GmMove, 'dc' | 'success' | 'failure'> {
  const { options, scenes } = adventureOf(state);
  const scene = view.kind === 'travel' && own(scenes, about);
  if (scene)
    return { success: { text: isSet(state, `been:${about}`) ? scene.look : scene.arrival, brings: [] } };
  const option = view.kind === 'option' && own(options, about);
  if (!option) return {};
  const { check, outcome, failure } = option;
  return { dc: check?.dc, success: resultOf(state, outcome), failure: failure && resultOf(state, failure) };
}

/** To steal a boat is not to ask about one, though the noun is the same. */
function actionsMeant(state: GameState, message: Message): string[] {
  const { language, options } = adventureOf(state);
  const reading = read(language, message.text);
  return nearestActions(state, message).filter((id) => {
    const known = own(options, id.replace(/^option:/, ''))?.verbs ?? [];
    return !isSilent(reading) || known[0] !== 'ask' || known.some((verb) => reading.verbs.has(verb));
  });
}

/** What the GM can let a hero do: all that moves the story, and whatever else the player's waiting words point to. */
export function gmMovesOf(state: GameState, heroId: string): GmMove[] | Refusal {
  if (!partyOf(state).some(({ id }) => id === heroId))
    return refuse('not-found', 'No such hero is in this scene.');
  const message = state.table.inbox.findLast(({ seatId }) => heroAt(state, seatId) === heroId);
  const meant = message ? actionsMeant(state, message) : [];
  const actions = actionsOf(state, heroId);
  return [
    ...meant.flatMap((id) => actions.filter(({ view }) => view.id === id)),
    ...actions.filter(({ view: { id } }) => !meant.includes(id) && /^(?:option|go|attack):/.test(id)),
  ].map((action) => ({ ...action.view, meant: meant.includes(action.view.id), ...stakesOf(state, action) }));
}
